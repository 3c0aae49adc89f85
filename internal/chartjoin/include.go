package chartjoin

import (
	"slices"

	"github.com/stance/stance/internal/chartdoc"
)

// Separator stands between the id of a state and that of each state that it includes.
const Separator = "."

// include fills s with the chart of the file that own names: the part's root becomes s.
func (l *layer) include(s, own *chartdoc.State) {
	at := own.SpotOf("include")
	if s.Include != "" {
		l.fail(at, "the state %q includes %q already; remove it and add a state of your own", s.ID, s.Include)
		return
	}
	part := l.use("include", own.Include, at)
	if part == nil || !l.spreadTagEdges(part, at) || !l.rename(part, s.ID+Separator, at) {
		l.incomplete = true
		return
	}
	mark(part, chartdoc.Included)
	l.index(&part.Root)
	l.partProps = append(l.partProps, part.Props...)

	part.Root.At = chartdoc.Position{} // It places the part's own box for any state.
	if own.Kind == chartdoc.Parallel || s.Kind == chartdoc.Parallel {
		part.Root.Start = ""
	}
	s.Include = own.Include
	l.merge(s, &part.Root)
	s.States = append(s.States, part.Root.States...)
}

// spreadTagEdges gives each of a part's states the edges of its tags. Left as edges from
// tags, they would also start from the states of another use of the part.
func (l *layer) spreadTagEdges(part *chartdoc.Doc, at chartdoc.Spot) bool {
	if len(part.TagEdges) == 0 {
		return true
	}
	tagged := map[string][]*chartdoc.State{}
	note := func(s *chartdoc.State) {
		for _, tag := range slices.Compact(slices.Sorted(slices.Values(s.Tags))) {
			tagged[tag] = append(tagged[tag], s)
		}
	}
	note(&part.Root)
	for s := range part.Root.Descendants() {
		note(s)
	}
	for _, e := range part.TagEdges {
		if tagged[e.Tag] == nil {
			l.fail(e.Spot, "no state of the part has the tag %q%s", e.Tag, hint(l.joiner, e.Tag, tagged))
			return false
		}
		size := chartdoc.Size{Edges: 1, Items: 1 + len(e.Do), Bytes: len(e.To) + len(e.On) + len(e.When) + len(e.If) + len(e.After.Text)}
		for _, s := range tagged[e.Tag] {
			if !l.count(at, size) {
				return false
			}
			own := e.Clone()
			own.Tag = ""
			s.Edges = append(s.Edges, own)
		}
	}
	part.TagEdges = nil
	return true
}
