package component_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
	"github.com/stance/stance/stancetest"
)

func TestFurtherHandlersRunOnlyWhileTheirStateIsActive(t *testing.T) {
	log := captureLog(t)
	chart, a, _, _ := abc()
	var calls []any
	a.Event(func(_ *machine, event string, data any) { calls = append(calls, event, data) }).
		Step(func(*machine) { calls = append(calls, "step") }).
		Input(func(_ *machine, input any) bool { calls = append(calls, input); return input == "mine" }).
		UnhandledInput(func(*machine, any) { calls = append(calls, "unhandled") })
	component.DrawWith(a, func(_ *machine, screen int) { calls = append(calls, screen) })
	m, _ := started(t, chart)
	exercise := func() {
		m.Send("noise", component.Data(1))
		m.Step()
		m.Input("mine")
		m.Input("other")
		m.Draw(7)
		m.Draw("another kind of screen")
	}
	exercise()
	assert.Empty(t, log.String(), "a handler heard the event")
	m.Change("B")
	exercise()
	assert.Equal(t, []any{"noise", 1, "step", "mine", "other", "unhandled", 7}, calls)
}

func TestStepDoesNotReachAStateThatItEnters(t *testing.T) {
	chart, a, b, _ := abc()
	a.Step(func(m *machine) { m.Change("B") })
	b.Step(func(m *machine) { m.Change("C") })
	m, trace := started(t, chart)
	m.Step()
	trace.Expect(t, "-A", "+B")
}

func TestMachineOnNoEntityDeliversAtTheEndOfItsTick(t *testing.T) {
	chart, a, _, _ := abc()
	var heard []string
	hear := func(sign string) func(*donburi.Entry, component.Notice) {
		return func(e *donburi.Entry, n component.Notice) {
			assert.Nil(t, e)
			heard = append(heard, sign+n.State.Name())
		}
	}
	a.OnChildEntered(hear("+")).OnChildExited(hear("-")).OnExited(hear("left "))
	a.State("One").State("Deep")
	m, _ := started(t, chart)
	m.Change("B")
	assert.Empty(t, heard)
	tick(t, m, 1)
	assert.Equal(t, []string{"+One", "-One", "left A"}, heard)
}

func TestPanicInAHandlerLeavesALegalMachine(t *testing.T) {
	boom := inChange(func(*machine) { panic("boom") })
	places := map[string]func(body, *component.EdgeBuilder){
		"exit":  func(b body, _ *component.EdgeBuilder) { b.dead.Exit(boom) },
		"do":    func(_ body, e *component.EdgeBuilder) { e.Do(boom) },
		"enter": func(b body, _ *component.EdgeBuilder) { b.legs.Enter(boom) },
	}
	for name, place := range places {
		b := newBody()
		b.Root().StartAt(b.dead)
		place(b, b.dead.To(b.swing).On("rise"))
		m, _ := started(t, b.Builder)
		assert.PanicsWithValue(t, "boom", func() { m.Send("rise") }, name)
		assert.NoError(t, stancetest.Legal(m))
		assert.Equal(t, []string{"Stand", "Swing"}, leaves(m), name)
		assert.True(t, m.Change("Walk").Succeeded(), name)
		assert.NoError(t, m.Tick())
	}
}

func TestTickInsideAHandlerIsAnError(t *testing.T) {
	chart, a, _, _ := abc()
	var err error
	a.Update(func(m *machine) { err = m.Tick() })
	m, _ := started(t, chart)
	tick(t, m, 1)
	assert.ErrorContains(t, err, "inside")
}

func TestPanicInEnterLeavesTheStatesTimerRunning(t *testing.T) {
	chart, _, b, c := abc()
	b.Enter(inChange(func(*machine) { panic("boom") })).To(c).After(3)
	m, _ := started(t, chart)
	assert.Panics(t, func() { m.Change("B") })
	tick(t, m, 3)
	assert.True(t, m.In("C"))
}

func TestGuardMayClearTheStackDuringAPop(t *testing.T) {
	chart, _, b, _ := abc()
	b.ExitGuard("tidy", func(m *machine) bool { m.ClearStack(); return true })
	m, _ := started(t, chart)
	m.Push("B")
	assert.Equal(t, "A", m.Pop().To.Name())
}
