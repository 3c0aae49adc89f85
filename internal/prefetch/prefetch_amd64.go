package prefetch

import "unsafe"

// Each asks for the cache line at each of a Stretch of addresses, given the place of the first.
//
//go:noescape
func Each(addresses unsafe.Pointer)

// Block asks for the cache lines that hold size bytes from an address on.
//
//go:noescape
func Block(address unsafe.Pointer, size uintptr)
