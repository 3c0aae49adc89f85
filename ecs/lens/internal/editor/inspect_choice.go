package editor

import (
	"fmt"

	"github.com/stance/stance/ecs/lens/internal/draft"
	"github.com/stance/stance/internal/chartdoc"
)

// choiceFields shows the settings that decide among edges, and the edge's data.
func choiceFields(f form[edge]) {
	weight := func(e *edge) string {
		if !e.Weight.Set {
			return ""
		}
		return fmt.Sprint(e.Weight.Value)
	}
	payload := func(e *edge) string {
		if e.Payload == nil {
			return ""
		}
		return chartdoc.ValueText(e.Payload)
	}
	f.whole("Priority", "Higher is tried first, whatever the depth.", "0", func(e *edge) *int { return &e.Priority })
	f.input("Weight", "Its share in a draw among the open edges that have a weight.", "none", weight, func(e *edge, text string) (err error) {
		e.Weight.Set = text != ""
		e.Weight.Value, err = draft.ParseNumber(text)
		return err
	})
	f.span("Cooldown", "How long the edge is closed after it was taken.", func(e *edge) *chartdoc.Span { return &e.Cooldown })
	f.span("Held for", "How long When must hold on end.", func(e *edge) *chartdoc.Span { return &e.HeldFor })
	f.input("Payload", "The data that the target gets when the edge is taken by itself.", `3, 1.5, true or "text"`, payload,
		func(e *edge, text string) error { e.Payload = draft.ParsePayload(text); return nil })
	f.text("Id", "What a file that extends or includes this one overrides the edge by.", "", func(e *edge) *string { return &e.ID })
}

func (f form[T]) span(label, tip string, at func(*T) *chartdoc.Span) {
	get := func(v *T) string {
		if *at(v) == (chartdoc.Span{}) {
			return ""
		}
		return at(v).String()
	}
	f.input(label, tip, "12 or 1.5s", get, func(v *T, text string) (err error) { *at(v), err = draft.ParseSpan(text); return err })
}

// dataFields shows a state's meta, and whether it is a sequence.
func dataFields(f form[state]) {
	f.input("Meta", "Constant data, for Machine.Meta.", `"damage": 12`, func(s *state) string { return chartdoc.MetaText(s.Meta) },
		func(s *state, text string) (err error) { s.Meta, err = draft.ParseMeta(text); return err })
	f.flags(flag[state]{"Sequence", "Its states follow one another as each is done.", func(s *state) *bool { return &s.Sequence }})
}
