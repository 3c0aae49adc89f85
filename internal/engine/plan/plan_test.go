package plan_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/internal/charttest"
	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/plan"
)

// The charts of these tests have one event.
var event = chart.EventTriggerOf(0)

func twoRegions() *charttest.Spec {
	s := charttest.New("Both/Left/L1", "Both/Left/L2", "Both/Right/R1", "Both/Right/R2", "Away")
	s.States["Both"].Kind = chart.Parallel
	return s
}

func neverAsked(*chart.Edge) func(chart.Self) bool { return nil }

// asked walks the edges of the event from the start, and returns their sources. Those of the open sources end their leaf's turn.
func asked(tables *chart.Tables, open ...string) (sources []string) {
	var choices plan.Choices
	var walk plan.Walk
	choices.Fill(charttest.Active(tables), event)
	walk.Begin(&choices)
	for candidate := walk.Next(); candidate != nil; candidate = walk.Next() {
		source := candidate.Edge.Source.Name()
		sources = append(sources, source)
		if slices.Contains(open, source) {
			walk.EndTurn()
		}
	}
	return sources
}

func TestAWalkAsksAnEdgeThatRegionsShareOnce(t *testing.T) {
	spec := twoRegions()
	shared := spec.Edge("Both", "Away", "go")
	spec.Edge("L1", "L2", "go")
	spec.Edge("R1", "R2", "go")
	tables := spec.Compile(t)
	assert.Equal(t, []string{"L1", "Both", "R1"}, asked(tables))
	assert.Equal(t, []string{"L1", "R1", "Both"}, asked(tables, "L1"))
	assert.Equal(t, []string{"L1", "R1"}, asked(tables, "L1", "R1"))

	shared.Priority = 1
	tables = spec.Compile(t)
	assert.Equal(t, []string{"Both", "L1", "R1"}, asked(tables))
	assert.Equal(t, []string{"Both"}, asked(tables, "Both"))
}

func TestOfTwoMovesInConflictTheEarlierWinsUnlessTheLaterHasPriority(t *testing.T) {
	for priority, want := range []string{"L1", "R1"} {
		spec := twoRegions()
		spec.Edge("L1", "L2", "go")
		spec.Edge("R1", "Away", "go").Priority = priority
		var moves []plan.Move
		for _, e := range spec.Compile(t).Edges {
			moves, _ = plan.ResolveConflicts(append(moves, plan.Move{Edge: e, Plan: &plan.Plan{Course: e.CourseAfter(nil)}}))
		}
		require.Len(t, moves, 1)
		assert.Equal(t, want, moves[0].Edge.Source.Name())
	}
}

// firstCandidate returns the first candidate for the event at the start, once the store has tried to plan it.
func firstCandidate(tables *chart.Tables) (*plan.Store, *plan.Candidate) {
	store := plan.NewStore(tables, plan.DefaultLimit, neverAsked)
	config := store.Find(charttest.Active(tables).Slots)
	candidate := &store.AddChoices(config, event).Candidates[0]
	store.PlanOf(config, candidate)
	return store, candidate
}

func TestAKeptPlanLeadsToTheConfigurationThatTheStoreHas(t *testing.T) {
	spec := twoRegions()
	spec.Edge("R1", "R2", "go")
	tables := spec.Compile(t)
	store, candidate := firstCandidate(tables)
	assert.Equal(t, []string{"R1"}, charttest.Names(candidate.Plan.Exits))
	assert.Equal(t, []string{"R2"}, charttest.Names(candidate.Plan.Entries))
	assert.Same(t, store.Find(charttest.Active(tables, "R2").Slots), candidate.Plan.Next)
}

func TestAShortcutIsOfferedOnlyWhereNothingIsSkippedByIt(t *testing.T) {
	type offer struct{ direct, quick, silent bool }
	handler, weight := []chart.Action{func(chart.Self, *chart.Transition) {}}, 1.0
	guard := []chart.Condition{{Text: "guard", Func: func(chart.Self) bool { return true }}}
	for name, c := range map[string]struct {
		add  func(*charttest.Spec)
		want offer
	}{
		"nothing":        {func(*charttest.Spec) {}, offer{true, true, true}},
		"an Enter":       {func(s *charttest.Spec) { s.States["L2"].Enter = handler }, offer{true, true, false}},
		"an Exit":        {func(s *charttest.Spec) { s.States["L1"].Exit = handler }, offer{true, false, false}},
		"a trail":        {func(s *charttest.Spec) { s.Trail = 1 }, offer{true, false, false}},
		"a rival":        {func(s *charttest.Spec) { s.Edge("R1", "R2", "go") }, offer{false, true, true}},
		"an exit guard":  {func(s *charttest.Spec) { s.States["L1"].Guards = guard }, offer{false, true, true}},
		"an enter guard": {func(s *charttest.Spec) { s.States["L2"].EnterGuards = guard }, offer{false, true, true}},
		"a cooldown":     {func(s *charttest.Spec) { s.Edges[0].Cooldown.Ticks = 5 }, offer{false, true, true}},
		"a weight":       {func(s *charttest.Spec) { s.Edges[0].Weight = &weight }, offer{false, true, true}},
	} {
		spec := twoRegions()
		spec.Edge("L1", "L2", "go")
		c.add(spec)
		_, candidate := firstCandidate(spec.Compile(t))
		assert.Equal(t, c.want, offer{candidate.Direct, candidate.Plan.Quick, candidate.Plan.Silent}, name)
	}
}

func TestNoPlanIsKeptWhoseEntriesDependOnAHistory(t *testing.T) {
	spec := charttest.New("Away", "Home/Sit", "Home/Past")
	past := spec.States["Past"]
	past.Kind, past.Start, spec.States["Home"].Start = chart.History, spec.States["Sit"], past
	spec.Edge("Away", "Home", "go")
	_, candidate := firstCandidate(spec.Compile(t))
	assert.Nil(t, candidate.Plan)
}

func TestAFullStoreKeepsWhatItHasAndGivesTheRestLooseConfigurations(t *testing.T) {
	spec := twoRegions()
	spec.States["Away"].Update = []func(chart.Self){func(chart.Self) {}}
	tables := spec.Compile(t)
	store := plan.NewStore(tables, 1, neverAsked)
	first := store.Find(charttest.Active(tables).Slots)
	assert.True(t, store.IsFull())
	assert.Equal(t, "L1", first.Current.Name())

	away := store.Find(charttest.Active(tables, "Away").Slots)
	assert.True(t, away.Loose)
	assert.Equal(t, chart.Updates, away.Needs)
	assert.Nil(t, store.Route(first, charttest.State(tables, "Away")))
	assert.Same(t, first, store.Find(charttest.Active(tables).Slots))
}

func TestJoinedPlansLeadWhereBothDo(t *testing.T) {
	spec := twoRegions()
	spec.Edge("L1", "L2", "go")
	spec.Edge("R1", "R2", "go")
	tables := spec.Compile(t)
	store := plan.NewStore(tables, plan.DefaultLimit, neverAsked)
	config := store.Find(charttest.Active(tables).Slots)
	candidates := store.AddChoices(config, event).Candidates
	left, right := store.PlanOf(config, &candidates[0]), store.PlanOf(config, &candidates[1])

	both := store.Join(config, left, right)
	assert.Equal(t, []string{"R1", "L1"}, charttest.Names(both.Exits))
	assert.Equal(t, []string{"L2", "R2"}, charttest.Names(both.Entries))
	assert.Same(t, store.Find(charttest.Active(tables, "L2", "R2").Slots), both.Next)
	assert.Same(t, both, store.Join(config, left, right))
}

// remembering is a past in which every history has one state.
type remembering struct{ state *chart.State }

func (r remembering) Recall(*chart.State) []chart.Held { return []chart.Held{{State: r.state}} }

func TestAnEdgeToAHistoryKeepsAPlanForEachMemory(t *testing.T) {
	spec := charttest.New("Away", "Home/Sit", "Home/Sleep", "Home/Past")
	spec.States["Past"].Kind, spec.States["Past"].Start = chart.History, spec.States["Sit"]
	spec.Edge("Away", "Past", "go")
	tables := spec.Compile(t)
	store := plan.NewStore(tables, plan.DefaultLimit, neverAsked)
	config := store.Find(charttest.Active(tables).Slots)
	candidate := &store.AddChoices(config, event).Candidates[0]

	for _, name := range []string{"Sit", "Sleep"} {
		state, _ := tables.Find(name)
		back := store.ReturnOf(config, candidate, remembering{state})
		assert.Equal(t, []string{"Home", name}, charttest.Names(back.Entries))
		assert.Same(t, back, store.ReturnOf(config, candidate, remembering{state}))
	}
}
