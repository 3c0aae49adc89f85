package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/stance/stance/internal/anim"
	"github.com/stance/stance/internal/chartbuild"
	"github.com/stance/stance/internal/chartdoc"
	"github.com/stance/stance/internal/suggest"
)

// art is what a chart's clips are checked against.
type art struct {
	sheets   map[string]*anim.Sheet // by sprite
	variants []string               // that the game sets; if there are none, any will do
}

// missingClips looks in s, whose path is given as names, and in all states below it.
func (a art) missingClips(s *chartdoc.State, path []string) (problems []chartbuild.Problem) {
	report := func(text string) {
		if text != "" {
			p := chartbuild.Problem{Spot: s.SpotOf("clip")}
			p.Where, p.Text = "state "+cmp.Or(strings.Join(path, "/"), "(root)"), text
			problems = append(problems, p)
		}
	}
	for _, clip := range s.Clips {
		// Only the game's code knows a chosen clip, or a state's own sheet.
		if sheet := a.sheets[clip.Sprite]; sheet != nil && clip.Sheet == "" && clip.Choose == "" {
			report(a.lack(sheet, cmp.Or(clip.Name, s.Name)))
		}
	}
	// A state that names no clip needs none, but one that it has in some variants it needs in all.
	if sheet := a.sheets[""]; sheet != nil && len(s.Clips) == 0 && len(a.lacking(sheet, s.Name)) < len(a.variants) {
		report(a.lack(sheet, s.Name))
	}
	for _, child := range s.States {
		problems = append(problems, a.missingClips(child, append(path, child.Name))...)
	}
	return problems
}

// lack says what the sheet lacks to play a name, or returns "".
func (a art) lack(sheet *anim.Sheet, name string) string {
	lacking := a.lacking(sheet, name)
	switch {
	case sheet.HasVariant(name, ""):
		return ""
	case len(lacking) == len(a.variants) && sheet.Variants(name) == nil:
		plays := func(part string) bool {
			return sheet.Variants(part) != nil || len(a.lacking(sheet, part)) < len(a.variants)
		}
		return fmt.Sprintf("the sheet has no clip %q%s", name, suggest.ClosePartHint(name, sheet.ClipNames(), plays))
	case len(lacking) > 0:
		return fmt.Sprintf("the sheet has no clip %q in the variants %q", name, lacking)
	}
	return ""
}

// lacking lists the game's variants in which a name stands for no clip.
func (a art) lacking(sheet *anim.Sheet, name string) []string {
	return slices.DeleteFunc(slices.Clone(a.variants), func(variant string) bool { return sheet.HasVariant(name, variant) })
}
