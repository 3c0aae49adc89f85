package explain_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/engine/explain"
	"github.com/stance/stance/internal/engine/machine"
)

func started(t *testing.T, b *component.Builder) *component.Machine {
	m := b.MustBuild().NewMachine()
	require.NoError(t, m.Tick())
	return m
}

func explained(m *component.Machine, call bool) explain.Explanation {
	return explain.Machine((*machine.Machine)(m), call)
}

func TestAnEdgeHasAllItsObstaclesAndNotJustTheFirst(t *testing.T) {
	never := func(*component.Machine) bool { return false }
	b := component.NewChart("test").Prop("hp", 2)
	b.State("Idle").ExitGuard("rooted", never).To(b.State("Run")).On("go").If("hp > 5")
	m := started(t, b)

	edges := explained(m, true).Edges
	require.Len(t, edges, 1)
	assert.Equal(t, `waits for event "go"`, edges[0].Waits)
	assert.Equal(t, []string{"hp > 5 is false (hp = 2)", `exit guard "rooted" of Idle refuses`}, edges[0].Blocks)
}

func TestADelayCountsDown(t *testing.T) {
	b := component.NewChart("test")
	b.State("Idle").To(b.State("Run")).After(5)
	m := started(t, b)
	for _, want := range []string{"4 of 5 ticks left", "3 of 5 ticks left"} {
		assert.Equal(t, want, explained(m, false).Edges[0].Waits)
		require.NoError(t, m.Tick())
	}
}

func TestTheGamesFunctionsAreCalledOnlyOnRequestAndChangeNothing(t *testing.T) {
	calls := 0
	b := component.NewChart("test").Condition("meddles", func(m *component.Machine) bool {
		calls++
		m.Change("Run")
		return false
	})
	b.State("Idle").To(b.State("Run")).On("go").If("meddles")
	m := started(t, b)
	before := m.Checksum()

	assert.Equal(t, []string{"meddles: not called"}, explained(m, false).Edges[0].Unknown)
	assert.Zero(t, calls)
	assert.Equal(t, []string{"meddles is false"}, explained(m, true).Edges[0].Blocks)
	assert.Equal(t, 1, calls)
	assert.Equal(t, before, m.Checksum())
}

func TestAConditionThatPanicsIsUnknownAndTheMachineGoesOn(t *testing.T) {
	b := component.NewChart("test").Condition("broken", func(*component.Machine) bool { panic("no payload") })
	b.State("Idle").To(b.State("Run")).On("go").If("broken")
	m := started(t, b)

	assert.Equal(t, []string{"broken panicked: no payload"}, explained(m, true).Edges[0].Unknown)
	m.Change("Run")
	assert.True(t, m.In("Run"))
}

func TestAnEdgeNamesTheRivalThatTheMachineThenTakes(t *testing.T) {
	b := component.NewChart("test")
	both := b.Parallel("Both")
	both.State("Legs").To(b.State("Fall")).On("hit")
	both.State("Arms").To(b.State("Drop")).On("hit")
	m := started(t, b)

	edges := explained(m, true).Edges
	assert.Empty(t, edges[0].Blocks)
	assert.Equal(t, []string{edges[0].Edge.String() + " is taken first, and leaves some of the same states"}, edges[1].Blocks)
	m.Send("hit")
	assert.True(t, m.In("Fall"))
}

func TestNotesSayWhyAMachineStandsStill(t *testing.T) {
	b := component.NewChart("test")
	b.State("Idle")
	assert.Equal(t, []string{"not started: it starts at its first tick or request"}, explained(b.MustBuild().NewMachine(), false).Notes)

	m := started(t, b)
	assert.Empty(t, explained(m, false).Notes)
	m.Pause()
	m.Freeze(1)
	assert.Equal(t, []string{"paused: it does not tick until Resume", "frozen for 1 tick"}, explained(m, false).Notes)
}

type ring struct{ Next *ring }

func (*ring) String() string { panic("Describe has called a method") }

func TestDescribeIsBriefAndCallsNoMethod(t *testing.T) {
	circle := new(ring)
	circle.Next = circle
	for want, value := range map[string]any{
		"nil":                                (*ring)(nil),
		"0.333333":                           1.0 / 3,
		"[0, 0, 0, 0, 0, 0, …]":              make([]int, 1000),
		"map[int]bool of 1":                  map[int]bool{1: true},
		"&ring{Next: &ring{…}}":              circle,
		`"` + strings.Repeat("é", 60) + `"…`: strings.Repeat("é", 1000),
	} {
		assert.Equal(t, want, explain.Describe(value))
	}
}
