package draft

import (
	"reflect"
	"slices"

	"github.com/stance/stance/internal/chartdoc"
)

// Override is something that a file says about a state or an edge of another file.
type Override struct {
	State   string // the id of the state, or of the edge's source
	Edge    string // the edge's id, or "" if it is about the state
	Tagged  bool   // the edge is among those from tags
	Removed bool
}

// Overrides lists how a document's own file changes what it inherits and includes, apart from positions.
func Overrides(d *chartdoc.Doc) (list []Override) {
	if d.Own == nil { // It stands alone, or could not be joined, for which one of these may be the reason.
		for _, s := range d.Overrides {
			list = append(list, Override{State: s.ID, Removed: s.Remove})
		}
		return list
	}
	t := NewTree(d)
	addEdges := func(source EdgeRef, own []*chartdoc.Edge) {
		for _, e := range own {
			if e.Remove || t.borrowsEdge(source, e.ID) {
				list = append(list, Override{source.Source, e.ID, source.Tagged, e.Remove})
			}
		}
	}
	for _, s := range d.Own.Overrides {
		if !reflect.DeepEqual(s, withoutSettings(s)) {
			list = append(list, Override{State: s.ID, Removed: s.Remove})
		}
	}
	for _, s := range ownStates(d.Own) {
		addEdges(EdgeRef{Source: s.ID}, s.Edges)
	}
	addEdges(EdgeRef{Tagged: true}, d.Own.TagEdges)
	return list
}

// borrowsEdge reports whether a source has an edge of another file with that id.
func (t *Tree) borrowsEdge(source EdgeRef, id string) bool {
	list := t.list(source)
	return id != "" && list != nil && slices.ContainsFunc(*list, func(e *chartdoc.Edge) bool { return e.ID == id && e.From != chartdoc.OwnFile })
}

// withoutSettings returns an override with only its position and what it adds.
func withoutSettings(s *chartdoc.State) *chartdoc.State {
	return &chartdoc.State{ID: s.ID, At: s.At, Include: s.Include, Edges: s.Edges, States: s.States, Place: s.Place}
}

// ownStates returns all that a file says of states: its root, its states and its overrides.
func ownStates(own *chartdoc.Doc) []*chartdoc.State {
	states := everyState(own)
	for s := range (&chartdoc.State{States: own.Overrides}).Descendants() {
		states = append(states, s)
	}
	return states
}

// ownState returns what a file says of the state with an id, or nil.
func ownState(own *chartdoc.Doc, id string) *chartdoc.State {
	for _, s := range ownStates(own) {
		if s.ID == id {
			return s
		}
	}
	return nil
}

// onOwnPart makes an edit to what the file itself says, and not to the whole chart.
func onOwnPart(edit func(own *chartdoc.Doc)) Command {
	return func(d *chartdoc.Doc) error {
		*d = *d.OwnPart().Clone()
		edit(d)
		return nil
	}
}

// Revert takes an override out, so that the state or the edge is as its own file has it again. What the file
// adds to a state stays, unless the chart could not be joined.
func Revert(o Override) Command {
	return onOwnPart(func(own *chartdoc.Doc) {
		isEdge := func(e *chartdoc.Edge) bool { return e.ID == o.Edge }
		switch s := ownState(own, o.State); {
		case o.Tagged:
			own.TagEdges = slices.DeleteFunc(own.TagEdges, isEdge)
		case s == nil:
		case o.Edge != "":
			s.Edges = slices.DeleteFunc(s.Edges, isEdge)
		case own.Faults != nil:
			*s = chartdoc.State{ID: s.ID}
		default:
			*s = *withoutSettings(s)
			s.Place = chartdoc.Place{Spot: s.Spot} // or the keys that it had would be written again at the next edit
		}
		own.Overrides = slices.DeleteFunc(own.Overrides, func(s *chartdoc.State) bool { return s.ID == o.State && saysNothing(s) })
	})
}

func saysNothing(s *chartdoc.State) bool {
	return !s.At.Placed && s.Include == "" && len(s.Edges)+len(s.States) == 0 && reflect.DeepEqual(s, withoutSettings(s))
}

// OwnsProp reports whether a document's own file declares a prop, or gives it a value.
func OwnsProp(d *chartdoc.Doc, name string) bool {
	return slices.ContainsFunc(d.OwnPart().Props, func(p chartdoc.Prop) bool { return p.Name == name })
}

// DeleteProp takes a prop out of the file. One that another file has too stays, with that file's value.
func DeleteProp(index int) Command {
	return func(d *chartdoc.Doc) error {
		if d.Own == nil { // by its index, since a broken file may repeat a name
			d.Props = slices.Delete(d.Props, index, index+1)
			return nil
		}
		name := d.Props[index].Name
		return onOwnPart(func(own *chartdoc.Doc) {
			own.Props = slices.DeleteFunc(own.Props, func(p chartdoc.Prop) bool { return p.Name == name })
		})(d)
	}
}
