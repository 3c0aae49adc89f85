package draft

import (
	"fmt"
	"time"

	"github.com/stance/stance/internal/chartdoc"
)

// ParseSpan reads ticks (12) or a duration (1.5s). No text is 0.
func ParseSpan(text string) (chartdoc.Span, error) {
	if ticks, err := ParseWhole(text); err == nil {
		return chartdoc.Span{Ticks: ticks}, nil
	}
	duration, err := time.ParseDuration(text)
	if err != nil {
		return chartdoc.Span{}, fmt.Errorf("%q is neither ticks nor a duration such as 1.5s", text)
	}
	return chartdoc.Span{Duration: duration}, nil
}

// ParsePayload reads a bool, a number or a string in quotes. Any other text is a string, and no text is nil.
func ParsePayload(text string) any {
	if text == "" {
		return nil
	}
	if meta, _ := chartdoc.ParseMeta(`"payload": ` + text); len(meta) == 1 {
		switch value := meta[0].Value; value.(type) {
		case bool, int, float64, string:
			return value
		}
	}
	return text
}
