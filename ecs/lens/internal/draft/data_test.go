package draft

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/internal/chartdoc"
)

func TestTypedDataReadsBackAsItIsShown(t *testing.T) {
	assert.Equal(t, "30..1.5s", DelayText(ParseDelay("30 .. 1500ms")))
	for text, want := range map[string]any{"": nil, "3": 3, "3.0": 3.0, "true": true, `"3"`: "3", "left": "left", "[1]": "[1]"} {
		assert.Equal(t, want, ParsePayload(text))
	}
	const text = `"damage": 12, "box": [1.0, {"a": "b"}]`
	meta, err := ParseMeta(text)
	require.NoError(t, err)
	assert.Equal(t, text, chartdoc.MetaText(meta))
	_, err = ParseMeta("damage = 12")
	assert.ErrorContains(t, err, `meta is written as in "damage": 12`)
	_, err = ParseSpan("soon")
	assert.ErrorContains(t, err, "neither ticks nor a duration")
}
