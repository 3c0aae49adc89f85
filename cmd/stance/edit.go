package main

import (
	"bytes"
	"flag"
	"fmt"
	"image/png"
	"io"
	"os"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs/lens"
	"github.com/stance/stance/internal/anysheet"
	"github.com/stance/stance/internal/chartdoc"
)

func editCommand(flags *flag.FlagSet) action {
	out := flags.String("screenshot", "", "draw one frame to this PNG `file` and exit, leaving the chart as it is")
	paths := sheetFlag(flags, "check clips against this sheet `file`, and play them; for another sprite, add -sheet SPRITE=FILE")
	return func(files []string, _ io.Writer) error {
		options := lens.EditOptions{Sheets: map[string]*component.Sheet{}}
		for sprite, path := range paths {
			sheet, err := anysheet.Open(path)
			if err != nil {
				return fmt.Errorf("stance edit: sheet %s: %w", path, err)
			}
			options.Sheets[sprite] = sheet
		}
		if *out == "" {
			return options.Edit(files[0])
		}
		return screenshot(options, files[0], *out)
	}
}

func screenshot(options lens.EditOptions, chart, out string) error {
	if data, err := chartdoc.ReadFile(chartdoc.OpenPath, out); err == nil && len(data) > 0 && !bytes.HasPrefix(data, []byte("\x89PNG")) {
		return fmt.Errorf("stance edit: %s is not a PNG file, so the screenshot will not replace it", out)
	}
	shot, err := options.Screenshot(chart)
	if err != nil {
		return err
	}
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, shot); err != nil {
		return err
	}
	return os.WriteFile(out, encoded.Bytes(), 0o644)
}
