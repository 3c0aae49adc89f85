package editor

import (
	"fmt"
	"strings"

	"github.com/stance/stance/ecs/lens/internal/draft"
	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/chartdoc"
)

type edge = chartdoc.Edge

func edgeKey(refs ...draft.EdgeRef) string { return fmt.Sprint("edge/", refs[0], len(refs), "/") }

// inspectEdges edits one edge or several at once.
func (e *Editor) inspectEdges(c *ui.Column, refs []draft.EdgeRef) {
	f := form[edge]{Column: c, e: e, key: edgeKey(refs...), apply: func(change func(*edge) error) draft.Command {
		return draft.ChangeEdges(refs, change)
	}}
	for _, ref := range refs {
		f.values = append(f.values, e.tree.Edge(ref))
	}
	if from, to := e.tree.Ends(refs[0]); len(refs) == 1 {
		e.title(c, "edge", from+" → "+to)
		e.showSource(c, f.values[0].Place, edgeOverride(refs[0], f.values[0]))
	} else {
		e.title(c, "", count(len(refs), "edge"))
	}
	event := f.offering(draft.Events).shared("", func(e *edge) string { return e.On })
	e.field(f.key+"Event", f.row("Event", "The edge's name, by which Send and Take find it."), event, func(text string) draft.Command {
		return each(refs, func(ref draft.EdgeRef) draft.Command { return draft.RenameEdge(ref, text) })
	})
	edgeKeys(f)
	if len(refs) == 1 && refs[0].Tagged {
		f.offering(draft.Tags).text("From tag", "The edge starts from every state with this tag.", "", func(e *edge) *string { return &e.Tag })
	}
	e.targetChoice(f, refs)
	choiceFields(f)
	if !e.more {
		rareEdgeKeys(f.inUse())
	}
	if len(refs) == 1 {
		c.Row(8)
		c.Text(meaning(f.values[0]), paint.Style{Size: 12, Color: paint.Muted})
	}
	c.Row(8)
	r := c.Control()
	if e.u.ButtonLeft(f.key+"delete", &r, ui.Look{Text: "Delete", Color: paint.Danger}) {
		e.deleteSelection()
	}
	if e.names[draft.Events][event.Value] > len(refs) && e.u.ButtonLeft(f.key+"rename", &r, ui.Look{Text: "Rename the event everywhere"}) {
		e.renameEverywhere(draft.Name{Text: event.Value, Sort: draft.Events})
	}
	if e.showMore(c) {
		rareEdgeKeys(f)
	}
}

// edgeKeys shows a row for each key of an edge that nothing else depends on.
func edgeKeys(f form[edge]) {
	f.expression().text("When", "Takes the edge at the end of a tick in which this holds, as in sees_player && hp > 10.", "condition", func(e *edge) *string { return &e.When })
	f.expression().text("Only if", "Must also hold, whatever the trigger.", "condition", func(e *edge) *string { return &e.If })
	f.offering(draft.Props).input("Delay", "Ticks (12), a duration (1.5s), a random one (30..90), an expression (hp / 2) or a bound function (wait()). Alone, it counts from entry.", "12 or 1.5s",
		func(e *edge) string { return e.After.String() }, func(e *edge, text string) (err error) { e.After, err = draft.TypedDelay(text); return err })
	f.flags(flag[edge]{"At end", "Waits until its state is done, as when the clip has played.", func(e *edge) *bool { return &e.AtEnd }},
		flag[edge]{"Always", "Taken as soon as Only if holds, even within a tick.", func(e *edge) *bool { return &e.Always }})
	f.flags(flag[edge]{"Force", "Passes locks and exit guards.", func(e *edge) *bool { return &e.Force }},
		flag[edge]{"Re-enter", "Leaves and enters again even if the target is active.", func(e *edge) *bool { return &e.Reenter }})
	f.offering(draft.Functions).names("Do", "Bound functions that run between exit and entry.", func(e *edge) *[]string { return &e.Do })
	f.offering(draft.Functions).text("Accepts", "A bound function that decides on the input given to Advance.", "", func(e *edge) *string { return &e.Accepts })
}

func (e *Editor) targetChoice(f form[edge], refs []draft.EdgeRef) {
	_, text := e.tree.Ends(refs[0])
	target := f.shared("", func(e *edge) string { return e.To })
	if target.Hint == differs {
		text, target.Value = differs, differs // which no state has for its id, so that none is ticked
	}
	e.u.Dropdown(f.key+"to", f.row("Target", ""), text, func() []ui.Item {
		return e.stateItems(&e.tree.Doc.Root, "(stays)", target.Value, func(id string) {
			e.do(each(refs, func(ref draft.EdgeRef) draft.Command { return draft.Retarget(ref, id) }))
		})
	})
}

// each joins a command for each of some edges.
func each(refs []draft.EdgeRef, command func(draft.EdgeRef) draft.Command) draft.Command {
	var commands []draft.Command
	for _, ref := range refs {
		commands = append(commands, command(ref))
	}
	return draft.All(commands...)
}

// meaning says in a sentence when an edge is taken.
func meaning(e *edge) string {
	var parts []string
	delayed := e.After.Kind != chartdoc.NoDelay
	if delayed {
		parts = append(parts, delayWords(e.After)+" after")
	}
	switch {
	case e.On != "" && delayed:
		parts = append(parts, fmt.Sprintf("the event %q", e.On))
	case e.On != "":
		parts = append(parts, fmt.Sprintf("on the event %q", e.On))
	case e.When != "" && e.HeldFor != chartdoc.Span{}:
		parts = append(parts, "when "+e.When+" has held for "+spanWords(e.HeldFor))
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
	if e.Weight.Set {
		text += ", if it wins the draw"
	}
	if e.Cooldown != (chartdoc.Span{}) {
		text += ", and then not for " + spanWords(e.Cooldown)
	}
	return text + "."
}

func delayWords(d chartdoc.Delay) string {
	switch d.Kind {
	case chartdoc.DelayTicks:
		return count(d.Ticks, "tick")
	case chartdoc.DelayDuration:
		return d.Duration.String()
	case chartdoc.DelayRandom:
		return "between " + spanWords(d.Min) + " and " + spanWords(d.Max)
	}
	return d.String() + " ticks"
}

func spanWords(s chartdoc.Span) string {
	if s.Duration == 0 {
		return count(s.Ticks, "tick")
	}
	return s.String()
}
