package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/stance/stance/internal/anim"
	"github.com/stance/stance/internal/chartbuild"
)

func checkCommand(flags *flag.FlagSet) action {
	paths := sheetFlag(flags, "report clips that are not in this Aseprite or atlas `file`; for another sprite, add -sheet SPRITE=FILE")
	against := art{sheets: map[string]*anim.Sheet{}}
	flags.Func("variants", "with -sheet, report clips that are missing in any of these variants, a `list` such as left,right",
		func(list string) error {
			for variant := range strings.SplitSeq(list, ",") {
				against.variants = append(against.variants, strings.TrimSpace(variant))
			}
			return nil
		})
	return func(files []string, stdout io.Writer) (err error) {
		for sprite, path := range paths {
			against.sheets[sprite], err = readSheet(path)
			if err != nil {
				return fmt.Errorf("stance check: sheet %s: %w", path, err)
			}
		}
		broken := 0
		for _, file := range files {
			if !check(file, against, stdout) {
				broken++
			}
		}
		if broken > 0 {
			return fmt.Errorf("stance check: errors in %d of %d files", broken, len(files))
		}
		return nil
	}
}

// check prints a file's problems and reports whether all of them are warnings.
func check(file string, against art, out io.Writer) bool {
	doc, err := parseFile(file)
	if err != nil {
		say(out, err.Error())
		return false
	}
	problems := append(chartbuild.Sketch(doc, nil).Problems, against.missingClips(&doc.Root, nil)...)
	chartbuild.Sort(problems, doc)
	for _, p := range problems {
		say(out, p.In(file))
	}
	return !slices.ContainsFunc(problems, func(p chartbuild.Problem) bool { return !p.Warning })
}

// sheetFlag declares -sheet, and returns the paths that it is given, by sprite.
func sheetFlag(flags *flag.FlagSet, usage string) map[string]string {
	paths := map[string]string{}
	flags.Func("sheet", usage, func(value string) error {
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
	return paths
}
