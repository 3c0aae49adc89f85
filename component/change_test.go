package component_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/component"
	"github.com/stance/stance/stancetest"
)

func TestExitDoAndEnterRunInOrderWithOneTransition(t *testing.T) {
	chart, a, b, _ := abc()
	var order []string
	var seen []transition
	note := func(name string) func(*machine, transition) {
		return func(_ *machine, tr transition) { order, seen = append(order, name), append(seen, tr) }
	}
	a.Exit(note("exit")).To(b.Enter(note("enter"))).On("go").Do(note("do"))
	m, _ := started(t, chart)
	res := m.Send("go", component.Data(7))
	assert.Equal(t, []string{"exit", "do", "enter"}, order)
	assert.Equal(t, []transition{res.Transition, res.Transition, res.Transition}, seen)
	assert.Equal(t, transition{From: m.Previous(), To: m.Current(), Requested: m.Current(), Event: "go", Data: 7, Cause: component.CauseEvent}, res.Transition)
	assert.Equal(t, `changed from A to B on "go"`, res.String())
}

func TestResultDescribesOnlyItsOwnStep(t *testing.T) {
	chart, a, b, c := abc()
	a.Stay().On("stay")
	b.To(c).Always()
	m, trace := started(t, chart)
	stay := m.Send("stay")
	assert.True(t, stay.Succeeded())
	assert.Nil(t, stay.To)
	assert.Equal(t, "B", m.Change("B").To.Name())
	trace.Expect(t, "-A", "+B", "-B", "+C")
}

func TestStatesAreNamedByIDThenPathThenName(t *testing.T) {
	log := captureLog(t)
	b := component.NewChart("names")
	b.State("Idle")
	b.State("Ground").State("Attack")
	b.State("Air").State("Attack").ID("dive")
	b.State("Odd").ID("Idle2")
	b.State("Idle2").ID("other")
	m, _ := started(t, b)
	assert.Equal(t, "Air/Attack", m.Change("dive").To.Path())
	assert.Equal(t, "Ground/Attack", m.Change("Ground/Attack").To.ID())
	assert.Equal(t, "Odd", m.Change("Idle2").To.Name())
	assertBlocked(t, m.Change("Attack"), component.Ambiguous, "Attack")
	for range 3 {
		assertBlocked(t, m.Change("Grond"), component.TargetMissing, "Grond")
	}
	assert.Equal(t, 1, strings.Count(log.String(), "Grond"))
	assert.Contains(t, log.String(), `did you mean \"Ground\"`)
	var none *component.State
	assert.Empty(t, none.Name()+none.ID()+none.Path())
}

func TestChangeToAnActiveStateDoesNothingButReenterRestartsIt(t *testing.T) {
	chart, a, _, _ := abc()
	a.To(a).On("again")
	m, trace := started(t, chart)
	tick(t, m, 3)
	assertBlocked(t, m.Change("A", component.Data(1)), component.SameState, "A")
	assert.Nil(t, m.LastData())
	assert.Equal(t, 3, m.Age())
	assert.True(t, m.Reenter(component.Data(2)).Succeeded())
	assert.Equal(t, []any{0, 2}, []any{m.Age(), m.Data()})
	m.Send("again")
	trace.Expect(t, "-A", "+A", "-A", "+A")
	m.Stop()
	assertBlocked(t, m.Reenter(), component.NoActiveState, "")
}

func TestPayloadOfTheWrongTypeIsRefusedBeforeAnythingExits(t *testing.T) {
	chart, a, b, c := abc()
	var got []blow
	keep := func(_ *machine, hit blow) { got = append(got, hit) }
	a.To(component.EnterWith(b, keep)).On("hit")
	component.EnterWith(c.State("Inner"), keep)
	m, trace := started(t, chart)
	wrong := component.Data("x")
	for _, res := range []component.Result{m.Change("B", wrong), m.Send("hit", wrong), m.Push("B", wrong), m.Queue("B", wrong)} {
		assertBlocked(t, res, component.BadPayload, "string")
	}
	trace.Expect(t)
	m.Send("hit", component.Data(blow{6, -3}))
	assertBlocked(t, m.Reenter(wrong), component.BadPayload, "blow")
	m.Reenter()
	assert.True(t, m.Change("C", wrong).Succeeded(), "Inner is only entered by default")
	assert.Equal(t, []blow{{6, -3}, {}, {}}, got)
	assert.Equal(t, "x", m.LastData())
}

func TestPayloadTravelsThroughDelaysAndDecisionsToUpdate(t *testing.T) {
	chart, a, b, c := abc()
	var seen []any
	a.To(b).On("go").After(2)
	b.To(c).Always().IfFunc(func(m *machine) bool {
		seen = append(seen, m.Request().Data, m.Request().To.Name())
		return true
	})
	c.Update(func(m *machine) { seen = append(seen, m.Data()) })
	m, _ := started(t, chart)
	assert.True(t, m.Send("go", component.Data(9)).Pending())
	tick(t, m, 3)
	assert.Equal(t, []any{9, "C", 9}, seen)
	assert.Zero(t, m.Request())
}

func TestLocksComeBeforeGuardsAndForcePassesBoth(t *testing.T) {
	chart, a, _, _ := abc()
	a.ExitGuard("grounded", func(m *machine) bool { return m.Request().To.Name() == "C" })
	m, trace := started(t, chart)
	m.Lock("one")
	m.Lock("two")
	assertBlocked(t, m.Change("B"), component.ExitLocked, "one")
	m.Unlock("one")
	assertBlocked(t, m.Stop(), component.ExitLocked, "two")
	m.Unlock("two")
	assertBlocked(t, m.Change("B"), component.ExitGuard, "grounded")
	assertBlocked(t, m.Change("A", component.Force()), component.SameState, "")
	trace.Expect(t)
	m.Lock("three")
	assert.True(t, m.Change("B", component.Force()).Forced)
	m.Change("A")
	assert.False(t, m.IsLocked(), "the lock went with its state")
	assert.True(t, m.Change("C").Succeeded())
}

func TestLockForHoldsTheFirstTicks(t *testing.T) {
	chart, a, _, _ := abc()
	a.LockFor(3)
	m, _ := started(t, chart)
	tick(t, m, 2)
	assertBlocked(t, m.Change("B"), component.ExitLocked, "LockFor(3)")
	tick(t, m, 1)
	assert.True(t, m.Change("B").Succeeded())
}

func TestChangeInsideExitRedirects(t *testing.T) {
	cases := map[string]struct {
		to      string
		options []component.Option
		end     string
		data    any
		count   int
	}{
		"elsewhere":             {"C", nil, "C", 1, 1},
		"with its own payload":  {"C", []component.Option{component.Data(2)}, "C", 2, 1},
		"to the state left":     {"A", nil, "A", 1, 1},
		"blocked, so not taken": {"Nowhere", []component.Option{component.Data(2)}, "B", 1, 0},
	}
	captureLog(t)
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			chart, a, _, _ := abc()
			exits := 0
			a.Exit(inChange(func(m *machine) { m.Change(c.to, c.options...) })).Exit(inChange(func(*machine) { exits++ }))
			m, trace := started(t, chart)
			m.Lock("held")
			res := m.Change("B", component.Data(1), component.Force())
			trace.Expect(t, "-A", "+"+c.end)
			assert.Equal(t, []any{c.end, "B", c.data, c.count, true, 1}, []any{res.To.Name(), res.Requested.Name(), res.Data, res.Redirects, res.Forced, exits})
			assert.Equal(t, c.data, m.Data())
		})
	}
}

func TestRequestsInsideAStepRunInOrderAfterIt(t *testing.T) {
	chart, a, b, c := abc()
	var inner []component.Result
	b.To(c).On("one")
	c.To(a).On("two")
	b.Enter(inChange(func(m *machine) { inner = append(inner, m.Send("one"), m.Send("two")) }))
	m, trace := started(t, chart)
	assert.Equal(t, "B", m.Change("B").To.Name())
	trace.Expect(t, "-A", "+B", "-B", "+C", "-C", "+A")
	assert.True(t, inner[0].Pending() && inner[1].Pending())
}

func TestHandlersAddUpAndAnExitEndsTheUpdateChain(t *testing.T) {
	chart, a, _, _ := abc()
	var order []string
	note := func(name string) func(*machine) { return func(*machine) { order = append(order, name) } }
	a.Update(note("second")).Update(func(m *machine) {
		if m.Age() == 1 {
			m.Reenter()
		}
	}).Update(note("last"))
	a.Prepend().Update(note("first"))
	m, _ := started(t, chart)
	tick(t, m, 2)
	assert.Equal(t, []string{"first", "second", "last", "first", "second"}, order)
}

func TestPopReturnsToWhatPushLeft(t *testing.T) {
	chart, _, _, _ := abc()
	m, _ := started(t, chart.Trail(2))
	assertBlocked(t, m.Pop(), component.StackEmpty, "")
	assertBlocked(t, m.Back(), component.NoPrevious, "")
	m.Reenter(component.Data("a"))
	m.Push("B", component.Data("b"))
	m.Lock("busy")
	assertBlocked(t, m.Push("C"), component.ExitLocked, "busy")
	assertBlocked(t, m.Pop(), component.ExitLocked, "busy")
	m.Push("C", component.Force())
	stack := m.AppendStack(nil)
	require.Len(t, stack, 2)
	assert.Equal(t, []string{"A", "B"}, []string{stack[0].Name(), stack[1].Name()})
	assert.Equal(t, "new", m.Pop(component.Data("new")).Data)
	assert.Equal(t, "new", m.Data())
	assert.Equal(t, "a", m.Pop().Data)
	assert.Equal(t, "a", m.Data())
	m.Reenter()
	assert.Equal(t, "B", m.Back().To.Name())
	trail := m.AppendTrail(nil)
	require.Len(t, trail, 2)
	assert.Equal(t, []component.Cause{component.CauseReenter, component.CauseBack}, []component.Cause{trail[0].Cause, trail[1].Cause})
}

func TestPopToWhereTheMachineIsOnlyShortensTheStack(t *testing.T) {
	chart, _, _, _ := abc()
	m, trace := started(t, chart)
	m.Push("B")
	m.Change("A")
	trace.Clear()
	assert.True(t, m.Pop().Succeeded())
	trace.Expect(t)
	assert.Empty(t, m.AppendStack(nil))
}

func TestStackAndWhatWaitsAreClearedByRequestOrByStop(t *testing.T) {
	for _, drop := range []func(*machine){
		func(m *machine) { m.ClearStack(); m.ClearWaiting() },
		func(m *machine) { m.Stop(); m.Change("B") },
	} {
		chart, a, b, _ := abc()
		b.To(a).On("go")
		m, _ := started(t, chart)
		m.Push("B")
		m.Queue("C")
		m.Buffer("go", 5)
		drop(m)
		tick(t, m, 2)
		assertBlocked(t, m.Pop(), component.StackEmpty, "")
		assert.True(t, m.In("B"))
	}
}

func TestStackHasALimit(t *testing.T) {
	chart, _, _, _ := abc()
	m, _ := started(t, chart)
	for i := range 256 {
		require.True(t, m.Push([]string{"B", "C"}[i%2]).Succeeded())
	}
	assertBlocked(t, m.Push("A"), component.StackFull, "256")
}

func TestQueueHoldsTheLatestChangeUntilItCanPass(t *testing.T) {
	chart, _, _, c := abc()
	var ages []int
	c.Update(func(m *machine) { ages = append(ages, m.Age()) })
	m, trace := started(t, chart)
	m.Lock("busy")
	m.Queue("B")
	assert.True(t, m.Queue("C").Pending())
	tick(t, m, 5)
	assert.Equal(t, "C", m.Queued().Name())
	m.Unlock("busy")
	tick(t, m, 1)
	trace.Expect(t, "-A", "+C")
	assert.Equal(t, []int{0}, ages, "it changes before the tick's Update")

	m.Queue("A")
	m.Change("B")
	assert.Nil(t, m.Queued())
}

func TestQueueAndBufferLastExactlyTheirTicks(t *testing.T) {
	waits := map[string]func(*machine){
		"queue":  func(m *machine) { m.Queue("B", component.Within(3)) },
		"buffer": func(m *machine) { m.Buffer("go", 3) },
	}
	for name, wait := range waits {
		for locked, want := range map[int]string{2: "B", 3: "A"} {
			chart, a, b, _ := abc()
			a.LockFor(locked).To(b).On("go")
			m, _ := started(t, chart)
			wait(m)
			tick(t, m, 10)
			assert.Equal(t, want, m.Current().Name(), name)
		}
	}
}

func TestBufferIsTakenOnceAndHeardOnce(t *testing.T) {
	chart, a, b, c := abc()
	heard := 0
	chart.Root().Event(func(*machine, string, any) { heard++ })
	a.To(b).After(2)
	b.To(c).On("go")
	c.To(a).On("go")
	m, trace := started(t, chart)
	assert.True(t, m.Buffer("go", 10, component.Data(4)).Pending())
	tick(t, m, 10)
	trace.Expect(t, "-A", "+B", "-B", "+C")
	assert.Equal(t, []any{4, 1}, []any{m.Data(), heard})
}

func TestMachineStartsAtItsFirstTickOrRequest(t *testing.T) {
	b, _, _, _ := abc()
	chart := b.MustBuild()
	m := chart.NewMachine()
	trace := stancetest.Record(m)
	assert.Nil(t, m.Current())
	m.Change("B")
	trace.Expect(t, "+A", "-A", "+B")
	m.Stop()
	tick(t, m, 2)
	trace.Expect(t, "-B")
	assert.Equal(t, component.CauseStart, m.Start().Cause)
	assertBlocked(t, m.Start(), component.SameState, "A")

	m = chart.NewMachine()
	tick(t, m, 1)
	assert.Equal(t, 1, m.AgeOf("A"))
}

func TestNoStartWaitsForAChange(t *testing.T) {
	chart, a, b, _ := abc()
	a.To(b).On("go")
	m := chart.NoStart().MustBuild().NewMachine()
	trace := stancetest.Record(m)
	tick(t, m, 2)
	assertBlocked(t, m.Send("go"), component.NoTransition, "go")
	assert.Nil(t, m.Change("C").From)
	trace.Expect(t, "+C")
}

func TestEveryResultPrintsAsASentence(t *testing.T) {
	for reason := component.SameState; reason <= component.Gone; reason++ {
		text := component.Result{Reason: reason, Detail: "x"}.String()
		assert.Regexp(t, `^blocked in \(none\): .+ \(`+reason.String()+`\)$`, text)
		assert.NotContains(t, text, "unknown(")
	}
	assert.Equal(t, "debug Global", component.CauseDebug.String()+" "+component.Global.String())
}
