package editor

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/stance/stance/ecs/lens/internal/draft"
	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/chartdoc"
	"github.com/stance/stance/internal/geom"
)

type edge = chartdoc.Edge

func edgeKey(ref draft.EdgeRef) string { return fmt.Sprint("edge/", ref, "/") }

func (e *Editor) inspectEdge(c *ui.Column, ref draft.EdgeRef) {
	value := e.tree.Edge(ref)
	f := form[edge]{c, e, edgeKey(ref), value, func(change func(*edge) error) draft.Command { return draft.ChangeEdge(ref, change) }}
	from, to := e.tree.Ends(ref)
	e.title(c, "edge", from+" → "+to)
	e.nameField(f.key+"Event", f.row("Event", "The edge's name, by which Send and Take find it."), ref, "")
	f.text("When", "Takes the edge at the end of a tick in which this holds, as in sees_player && hp > 10.", "condition", func(e *edge) *string { return &e.When })
	f.text("Only if", "Must also hold, whatever the trigger.", "condition", func(e *edge) *string { return &e.If })
	f.input("Delay", "Ticks (12), a duration (1.5s), an expression (hp / 2) or a bound function (wait()). Alone, it counts from entry.",
		draft.DelayText(value.After), "12 or 1.5s", func(e *edge, text string) error { e.After = draft.ParseDelay(text); return nil })
	f.flags(flag[edge]{"At end", "Waits until its state is done, as when the clip has played.", func(e *edge) *bool { return &e.AtEnd }},
		flag[edge]{"Always", "Taken as soon as Only if holds, even within a tick.", func(e *edge) *bool { return &e.Always }})
	f.flags(flag[edge]{"Force", "Passes locks and exit guards.", func(e *edge) *bool { return &e.Force }},
		flag[edge]{"Re-enter", "Leaves and enters again even if the target is active.", func(e *edge) *bool { return &e.Reenter }})
	f.names("Do", "Bound functions that run between exit and entry.", func(e *edge) *[]string { return &e.Do })
	f.text("Accepts", "A bound function that decides on the input given to Advance.", "", func(e *edge) *string { return &e.Accepts })
	if ref.Tagged {
		f.text("From tag", "The edge starts from every state with this tag.", "", func(e *edge) *string { return &e.Tag })
	}
	e.u.Dropdown(f.key+"to", f.row("Target", ""), to, func() []ui.Item {
		return e.stateItems(&e.tree.Doc.Root, "(stays)", value.To, func(id string) { e.do(draft.Retarget(ref, id)) })
	})
	c.Row(8)
	c.Text(meaning(value), paint.Style{Size: 12, Color: paint.Muted})
	c.Row(8)
	if r := c.Control(); e.u.ButtonLeft(f.key+"delete", &r, ui.Look{Text: "Delete edge", Color: paint.Danger}) {
		e.deleteSelection()
	}
}

// meaning says in a sentence when an edge is taken.
func meaning(e *edge) string {
	var parts []string
	delayed := e.After.Kind != chartdoc.NoDelay
	if delayed {
		wait := draft.DelayText(e.After)
		if e.After.Kind != chartdoc.DelayDuration {
			wait += " ticks"
		}
		parts = append(parts, wait+" after")
	}
	switch {
	case e.On != "" && delayed:
		parts = append(parts, fmt.Sprintf("the event %q", e.On))
	case e.On != "":
		parts = append(parts, fmt.Sprintf("on the event %q", e.On))
	case e.When != "":
		parts = append(parts, "when "+e.When)
	case e.Always:
		parts = append(parts, "at once")
	case e.Accepts != "":
		parts = append(parts, "by an Advance that "+e.Accepts+" accepts")
	case delayed:
		parts = append(parts, "entry")
	case !e.AtEnd:
		parts = append(parts, `only by Advance or Take("")`)
	}
	if e.AtEnd {
		parts = append(parts, "once its state is done")
	}
	text := "Taken " + strings.Replace(strings.Join(parts, " "), "after when", "after", 1)
	if e.If != "" {
		text += ", if " + e.If
	}
	return text + "."
}

func (e *Editor) nameField(id string, r geom.Rect, ref draft.EdgeRef, hint string) {
	e.field(id, r, e.tree.Edge(ref).On, hint, func(text string) draft.Command { return draft.RenameEdge(ref, text) })
}

// edgeList shows edges a row each: the far state, the name, and buttons. Edges out can be reordered.
func (e *Editor) edgeList(c *ui.Column, title string, refs []draft.EdgeRef, out bool) {
	u, heading := e.u, c.Heading(title)
	if len(refs) == 0 {
		u.Label(heading, "none", aside())
	} else if out && len(refs) > 1 {
		u.Label(heading, "tried from the top", paint.Style{Size: 11, Color: paint.Faint, Align: paint.Right})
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
			command = draft.DeleteEdge(ref)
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
		e.nameField(key+"name", r, ref, cmp.Or(draft.Label(e.tree.Edge(ref)), "no name"))
		from, to := e.tree.Ends(ref)
		text := from + " →"
		if out && ref.Tagged {
			text += " " + to
		} else if out {
			text = "→ " + to
		}
		if u.Row(far.Move(geom.Pt(-4, 0)), false) {
			e.selectEdge(ref)
		}
		far.CutRight(6)
		u.Label(far, text, paint.Style{Color: paint.Accent})
	}
	if command != nil {
		e.do(command)
	}
}
