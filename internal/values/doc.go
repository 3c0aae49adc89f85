// Package values works on the values that a game keeps in components and payloads. It
// works out each type's [Layout] once, and from that it copies ([Store]), hashes
// ([Hasher]), follows entities that were made again ([Layout.Remap]), and writes and
// reads JSON ([Encoder], [Decoder]). Unexported fields count like any others.
//
// Nothing here is safe for use by several goroutines at once.
package values
