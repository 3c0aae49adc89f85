package chartdoc

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestVersionTwoFixtureReadsWithItsValues(t *testing.T) {
	data, err := os.ReadFile("../../assets/chartfile/testdata/v2.chart.json")
	require.NoError(t, err)
	d := parsed(t, string(data))
	assert.Equal(t, "The gate of the second level.", d.Root.Note)
	assert.Equal(t, "Only the lever opens it.\nThe key is a decoy.", state(d, "shut").Note)
	assert.Equal(t, string(data), marshalled(t, d))
}

func TestAFileIsWrittenWithTheLowestVersionThatHasItsKeys(t *testing.T) {
	d := parsed(t, fixture(t))
	state(d, "attack").Note = "Too slow?"
	noted := marshalled(t, d)
	assert.Contains(t, noted, `"version": 2,`)

	d = parsed(t, noted)
	state(d, "attack").Note = ""
	assert.Equal(t, fixture(t), marshalled(t, d))

	d = parsed(t, strings.Replace(noted, `"version": 2,`, `"version": 1,`, 1))
	d.Name = "edited"
	assert.Contains(t, marshalled(t, d), `"version": 2,`)
}
