// Package savefile turns a machine's snapshot into a document that names states by id, and back.
//
// The document is the save format, in JSON. It is also the way from one version of a chart's tables
// to another: [Translate] leaves out what does not fit the new tables, where [Decode] refuses it.
package savefile
