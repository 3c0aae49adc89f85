package component_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/stance/stance/component"
)

func TestEdgesAreTriedInnermostFirstAndABlockedOneGivesWay(t *testing.T) {
	chart, a, b, c := abc()
	chart.Root().To(c).On("go").Force()
	a.To(c).On("go").IfFunc(never)
	a.To(b).On("go")
	m, _ := started(t, chart)
	assert.Equal(t, "B", m.Send("go").To.Name())
	m.Change("A")
	m.Lock("busy")
	res := m.Send("go")
	assert.Equal(t, []any{"A", "C", true, ""}, []any{res.From.Name(), res.To.Name(), res.Forced, res.Detail})
}

func TestAnEdgeMayStartFromEveryStateWithATag(t *testing.T) {
	chart, a, b, c := abc()
	a.Tag("grounded")
	b.Tag("grounded", "slow")
	chart.Tagged("grounded").To(c).On("jump")
	m, _ := started(t, chart)
	assert.True(t, m.Send("jump").Succeeded())
	assertBlocked(t, m.Send("jump"), component.NoTransition, "jump")
	assert.False(t, m.HasTag("slow"))
	m.Change("B")
	assert.True(t, m.HasTag("slow"))
	assert.True(t, m.Send("jump").Succeeded())
}

func TestTakeNeedsExactlyOneEdge(t *testing.T) {
	chart, a, b, c := abc()
	a.To(b).On("two")
	a.To(c).On("two")
	a.To(b).On("shut").IfFunc(never)
	chart.Root().To(c).On("shut")
	a.To(b)
	m, trace := started(t, chart)
	assertBlocked(t, m.Take("two"), component.Ambiguous, "two")
	assertBlocked(t, m.Take("shut"), component.NoTransition, "shut")
	trace.Expect(t)
	assert.Equal(t, "B", m.Take("").To.Name())
	assert.Equal(t, "C", m.Take("shut").To.Name())
}

func TestAnEventThatIsNotTakenSaysWhy(t *testing.T) {
	log := captureLog(t)
	chart, a, b, c := abc()
	a.To(b).On("jump")
	b.To(c).On("land")
	a.To(c).On("dash").If("stamina > 0")
	m, _ := started(t, chart.Prop("stamina", 0))
	assertBlocked(t, m.Send("land"), component.NoTransition, "land")
	assert.Equal(t, `blocked in A: no edge takes "dash" while stamina > 0 is false (NoTransition)`, m.Send("dash").String())
	m.Lock("stunned")
	res := m.Send("jump")
	assertBlocked(t, res, component.ExitLocked, "stunned")
	assert.Equal(t, "B", res.Requested.Name())
	assertBlocked(t, m.Send("jmup"), component.UnknownEvent, "jmup")
	assertBlocked(t, m.Buffer("jmup", 3), component.UnknownEvent, "jmup")
	assert.Equal(t, 1, strings.Count(log.String(), "\n"))
	assert.Contains(t, log.String(), `did you mean \"jump\"`)
}

func TestWhenTakesOneStepATickOnceItsSourceHasUpdated(t *testing.T) {
	chart, a, b, c := abc()
	a.To(b).WhenFunc(always)
	b.To(c).WhenFunc(always)
	chart.Root().To(c).WhenFunc(always)
	m, trace := started(t, chart)
	tick(t, m, 1)
	trace.Expect(t, "-A", "+B")
	tick(t, m, 5)
	trace.Expect(t, "-B", "+C")
}

func TestWhenReentersOnlyASelfLoopOrWithReenter(t *testing.T) {
	chart, a, b, _ := abc()
	a.To(a).WhenFunc(always)
	chart.Root().To(b).WhenFunc(always).Reenter()
	m, trace := started(t, chart)
	tick(t, m, 1)
	m.Change("B")
	tick(t, m, 1)
	trace.Expect(t, "-A", "+A", "-A", "+B", "-B", "+B")
}

func TestAlwaysFromTheRootFiresOnceAtSetOrTick(t *testing.T) {
	chart, _, b, c := abc()
	outside := false
	chart.Prop("hp", 3).Root().To(c).Always().If("hp <= 0")
	b.To(c).Always().IfFunc(func(*machine) bool { return outside })
	m, trace := started(t, chart)
	assert.NoError(t, m.Set("hp", 0))
	trace.Expect(t, "-A", "+C")
	tick(t, m, 3)
	trace.Expect(t)
	assert.NoError(t, m.Set("hp", 1))
	m.Change("B")
	outside = true
	tick(t, m, 1)
	trace.Expect(t, "-C", "+B", "-B", "+C")
}

func TestFirstTimerDueWinsAndATriggerDoesNotRestartIt(t *testing.T) {
	chart, a, b, c := abc()
	a.To(b).After(10)
	a.To(c).On("go").After(4)
	m, trace := started(t, chart)
	m.Send("go")
	tick(t, m, 3)
	assert.True(t, m.Send("go").Pending())
	next, _ := m.DelayOf("A")
	assert.Equal(t, []any{"C", "go", 4, 1}, []any{next.To.Name(), next.Event, next.Total, next.Remaining})
	tick(t, m, 1)
	trace.Expect(t, "-A", "+C")
	_, running := m.DelayOf("A")
	assert.False(t, running)

	m.Change("A")
	m.Send("go")
	m.Reenter()
	trace.Clear()
	tick(t, m, 9)
	trace.Expect(t)
	tick(t, m, 1)
	trace.Expect(t, "-A", "+B")
}

func TestDueTimerIsCancelledByIfButWaitsForALock(t *testing.T) {
	chart, a, b, c := abc()
	a.To(b).After(2).If("open")
	a.To(c).After(4)
	m, trace := started(t, chart.Prop("open", false))
	tick(t, m, 2)
	assert.NoError(t, m.Set("open", true))
	m.Lock("busy")
	tick(t, m, 1000)
	trace.Expect(t)
	m.Unlock("busy")
	tick(t, m, 1)
	trace.Expect(t, "-A", "+C")
}

func TestWhenWithAfterWaitsFromTheTickInWhichItHeld(t *testing.T) {
	chart, a, b, _ := abc()
	a.To(b).WhenFunc(func(m *machine) bool { return m.Age() == 2 }).After(3)
	m, _ := started(t, chart)
	tick(t, m, 4)
	assert.True(t, m.In("A"))
	tick(t, m, 1)
	assert.True(t, m.In("B"))
}

func TestComputedDelayIsReportedEachTickAndResumedByPop(t *testing.T) {
	chart, a, b, c := abc()
	var reports [][2]int
	a.Pending(func(_ *machine, d component.Delay) { reports = append(reports, [2]int{d.Total, d.Remaining}) })
	a.To(b).AfterExpr("wait * 2")
	b.To(c).AfterFunc(func(m *machine) int { return m.Int("wait") })
	m, _ := started(t, chart.Prop("wait", 2))
	assert.NoError(t, m.Set("wait", 1))
	tick(t, m, 1)
	m.Push("C")
	tick(t, m, 50)
	m.Pop()
	tick(t, m, 3)
	assert.Equal(t, [][2]int{{4, 3}, {4, 2}, {4, 1}, {4, 0}}, reports)
	assert.True(t, m.In("B"))
	tick(t, m, 1)
	assert.True(t, m.In("C"))
}

func TestAdvanceTakesTheFirstEdgeThatAcceptsTheInput(t *testing.T) {
	chart, a, b, c := abc()
	a.To(b).Accepts(func(input any) bool { return input == "punch" })
	b.To(c)
	m, _ := started(t, chart)
	assertBlocked(t, m.Advance("kick"), component.NoTransition, "")
	assert.Equal(t, "B", m.Advance("punch").To.Name())
	assert.Equal(t, "C", m.Advance(nil).To.Name())
}

func TestAtEndWaitsForDoneWhenEndStatesAndAllRegions(t *testing.T) {
	b := component.NewChart("work")
	work, rest := b.Parallel("Work"), b.State("Rest")
	steps := work.State("Steps")
	steps.State("First").To(steps.State("Last").End()).On("next")
	work.State("Timer").DoneWhen(func(m *machine) bool { return m.Age() >= 3 })
	work.To(rest).AtEnd()
	work.To(rest).On("skip").AtEnd()
	rest.To(work).AtEnd()
	m, _ := started(t, b)
	tick(t, m, 5)
	assertBlocked(t, m.Send("skip"), component.NoTransition, "")
	m.Send("next")
	assert.True(t, m.Send("skip").Succeeded())
	tick(t, m, 1)
	assert.True(t, m.In("Work"), "a plain leaf is always done")
	m.Send("next")
	tick(t, m, 2)
	assert.True(t, m.In("Work"))
	tick(t, m, 1)
	assert.True(t, m.In("Rest"))
}

func TestAtEndThatStaysFiresOnceForEachEntry(t *testing.T) {
	chart, a, _, _ := abc()
	fired := 0
	a.Stay().AtEnd().Do(inChange(func(*machine) { fired++ }))
	m, _ := started(t, chart)
	tick(t, m, 5)
	m.Reenter()
	tick(t, m, 5)
	assert.Equal(t, 2, fired)
}

func TestEndlessRequestIsCutOffAndNamesItsCycle(t *testing.T) {
	chart, a, b, c := abc()
	b.Enter(inChange(func(m *machine) { m.Change("C") }))
	c.Enter(inChange(func(m *machine) { m.Change("B") }))
	a.Event(func(m *machine, event string, _ any) { m.Send(event) }).Stay().On("echo")
	m, trace := started(t, chart)
	m.Change("B")
	assert.Len(t, trace.Lines(), 2000)
	err := m.Tick()
	assert.ErrorIs(t, err, component.ErrEndlessLoop)
	assert.ErrorContains(t, err, "C → B → C")
	m.Change("A")
	assert.NoError(t, m.Tick())
	m.Send("echo")
	assert.ErrorIs(t, m.Tick(), component.ErrEndlessLoop)
}

func TestAChainOfAThousandStepsIsNoLoop(t *testing.T) {
	chart, _, b, _ := abc()
	steps := 0
	b.Enter(inChange(func(*machine) { steps++ })).To(b).Always().IfFunc(func(*machine) bool { return steps < 1000 })
	m, _ := started(t, chart)
	m.Change("B")
	assert.NoError(t, m.Tick())
	assert.Equal(t, 1000, steps)
}

func TestDelayedWhenIsNotTakenToATargetThatHasBecomeActive(t *testing.T) {
	chart, _, b, _ := abc()
	chart.Root().To(b).WhenFunc(always).After(5)
	m, trace := started(t, chart)
	tick(t, m, 1)
	m.Change("B")
	tick(t, m, 10)
	trace.Expect(t, "-A", "+B")
}
