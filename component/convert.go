package component

import (
	"unsafe"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
)

// The public types have the layout of the engine's, so their pointers convert freely. Go does not
// extend that to functions and structs that hold such pointers, and a wrapper would cost every
// handler a second call. A test compares the layouts.

func stateOf(s *chart.State) *State { return (*State)(unsafe.Pointer(s)) }

func transitionOf(t *chart.Transition) *Transition { return (*Transition)(unsafe.Pointer(t)) }

func (r *Result) engine() *machine.Result { return (*machine.Result)(unsafe.Pointer(r)) }

func engineHandler(f func(*Machine)) func(chart.Self) {
	return *(*func(chart.Self))(unsafe.Pointer(&f))
}

func engineFunc[T any](f func(*Machine) T) func(chart.Self) T {
	return *(*func(chart.Self) T)(unsafe.Pointer(&f))
}

func transitionHandler(f func(*Machine, Transition)) chart.Action {
	return func(m chart.Self, t *chart.Transition) { f((*Machine)(m), *transitionOf(t)) }
}

func callbackOf(f func(*donburi.Entry, Notice)) chart.Callback { return machine.ListenerOf(f) }
