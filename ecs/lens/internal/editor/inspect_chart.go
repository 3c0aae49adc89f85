package editor

import (
	"fmt"
	"math"
	"reflect"
	"slices"

	"github.com/stance/stance/ecs/lens/internal/draft"
	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/chartdoc"
)

func (e *Editor) inspectChart(c *ui.Column) {
	type doc = chartdoc.Doc
	d := e.tree.Doc
	f := form[doc]{Column: c, e: e, key: "chart/", values: []*doc{d}, apply: func(change func(*doc) error) draft.Command { return change }}
	e.title(c, "chart", d.Name)
	if e.tree.Hidden() && e.u.Button("edit/mend", c.Control(), ui.Look{Text: "Mend empty and repeated ids", On: true}) {
		e.do(draft.MendIDs)
	}
	f.text("Name", "Saves name their chart, and a running game cannot follow a rename.", "", func(d *doc) *string { return &d.Name })
	e.choice("chart/scope", f.row("Scope", "Local: a machine for each entity. Scene: one for each scene. Global: one for the whole game."),
		[]string{"Local", "Scene", "Global"}, int(d.Scope), func(i int) draft.Command {
			return func(d *doc) error { d.Scope = chartdoc.Scope(i); return nil }
		})
	root := e.stateForm(c, &d.Root)
	if !d.Root.Sequence || d.Root.Start != "" {
		e.startChoice(root, "Starts at")
	}
	if d.Extends != "" {
		extendsField(f)
	}
	if d.Root.Sequence {
		sequenceFields(root)
	}

	heading := c.Heading("Props")
	if e.small("chart/add", &heading, paint.IconPlus, "Add a prop", true) && e.do(draft.AddProp) {
		e.u.Focus(propKey(len(d.Props)) + "/name")
	}
	for i, p := range d.Props {
		e.propRow(c, i, p)
	}
	if len(d.Props) == 0 {
		c.Text("Values such as hp, for conditions to read.", aside())
	}
	if refs := e.tree.Out(draft.Root); len(refs) > 0 {
		e.edgeList(c, "Edges from any state", refs, true)
	}
	if refs := e.tree.FromTags(); len(refs) > 0 {
		e.edgeList(c, "Edges from tags", refs, true)
	}
	e.nameList(c, "Events", draft.Events, draft.RenameEvent)
	e.nameList(c, "Tags", draft.Tags, draft.RenameTag)
	e.overrideList(c)
	noteField(root)
	if !e.showMore(c) {
		return
	}
	f.flags(flag[doc]{"No start", "Machines are in no state until the game changes to one.", func(d *doc) *bool { return &d.NoStart }},
		flag[doc]{"Unpausable", "Machines tick while the world is paused.", func(d *doc) *bool { return &d.Unpausable }})
	f.whole("Ticks a second", "For turning durations into ticks.", "60", func(d *doc) *int { return &d.TPS })
	f.whole("Trail", "How many transitions each machine remembers.", "0", func(d *doc) *int { return &d.Trail })
	f.names("Declared", "Ids of states that the game's code adds, so that edges can lead there.", func(d *doc) *[]string { return &d.Declared })
	if d.Extends == "" {
		extendsField(f)
	}
	if !d.Root.Sequence {
		sequenceFields(root)
	}
	clipField(root, 0)
	tagsField(root)
	rareKeys(root)
	e.clipSections(root)
	metaList(root)
	handlerFields(root, "Handlers", func(chartdoc.HandlerKind) bool { return true })
}

func (e *Editor) propRow(c *ui.Column, i int, p chartdoc.Prop) {
	r, key := c.Control(), propKey(i)
	change := func(change func(*chartdoc.Prop) error) draft.Command {
		return func(d *chartdoc.Doc) error { return change(&d.Props[i]) }
	}
	set := func(value any) draft.Command {
		return change(func(p *chartdoc.Prop) error { p.Value = value; return nil })
	}
	remove := e.small(key+"/remove", &r, paint.IconClose, "Remove this prop, or this file's value for an inherited one", draft.OwnsProp(e.tree.Doc, p.Name))
	e.field(key+"/name", r.CutLeft(math.Round(r.W*0.4)), ui.Field{Value: p.Name, Hint: "name"}, func(text string) draft.Command {
		return draft.RenameProp(i, text)
	})
	r.CutLeft(4)
	zeros := []any{false, 0, 0.0, ""}
	kind := slices.IndexFunc(zeros, func(zero any) bool { return reflect.TypeOf(zero) == reflect.TypeOf(p.Value) })
	e.choice(key+"/type", r.CutLeft(70), []string{"bool", "int", "float", "string"}, kind, func(kind int) draft.Command {
		value, _ := draft.ParseValue(fmt.Sprint(p.Value), zeros[kind]) // what does not carry over becomes zero
		return set(value)
	})
	r = r.Inset(4, 0)
	if on, ok := p.Value.(bool); !ok {
		e.field(key+"/value", r, ui.Field{Value: fmt.Sprint(p.Value)}, func(text string) draft.Command {
			return change(func(p *chartdoc.Prop) (err error) { p.Value, err = draft.ParseValue(text, p.Value); return err })
		})
	} else if e.u.Check(key+"/on", r, fmt.Sprint(on), on) {
		e.do(set(!on))
	}
	if !remove {
		return
	}
	uses := e.names[draft.Props][p.Name]
	e.do(draft.DeleteProp(i))
	if uses > 0 && !slices.ContainsFunc(e.file.Doc().Props, func(kept chartdoc.Prop) bool { return kept.Name == p.Name }) {
		e.say(true, fmt.Sprintf("Conditions still have %s of %s, which the game must now bind", count(uses, "use"), p.Name))
	}
}
