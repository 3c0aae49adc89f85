package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/stance/stance/assets/aseprite"
	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/chartbuild"
	"github.com/stance/stance/internal/chartdoc"
	"github.com/stance/stance/internal/suggest"
)

func checkCommand(flags *flag.FlagSet) action {
	paths := map[string]string{} // by sprite
	flags.Func("sheet", "report clips that are not in this Aseprite JSON `file`; for another sprite, add -sheet SPRITE=FILE",
		func(value string) error {
			sprite, path, named := strings.Cut(value, "=")
			if !named {
				sprite, path = "", value
			}
			if _, given := paths[sprite]; given {
				return errors.New("that sprite has a sheet already")
			}
			paths[sprite] = path
			return nil
		})
	return func(files []string, stdout io.Writer) (err error) {
		sheets := map[string]*component.Sheet{}
		for sprite, path := range paths {
			if sheets[sprite], err = readSheet(path); err != nil {
				return fmt.Errorf("stance check: sheet %s: %w", path, err)
			}
		}
		broken := 0
		for _, file := range files {
			if !check(file, sheets, stdout) {
				broken++
			}
		}
		if broken > 0 {
			return fmt.Errorf("stance check: errors in %d of %d files", broken, len(files))
		}
		return nil
	}
}

func readSheet(path string) (*component.Sheet, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	sheet, err := aseprite.Decode(f)
	return sheet, errors.Join(err, f.Close())
}

// check prints a file's problems and reports whether all of them are warnings.
func check(file string, sheets map[string]*component.Sheet, out io.Writer) bool {
	doc, err := parseFile(file)
	if err != nil {
		say(out, err.Error())
		return false
	}
	problems := append(chartbuild.Sketch(doc, nil).Problems, missingClips(&doc.Root, nil, sheets)...)
	slices.SortStableFunc(problems, func(p, q chartbuild.Problem) int { return cmp.Compare(p.Line, q.Line) })
	for _, p := range problems {
		say(out, p.In(file))
	}
	return !slices.ContainsFunc(problems, func(p chartbuild.Problem) bool { return !p.Warning })
}

// missingClips looks in s, whose path is given as names, and in all states below it.
func missingClips(s *chartdoc.State, path []string, sheets map[string]*component.Sheet) (problems []chartbuild.Problem) {
	for _, clip := range s.Clips {
		sheet, name := sheets[clip.Sprite], cmp.Or(clip.Name, s.Name)
		if sheet == nil {
			continue
		}
		if _, found := sheet.Clip(name); !found {
			p := chartbuild.Problem{Line: s.LineOf("clip")}
			p.Where = "state " + cmp.Or(strings.Join(path, "/"), "(root)")
			p.Text = fmt.Sprintf("the sheet has no clip %q%s", name, suggest.Hint(name, sheet.Clips()))
			problems = append(problems, p)
		}
	}
	for _, child := range s.States {
		problems = append(problems, missingClips(child, append(path, child.Name), sheets)...)
	}
	return problems
}
