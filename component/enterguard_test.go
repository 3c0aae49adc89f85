package component_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/stance/stance/component"
)

func TestEnterGuardOnAnyStateToBeEnteredBlocksBeforeAnythingExits(t *testing.T) {
	chart, a, b, _ := abc()
	b.State("Cast").Meta("cost", 5).EnterGuard("mana", func(m *machine) bool { return m.Int("mana") >= m.Meta("cost").(int) })
	chart.Prop("mana", 0)
	a.To(b).On("cast")
	m, trace := started(t, chart)
	assertBlocked(t, m.Send("cast"), component.EnterGuard, "mana")
	assertBlocked(t, m.Change("B"), component.EnterGuard, "mana")
	assertBlocked(t, m.Push("Cast"), component.EnterGuard, "mana")
	assert.Contains(t, m.Explain().String(), `enter guard "mana" of Cast refuses`)
	assert.True(t, m.Can("cast", component.Force()))
	m.Queue("B")
	tick(t, m, 2)
	trace.Expect(t)
	assert.NoError(t, m.Set("mana", 5))
	tick(t, m, 1)
	trace.Expect(t, "-A", "+B", "+B/Cast")
}

func TestEnterGuardsAreAskedOfWhatAHistoryOrAPopReturnsTo(t *testing.T) {
	chart, open := component.NewChart("test"), true
	both := chart.Parallel("Both")
	left, right := both.State("Left"), both.State("Right")
	left.State("L1")
	right.State("R1")
	right.State("R2").EnterGuard("open", func(*machine) bool { return open })
	past := both.DeepHistory("Past").StartAt(left)
	chart.State("Away").To(past).On("resume")
	m, _ := started(t, chart)
	m.Change("R2")
	m.Push("Away")
	open = false
	assertBlocked(t, m.Send("resume"), component.EnterGuard, "open")
	assertBlocked(t, m.Pop(), component.EnterGuard, "open")
	assert.True(t, m.Change("Both").Succeeded())
}

func TestABlockedEdgeGivesWayToTheNextAndTheStartIsNotGuarded(t *testing.T) {
	chart, a, b, c := abc()
	a.EnterGuard("shut", never).To(b.EnterGuard("shut", never)).On("go")
	a.To(c).On("go")
	m, _ := started(t, chart)
	assert.Equal(t, "C", m.Send("go").To.Name())
	for _, warning := range m.Chart().Warnings() {
		assert.NotContains(t, warning, "never win")
	}
}

func TestARedirectToTheExitingStatesHistoryAsksTheGuardsOfWhatItReturnsTo(t *testing.T) {
	chart, open := component.NewChart("test"), true
	fight := chart.State("Fight")
	stand := fight.State("Stand")
	fight.State("Cast").EnterGuard("open", func(*machine) bool { return open })
	fight.History("Past").StartAt(stand)
	fight.Exit(func(m *machine, _ component.Transition) { m.Change("Past") })
	chart.State("Away")
	m, _ := started(t, chart)
	m.Change("Cast")
	assert.Equal(t, "Cast", m.Current().Name())
	open = false
	m.Change("Away")
	assert.Equal(t, "Away", m.Current().Name(), "the redirect is blocked, so the first change goes on")
}
