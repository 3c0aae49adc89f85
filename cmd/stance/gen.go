package main

import (
	"bytes"
	"cmp"
	"flag"
	"fmt"
	"go/build"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/stance/stance/internal/chartdoc"
	"github.com/stance/stance/internal/chartgen"
)

func genCommand(flags *flag.FlagSet) action {
	out := flags.String("o", "", "the `file` to write, or - for standard output (default NAME_chart.go here, for NAME.chart.json)")
	pkg := flags.String("package", "", "the package's `name` (default that of the Go files beside the output, or main)")
	prefix := flags.String("prefix", "", "the `text` that each name begins with (default the chart's name)")
	return func(files []string, stdout io.Writer) error {
		doc, err := parseSound(files[0])
		if err != nil {
			return err
		}
		path := cmp.Or(*out, generatedName(files[0]))
		source, err := chartgen.Source(doc, cmp.Or(*pkg, packageIn(filepath.Dir(path))), cmp.Or(*prefix, chartgen.Prefix(doc.Name)))
		if err == nil {
			err = writeGenerated(path, source, stdout)
		}
		if err != nil {
			return fmt.Errorf("stance gen: %w", err)
		}
		return nil
	}
}

func generatedName(file string) string {
	name := strings.TrimSuffix(strings.TrimSuffix(filepath.Base(file), ".json"), ".chart")
	// Go ignores a file whose name begins with _ or a dot.
	return strings.TrimLeft(name+"_chart.go", "_.")
}

func packageIn(dir string) string {
	found, _ := build.ImportDir(dir, 0) // after an error it has the name, if there is one
	return cmp.Or(found.Name, "main")
}

func writeGenerated(path string, source []byte, stdout io.Writer) error {
	if path == "-" {
		_, err := stdout.Write(source)
		return err
	}
	if old, err := os.ReadFile(path); err == nil && len(old) > 0 && !bytes.HasPrefix(old, []byte(chartgen.Header)) {
		return fmt.Errorf("%s was not written by stance gen, and is left as it is; choose another file with -o", path)
	}
	return chartdoc.WriteFile(path, source)
}
