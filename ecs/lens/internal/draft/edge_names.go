package draft

import (
	"fmt"
	"slices"

	"github.com/stance/stance/internal/chartdoc"
)

// edgeStem begins the names that further edges between one pair of states are given.
const edgeStem = "Transition"

// named reports whether Take finds e by its name. The empty name belongs to edges with no trigger at all:
// one that waits for a condition, a delay or its clip has no name.
func named(e *chartdoc.Edge) bool {
	return e.On != "" || e.When == "" && e.Accepts == "" && !e.Always && !e.AtEnd && e.After.Kind == chartdoc.NoDelay
}

// beside returns the other edges of list that go the same way as e.
func beside(list []*chartdoc.Edge, e *chartdoc.Edge) []*chartdoc.Edge {
	return slices.DeleteFunc(slices.Clone(list), func(o *chartdoc.Edge) bool { return o == e || o.To != e.To || o.Tag != e.Tag })
}

func clashes(list []*chartdoc.Edge, e *chartdoc.Edge) bool {
	return named(e) && slices.ContainsFunc(beside(list, e), func(o *chartdoc.Edge) bool { return named(o) && o.On == e.On })
}

func freeName(others []*chartdoc.Edge) string {
	taken := map[string]bool{}
	for _, e := range others {
		taken[e.On] = true
	}
	return numbered(edgeStem, 2, taken)
}

// settleName deals with an edge that has come to join two states, where another may have its name.
func settleName(list []*chartdoc.Edge, e *chartdoc.Edge) error {
	switch {
	case !clashes(list, e):
	case e.On == "":
		e.On = freeName(beside(list, e))
	default:
		return fmt.Errorf("another edge between those states is named %q; rename one first", e.On)
	}
	return nil
}
