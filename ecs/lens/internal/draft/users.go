package draft

import (
	"path/filepath"
	"slices"

	"github.com/stance/stance/internal/chartbuild"
)

// ProblemsWithin returns the problems of a base or a part that is being edited for the sake of another chart.
// open holds the files from that chart's to the one whose problems alone are given. The game's code may be nil.
//
// A part may name states and props that only the chart around it has, so an error is only a warning while that
// chart builds. And an edit that is sound by itself may break that chart, whose errors are then told here.
func ProblemsWithin(open []*File, code *chartbuild.Code, alone []Problem) []Problem {
	user, edited := open[0], open[len(open)-1]
	files := user.others.files
	if !slices.Contains(files.Names(), edited.Path) { // as after it was saved under a new name
		return alone
	}
	for _, f := range open[1:] {
		files = files.With(f.Path, f.Doc().OwnPart())
	}
	whole := files.Join(user.others.name, user.Doc().OwnPart())
	broken := slices.DeleteFunc(Problems(NewTree(whole), code), func(p Problem) bool { return p.Warning })
	name := filepath.Base(user.Path)

	if len(broken) == 0 {
		for i, p := range alone {
			if !p.Warning {
				alone[i].Warning, alone[i].Text = true, "fine within "+name+", but not alone: "+p.Text
			}
		}
		return alone
	}
	if len(alone) > 0 && !alone[0].Warning { // the other chart's would only repeat them
		return alone
	}
	for _, p := range broken {
		where := name
		if p.Where != "" {
			where += ": " + p.Where
		}
		alone = append(alone, Problem{Where: where, Text: p.Text, Warning: true})
	}
	return alone
}
