//go:build !amd64

package prefetch

import "unsafe"

// Each does nothing on this processor.
func Each(unsafe.Pointer) {}

// Block does nothing on this processor.
func Block(unsafe.Pointer, uintptr) {}
