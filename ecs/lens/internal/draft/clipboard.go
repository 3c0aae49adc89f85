package draft

import (
	"math"
	"slices"
	"strings"

	"github.com/stance/stance/internal/chartdoc"
)

// Clipboard holds copied states, placed from the top left of them all. The zero value is empty.
type Clipboard struct{ states []*chartdoc.State }

// Copy copies states with all that they hold. corner gives a state's top left on the canvas.
func Copy(t *Tree, ids []string, corner func(id string) chartdoc.Position) (c Clipboard) {
	left, top := math.Inf(1), math.Inf(1)
	for _, s := range t.Outermost(ids) {
		s = s.Clone()
		s.At = corner(s.ID)
		c.states, left, top = append(c.states, s), min(left, s.At.X), min(top, s.At.Y)
	}
	for _, s := range c.states {
		s.At.X, s.At.Y = s.At.X-left, s.At.Y-top
	}
	return c
}

// Empty reports whether there is nothing to paste.
func (c Clipboard) Empty() bool { return len(c.states) == 0 }

// Paste returns a command that adds the states to a parent in t's document, and the new ids of the outermost.
// Edges among the copies join the copies. Other edges from them keep their targets, or go if those are gone.
func (c Clipboard) Paste(t *Tree, parent string, at chartdoc.Position) (Command, []string) {
	copies := (&chartdoc.State{States: c.states}).Clone()
	ids, given := map[string]string{}, map[string]bool{}
	for s := range copies.Descendants() {
		id := t.NewID()
		for given[id] {
			id = t.NewID()
		}
		if s.ID != Root {
			ids[s.ID] = id
		}
		s.ID, given[id] = id, true
	}
	rewire(copies, ids)
	for s := range copies.Descendants() {
		s.Edges = slices.DeleteFunc(s.Edges, func(e *chartdoc.Edge) bool { return !given[e.To] && t.states[e.To] == nil })
	}
	var outermost []string
	for _, s := range copies.States {
		s.At = chartdoc.Position{X: s.At.X + at.X, Y: s.At.Y + at.Y, Placed: true}
		outermost = append(outermost, s.ID)
	}
	return withState(parent, func(t *Tree, holder *chartdoc.State) error {
		states, names := copies.Clone().States, map[string]bool{}
		for _, s := range holder.States {
			names[s.Name] = true
		}
		for _, s := range states {
			if names[s.Name] {
				s.Name = numbered(stem(s.Name), 2, names)
			}
			names[s.Name] = true
		}
		defer dropStarts(t.Doc, given)
		return adopt(holder, states...)
	}), outermost
}

// stem returns a name without the number that ends it, if one does.
func stem(name string) string {
	if stem, ok := strings.CutSuffix(strings.TrimRight(name, "0123456789"), " "); ok {
		return stem
	}
	return name
}
