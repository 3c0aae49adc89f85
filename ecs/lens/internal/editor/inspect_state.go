package editor

import (
	"slices"
	"strings"

	"github.com/stance/stance/ecs/lens/internal/draft"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/chartdoc"
	"github.com/stance/stance/internal/geom"
)

type state = chartdoc.State

func stateKey(id string) string { return "state/" + id + "/" }

func (e *Editor) stateForm(c *ui.Column, states ...*state) form[state] {
	var ids []string
	for _, s := range states {
		ids = append(ids, s.ID)
	}
	key := stateKey(ids[0])
	if len(ids) > 1 {
		key = "states/"
	}
	return form[state]{Column: c, e: e, key: key, values: states, apply: func(change func(*state) error) draft.Command {
		return draft.ChangeStates(ids, change)
	}}
}

func (e *Editor) inspectState(c *ui.Column, s *state) {
	f := e.stateForm(c, s)
	e.title(c, "state", e.tree.Path(s))
	e.showSource(c, s.Place, draft.Override{State: s.ID})
	f.text("Name", "A rename keeps the state's id, its edges and its bindings.", "", func(s *state) *string { return &s.Name })
	e.choice(f.key+"kind", f.row("Kind", "A parallel runs all its states at once. A history returns to where its parent was left."),
		[]string{"State", "Parallel", "History", "Deep history"}, int(s.Kind),
		func(i int) draft.Command { return draft.SetKind(s.ID, chartdoc.Kind(i)) })
	if s.IsHistory() {
		e.startChoice(f, "Default")
	} else if s.Start != "" || s.Kind == chartdoc.Plain && len(s.States) > 0 && !s.Sequence {
		e.startChoice(f, "Starts at")
	}
	if s.Include != "" {
		includeField(f)
	}
	sequenceFields(f)
	clipField(f, 0)
	e.showPreview(c, s)
	rest := commonKeys(f)
	if item := e.startItem(s); e.u.Button(f.key+"start", rest, ui.Look{Text: item.Text, Disabled: item.Do == nil}) {
		item.Do()
	}
	if !e.more {
		rareKeys(f.inUse())
	}

	e.edgeList(c, "Edges out", e.tree.Out(s.ID), true)
	e.edgeList(c, "Edges in", e.edgesInto(s.ID), false)
	e.usualHandlers(f)
	metaList(f)
	noteField(f)
	if e.showMore(c) {
		e.idField(f)
		if s.Include == "" {
			includeField(f)
		}
		rareKeys(f)
		e.clipSections(f)
		rareHandlers(f)
	}
}

// inspectSeveral edits what the selected states can have in common.
func (e *Editor) inspectSeveral(c *ui.Column) {
	e.title(c, "", count(len(e.states), "state"))
	r := c.Control()
	for _, item := range []ui.Item{{Text: "Copy", Do: e.copySelection}, {Text: "Duplicate", Do: e.duplicate}, {Text: "Delete", Do: e.deleteSelection}} {
		if e.u.ButtonLeft("edit/"+item.Text, &r, ui.Look{Text: item.Text}) {
			item.Do()
		}
	}
	var states []*state
	for _, id := range e.states {
		if s := e.tree.State(id); s != nil && id != draft.Root {
			states = append(states, s)
		}
	}
	if len(states) == 0 {
		return
	}
	f := e.stateForm(c, states...)
	clipField(f, 0)
	commonKeys(f)
	if !e.more {
		rareKeys(f.inUse())
	}
	e.usualHandlers(f)
	metaList(f)
	noteField(f)
	if e.showMore(c) {
		rareKeys(f)
		rareHandlers(f)
	}
}

// commonKeys shows the keys of a state that are always in sight, and returns what is left of their last row.
func commonKeys(f form[state]) geom.Rect {
	tagsField(f)
	r := f.Control()
	f.check(r.CutLeft(labelWidth(r)), flag[state]{"End", "Nothing follows this state, and its parent is done once it is here.", func(s *state) *bool { return &s.End }})
	return r
}

func tagsField(f form[state]) {
	f.offering(draft.Tags).names("Tags", "For HasTag, and for edges from all states with a tag.", func(s *state) *[]string { return &s.Tags })
}

// rareKeys shows a row for each key of a state that is under More settings, and in sight only while it is in use.
func rareKeys(f form[state]) {
	f.whole("Lock for", "Ticks after entry in which only a forced change leaves the state.", "ticks", func(s *state) *int { return &s.LockFor })
	f.offering(draft.Conditions).names("Enter guards", "Conditions that must hold for the state to be entered.", func(s *state) *[]string { return &s.EnterGuards })
	f.offering(draft.Conditions).names("Exit guards", "Conditions that must hold for the state to be left.", func(s *state) *[]string { return &s.ExitGuards })
	f.offering(draft.Conditions).names("Done when", "Conditions that say when the state is done, for edges at its end.", func(s *state) *[]string { return &s.DoneWhen })
	f.offering(draft.Components).names("Owns", "Components that the entity has while the state is active.", func(s *state) *[]string { return &s.Owns })
	conditionsField(f)
}

func noteField(f form[state]) {
	f.paragraph("Note", "For people. Shift+Enter breaks a line.", func(s *state) *string { return &s.Note })
}

// startChoice shows a dropdown of the states that the form's state can start at.
func (e *Editor) startChoice(f form[state], label string) {
	s, text := f.values[0], "None"
	if start := e.tree.State(s.Start); e.tree.Declared(s.Start) {
		text = s.Start + " (in code)"
	} else if s.Start != "" && start == nil {
		text = s.Start + "?"
	} else if s.Start != "" && (s.ID != draft.Root || !e.tree.Doc.NoStart) {
		text = start.Name
	}
	scope := e.tree.StartScope(s)
	e.u.Dropdown(f.key+label, f.row(label, ""), text, func() []ui.Item {
		return e.stateItems(scope, "None", s.Start, func(id string) { e.do(draft.SetStart(s.ID, id)) })
	})
}

// stateItems lists the states inside scope and those of the game's code, after an item for none.
func (e *Editor) stateItems(scope *state, none, current string, choose func(id string)) []ui.Item {
	items := []ui.Item{{Text: none, Checked: current == "", Do: func() { choose("") }}}
	for s := range scope.Descendants() {
		items = append(items, ui.Item{Text: e.tree.Path(s), Checked: s.ID == current, Divide: len(items) == 1, Do: func() { choose(s.ID) }})
	}
	for _, id := range e.tree.Doc.Declared {
		items = append(items, ui.Item{Text: id, Hint: "in code", Checked: id == current, Do: func() { choose(id) }})
	}
	return items
}

// usualHandlers shows the commonest kinds of handler, and others that are in use unless more settings show them.
func (e *Editor) usualHandlers(f form[state]) {
	handlerFields(f, "Handlers", func(kind chartdoc.HandlerKind) bool {
		used := slices.ContainsFunc(f.values, func(s *state) bool { return len(s.Handlers[kind]) > 0 }) ||
			e.typing.id == f.key+sentence(kind.String())
		return kind <= chartdoc.Update || used && !e.more
	})
}

func handlerFields(f form[state], heading string, shown func(chartdoc.HandlerKind) bool) {
	f.Heading(heading)
	for kind := range chartdoc.HandlerKinds {
		if shown(kind) {
			f.offering(draft.Functions).names(sentence(kind.String()), "Names of functions that the game binds.", func(s *state) *[]string { return &s.Handlers[kind] })
		}
	}
}

func rareHandlers(f form[state]) {
	handlerFields(f, "More handlers", func(kind chartdoc.HandlerKind) bool { return kind > chartdoc.Update })
}

func (e *Editor) idField(f form[state]) {
	s := f.values[0]
	e.u.Field(f.key+"id", f.row("Id", "Saves and bindings name a state by its id, and do not follow a change of it."), ui.Field{
		Value: s.ID, Commit: func(text string) {
			if id := strings.TrimSpace(text); e.do(draft.SetID(s.ID, id)) {
				e.states = []string{id}
			}
		},
	})
}

func conditionsField(f form[state]) {
	f.offering(draft.Conditions).input("Conditions", "Other names for bound conditions, within this state.", "name = binding",
		func(s *state) string { return draft.ConditionsText(s.Conditions) },
		func(s *state, text string) error { s.Conditions = draft.ParseConditions(text); return nil })
}
