package chartbuild

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/suggest"
)

// This file turns the ids in "start" and "to" into states. It runs after the game's
// code, since they may be the ids of states that the code adds.

// indexAdded makes known the states beneath parent that are not the document's.
func (b *builder) indexAdded(parent *chart.StateSpec) {
	for _, s := range parent.Children {
		if b.bySpec[s] == nil {
			id := cmp.Or(s.ID, pathOf(s))
			b.targets[id] = cmp.Or(b.targets[id], s)
		}
		b.indexAdded(s)
	}
}

// addStandIns gives a sketch an empty state for each that the document says Go code adds.
func (b *builder) addStandIns() {
	holders := map[string]*chart.StateSpec{}
	for _, s := range b.states {
		holders[s.doc.Start] = s.spec
		if s.doc.IsHistory() {
			holders[s.doc.Start] = s.spec.Parent
		}
	}
	for _, id := range b.doc.Declared {
		if b.targets[id] != nil {
			continue
		}
		// A state that another starts at must be inside that one. Where the rest are is not known.
		parent := cmp.Or(holders[id], b.spec.Root)
		standIn := &chart.StateSpec{ID: id, Name: id + " (in code)", Parent: parent}
		parent.Children = append(parent.Children, standIn)
		b.targets[id] = standIn
	}
}

func (b *builder) linkStart(s *state) {
	at, id := site{state: s, key: "start"}, s.doc.Start
	if start := b.targets[id]; start != nil {
		s.spec.Start = cmp.Or(s.spec.Start, start) // A StartAt in Go code wins.
		return
	}
	switch {
	case s.doc.Sequence && id == "": // It starts at its first child.
	case s.parent == nil && id != "":
		b.spec.NoStart = true
		b.warn(at, "the start is %q, which is no state's id%s, so machines start in no state", id, hint(b, id, b.targets))
	case s.parent == nil:
		if !b.spec.NoStart && len(s.doc.States) > 0 {
			b.warn(at, "the chart has no start, so machines start in no state").Advice = `set "start" to a state's id, or "noStart" to true`
		}
		b.spec.NoStart = true
	case id != "":
		b.fail(at, "it starts at %q, which is no state's id%s", id, hint(b, id, b.targets))
	case s.spec.Kind == chart.Plain && len(s.doc.States) > 0:
		b.fail(at, "it has states but no start").Advice = fmt.Sprintf(`set "start" to an id inside it, such as %q`, s.doc.States[0].ID)
	}
}

func (b *builder) linkTarget(spec *chart.EdgeSpec) {
	at := b.edgeSite[spec]
	id := at.edge.To
	spec.Target = b.targets[id]
	if spec.Target != nil || id == "" {
		return
	}
	spec.Reenter = false // Otherwise the compiler would find fault with an edge that stays.
	b.fail(at.of("to"), "no state has the id %q%s", id, b.targetAdvice(id))
}

func (b *builder) targetAdvice(wrong string) string {
	if b.hints.Spent() {
		return ""
	}
	if slices.Contains(b.doc.Declared, wrong) {
		return `; it is in "declared", so add it with Loader.Declare`
	}
	advice := hint(b, wrong, b.targets)
	// A state's name may have been written for its id.
	named := slices.IndexFunc(b.states[1:], func(s *state) bool { return s.doc.Name == wrong })
	if named >= 0 {
		return suggest.Offer(b.states[1+named].doc.ID)
	}
	if b.isSketch() && !slices.ContainsFunc(b.states[1:], func(s *state) bool { return suggest.IsSlip(wrong, s.doc.ID) }) {
		advice += `; if Go code adds it, list it in "declared"`
	}
	return advice
}
