package editor

import (
	"cmp"
	"slices"

	"github.com/stance/stance/ecs/lens/internal/draft"
	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/geom"
)

// edgeList shows edges a row each: the far state, the trigger, and buttons. Edges out can be reordered.
func (e *Editor) edgeList(c *ui.Column, title string, refs []draft.EdgeRef, out bool) {
	u, heading := e.u, c.Heading(title)
	if len(refs) == 0 {
		u.Label(heading, "none", aside())
	} else if out && len(refs) > 1 {
		order := "tried from the top"
		if slices.ContainsFunc(refs, func(ref draft.EdgeRef) bool { return e.tree.Edge(ref).Priority != 0 }) {
			order = "by priority, then from the top"
		}
		u.Label(heading, order, paint.Style{Size: 11, Color: paint.Faint, Align: paint.Right})
	}
	var command draft.Command
	for i, ref := range refs {
		r := c.Control()
		if !r.Overlaps(u.Screen()) {
			continue
		}
		if u.Hover(r) {
			e.pointed = &ref
		}
		key, far := "row/"+edgeKey(ref), r.CutLeft(labelWidth(r))
		if e.small(key+"remove", &r, paint.IconClose, "Remove this edge", true) {
			command = draft.DeleteEdges(ref)
		}
		if out && len(refs) > 1 {
			if e.small(key+"down", &r, paint.IconDown, "Try it later", i < len(refs)-1) {
				command = draft.Reorder(ref, i+1)
			}
			if e.small(key+"up", &r, paint.IconUp, "Try it earlier", i > 0) {
				command = draft.Reorder(ref, i-1)
			}
		}
		r.CutRight(2)
		e.triggerField(key+"trigger", r, ref)
		from, to := e.tree.Ends(ref)
		text := from + " →"
		if out && ref.Tagged {
			text += " " + to
		} else if out {
			text = "→ " + to
		}
		if u.Row(far.Move(geom.Pt(-4, 0)), false) {
			e.selectEdges(ref)
		}
		far.CutRight(6)
		u.Label(far, text, paint.Style{Color: paint.Accent})
	}
	if command != nil {
		e.do(command)
	}
}

// edgesInto returns the edges that lead to a state. It searches the chart once after each edit.
func (e *Editor) edgesInto(id string) []draft.EdgeRef {
	if _, known := e.incoming[id]; !known {
		e.incoming[id] = e.tree.In(id)
	}
	return e.incoming[id]
}

// triggerField shows all that says when an edge is taken, as one line of text.
func (e *Editor) triggerField(id string, r geom.Rect, ref draft.EdgeRef) {
	value := e.tree.Edge(ref)
	trigger := draft.TriggerOf(value)
	read, err := draft.ParseTrigger(trigger.String(), e.names)
	if e.u.Focused() != id && (err != nil || read != trigger) {
		// Its text would be read as something else, as with an event named "look after", so its own fields edit it.
		if e.u.Row(r, false) {
			e.selectEdges(ref)
		}
		e.u.Label(r.Inset(7, 0), draft.Label(value), paint.Style{})
		return
	}
	e.u.Tip(r, "An event (hit), a delay (2s), a condition (hp < 3), at end or always. Add if and a condition to any of them.")
	field := ui.Field{Value: trigger.String(), Hint: cmp.Or(draft.Label(value), "event, 2s, when…"), Complete: e.completer(draft.Events, draft.Props, draft.Conditions)}
	e.field(id, r, field, func(text string) draft.Command { return draft.TypeTrigger(ref, text, e.names) })
}
