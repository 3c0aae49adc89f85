package anysheet

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestOpenReadsEveryKindWithOrWithoutItsImage(t *testing.T) {
	t.Chdir(t.TempDir())
	const rect = `"frame": {"x": 0, "y": 0, "w": 1, "h": 1}`
	var pixel bytes.Buffer
	require.NoError(t, png.Encode(&pixel, image.NewNRGBA(image.Rect(0, 0, 1, 1))))
	for name, text := range map[string]string{
		"export": `{"frames": [{` + rect + `, "duration": 50}], "meta": {"frameTags": [{"name": "run", "from": 0, "to": 0}]}}`,
		"packed": `{"frames": {"run_1.png": {` + rect + `}}}`,
		"xml":    `<TextureAtlas><SubTexture name="run1" width="1" height="1"/></TextureAtlas>`,
		"gdx":    "gdx.png\nrun\nbounds: 0,0,1,1\n",
	} {
		require.NoError(t, os.WriteFile(name, []byte(text), 0o644))
		sheet, err := Open(name)
		require.NoError(t, err, name)
		assert.Equal(t, []string{"run"}, sheet.Clips(), name)
		assert.Nil(t, sheet.Image(), name)

		require.NoError(t, os.WriteFile(name+".png", pixel.Bytes(), 0o644))
		sheet, err = Open(name)
		require.NoError(t, err, name)
		assert.NotNil(t, sheet.Image(), name)
	}
}

func TestTheErrorIsFromTheReaderThatTheFileIsMeantFor(t *testing.T) {
	t.Chdir(t.TempDir())
	for text, want := range map[string]string{
		`{"frames": [{"duration": 50}]}`: "aseprite: ",
		"\x00\x00\x00\x00\xE0\xA5\x00":   "aseprite: ",
		`{"frames": [{}]}`:               "atlas: ",
		`<TextureAtlas>`:                 "atlas: ",
	} {
		require.NoError(t, os.WriteFile("sheet", []byte(text), 0o644))
		_, err := Open("sheet")
		assert.ErrorContains(t, err, want, text)
	}
}
