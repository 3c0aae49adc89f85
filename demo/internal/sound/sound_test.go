package sound

import (
	"bytes"
	"encoding/binary"
	"io/fs"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/assets"
)

func TestEverySoundIsAudibleUnclippedAndBeginsAndEndsInSilence(t *testing.T) {
	for name, voices := range sounds {
		data := render(voices)
		samples := make([]float32, len(data)/4)
		require.NoError(t, binary.Read(bytes.NewReader(data), binary.LittleEndian, samples))
		peak := max(slices.Max(samples), -slices.Min(samples))
		assert.True(t, peak > 0.05 && peak < 1, "%s peaks at %v", name, peak)
		assert.Zero(t, samples[0], name)
		assert.InDelta(t, 0, samples[len(samples)-1], 0.001, name)
	}
}

func TestEverySoundThatAChartNamesExists(t *testing.T) {
	files, err := fs.Glob(assets.FS, "versus/*.chart.json")
	require.NoError(t, err)
	named := 0
	for _, file := range files {
		data, err := assets.FS.ReadFile(file)
		require.NoError(t, err)
		for _, match := range regexp.MustCompile(`"sound": "(\w+)"`).FindAllSubmatch(data, -1) {
			assert.Contains(t, sounds, string(match[1]), file)
			named++
		}
	}
	assert.Positive(t, named)
}

func TestASpeakerWithNoDevicePlaysNothing(t *testing.T) {
	assert.Nil(t, new(Speaker).Play("gong"))
}
