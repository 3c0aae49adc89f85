package main

import (
	"errors"
	"flag"
	"io"

	"github.com/stance/stance/internal/diagram"
)

func exportCommand(flags *flag.FlagSet) action {
	draw := diagram.Mermaid
	flags.Func("format", "the `format` to write to standard output: mermaid (the default), dot or svg", func(format string) error {
		switch format {
		case "mermaid":
			draw = diagram.Mermaid
		case "dot":
			draw = diagram.DOT
		case "svg":
			draw = diagram.SVG
		default:
			return errors.New("use mermaid, dot or svg")
		}
		return nil
	})
	return func(files []string, stdout io.Writer) error {
		doc, err := parseSound(files[0])
		if err == nil {
			_, err = io.WriteString(stdout, draw(doc))
		}
		return err
	}
}
