package world

import "unsafe"

// prefetch takes the first of a stretch of addresses. It asks the processor to load what lies at
// each, and does not wait for that. Any address is safe, since nothing is read from it.
//
//go:noescape
func prefetch(addresses unsafe.Pointer)
