package chartjoin

import (
	"slices"

	"github.com/stance/stance/internal/chartdoc"
)

// mergeEdges changes or removes the edges whose ids over has, and adds over's others at the end.
func (l *layer) mergeEdges(edges, over []*chartdoc.Edge) []*chartdoc.Edge {
	if len(over) == 0 {
		return edges
	}
	under, lines := edgesByID(edges), map[string]int{}
	removed := map[*chartdoc.Edge]bool{}
	for _, e := range over {
		old := under[e.ID]
		first, repeated := lines[e.ID]
		switch {
		case l.stopped:
		case repeated:
			l.fail(e.Spot, "the edge on line %d has the id %q too; give one of them another", first, e.ID)
		case old != nil && e.Remove:
			removed[old] = true
		case old != nil:
			old.Override(e)
		case e.Targeted() && !e.Remove:
			edges = append(edges, e)
		case !l.incomplete:
			l.failUnmatched(e, under)
		}
		if e.ID != "" {
			lines[e.ID] = e.Line
		}
	}
	return slices.DeleteFunc(edges, func(e *chartdoc.Edge) bool { return removed[e] })
}

func (l *layer) failUnmatched(e *chartdoc.Edge, under map[string]*chartdoc.Edge) {
	advice := hint(l.joiner, e.ID, under)
	if !e.Remove {
		advice += `; a new edge needs either "to" with a state's id or "stay": true`
	}
	l.fail(e.Spot, "no inherited or included edge here has the id %q%s", e.ID, advice)
}

func edgesByID(edges []*chartdoc.Edge) map[string]*chartdoc.Edge {
	byID := map[string]*chartdoc.Edge{}
	for _, e := range edges {
		if e.ID != "" {
			byID[e.ID] = e
		}
	}
	return byID
}

// checkOwnEdges finds the faults of mergeEdges in a document that has nothing under it.
func (j *joiner) checkOwnEdges(d *chartdoc.Doc) {
	l := layer{joiner: j}
	l.mergeEdges(nil, d.Root.Edges)
	for s := range d.Root.Descendants() {
		l.mergeEdges(nil, s.Edges)
	}
	l.mergeEdges(nil, d.TagEdges)
}
