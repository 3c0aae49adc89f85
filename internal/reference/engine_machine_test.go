package reference_test

import (
	"slices"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/reference"
)

// engineMachine makes the engine's machine a Handle, by translating its states to the model's.
type engineMachine struct {
	*component.Machine
	world  *engineWorld
	model  *reference.Chart
	number int
}

func (m *engineMachine) state(s *component.State) *reference.State {
	if s == nil {
		return nil
	}
	return m.model.Find(s.ID())
}

func (m *engineMachine) states(states []*component.State) (models []*reference.State) {
	for _, s := range states {
		models = append(models, m.state(s))
	}
	return models
}

func (m *engineMachine) transition(t component.Transition) reference.Transition {
	return reference.Transition{
		From: m.state(t.From), To: m.state(t.To), Requested: m.state(t.Requested),
		Event: t.Event, Data: t.Data, Cause: t.Cause, Forced: t.Forced, Redirects: t.Redirects,
	}
}

func (m *engineMachine) delay(d component.Delay) reference.Delay {
	return reference.Delay{To: m.state(d.To), Event: d.Event, Total: d.Total, Remaining: d.Remaining}
}

func (m *engineMachine) Ask(q reference.Request) reference.Result {
	res := m.ask(q)
	return reference.Result{Transition: m.transition(res.Transition), Reason: res.Reason, Detail: res.Detail}
}

// Can panics if the engine has changed, which the traces might show only much later.
func (m *engineMachine) Can(q reference.Request) bool {
	before := m.Checksum()
	can := m.Machine.Can(q.Name, optionsOf(q)...)
	if m.Checksum() != before {
		panic("Can has changed the checksum")
	}
	return can
}

func optionsOf(q reference.Request) (options []component.Option) {
	if q.Data != nil {
		options = append(options, component.Data(q.Data))
	}
	if q.Force {
		options = append(options, component.Force())
	}
	return options
}

func (m *engineMachine) ask(q reference.Request) component.Result {
	options := optionsOf(q)
	switch q.Verb {
	case reference.Send:
		if m.world.hasHandles {
			return component.NewEvent(q.Name).Send(m.Machine, options...)
		}
		return m.Send(q.Name, options...)
	case reference.Take:
		return m.Take(q.Name, options...)
	case reference.Advance:
		return m.Advance(q.Input, options...)
	case reference.Buffer:
		return m.Buffer(q.Name, q.Ticks, options...)
	case reference.BufferFirstOf:
		return m.BufferFirstOf(q.Readings, q.Ticks, options...)
	case reference.Change:
		return m.Change(q.Name, options...)
	case reference.Queue:
		if q.Ticks != 0 {
			options = append(options, component.Within(q.Ticks))
		}
		return m.Queue(q.Name, options...)
	case reference.Reenter:
		return m.ReenterState(q.Name, options...)
	case reference.Push:
		return m.Push(q.Name, options...)
	case reference.Pop:
		return m.Pop(options...)
	case reference.Back:
		return m.Back(options...)
	case reference.Start:
		return m.Start(options...)
	case reference.Stop:
		return m.Stop(options...)
	}
	panic("unknown request " + q.Verb)
}

func (m *engineMachine) Prop(name string) any {
	i := slices.IndexFunc(m.model.Props, func(p reference.Prop) bool { return p.Name == name })
	switch m.model.Props[i].Value.(type) {
	case bool:
		return get(m, name, m.Bool)
	case int:
		return get(m, name, m.Int)
	case float64:
		return get(m, name, m.Float)
	}
	return get(m, name, m.Text)
}

func get[T bool | int | float64 | string](m *engineMachine, name string, byName func(string) T) T {
	if m.world.hasHandles {
		return component.NewProp[T](name).Get(m.Machine)
	}
	return byName(name)
}

func (m *engineMachine) SetProp(name string, value any) {
	if m.world.hasHandles {
		m.setByHandle(name, value)
		return
	}
	if err := m.Set(name, value); err != nil {
		panic(err)
	}
}

func (m *engineMachine) setByHandle(name string, value any) {
	switch value := value.(type) {
	case bool:
		component.NewProp[bool](name).Set(m.Machine, value)
	case int:
		component.NewProp[int](name).Set(m.Machine, value)
	case float64:
		component.NewProp[float64](name).Set(m.Machine, value)
	case string:
		component.NewProp[string](name).Set(m.Machine, value)
	}
}

func (m *engineMachine) DelayOf(state string) (reference.Delay, bool) {
	d, running := m.Machine.DelayOf(state)
	return m.delay(d), running
}

func (m *engineMachine) CooldownOf(event string) (reference.Delay, bool) {
	d, running := m.Machine.CooldownOf(event)
	return m.delay(d), running
}

func (m *engineMachine) Trail() (trail []reference.Transition) {
	for _, t := range m.AppendTrail(nil) {
		trail = append(trail, m.transition(t))
	}
	return trail
}

func (m *engineMachine) Number() int                   { return m.number }
func (m *engineMachine) Current() *reference.State     { return m.state(m.Machine.Current()) }
func (m *engineMachine) Previous() *reference.State    { return m.state(m.Machine.Previous()) }
func (m *engineMachine) Queued() *reference.State      { return m.state(m.Machine.Queued()) }
func (m *engineMachine) Stack() []*reference.State     { return m.states(m.AppendStack(nil)) }
func (m *engineMachine) Request() reference.Transition { return m.transition(m.Machine.Request()) }
func (m *engineMachine) Listen(l reference.Listener)   { m.Subscribe(m.world.listener(l)) }

func (m *engineMachine) Leaves() []*reference.State {
	return m.states(slices.Collect(m.Machine.Leaves()))
}
