package component

import (
	"unsafe"

	"github.com/stance/stance/internal/engine"
)

// Machine and State are defined over the engine's types, so their pointers convert
// freely. Go does not extend that to functions and structs that hold such pointers,
// and a wrapper would cost every handler a second call. A test compares the layouts.

func engineHandler(f func(*Machine)) func(*engine.Machine) {
	return *(*func(*engine.Machine))(unsafe.Pointer(&f))
}

func engineFunc[T any](f func(*Machine) T) func(*engine.Machine) T {
	return *(*func(*engine.Machine) T)(unsafe.Pointer(&f))
}

func transitionOf(t *engine.Transition) *Transition { return (*Transition)(unsafe.Pointer(t)) }

func (r *Result) engine() *engine.Result { return (*engine.Result)(unsafe.Pointer(r)) }

func transitionHandler(f func(*Machine, Transition)) func(*engine.Machine, *engine.Transition) {
	return func(m *engine.Machine, t *engine.Transition) { f((*Machine)(m), *transitionOf(t)) }
}
