package editor

import (
	"fmt"

	"github.com/stance/stance/ecs/lens/internal/draft"
	"github.com/stance/stance/internal/chartdoc"
)

// choiceFields shows the settings that decide among edges.
func choiceFields(f form[edge]) {
	weight := func(e *edge) string {
		if !e.Weight.Set {
			return ""
		}
		return fmt.Sprint(e.Weight.Value)
	}
	f.whole("Priority", "Higher is tried first, whatever the depth.", "0", func(e *edge) *int { return &e.Priority })
	f.input("Weight", "Its share in a draw among the open edges that have a weight.", "none", weight, func(e *edge, text string) (err error) {
		e.Weight.Set = text != ""
		e.Weight.Value, err = draft.ParseNumber(text)
		return err
	})
	f.span("Cooldown", "How long the edge is closed after it was taken.", func(e *edge) *chartdoc.Span { return &e.Cooldown })
	f.span("Held for", "How long When must hold on end.", func(e *edge) *chartdoc.Span { return &e.HeldFor })
}

// rareEdgeKeys shows a row for each key of an edge that is under More settings, and in sight only while it is in use.
func rareEdgeKeys(f form[edge]) {
	payload := func(e *edge) string {
		if e.Payload == nil {
			return ""
		}
		return chartdoc.ValueText(e.Payload)
	}
	f.input("Payload", "The data that the target gets when the edge is taken by itself.", `3, 1.5, true or "text"`, payload,
		func(e *edge, text string) error { e.Payload = draft.ParsePayload(text); return nil })
	if len(f.values) == 1 {
		f.text("Id", "What a file that extends or includes this one overrides the edge by.", "", func(e *edge) *string { return &e.ID })
	}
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
