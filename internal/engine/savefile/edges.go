package savefile

import "github.com/stance/stance/internal/engine/chart"

// edgeNames names the timed edges of the states that it is asked about. The zero value is ready.
type edgeNames struct {
	names map[*chart.Edge]savedEdge
	edges map[savedEdge]*chart.Edge
}

// learn names all of a state's edges at once, since each name depends on those before it.
func (n *edgeNames) learn(s *chart.State) {
	if n.names == nil {
		n.names, n.edges = map[*chart.Edge]savedEdge{}, map[savedEdge]*chart.Edge{}
	}
	if len(s.Timed) == 0 {
		return
	}
	if _, known := n.names[s.Timed[0]]; known {
		return
	}
	alike := map[savedEdge]int{}
	for _, e := range s.Timed {
		first := savedEdge{From: s.ID(), To: e.Target.ID(), Event: e.Event}
		name := first
		name.Nth = alike[first]
		alike[first]++
		n.names[e], n.edges[name] = name, e
	}
}

func (n *edgeNames) nameOf(e *chart.Edge) savedEdge {
	n.learn(e.Source)
	return n.names[e]
}

// edge returns the timed edge that a save names, or nil if it is gone.
func (in *importer) edge(name savedEdge) *chart.Edge {
	source, target := in.lookUp(name.From), in.optional(name.To)
	if source == nil || target == nil && name.To != "" {
		return nil
	}
	in.edges.learn(source)
	return in.edges.edges[savedEdge{source.ID(), target.ID(), name.Event, max(name.Nth, 0)}]
}
