package draft

import (
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/stance/stance/internal/chartdoc"
)

var (
	spelledTicks   = regexp.MustCompile(`(?i)^(\d+) ?(?:ticks?|frames?)$`)
	spelledSeconds = regexp.MustCompile(`^([\d.]+) ?(?:s|(?i:secs?|seconds?))$`)
)

// ParseSpan reads ticks (12, 12 ticks) or a duration (1.5s, 2 seconds, 500 ms). No text is 0.
func ParseSpan(text string) (chartdoc.Span, error) {
	if ticks, err := ParseWhole(spelledTicks.ReplaceAllString(text, "$1")); err == nil {
		return chartdoc.Span{Ticks: ticks}, nil
	}
	duration, err := time.ParseDuration(strings.Replace(spelledSeconds.ReplaceAllString(text, "${1}s"), " ms", "ms", 1))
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
