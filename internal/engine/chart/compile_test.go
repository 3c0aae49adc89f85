package chart_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/internal/engine/chart"
)

func TestOnlyStatesThatCanBeActiveTogetherTakeSlotsOfTheirOwn(t *testing.T) {
	spec := hero()
	for _, from := range []string{"Stand", "Air", "Rise", "Fall", "Fire"} {
		spec.Edge(from, "Dead", "").Delay = &chart.DelaySpec{Ticks: 5}
	}
	tables := spec.Compile(t)
	assert.Equal(t, 7, tables.Width, "the root, Alive, three for the legs and two for the arms")
	var timers []int
	for _, e := range tables.Edges {
		timers = append(timers, e.Timer)
	}
	assert.Equal(t, []int{0, 0, 1, 1, 2}, timers)
}

func TestADrawIsAmongTheWeightedEdgesOfOneSourceTriggerAndPriority(t *testing.T) {
	spec, weight := hero(), 1.0
	spec.Edge("Stand", "Rise", "go").Weight = &weight
	spec.Edge("Stand", "Fall", "go").Weight = &weight
	spec.Edge("Stand", "Dead", "go")
	spec.Edge("Stand", "Dead", "other").Weight = &weight
	spec.Edge("Legs", "Dead", "go").Weight = &weight
	urgent := spec.Edge("Stand", "Dead", "go")
	urgent.Weight, urgent.Priority = &weight, 1
	edges := spec.Compile(t).Edges
	assert.Equal(t, edges[:2], edges[1].Peers)
}

func TestAProblemNamesItsItemAndItsKey(t *testing.T) {
	negative := -1.0
	for key, spoil := range map[string]func(*chart.EdgeSpec){
		"cooldown": func(e *chart.EdgeSpec) { e.Cooldown.Ticks = -1 },
		"weight":   func(e *chart.EdgeSpec) { e.Weight = &negative },
		"heldFor":  func(e *chart.EdgeSpec) { e.HeldFor = &chart.Length{Ticks: 3} },
		"after":    func(e *chart.EdgeSpec) { e.Delay = &chart.DelaySpec{Ticks: 5, Max: &chart.Length{Ticks: 4}} },
		"if":       func(e *chart.EdgeSpec) { e.If = []chart.Condition{{Text: `age("Nowhere") > 1`}} },
	} {
		spec := hero()
		edge := spec.Edge("Stand", "Dead", "hit")
		spoil(edge)
		tables, problems := chart.Compile(&spec.Spec)
		assert.Nil(t, tables, key)
		require.Len(t, problems, 1, key)
		assert.Equal(t, key, problems[0].Key)
		assert.Same(t, edge, problems[0].Edge, key)
		assert.Equal(t, "edge Alive/Legs/Stand → Dead", problems[0].Where, key)
	}
}

func TestNamesAndKeysAreFoundPastTheQuickTable(t *testing.T) {
	spec := hero()
	for i := range 200 {
		spec.Edge("Stand", "Dead", "e"+strconv.Itoa(i)+"x")
	}
	tables := spec.Compile(t)
	for i, e := range spec.Edges {
		assert.Equal(t, i, tables.EventNames.Find(strings.Clone(e.Event)))
		assert.Contains(t, []int{i, -1}, tables.EventNames.Guess(e.Event), "a guess may miss, but is never wrong")
		assert.Equal(t, i, tables.Keyed(chart.KeyOf(e.Event, chart.EventKind)))
	}
	assert.Equal(t, -1, tables.EventNames.Find("e200x"))
	assert.Equal(t, -1, tables.Keyed(chart.KeyOf("e200x", chart.EventKind)))
}
