package main

import (
	"errors"
	"flag"
	"io"

	"github.com/stance/stance/internal/diagram"
)

func exportCommand(flags *flag.FlagSet) action {
	draw := diagram.Mermaid
	flags.Func("format", "the `language` to write to standard output: mermaid (the default) or dot", func(format string) error {
		switch format {
		case "mermaid":
			draw = diagram.Mermaid
		case "dot":
			draw = diagram.DOT
		default:
			return errors.New("use mermaid or dot")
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
