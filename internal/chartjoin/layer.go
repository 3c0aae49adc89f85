package chartjoin

import (
	"slices"

	"github.com/stance/stance/internal/chartdoc"
)

// A layer puts what one file says over what it inherits and includes.
type layer struct {
	*joiner
	own, whole *chartdoc.Doc
	// foreign has the inherited and included states by id.
	foreign   map[string]*chartdoc.State
	partProps []chartdoc.Prop
	// incomplete says that the base or a part is missing, which has been reported.
	incomplete bool
}

// newLayer begins with the base chart, or else with nothing.
func (j *joiner) newLayer(own *chartdoc.Doc) *layer {
	l := &layer{joiner: j, own: own, foreign: map[string]*chartdoc.State{}}
	if own.Extends != "" {
		l.whole = j.use("extends", own.Extends, own.Root.SpotOf("extends"))
		l.incomplete = l.whole == nil
	}
	if l.whole == nil {
		l.whole = &chartdoc.Doc{}
	}
	mark(l.whole, chartdoc.Inherited)
	l.index(&l.whole.Root)
	l.whole.Root.Redeclare(own.Root.Place)
	return l
}

func (l *layer) index(holder *chartdoc.State) {
	for s := range holder.Descendants() {
		l.foreign[s.ID] = s
	}
}

// apply puts on s the part that own includes, and then what own itself says.
func (l *layer) apply(s, own *chartdoc.State) {
	if own.Include != "" {
		l.include(s, own)
	}
	l.merge(s, own)
	for _, child := range own.States {
		if other := l.foreign[child.ID]; other != nil {
			l.fail(child.Spot, `the id %q is that of a state in %s; to change that state, move this one to "overrides"`, child.ID, other.File)
		}
		joined := &chartdoc.State{ID: child.ID, Place: child.Place}
		l.apply(joined, child)
		s.States = append(s.States, joined)
	}
}

// merge puts on s all that over says, apart from its states.
func (l *layer) merge(s, over *chartdoc.State) {
	s.Override(over)
	s.Meta = l.mergeMeta(s.Meta, over.Meta)
	s.Edges = l.mergeEdges(s.Edges, over.Edges)
}

func (l *layer) applyOverrides() {
	lines, removed := map[string]int{}, map[*chartdoc.State]bool{}
	for _, over := range l.own.Overrides {
		s := l.foreign[over.ID]
		first, repeated := lines[over.ID]
		switch {
		case l.stopped || l.incomplete:
			return
		case repeated:
			l.fail(over.Spot, "the state %q is overridden twice, first on line %d; join the two", over.ID, first)
		case s == nil && onlyPlaces(over):
			// The editor writes one for each state it lays out, which must not stop the other file dropping that state.
		case s == nil:
			l.fail(over.SpotOf("id"), "no inherited or included state has the id %q%s", over.ID, hint(l.joiner, over.ID, l.foreign))
		case over.Remove:
			removed[s] = true
		default:
			l.apply(s, over)
		}
		lines[over.ID] = over.Line
	}
	if len(removed) > 0 {
		removeStates(l.whole, removed)
	}
}

// onlyPlaces reports whether an override says nothing but where its state is drawn.
func onlyPlaces(over *chartdoc.State) bool {
	placed := chartdoc.State{ID: over.ID, At: over.At}
	return over.At.Placed && (&chartdoc.Doc{Overrides: []*chartdoc.State{over}}).Equal(&chartdoc.Doc{Overrides: []*chartdoc.State{&placed}})
}

// removeStates takes out states, what they hold, and the edges of other files that lead there.
func removeStates(d *chartdoc.Doc, removed map[*chartdoc.State]bool) {
	gone := map[string]bool{}
	states := []*chartdoc.State{&d.Root}
	for s, parent := range d.Root.Descendants() {
		if removed[s] || removed[parent] {
			removed[s], gone[s.ID] = true, true
		} else {
			states = append(states, s)
		}
	}
	dangles := func(e *chartdoc.Edge) bool { return gone[e.To] && e.From != chartdoc.OwnFile }
	d.TagEdges = slices.DeleteFunc(d.TagEdges, dangles)
	for _, s := range states {
		s.States = slices.DeleteFunc(s.States, func(child *chartdoc.State) bool { return removed[child] })
		s.Edges = slices.DeleteFunc(s.Edges, dangles)
	}
}
