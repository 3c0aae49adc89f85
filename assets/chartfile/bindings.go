package chartfile

import (
	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/chartbuild"
	"github.com/stance/stance/internal/chartdoc"
)

// Bindings give Go values to the names in a file. A value has the type that the
// builder's method of the key's name takes:
//
//	a name in an expression   func(*component.Machine) bool
//	enterGuards, exitGuards   func(*component.Machine) bool
//	doneWhen                  func(*component.Machine) bool
//	enter, exit, do           func(*component.Machine, component.Transition), or func(*component.Machine)
//	update, step              func(*component.Machine)
//	onEntered and its like    func(*donburi.Entry, component.Notice)
//	event                     func(*component.Machine, string, any)
//	input                     func(*component.Machine, any) bool
//	unhandledInput            func(*component.Machine, any)
//	pending                   func(*component.Machine, component.Delay)
//	accepts                   func(any) bool
//	func of a delay           func(*component.Machine) int
//	owns, sprite              donburi.IComponentType
//	sheet of a clip           *component.Sheet
//	choose of a clip          func(*component.Machine) string
//
// See [EnterWith] for payloads and [DrawWith] for draw. Names that a file does not
// use are no fault, so several files may share one set.
type Bindings map[string]any

// Handler is a value for [Bindings] that [EnterWith] or [DrawWith] has made.
type Handler chartbuild.Generic

// EnterWith makes a handler for "enter" that takes the payload, as [component.EnterWith] does.
func EnterWith[T any](f func(*component.Machine, T)) Handler {
	return Handler(chartbuild.NewGeneric(chartdoc.Enter, func(s *component.StateBuilder) { component.EnterWith(s, f) }))
}

// DrawWith makes a handler for "draw", as [component.DrawWith] does.
func DrawWith[T any](f func(m *component.Machine, screen T)) Handler {
	return Handler(chartbuild.NewGeneric(chartdoc.Draw, func(s *component.StateBuilder) { component.DrawWith(s, f) }))
}
