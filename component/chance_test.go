package component_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
)

// gambler chooses among four moves by one kind of trigger.
func gambler(trigger func(*component.EdgeBuilder)) *component.Builder {
	chart := component.NewChart("gambler").Prop("armed", false)
	idle := chart.State("Idle")
	choose := func(name string, weight float64) *component.EdgeBuilder {
		edge := idle.To(chart.State(name)).Weight(weight)
		trigger(edge)
		return edge
	}
	choose("Never", 0)
	choose("Jab", 3)
	choose("Shoot", 100).If("armed")
	choose("Kick", 1)
	return chart
}

func onAttack(e *component.EdgeBuilder) { e.On("attack") }

func TestWeightsDrawInProportionAmongTheOpenEdges(t *testing.T) {
	for name, trigger := range map[string]func(*component.EdgeBuilder){
		"event":         onAttack,
		"delay":         func(e *component.EdgeBuilder) { e.After(2) },
		"poll":          func(e *component.EdgeBuilder) { e.WhenFunc(always) },
		"delayed poll":  func(e *component.EdgeBuilder) { e.WhenFunc(always).After(1) },
		"delayed event": func(e *component.EdgeBuilder) { e.On("attack").After(2) },
	} {
		m, _ := started(t, gambler(trigger))
		counts := map[string]int{}
		for range 2000 {
			m.Change("Idle")
			for range 2 {
				if m.KnowsEvent("attack") {
					m.Send("attack")
				}
				tick(t, m, 1)
			}
			counts[m.Current().Name()]++
		}
		assert.Len(t, counts, 2, name)
		assert.InDelta(t, 1500, counts["Jab"], 80, name)
		assert.InDelta(t, 500, counts["Kick"], 80, name)
	}
}

func moves(m *machine) (names string) {
	for range 40 {
		names += m.Send("attack").To.Name()[:1]
		m.Change("Idle")
	}
	return names
}

func TestUnseededTwoRunsAgreeAndTwoMachinesDiffer(t *testing.T) {
	chart := gambler(onAttack).MustBuild()
	run := func() (first, second string) {
		world := ecs.New().World()
		a, b := world.Entry(world.Create(chart)), world.Entry(world.Create(chart))
		return moves(chart.Get(a)), moves(chart.Get(b))
	}
	first, second := run()
	again, _ := run()
	assert.Equal(t, first, again)
	assert.NotEqual(t, first, second)
	assert.NotEqual(t, moves(chart.NewMachine()), moves(chart.NewMachine()))
}

func TestASeedFixesTheDrawsInEveryRelease(t *testing.T) {
	m := gambler(onAttack).MustBuild().NewMachine()
	m.Seed(7)
	assert.Equal(t, "JJJJJKKJJJJJJJKJKJJJKJKJKJJKKJKJJKJJKJJK", moves(m))
}

func TestTheGeneratorIsSavedAndRolledBackEvenBeforeItsFirstDraw(t *testing.T) {
	m, _ := started(t, gambler(onAttack))
	for range 2 {
		var snapshot component.Snapshot
		m.Snapshot(&snapshot)
		saved, err := m.MarshalJSON()
		require.NoError(t, err)
		sum, want := m.Checksum(), moves(m)

		loaded := m.Chart().NewMachine()
		require.NoError(t, loaded.UnmarshalJSON(saved))
		assert.Equal(t, []any{sum, want}, []any{loaded.Checksum(), moves(loaded)})
		require.NoError(t, m.Restore(&snapshot))
		assert.Equal(t, []any{sum, want}, []any{m.Checksum(), moves(m)})
	}
}

func TestCanAndExplainLeaveTheGeneratorAlone(t *testing.T) {
	m, _ := started(t, gambler(func(e *component.EdgeBuilder) {
		e.On("attack").IfFunc(func(m *machine) bool { return m.Rand().IntN(9) < 9 })
	}))
	before := m.Checksum()
	assert.True(t, m.Can("attack"))
	assert.NotContains(t, m.Explain().String(), "is tried first")
	assert.Equal(t, before, m.Checksum())
	m.Rand().Uint64()
	assert.NotEqual(t, before, m.Checksum())
	assert.Zero(t, testing.AllocsPerRun(10, func() { m.Rand().IntN(6) }))
}

func TestAfterBetweenDrawsEachDelayFromBothBoundsInclusive(t *testing.T) {
	chart, a, _, _ := abc()
	a.To(a).AfterBetween(3, 5)
	m, _ := started(t, chart)
	totals := map[int]bool{}
	for range 200 {
		delay, _ := m.DelayOf("A")
		totals[delay.Total] = true
		tick(t, m, 1)
	}
	assert.Equal(t, map[int]bool{3: true, 4: true, 5: true}, totals)
}

func TestBadWeightsAndTimesFailBuild(t *testing.T) {
	for want, spoil := range map[string]func(*component.EdgeBuilder){
		"a weight of -1":             func(e *component.EdgeBuilder) { e.Weight(-1) },
		"a weight of NaN":            func(e *component.EdgeBuilder) { e.Weight(math.NaN()) },
		"a cooldown of -2 ticks":     func(e *component.EdgeBuilder) { e.Cooldown(-2) },
		"put the lesser first":       func(e *component.EdgeBuilder) { e.AfterBetween(5, 3) },
		"no condition to hold":       func(e *component.EdgeBuilder) { e.HeldFor(3) },
		"both a hold and a delay":    func(e *component.EdgeBuilder) { e.WhenFunc(never).HeldFor(3).After(2) },
		"its target takes component": func(e *component.EdgeBuilder) { e.Payload(3) },
	} {
		chart, a, b, _ := abc()
		component.EnterWith(b, func(*machine, blow) {})
		spoil(a.To(b))
		_, err := chart.Build()
		assert.ErrorContains(t, err, want)
	}
}

func TestExplainNamesTheEdgeThatWasDrawnAndWaits(t *testing.T) {
	chart, a, b, c := abc()
	a.To(b).On("go").Weight(1).After(5)
	a.To(c).On("go").Weight(1).If("ready")
	m, _ := started(t, chart.Prop("ready", false))
	m.Send("go")
	require.NoError(t, m.Set("ready", true))
	assert.Equal(t, []string{"A → B has been drawn, and waits for its delay"}, m.Explain().Edges[1].Blocks)
}
