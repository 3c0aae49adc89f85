package component

import (
	"math"
	"reflect"
	"unsafe"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
)

// Prop is a handle to the props of one name and type, in any chart. With one, a wrong
// name or type fails to compile, and no name is looked up. `stance gen` writes them for a
// chart file. It is safe on any goroutine, and lasts through reloads.
type Prop[T bool | int | float64 | string] struct{ handle machine.Handle }

// NewProp returns the handle to a prop. Keep it in a package variable.
func NewProp[T bool | int | float64 | string](name string) *Prop[T] {
	return &Prop[T]{machine.NewHandle(name, reflect.TypeFor[T]().Kind())}
}

// Name returns the prop's name.
func (p *Prop[T]) Name() string { return p.handle.Name }

// Declare is [Builder.Prop] for this prop.
func (p *Prop[T]) Declare(b *Builder, initial T) { b.Prop(p.handle.Name, initial) }

// Get returns the prop. If the machine's chart lacks it, that is logged once, and the value is zero.
func (p *Prop[T]) Get(m *Machine) (value T) {
	switch into := any(&value).(type) {
	case *bool:
		*into = m.engine().Word(&p.handle) != 0
	case *int:
		*into = int(m.engine().Word(&p.handle))
	case *float64:
		*into = math.Float64frombits(m.engine().Word(&p.handle))
	case *string:
		*into = m.engine().Text(p.handle.Name)
	}
	return value
}

// Set is [Machine.Set]. If the machine's chart lacks the prop, that is logged once.
func (p *Prop[T]) Set(m *Machine, value T) { m.engine().SetFrom(&p.handle, unsafe.Pointer(&value)) }

// Event is a handle to the events of one name, in any chart, as [Prop] is to props.
type Event struct{ handle machine.Handle }

// NewEvent returns the handle to an event. Keep it in a package variable.
func NewEvent(name string) *Event {
	return &Event{machine.NewHandle(name, chart.EventKind)}
}

// Name returns the event's name, for [EdgeBuilder.On], [Machine.Buffer] and the like.
func (e *Event) Name() string { return e.handle.Name }

// Send is [Machine.Send].
func (e *Event) Send(m *Machine, options ...Option) (res Result) {
	q := machine.Request{Kind: machine.Send, Name: e.handle.Name, Key: e.handle.Key()}
	applyOptions(&q, options)
	m.engine().Send(&q, res.engine())
	return res
}
