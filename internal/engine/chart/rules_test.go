package chart_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/stance/stance/internal/charttest"
	"github.com/stance/stance/internal/engine/chart"
)

// hero has two regions, a history of each depth, and a state outside them.
func hero() *charttest.Spec {
	s := charttest.New("Alive/Legs/Stand", "Alive/Legs/Air/Rise", "Alive/Legs/Air/Fall", "Alive/Legs/Shallow", "Alive/Legs/Deep",
		"Alive/Arms/Hold", "Alive/Arms/Fire", "Dead")
	s.States["Alive"].Kind = chart.Parallel
	s.States["Shallow"].Kind, s.States["Shallow"].Start = chart.History, s.States["Stand"]
	s.States["Deep"].Kind, s.States["Deep"].Start = chart.DeepHistory, s.States["Stand"]
	return s
}

// leftIn is a past in which each history's parent was left in one configuration.
type leftIn chart.Active

func (l leftIn) Recall(history *chart.State) (held []chart.Held) {
	for s := range chart.Active(l).All() {
		if history.Remembers(s) {
			held = append(held, chart.Held{State: s})
		}
	}
	return held
}

// follow makes a course, and returns what it exits and enters.
func follow(active chart.Active, course chart.Course, past chart.Past) (exits, entries []string) {
	exits = charttest.Names(active.AppendExits(nil, &course))
	clear(active.Slots[course.From:course.To])
	var entrance chart.Entrance
	entrance.Begin(active, past)
	return exits, charttest.Names(entrance.Enter(&course))
}

func TestAnEdgeExitsAndEntersWithinItsDomain(t *testing.T) {
	for _, c := range []struct {
		name, from, to string
		reenter        bool
		exits, entries []string
	}{
		{"between siblings", "Rise", "Fall", false, []string{"Rise"}, []string{"Fall"}},
		{"to a descendant", "Air", "Fall", false, []string{"Rise"}, []string{"Fall"}},
		{"to a descendant, re-entering", "Air", "Fall", true, []string{"Rise", "Air"}, []string{"Air", "Fall"}},
		{"out of the regions", "Rise", "Dead", false, []string{"Hold", "Arms", "Rise", "Air", "Legs", "Alive"}, []string{"Dead"}},
		{"across regions", "Rise", "Fire", false,
			[]string{"Hold", "Arms", "Rise", "Air", "Legs", "Alive"}, []string{"Alive", "Legs", "Stand", "Arms", "Fire"}},
	} {
		spec := hero()
		spec.Edge(c.from, c.to, "go").Reenter = c.reenter
		tables := spec.Compile(t)
		exits, entries := follow(charttest.Active(tables, "Rise"), tables.Edges[0].CourseAfter(nil), nil)
		assert.Equal(t, c.exits, exits, c.name)
		assert.Equal(t, c.entries, entries, c.name)
	}
}

func TestARouteLeavesOtherRegionsAlone(t *testing.T) {
	tables := hero().Compile(t)
	active := charttest.Active(tables, "Rise")
	exits, entries := follow(active, active.Route(charttest.State(tables, "Fire"), nil), nil)
	assert.Equal(t, []string{"Hold"}, exits)
	assert.Equal(t, []string{"Fire"}, entries)
}

func TestAHistoryStandsForWhatItRemembersOrElseItsDefault(t *testing.T) {
	tables := hero().Compile(t)
	enter := func(history string, past chart.Past) []string {
		active := charttest.Active(tables, "Dead")
		_, entries := follow(active, active.Route(charttest.State(tables, history), nil), past)
		return entries
	}
	fell := leftIn(charttest.Active(tables, "Fall"))
	assert.Equal(t, []string{"Alive", "Legs", "Stand", "Arms", "Hold"}, enter("Deep", nil))
	assert.Equal(t, []string{"Alive", "Legs", "Air", "Rise", "Arms", "Hold"}, enter("Shallow", fell))
	assert.Equal(t, []string{"Alive", "Legs", "Air", "Fall", "Arms", "Hold"}, enter("Deep", fell))
}

func TestEdgesRankByPriorityThenInnermostThenAsDeclared(t *testing.T) {
	spec := hero()
	spec.Edge("Rise", "Dead", "fallback").Priority = -1
	spec.Edge("Air", "Dead", "outer")
	spec.Edge("Rise", "Dead", "first")
	spec.Edge("Rise", "Dead", "second")
	spec.Edge("", "Dead", "urgent").Priority = 1
	var events []string
	for _, e := range slices.SortedFunc(slices.Values(spec.Compile(t).Edges), func(a, b *chart.Edge) int { return a.Rank - b.Rank }) {
		events = append(events, e.Event)
	}
	assert.Equal(t, []string{"urgent", "first", "second", "outer", "fallback"}, events)
}

func TestTheInnermostClipOfTheFirstRegionWithAnyWins(t *testing.T) {
	active := charttest.Active(hero().Compile(t), "Rise")
	winner := func(withClips ...string) string {
		return active.ClipWinner(func(s *chart.State) bool { return slices.Contains(withClips, s.Name()) }).Name()
	}
	assert.Equal(t, "Rise", winner("Alive", "Air", "Rise", "Hold"))
	assert.Equal(t, "Legs", winner("Legs", "Hold"))
	assert.Equal(t, "Hold", winner("Alive", "Hold", "Fall"))
	assert.Empty(t, winner("Dead"))
}
