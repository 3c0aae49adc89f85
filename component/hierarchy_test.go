package component_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/stance/stance/component"
)

// body is a parallel of two regions, with a state beside it.
type body struct {
	*component.Builder
	alive, legs, stand, walk, arms, rest, swing, dead *state
}

func newBody() body {
	b := body{Builder: component.NewChart("body")}
	b.alive, b.dead = b.Parallel("P"), b.State("Dead")
	b.legs, b.arms = b.alive.State("Legs"), b.alive.State("Arms")
	b.stand, b.walk = b.legs.State("Stand"), b.legs.State("Walk")
	b.rest, b.swing = b.arms.State("Rest"), b.arms.State("Swing")
	return b
}

func changeOnce(to string) func(*machine, transition) {
	done := false
	return func(m *machine, _ transition) {
		if !done {
			done = true
			m.Change(to)
		}
	}
}

func TestRedirectToASiblingKeepsTheParentThatWasBeingLeft(t *testing.T) {
	chart, a, _, _ := abc()
	a.State("One").Exit(changeOnce("Two"))
	a.State("Two")
	m, trace := started(t, chart)
	assert.Equal(t, "A/Two", m.Change("B").To.Path())
	trace.Expect(t, "-A/One", "+A/Two")
}

func TestRedirectToTheParentBeingLeftEntersItAgain(t *testing.T) {
	chart, a, _, _ := abc()
	a.State("One").Exit(changeOnce("A"))
	m, trace := started(t, chart)
	m.Change("B")
	trace.Expect(t, "-A/One", "-A", "+A", "+A/One")
}

func TestRedirectOutwardsMustPassTheParentsLock(t *testing.T) {
	chart, a, _, _ := abc()
	var inner component.Result
	a.State("One").Exit(inChange(func(m *machine) { inner = m.Change("B") }))
	a.State("Two")
	m, trace := started(t, chart)
	m.LockState("A", "stay")
	m.Change("Two")
	assertBlocked(t, inner, component.ExitLocked, "stay")
	trace.Expect(t, "-A/One", "+A/Two")
}

func TestRedirectIntoAParallelBringsBackTheRegionsAlreadyLeft(t *testing.T) {
	b := newBody()
	b.stand.Exit(changeOnce("Walk"))
	m, trace := started(t, b.Builder)
	m.Change("Swing")
	trace.Clear()
	m.Change("Dead")
	trace.Expect(t, "-P/Arms/Swing", "-P/Arms", "-P/Legs/Stand", "+P/Legs/Walk", "+P/Arms", "+P/Arms/Swing")
}

func TestLockInOneRegionBlocksOnlyChangesThatLeaveIt(t *testing.T) {
	b := newBody()
	m, trace := started(t, b.Builder)
	assert.True(t, m.LockState("Rest", "holding"))
	assert.False(t, m.LockState("Swing", "holding"))
	assertBlocked(t, m.Change("Dead"), component.ExitLocked, "holding")
	assert.True(t, m.Change("Walk").Succeeded())
	trace.Expect(t, "-P/Legs/Stand", "+P/Legs/Walk")
	m.Unlock("holding")
	assert.True(t, m.Change("Dead").Succeeded())
}

func TestPopRestoresAParallelConfigurationWithItsPayloads(t *testing.T) {
	b := newBody()
	var data []any
	keep := func(m *machine) { data = append(data, m.Data()) }
	b.walk.Update(keep)
	b.swing.Update(keep)
	m, _ := started(t, b.Builder)
	m.Change("Walk", component.Data("left"))
	m.Change("Swing", component.Data("axe"))
	m.Push("Dead")
	m.Pop()
	tick(t, m, 1)
	assert.Equal(t, []any{"left", "axe"}, data)

	m.Push("Stand")
	m.Change("Rest")
	m.Pop()
	assert.Equal(t, []string{"Walk", "Swing"}, leaves(m))
}

func TestHistoryResumesADelayedEdgeAndTheCompoundItselfDoesNot(t *testing.T) {
	chart, a, _, _ := abc()
	one, two := a.State("One"), a.State("Two")
	a.History("Again").StartAt(one)
	two.To(one).After(5)
	m, _ := started(t, chart)
	m.Change("Two")
	tick(t, m, 3)
	m.Change("B")
	tick(t, m, 50)
	assert.Equal(t, "Two", m.Change("Again").To.Name())
	assertBlocked(t, m.Change("Again"), component.SameState, "")
	tick(t, m, 1)
	assert.True(t, m.In("Two"))
	tick(t, m, 1)
	assert.True(t, m.In("One"))
	m.Change("Two")
	m.Change("B")
	m.Change("A")
	assert.True(t, m.In("One"))
}

func TestReenterInOneRegionLeavesItsSiblingsAlone(t *testing.T) {
	b := newBody()
	b.rest.Update(func(m *machine) {
		if m.Age() == 4 {
			m.Reenter()
		}
	})
	m, trace := started(t, b.Builder)
	tick(t, m, 5)
	trace.Expect(t, "-P/Arms/Rest", "+P/Arms/Rest")
	m.ReenterState("Arms")
	assert.Equal(t, []int{5, 5, 0}, []int{m.AgeOf("P"), m.AgeOf("Stand"), m.AgeOf("Arms")})
}

func TestAnEdgeOnARegionItselfRestartsItsSiblings(t *testing.T) {
	b := newBody()
	b.arms.To(b.swing).On("inside")
	b.arms.To(b.arms).On("loop")
	m, _ := started(t, b.Builder)
	m.Change("Walk")
	m.Send("inside")
	assert.Equal(t, []string{"Walk", "Swing"}, leaves(m))
	m.Send("loop")
	assert.Equal(t, []string{"Stand", "Rest"}, leaves(m))
}

func TestOldChildDoesNotUpdateAfterItsParentChangesState(t *testing.T) {
	b := newBody()
	var order []string
	note := func(name string) func(*machine) { return func(*machine) { order = append(order, name) } }
	b.legs.Update(note("legs")).Update(func(m *machine) { m.Change("Walk") })
	b.stand.Update(note("stand"))
	b.walk.Update(note("walk"))
	b.rest.Update(note("rest"))
	m, _ := started(t, b.Builder)
	tick(t, m, 2)
	assert.Equal(t, []string{"legs", "rest", "legs", "walk", "rest"}, order)
}

func TestStartAtMayNameAnyDescendant(t *testing.T) {
	b := newBody()
	b.Root().StartAt(b.swing)
	m, _ := started(t, b.Builder)
	assert.Equal(t, []string{"Stand", "Swing"}, leaves(m))
}

func TestTimersOfAllRegionsFireInOneTick(t *testing.T) {
	b := newBody()
	b.rest.To(b.swing).After(2)
	b.stand.To(b.walk).After(2)
	m, trace := started(t, b.Builder)
	tick(t, m, 2)
	trace.Expect(t, "-P/Legs/Stand", "+P/Legs/Walk", "-P/Arms/Rest", "+P/Arms/Swing")
}

func TestGuardThatRunsForARedirectCannotSpoilIt(t *testing.T) {
	for name, meddle := range map[string]func(*machine){
		"a change": func(m *machine) { m.Change("B") },
		"a panic":  func(*machine) { panic("boom") },
	} {
		chart, a, _, _ := abc()
		a.ExitGuard("meddles", func(m *machine) bool { meddle(m); return true })
		a.State("One").Exit(changeOnce("C"))
		a.State("Two")
		m, _ := started(t, chart)
		if name == "a panic" {
			assert.Panics(t, func() { m.Change("Two") })
			assert.Equal(t, []string{"Two"}, leaves(m))
		} else {
			assert.Equal(t, "C", m.Change("Two").To.Name())
			assert.Equal(t, []string{"B"}, leaves(m))
		}
	}
}
