package atlas_test

import (
	"bytes"
	"testing"
	"testing/fstest"

	"github.com/stance/stance/assets/atlas"
	"github.com/stance/stance/internal/sheettest"
	"github.com/stretchr/testify/require"
)

func FuzzJSON(f *testing.F) {
	f.Add([]byte(`{"frames": {"a": {` + dot + `, "anchor": {"x": 1}}}, "animations": {"b": ["a"]}, "meta": {"related_multi_packs": ["hero"]}}`))
	fuzz(f, "hero.json", "hero-phaser.json")
}

func FuzzSparrow(f *testing.F) { fuzz(f, "hero.xml") }

func FuzzGDX(f *testing.F) { fuzz(f, "hero.atlas", "hero-old.atlas") }

// fuzz holds that any file gives an error or a sheet, and that Load and Decode
// agree about the sheet.
func fuzz(f *testing.F, seeds ...string) {
	for _, name := range seeds {
		data := []byte(sample(f, name))
		f.Add(data)
		for _, damaged := range sheettest.Damage(data, 200) {
			f.Add(damaged)
		}
	}
	page := sheettest.File(heroPage)
	f.Fuzz(func(t *testing.T, data []byte) {
		decoded, decodeErr := atlas.Decode(bytes.NewReader(data))
		loaded, err := atlas.Load(fstest.MapFS{"hero": {Data: data}, "hero.png": page}, "hero")
		if err != nil {
			require.ErrorContains(t, err, "atlas: hero: ")
			return
		}
		require.NoError(t, decodeErr)
		require.Equal(t, clipFrames(decoded), clipFrames(loaded))
		stored := decoded.Frames()
		for i, frame := range loaded.Frames() {
			require.Zero(t, frame.Turns)
			require.Equal(t, stored[i].Canvas, frame.Canvas)
			require.Equal(t, stored[i].Rect.Dx()*stored[i].Rect.Dy(), frame.Rect.Dx()*frame.Rect.Dy())
		}
	})
}
