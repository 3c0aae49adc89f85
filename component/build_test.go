package component_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/component"
)

func TestBuildReportsAllErrorsAtOnceWithPlaceAndRemedy(t *testing.T) {
	chart, a, b, c := abc()
	chart.State("A")
	chart.Prop("hp", int8(1)).TPS(0)
	b.ID("C").Update(nil).StartAt(c)
	a.History("H")
	a.State("")
	a.To(component.NewChart("other").State("Far"))
	a.To(nil)
	a.To(b).After(-1)
	a.To(c).On("x").Always()
	chart.Tagged("nothing").To(a)
	_, err := chart.Build()
	require.Error(t, err)
	want := []string{
		"0 ticks a second", `prop "hp" is a int8`, "state A/: a state of A has no name", `state C: its id "C" is also that of B`,
		"state A: it is declared twice", "state A/H: a history needs a default", "state B: it starts at C",
		`edge A: its target "Far" belongs to another chart`, "edge A → B: a delay of -1", "edge A → C: it has On and Always",
		`edge from tag "nothing" → A: no state has that tag`, "state B: Update is given nil", "edge A: To is given nil",
	}
	lines := strings.Split(err.Error(), "\n")
	require.Len(t, lines, len(want))
	for i, line := range lines {
		assert.Contains(t, line, `stance: chart "test": `+want[i])
		assert.Contains(t, line, "; ", "each says how to mend it")
	}
	assert.Panics(t, func() { component.NewChart("empty").MustBuild() })
}

func TestShadowedEdgesUnreachableStatesAndDeadEndsAreWarnings(t *testing.T) {
	chart, a, b, c := abc()
	a.To(b).On("go")
	a.To(b).On("go").IfFunc(always)
	a.To(b).On("go").Force()
	a.To(b).After(9)
	a.To(a).After(3)
	c.To(a).On("go")
	warnings := chart.MustBuild().Warnings()
	require.Len(t, warnings, 4)
	for i, want := range []string{"another edge, A → A, is always", "edge A → B: it can never win", "state B: it is a dead end", "state C: it is unreachable"} {
		assert.Contains(t, warnings[i], want)
	}

	chart, a, b, c = abc()
	a.To(b).On("go").IfFunc(always)
	a.To(c.End()).On("go")
	b.To(a).After(1)
	assert.Empty(t, chart.MustBuild().Warnings())
	b.To(c).IfFunc(always)
	assert.Contains(t, chart.MustBuild().Warnings()[0], "edge B → C: it has a condition but no trigger")
}

func TestChartsAtTheLimitsBuildAndThosePastThemAreRefused(t *testing.T) {
	sized := func(states, edges, depth int) error {
		b := component.NewChart("big")
		s := b.Root()
		for range depth {
			s = s.State("Deep")
		}
		for i := range states - depth {
			b.State(fmt.Sprint(i))
		}
		for i := range edges {
			s.To(s).On(fmt.Sprint(i))
		}
		chart, err := b.Build()
		if err == nil {
			assert.True(t, chart.NewMachine().Send("77777").Succeeded())
		}
		return err
	}
	require.NoError(t, sized(10_000, 100_000, 64))
	assert.ErrorContains(t, sized(10_001, 1, 1), "the limit is 10000")
	assert.ErrorContains(t, sized(1, 100_001, 1), "the limit is 100000")
	assert.ErrorContains(t, sized(65, 1, 65), "depth 64")
}

func TestBuildFillsTheHandleOnceAndTheChartNeverChanges(t *testing.T) {
	b, first, second, _ := abc()
	handle := b.Chart()
	assert.PanicsWithValue(t, `stance: chart "test" is used before it is built; call Build first`, func() { handle.NewMachine() })
	assert.Same(t, handle, b.MustBuild())
	first.To(second).Always()
	later := b.MustBuild()
	assert.Equal(t, "A", handle.NewMachine().Reenter().To.Name())
	assert.Equal(t, "B", later.NewMachine().Reenter().To.Name())
}
