package editor

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/stance/stance/ecs/lens/internal/draft"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/chartdoc"
)

type state = chartdoc.State

func stateKey(id string) string { return "state/" + id + "/" }

func (e *Editor) stateForm(c *ui.Column, s *state) form[state] {
	return form[state]{c, e, stateKey(s.ID), s, func(change func(*state) error) draft.Command { return draft.ChangeState(s.ID, change) }}
}

func (e *Editor) inspectState(c *ui.Column, s *state) {
	f := e.stateForm(c, s)
	e.title(c, "state", e.tree.Path(s))
	f.text("Name", "A rename keeps the state's id, its edges and its bindings.", "", func(s *state) *string { return &s.Name })
	e.choice(f.key+"kind", f.row("Kind", "A parallel runs all its states at once. A history returns to where its parent was left."),
		[]string{"State", "Parallel", "History", "Deep history"}, int(s.Kind),
		func(i int) draft.Command { return draft.SetKind(s.ID, chartdoc.Kind(i)) })
	if draft.IsHistory(s) {
		e.startChoice(f, "Default")
	} else if s.Start != "" || s.Kind == chartdoc.Plain && len(s.States) > 0 {
		e.startChoice(f, "Starts at")
	}
	e.clipField(f, 0)
	f.names("Tags", "For HasTag, and for edges from all states with a tag.", func(s *state) *[]string { return &s.Tags })
	r := f.Control()
	f.check(r.CutLeft(labelWidth(r)), flag[state]{"End", "Nothing follows this state, and its parent is done once it is here.", func(s *state) *bool { return &s.End }})
	if item := e.startItem(s); e.u.Button(f.key+"start", r, ui.Look{Text: item.Text, Disabled: item.Do == nil}) {
		item.Do()
	}

	e.edgeList(c, "Edges out", e.tree.Out(s.ID), true)
	if _, ok := e.incoming[s.ID]; !ok {
		e.incoming[s.ID] = e.tree.In(s.ID)
	}
	e.edgeList(c, "Edges in", e.incoming[s.ID], false)
	e.usualHandlers(f)
	if e.showMore(c) {
		e.rareFields(f)
		handlerFields(f, "More handlers", func(kind chartdoc.HandlerKind) bool { return kind > chartdoc.Update })
	}
}

// startChoice shows a dropdown of the states that the form's state can start at.
func (e *Editor) startChoice(f form[state], label string) {
	s, text := f.value, "None"
	if start := e.tree.State(s.Start); s.Start != "" && start == nil {
		text = s.Start + "?"
	} else if s.Start != "" && (s.ID != draft.Root || !e.tree.Doc.NoStart) {
		text = start.Name
	}
	scope := e.tree.StartScope(s)
	e.u.Dropdown(f.key+label, f.row(label, ""), text, func() []ui.Item {
		return e.stateItems(scope, "None", s.Start, func(id string) { e.do(draft.SetStart(s.ID, id)) })
	})
}

// stateItems lists the states inside scope, after an item for none.
func (e *Editor) stateItems(scope *state, none, current string, choose func(id string)) []ui.Item {
	items := []ui.Item{{Text: none, Checked: current == "", Do: func() { choose("") }}}
	for s := range scope.Descendants() {
		items = append(items, ui.Item{Text: e.tree.Path(s), Checked: s.ID == current, Divide: len(items) == 1, Do: func() { choose(s.ID) }})
	}
	return items
}

// usualHandlers shows the commonest kinds of handler, and others that are in use unless more settings show them.
func (e *Editor) usualHandlers(f form[state]) {
	handlerFields(f, "Handlers", func(kind chartdoc.HandlerKind) bool {
		used := len(f.value.Handlers[kind]) > 0 || e.typing.id == f.key+sentence(kind.String())
		return kind <= chartdoc.Update || used && !e.more
	})
}

func handlerFields(f form[state], heading string, shown func(chartdoc.HandlerKind) bool) {
	f.Heading(heading)
	for kind := range chartdoc.HandlerKinds {
		if shown(kind) {
			f.names(sentence(kind.String()), "Names of functions that the game binds.", func(s *state) *[]string { return &s.Handlers[kind] })
		}
	}
}

func (e *Editor) rareFields(f form[state]) {
	s := f.value
	e.u.Field(f.key+"id", f.row("Id", "Saves and bindings name a state by its id, and do not follow a change of it."), ui.Field{
		Value: s.ID, Commit: func(text string) {
			if id := strings.TrimSpace(text); e.do(draft.SetID(s.ID, id)) {
				e.states = []string{id}
			}
		},
	})
	f.whole("Lock for", "Ticks after entry in which only a forced change leaves the state.", "ticks", func(s *state) *int { return &s.LockFor })
	f.names("Exit guards", "Conditions that must hold for the state to be left.", func(s *state) *[]string { return &s.ExitGuards })
	f.names("Done when", "Conditions that say when the state is done, for edges at its end.", func(s *state) *[]string { return &s.DoneWhen })
	f.names("Owns", "Components that the entity has while the state is active.", func(s *state) *[]string { return &s.Owns })
	conditionsField(f)
	for i := range s.Clips {
		f.Heading(fmt.Sprint("Clip ", i+1))
		if i > 0 {
			e.clipField(f, i)
		}
		e.clipOptions(f, i)
	}
	if r := f.Control(); len(s.Clips) > 0 && e.u.ButtonLeft(f.key+"clip", &r, ui.Look{Text: "Add a clip for another sprite"}) {
		e.do(f.apply(func(s *state) error { s.Clips = append(s.Clips, chartdoc.Clip{}); return nil }))
	}
}

func conditionsField(f form[state]) {
	f.input("Conditions", "Other names for bound conditions, within this state.", draft.ConditionsText(f.value.Conditions), "name = binding",
		func(s *state, text string) error { s.Conditions = draft.ParseConditions(text); return nil })
}

// clipField shows the name of a state's clip. Clearing that of its only clip removes the clip.
func (e *Editor) clipField(f form[state], i int) {
	name, hint := "", ""
	if i < len(f.value.Clips) {
		name, hint = f.value.Clips[i].Name, "the state's name"
	}
	if i > 0 {
		f.key += fmt.Sprint("clip", i, "/")
	}
	f.input("Clip", "The animation that the state plays.", name, hint, func(s *state, text string) error {
		switch {
		case text == "" && len(s.Clips) <= 1:
			s.Clips = nil
		case len(s.Clips) == 0:
			s.Clips = []chartdoc.Clip{{Name: text}}
		default:
			s.Clips[i].Name = text
		}
		return nil
	})
}

func (e *Editor) clipOptions(owner form[state], i int) {
	type clip = chartdoc.Clip
	c := &owner.value.Clips[i]
	f := form[clip]{owner.Column, e, fmt.Sprint(owner.key, "clip", i, "/"), c, func(change func(*clip) error) draft.Command {
		return owner.apply(func(s *state) error { return change(&s.Clips[i]) })
	}}
	speed, blend := "", ""
	if c.Speed != 0 || c.Still {
		speed = fmt.Sprint(c.Speed)
	}
	if c.Blend.Set {
		blend = strconv.Itoa(c.Blend.N)
	}
	f.text("Sprite", "The sprite component that plays it.", "the usual one", func(c *clip) *string { return &c.Sprite })
	f.input("Speed", "0 holds the first frame.", speed, "1", func(c *clip, text string) (err error) {
		c.Speed, err = draft.ParseNumber(text)
		c.Still = text != "" && c.Speed == 0
		return err
	})
	f.input("Blend", "Ticks of cross-fade from the clip before.", blend, "as the sprite says", func(c *clip, text string) (err error) {
		c.Blend.Set = text != ""
		c.Blend.N, err = draft.ParseWhole(text)
		return err
	})
	e.choice(f.key+"repeat", f.row("Repeat", ""), []string{"As the sheet says", "Loop", "Once"}, int(c.Repeat), func(i int) draft.Command {
		return f.apply(func(c *clip) error { c.Repeat = chartdoc.Repeat(i); return nil })
	})
	f.flags(flag[clip]{"From end", "Starts at the last frame.", func(c *clip) *bool { return &c.FromEnd }},
		flag[clip]{"Travel", "Reaches the clip along the sheet's links.", func(c *clip) *bool { return &c.Travel }})
	f.flags(flag[clip]{"Resume", "Goes on from where it was after a Pop or a history.", func(c *clip) *bool { return &c.Resume }},
		flag[clip]{"By age", "Ties the clip's time to the state's age.", func(c *clip) *bool { return &c.ByAge }})
	f.text("Sheet", "A sheet of the state's own, by the name that the game binds.", "the sprite's", func(c *clip) *string { return &c.Sheet })
	f.text("Choose", "A function that names the clip when the state is entered.", "none", func(c *clip) *string { return &c.Choose })
	if r := f.Control(); e.u.ButtonLeft(f.key+"remove", &r, ui.Look{Text: "Remove clip"}) {
		e.do(owner.apply(func(s *state) error { s.Clips = slices.Delete(s.Clips, i, i+1); return nil }))
	}
}
