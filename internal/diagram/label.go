package diagram

import (
	"fmt"
	"slices"
	"strings"

	"github.com/stance/stance/internal/chartdoc"
)

func stateLabel(s *chartdoc.State) string {
	note := stateNote(s)
	return s.Name + map[chartdoc.Kind]string{
		chartdoc.Parallel: " (parallel)", chartdoc.History: " (H)", chartdoc.DeepHistory: " (H*)",
	}[s.Kind] + only(note != "", "\n"+note)
}

// stateNote returns the small print under a state's name: what it takes to enter, and its meta.
func stateNote(s *chartdoc.State) string {
	var parts []string
	if len(s.EnterGuards) > 0 {
		parts = append(parts, "enter if "+strings.Join(s.EnterGuards, " && "))
	}
	byKey := func(a, b chartdoc.Datum) int { return strings.Compare(a.Key, b.Key) }
	for _, d := range slices.SortedFunc(slices.Values(s.Meta), byKey) {
		parts = append(parts, d.Key+": "+chartdoc.ValueText(d.Value))
	}
	return strings.Join(parts, ", ")
}

func edgeLabel(e *chartdoc.Edge) string {
	parts := []string{
		e.On,
		only(e.Always, "always"),
		only(e.When != "", "when "+e.When),
		only(e.HeldFor != chartdoc.Span{}, "for "+e.HeldFor.String()),
		only(e.Accepts != "", "accepts "+e.Accepts),
		only(e.After.Kind != chartdoc.NoDelay, "after "+e.After.String()),
		only(e.AtEnd, "at end"),
		only(e.If != "", "if "+e.If),
		only(e.Payload != nil, "with "+chartdoc.ValueText(e.Payload)),
		only(e.Priority != 0, fmt.Sprintf("(priority %d)", e.Priority)),
		only(e.Weight.Set, fmt.Sprintf("(weight %v)", e.Weight.Value)),
		only(e.Cooldown != chartdoc.Span{}, "(cooldown "+e.Cooldown.String()+")"),
		only(e.To == "", "(stay)"),
		only(e.Reenter, "(reenter)"),
		only(e.Force, "(force)"),
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " ")
}

func only(applies bool, part string) string {
	if applies {
		return part
	}
	return ""
}
