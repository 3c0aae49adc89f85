package component

import (
	"reflect"
	"slices"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
)

// Prepend returns the same state, but handlers added through the result run before
// those that it has. Otherwise each runs after the earlier ones of its kind.
func (s *StateBuilder) Prepend() *StateBuilder {
	return &StateBuilder{chart: s.chart, state: s.state, prepend: true}
}

func add[T any](s *StateBuilder, method string, list *[]T, given bool, item T) *StateBuilder {
	switch {
	case !s.check(given, method+" is given nil; pass a value, or leave the call out"):
	case s.prepend:
		*list = slices.Insert(*list, 0, item)
	default:
		*list = append(*list, item)
	}
	return s
}

// Enter adds a handler that sets the state up, inside the change. Requests that it
// makes of its own machine run once the step is complete.
func (s *StateBuilder) Enter(f func(*Machine, Transition)) *StateBuilder {
	return add(s, "Enter", &s.state.Enter, f != nil, transitionHandler(f))
}

// EnterWith adds an Enter handler that takes the payload as a T, or T's zero value if
// there is none. A request for the state with a payload of another type is blocked.
func EnterWith[T any](s *StateBuilder, f func(*Machine, T)) *StateBuilder {
	s.state.Payloads = append(s.state.Payloads, chart.Payload{
		Type: reflect.TypeFor[T](),
		Fits: func(data any) bool { _, ok := data.(T); return ok },
	})
	return add(s, "EnterWith", &s.state.Enter, f != nil, func(m chart.Self, _ *chart.Transition) {
		data, _ := machine.Of(m).LastData().(T)
		f((*Machine)(m), data)
	})
}

// Exit adds a handler that tears the state down, inside the change. A Change that it
// asks of its own machine redirects the change under way.
func (s *StateBuilder) Exit(f func(*Machine, Transition)) *StateBuilder {
	return add(s, "Exit", &s.state.Exit, f != nil, transitionHandler(f))
}

// Update adds a handler that runs each tick, after those of the state's ancestors.
func (s *StateBuilder) Update(f func(*Machine)) *StateBuilder {
	return add(s, "Update", &s.state.Update, f != nil, engineHandler(f))
}

// OnEntered adds a callback that is told of each entry after the frame's systems:
// the place for sounds, spawns and other entities. For a shared machine it is called
// once for each carrier. The entry is nil for a machine from NewMachine, and for a
// shared one that no entity has ever carried.
func (s *StateBuilder) OnEntered(f func(*donburi.Entry, Notice)) *StateBuilder {
	return add(s, "OnEntered", &s.state.OnEntered, f != nil, callbackOf(f))
}

// OnExited is OnEntered for exits. It is not called once the entity is gone.
func (s *StateBuilder) OnExited(f func(*donburi.Entry, Notice)) *StateBuilder {
	return add(s, "OnExited", &s.state.OnExited, f != nil, callbackOf(f))
}

// OnChildEntered adds an OnEntered to each direct child, after the child's own.
func (s *StateBuilder) OnChildEntered(f func(*donburi.Entry, Notice)) *StateBuilder {
	return add(s, "OnChildEntered", &s.state.OnChildEntered, f != nil, callbackOf(f))
}

// OnChildExited adds an OnExited to each direct child, after the child's own.
func (s *StateBuilder) OnChildExited(f func(*donburi.Entry, Notice)) *StateBuilder {
	return add(s, "OnChildExited", &s.state.OnChildExited, f != nil, callbackOf(f))
}

// Event adds a handler that hears each event, with its payload, before edges are
// tried. Requests that it makes of its own machine run after the event's.
func (s *StateBuilder) Event(f func(m *Machine, event string, data any)) *StateBuilder {
	return add(s, "Event", &s.state.Event, f != nil, func(m chart.Self, event string, data any) { f((*Machine)(m), event, data) })
}

// Step adds a handler that [Machine.Step] calls, for games that go by turns.
func (s *StateBuilder) Step(f func(*Machine)) *StateBuilder {
	return add(s, "Step", &s.state.Step, f != nil, engineHandler(f))
}

// Input adds a handler for the plugin's Input, innermost state first. By returning
// true it claims the input, which then goes no further.
func (s *StateBuilder) Input(f func(m *Machine, input any) (claimed bool)) *StateBuilder {
	return add(s, "Input", &s.state.Input, f != nil, func(m chart.Self, input any) bool { return f((*Machine)(m), input) })
}

// UnhandledInput adds a handler for inputs that no Input handler of any machine claimed.
func (s *StateBuilder) UnhandledInput(f func(m *Machine, input any)) *StateBuilder {
	return add(s, "UnhandledInput", &s.state.UnhandledInput, f != nil, func(m chart.Self, input any) { f((*Machine)(m), input) })
}

// DrawWith adds a handler that the plugin's Draw calls, after the world's renderers,
// when the screen is a T, such as *ebiten.Image.
func DrawWith[T any](s *StateBuilder, f func(m *Machine, screen T)) *StateBuilder {
	return add(s, "DrawWith", &s.state.Draw, f != nil, func(m chart.Self, screen any) {
		if screen, ok := screen.(T); ok {
			f((*Machine)(m), screen)
		}
	})
}

// Pending adds a handler that is told each tick of each running delay among the
// state's edges, as a cooldown bar needs.
func (s *StateBuilder) Pending(f func(*Machine, Delay)) *StateBuilder {
	return add(s, "Pending", &s.state.Pending, f != nil, func(m chart.Self, d chart.Delay) {
		f((*Machine)(m), delayOf(d))
	})
}
