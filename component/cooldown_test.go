package component_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/component"
)

func dasher(cooldown int) *component.Builder {
	chart, a, b, c := abc()
	a.Tag("free").To(c).On("walk")
	c.Tag("free")
	chart.Tagged("free").To(b).On("dash").Cooldown(cooldown)
	b.To(a).After(1)
	return chart
}

func TestCooldownClosesAnEdgeWhicheverStatesComeAndGo(t *testing.T) {
	m, _ := started(t, dasher(5))
	require.True(t, m.Send("dash").Succeeded())
	tick(t, m, 2)
	m.Send("walk")
	tick(t, m, 2)
	assert.Equal(t, `blocked in C: no edge takes "dash" during its Cooldown(5) (NoTransition)`, m.Send("dash").String())
	assert.Contains(t, m.Explain().String(), "its cooldown has 1 of 5 ticks left")
	bar, running := m.CooldownOf("dash")
	assert.Equal(t, []any{true, 5, 1}, []any{running, bar.Total, bar.Remaining})
	tick(t, m, 1)
	assert.True(t, m.Send("dash").Succeeded())
}

func TestCooldownCountsOnlyTheMachinesOwnTicks(t *testing.T) {
	m, _ := started(t, dasher(3))
	m.Send("dash")
	m.Freeze(10)
	tick(t, m, 12)
	assert.False(t, m.Can("dash"))
	tick(t, m, 1)
	assert.True(t, m.Can("dash"))
}

func TestCooldownSpacesAPolledEdgeAndHoldsADelayedOneBack(t *testing.T) {
	chart, a, b, _ := abc()
	shots := 0
	chart.Prop("sees", true).Root().Stay().When("sees").Cooldown(4).Do(func(*machine, transition) { shots++ })
	a.To(b).After(1).Cooldown(6)
	b.To(a).After(1)
	m, trace := started(t, chart)
	tick(t, m, 6)
	trace.Expect(t, "-A", "+B", "-B", "+A")
	tick(t, m, 1)
	trace.Expect(t, "-A", "+B")
	tick(t, m, 5)
	assert.Equal(t, 3, shots)
}

func TestOnlyARunningCooldownNeedsASaveOfVersion2(t *testing.T) {
	m, _ := started(t, dasher(5))
	saved, err := m.MarshalJSON()
	require.NoError(t, err)
	assert.Contains(t, string(saved), `"version":1`)
	m.Send("dash")
	tick(t, m, 2)
	saved, err = m.MarshalJSON()
	require.NoError(t, err)
	assert.Contains(t, string(saved), `"version":2`)

	loaded := dasher(5).MustBuild().NewMachine()
	require.NoError(t, loaded.UnmarshalJSON(saved))
	assert.Equal(t, m.Checksum(), loaded.Checksum())
	bar, _ := loaded.CooldownOf("dash")
	assert.Equal(t, 3, bar.Remaining)
}

func TestHeldForNeedsItsConditionInEveryTickOnEnd(t *testing.T) {
	chart, a, b, _ := abc()
	chart.Prop("lost", true)
	a.Stay().When("lost").Cooldown(2) // It wins some ticks, which must count all the same.
	a.To(b).When("lost").HeldFor(4)
	m, _ := started(t, chart)
	tick(t, m, 3)
	assert.Contains(t, m.Explain().String(), "must hold for 1 more of 4 ticks")
	require.NoError(t, m.Set("lost", false))
	tick(t, m, 1)
	require.NoError(t, m.Set("lost", true))
	tick(t, m, 3)
	assert.True(t, m.In("A"))

	saved, err := m.MarshalJSON()
	require.NoError(t, err)
	loaded := m.Chart().NewMachine()
	require.NoError(t, loaded.UnmarshalJSON(saved))
	tick(t, loaded, 1)
	assert.True(t, loaded.In("B"))
}

func TestAnEdgeThatStaysAtTheEndSeesItsSourceUndoneDuringItsCooldown(t *testing.T) {
	chart, a, _, _ := abc()
	fired := 0
	a.DoneWhen(func(m *machine) bool { return m.Age() != 3 }).Stay().AtEnd().Cooldown(5).Do(func(*machine, transition) { fired++ })
	m, _ := started(t, chart)
	tick(t, m, 20)
	assert.Equal(t, 2, fired)
}

func TestALoadFollowsACooldownThatHasBeenShortened(t *testing.T) {
	withCooldown := func(ticks int) *machine {
		chart, a, _, _ := abc()
		a.Stay().On("dash").Cooldown(ticks)
		return chart.MustBuild().NewMachine()
	}
	old := withCooldown(50)
	old.Send("dash")
	tick(t, old, 4)
	saved, err := old.MarshalJSON()
	require.NoError(t, err)
	m := withCooldown(10)
	require.NoError(t, m.UnmarshalJSON(saved))
	left, _ := m.CooldownOf("dash")
	assert.Equal(t, 6, left.Remaining)
	tick(t, m, 6)
	assert.True(t, m.Can("dash"))
}
