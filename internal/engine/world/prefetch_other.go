//go:build !amd64

package world

import "unsafe"

func prefetch(unsafe.Pointer) {}
