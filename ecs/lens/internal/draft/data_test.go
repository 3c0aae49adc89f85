package draft

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/internal/chartdoc"
)

func TestTypedDataReadsBackAsItIsShown(t *testing.T) {
	assert.Equal(t, "30..1.5s", ParseDelay("30 .. 1500ms").String())
	for text, want := range map[string]any{"": nil, "3": 3, "3.0": 3.0, "true": true, `"3"`: "3", "left": "left", "[1]": "[1]"} {
		assert.Equal(t, want, ParsePayload(text))
	}
	for text, want := range map[string]string{"12": "12", "12.0": "12.0", "thud": `"thud"`, `[1.0,{"a":"b"}]`: `[1.0, {"a": "b"}]`} {
		value, err := ParseDatum(text)
		require.NoError(t, err)
		assert.Equal(t, want, chartdoc.ValueText(value))
	}
	_, err := ParseDatum("[1, 2")
	assert.ErrorContains(t, err, "close what you opened")
	_, err = ParseSpan("soon")
	assert.ErrorContains(t, err, "neither ticks nor a duration")
}
