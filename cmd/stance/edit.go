package main

import (
	"bytes"
	"flag"
	"fmt"
	"image/png"
	"io"
	"os"

	"github.com/stance/stance/ecs/lens"
	"github.com/stance/stance/internal/chartdoc"
)

func editCommand(flags *flag.FlagSet) action {
	out := flags.String("screenshot", "", "draw one frame to this PNG `file` and exit, leaving the chart as it is")
	return func(files []string, _ io.Writer) error {
		if *out == "" {
			return lens.Edit(files[0])
		}
		return screenshot(files[0], *out)
	}
}

func screenshot(chart, out string) error {
	if data, err := chartdoc.ReadFile(chartdoc.OpenPath, out); err == nil && len(data) > 0 && !bytes.HasPrefix(data, []byte("\x89PNG")) {
		return fmt.Errorf("stance edit: %s is not a PNG file, so the screenshot will not replace it", out)
	}
	shot, err := lens.EditorScreenshot(chart)
	if err != nil {
		return err
	}
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, shot); err != nil {
		return err
	}
	return os.WriteFile(out, encoded.Bytes(), 0o644)
}
