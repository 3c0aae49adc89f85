package editor

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/stance/stance/ecs/lens/internal/draft"
	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/chartdoc"
)

// path is a field for another file's path, with a button that opens the file. It edits only once the path is
// complete, since half of one would take the other file's states off the canvas.
func (f form[T]) path(label, tip, value string, command func(path string) draft.Command) {
	e, r := f.e, f.row(label, tip)
	if value != "" && e.small(f.key+label+"/open", &r, paint.IconOpen, "Open "+value, true) {
		e.openOther(e.file.Beside(value))
	}
	e.u.Field(f.key+label, r, ui.Field{
		Value: value, Hint: "a file, from this one's folder",
		Commit: func(text string) { e.do(command(strings.TrimSpace(text))) },
	})
}

func extendsField(f form[chartdoc.Doc]) {
	f.path("Extends", "A chart file whose states, props and settings this one inherits.", f.values[0].Extends, draft.SetExtends)
}

// includeField shows the part that this file puts into a state. One that another file put there is that file's to change.
func includeField(f form[state]) {
	s := f.values[0]
	if s.Include == draft.OwnInclude(f.e.tree.Doc, s.ID) {
		f.path("Include", "A chart file whose states fill this one.", s.Include, func(path string) draft.Command { return draft.SetInclude(s.ID, path) })
	}
}

// source says in a few words where a state or an edge comes from, or returns "" for one of the file's own.
func source(place chartdoc.Place) string {
	way := map[chartdoc.From]string{chartdoc.Inherited: "Inherited", chartdoc.Included: "Included"}[place.From]
	if way == "" {
		return ""
	}
	return fmt.Sprintf("%s from %s:%d", way, filepath.Base(place.File), place.Line)
}

// showSource says which other file declares the selected state or edge, with ways to that file and back to what it says.
func (e *Editor) showSource(c *ui.Column, place chartdoc.Place, override draft.Override) {
	item, borrowed := e.sourceItem()
	if !borrowed {
		return
	}
	// All of it shows whether or not there is an override, so that the field that makes one does not move.
	overridable := len(e.edges) == 0 || override.Edge != ""
	rule := "What you change here is saved as an override."
	if !overridable {
		rule = "To be changed here, it needs an Id in that file."
	}
	c.Text(source(place)+". "+rule, aside())
	r := c.Control()
	revert := ui.Look{Text: "Revert", Disabled: !overridable || !slices.Contains(e.overrides, override), Tip: "Drop this file's override"}
	if e.u.ButtonRight("edit/revert", &r, revert) {
		e.revert(override)
	}
	if e.u.Button("edit/source", r, ui.Look{Text: item.Text, Icon: paint.IconOpen, Tip: "Edit it there, for every chart that uses that file"}) {
		item.Do()
	}
	c.Row(6)
}

// edgeOverride returns the override that a change to a borrowed edge makes.
func edgeOverride(ref draft.EdgeRef, e *edge) draft.Override {
	return draft.Override{State: ref.Source, Edge: e.ID, Tagged: ref.Tagged}
}

func (e *Editor) revert(o draft.Override) {
	if e.do(draft.Revert(o)) && o.Removed {
		e.edges = nil // whose places shift
	}
}

// overrideList shows what the file changes in its base and its parts. It is the way back for what it removes.
func (e *Editor) overrideList(c *ui.Column) {
	if len(e.overrides) > 0 {
		c.Heading("Overrides")
	}
	for _, o := range e.overrides {
		r, what := c.Row(24), "changed"
		if o.Removed {
			what = "removed"
		}
		if e.small(fmt.Sprint("edit/revert/", o), &r, paint.IconClose, "Drop this override", true) {
			e.revert(o)
		}
		e.u.Label(r.CutRight(58), what, aside())
		e.u.Label(r, e.subjectOf(o), paint.Style{})
	}
}

// subjectOf names what an override is about.
func (e *Editor) subjectOf(o draft.Override) string {
	name := o.State
	switch s := e.tree.State(o.State); {
	case o.Tagged:
		name = "From a tag"
	case o.State == draft.Root:
		name = "Any state"
	case s != nil:
		name = e.tree.Path(s)
	}
	if o.Edge != "" {
		return name + ": edge " + o.Edge
	}
	return name
}
