package draft

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/stance/stance/internal/chartbuild"
	"github.com/stance/stance/internal/chartdoc"
	"github.com/stance/stance/internal/suggest"
)

// ClipWarnings returns the clips that the sheets lack, and the edges at the end of a state that has nothing
// to wait for. The game's code may be nil.
func ClipWarnings(t *Tree, code *chartbuild.Code, sheets Sheets) (warnings []Problem) {
	hasty, hastyWithTag := map[string]*chartdoc.State{}, map[string]*chartdoc.State{}
	examine := func(s *chartdoc.State) {
		for _, clip := range sheets.ClipsOf(s) {
			if fault := sheets.lack(clip); fault != "" {
				warnings = append(warnings, Problem{State: s.ID, Where: t.Path(s), Text: fault, Warning: true})
			}
		}
		if !sheets.waits(s) && !addsTo(code, s) {
			hasty[s.ID] = s
			for _, tag := range s.Tags {
				hastyWithTag[tag] = s
			}
		}
	}
	examine(&t.Doc.Root)
	for s := range t.Doc.Root.Descendants() {
		examine(s)
	}
	for _, ref := range t.Refs() {
		e, source := t.Edge(ref), hasty[ref.Source]
		if ref.Tagged {
			source = hastyWithTag[e.Tag]
		}
		if e.AtEnd && source != nil {
			warnings = append(warnings, t.aboutEdge(ref, Problem{Text: sheets.nothingToWaitFor(source), Warning: true}))
		}
	}
	return warnings
}

// addsTo reports whether the game's code may give s more than the file says, such as a DoneWhen.
func addsTo(code *chartbuild.Code, s *chartdoc.State) bool {
	return code != nil &&
		(len(code.Declare) > 0 || slices.ContainsFunc(code.States, func(c chartbuild.StateCode) bool { return c.ID == s.ID }))
}

// lack says how a clip is missing from its sheet, or returns "".
func (sheets Sheets) lack(clip chartdoc.Clip) string {
	sheet := sheets.For(clip)
	if sheet == nil {
		return ""
	}
	plays := func(name string) bool {
		_, found := variantWith(sheet, name)
		return found
	}
	if plays(clip.Name) {
		return ""
	}
	return fmt.Sprintf("the sheet has no clip %q%s", clip.Name, suggest.ClosePartHint(clip.Name, sheet.Clips(), plays))
}

// waits reports whether s has anything to wait for before it is done.
func (sheets Sheets) waits(s *chartdoc.State) bool {
	if len(s.DoneWhen) > 0 || len(s.Steps()) > 0 || len(sheets.ClipsOf(s)) > 0 {
		return true
	}
	if s.Kind == chartdoc.Parallel {
		return slices.ContainsFunc(s.States, sheets.waits)
	}
	return slices.ContainsFunc(s.States, func(child *chartdoc.State) bool { return child.End })
}

func (sheets Sheets) nothingToWaitFor(s *chartdoc.State) string {
	const fault = " has nothing to wait for, so At end holds at once; "
	switch {
	case len(s.States) > 0:
		return cmp.Or(s.Name, "the chart") + fault + "mark one of its states as an End"
	case sheets[""] == nil:
		return "unless the sheet has a clip of its name, " + s.Name + fault + "name its clip, or give the edge a delay"
	}
	return s.Name + fault + "give it a clip or a Done when, or give the edge a delay"
}
