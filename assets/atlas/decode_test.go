package atlas_test

import (
	"image"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stance/stance/assets/atlas"
	"github.com/stance/stance/component"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi/features/math"
	"golang.org/x/text/encoding/unicode"
)

// The samples are one atlas in each format.
var samples = []string{"hero.json", "hero-phaser.json", "hero.xml", "hero.atlas", "hero-old.atlas"}

const dot = `"frame": {"x": 0, "y": 0, "w": 1, "h": 1}`

func sample(t testing.TB, name string) string {
	data, err := os.ReadFile("testdata/" + name)
	require.NoError(t, err)
	return string(data)
}

func decode(t *testing.T, text string) *component.Sheet {
	t.Helper()
	sheet, err := atlas.Decode(strings.NewReader(text))
	require.NoError(t, err)
	return sheet
}

func clipFrames(sheet *component.Sheet) map[string][]int {
	clips := map[string][]int{}
	for _, name := range sheet.Clips() {
		clip, _ := sheet.Clip(name)
		clips[name] = clip.Frames
	}
	return clips
}

func TestEveryFormatGivesTheSameSheetHoweverItIsSaved(t *testing.T) {
	const each = 100 * time.Millisecond
	want := []component.Frame{
		{Index: 0, Rect: image.Rect(0, 0, 2, 3), Offset: image.Pt(1, 2), Canvas: image.Pt(6, 8), Duration: each, Turns: 1},
		{Index: 1, Rect: image.Rect(2, 0, 5, 2), Offset: image.Pt(0, 1), Canvas: image.Pt(6, 8), Duration: each},
		{Index: 2, Rect: image.Rect(2, 2, 3, 3), Canvas: image.Pt(1, 1), Duration: each},
	}
	for _, name := range samples {
		text := sample(t, name)
		utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.Replace(text, "UTF-8", "UTF-16", 1))
		require.NoError(t, err)
		for _, saved := range []string{text, "\uFEFF" + text, strings.ReplaceAll(text, "\n", " \r\n"), strings.ReplaceAll(text, "\n", "\r"), text + "\n\n", utf16} {
			sheet := decode(t, saved)
			assert.Equal(t, want, sheet.Frames(), name)
			assert.Equal(t, map[string][]int{"run": {1, 0}, "idle": {2}}, clipFrames(sheet), name)
		}
	}
}

func TestAnimationsTakeThePlaceOfNames(t *testing.T) {
	sheet := decode(t, `{"frames": {"a1": {`+dot+`}, "a2": {`+dot+`}, "b": {`+dot+`}},
		"animations": {"wave": ["a2", "a1", "a2"], "empty": [], "bow": ["b"]}}`)
	assert.Equal(t, []string{"wave", "bow"}, sheet.Clips())
	assert.Equal(t, []int{1, 0, 1}, clipFrames(sheet)["wave"])
}

func TestDecodeLeavesOutAnimationsThatNeedARelatedFile(t *testing.T) {
	sheet := decode(t, `{"frames": {"a": {`+dot+`}}, "animations": {"run": ["a", "b"], "idle": ["a"]},
		"meta": {"related_multi_packs": ["2.json"]}}`)
	assert.Equal(t, []string{"idle"}, sheet.Clips())
}

func TestBareNumbersPlayInOrderAndAreNamedAfterTheImage(t *testing.T) {
	sheet := decode(t, `{"frames": [{"filename": "10.png", "frame": {"x": 10}}, {"filename": 2, "frame": {"x": "2"}}],
		"meta": {"image": "art/spark.png"}}`)
	assert.Equal(t, 2, sheet.Frames()[0].Rect.Min.X)
	assert.Equal(t, map[string][]int{"spark": {0, 1}}, clipFrames(sheet))
}

func TestPivotsAreInPixelsOfTheCanvas(t *testing.T) {
	frames := decode(t, `{"frames": [
		{`+dot+`, "sourceSize": {"w": 8, "h": 4}, "pivot": {"x": 0.5, "y": 1}},
		{`+dot+`, "sourceSize": {"w": 8, "h": 4}, "pivot": {"x": 0.5, "y": 1}, "anchor": {"x": 0.25, "y": 0}}]}`).Frames()
	assert.Equal(t, math.NewVec2(4, 4), frames[0].Pivot)
	assert.Equal(t, math.NewVec2(2, 0), frames[1].Pivot)

	frames = decode(t, `<TextureAtlas>
		<SubTexture name="a0000" width="4" height="4" pivotX="1.5" pivotY="3"/>
		<SubTexture name="b0000" width="4" height="4"/>
		<SubTexture name="a0001" width="4" height="4"/></TextureAtlas>`).Frames()
	assert.False(t, frames[1].HasPivot)
	assert.True(t, frames[2].HasPivot)
	assert.Equal(t, math.NewVec2(1.5, 3), frames[2].Pivot)
}

func TestTheCanvasOfAnUntrimmedFrameIsTheFrameWhateverElseIsWritten(t *testing.T) {
	const rect = `{"x": 40, "y": 8, "w": 4, "h": 4}`
	frame := decode(t, `{"frames": [{"frame": `+rect+`, "trimmed": false, "spriteSourceSize": `+rect+`,
		"sourceSize": {"w": 4, "h": 4}, "duration": 40}]}`).Frames()[0]
	assert.Zero(t, frame.Offset)
	assert.Equal(t, 40*time.Millisecond, frame.Duration)
}

func TestBadFilesAreRefusedWithThePlaceAndTheCause(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"", "this is not an atlas"},
		{"some\nother\ntext", "this is not an atlas"},
		{"// hero\n" + sample(t, "hero.json"), "this is not an atlas"},
		{"\x89PNG\r\n", "this is an image"},
		{"\x00\x00\x00\x00\xE0\xA5", "package aseprite"},
		{`{"frames": [{` + dot + `, "duration": 100}], "meta": {"app": "https://www.aseprite.org/"}}`, "atlas: this is an Aseprite file"},
		{`{"frames": [{` + dot + `, "duration": 100}], "meta": {"frameTags": []}}`, "package aseprite"},
		{"{\n\"frames\": [", "line 2: not valid JSON"},
		{`{"states": []}`, `there are no "frames"`},
		{`{"frames": 3}`, "frames must be a list or an object"},
		{`{"frames": {"a": {}}}`, `frames["a"]: it has no "frame" rectangle`},
		{`{"textures": [{"frames": [{"rotated": 3}]}]}`, `textures[0]: frames[0]: "rotated" cannot be this number`},
		{`{"frames": [{"frame": {"w": -1}}]}`, "negative position or size"},
		{`{"frames": [{"frame": {"w": 1e30}}]}`, `"1e30" is not a number from`},
		{`{"frames": {"a": {` + dot + `}}, "animations": {"run": ["b"]}}`, `animation "run": the atlas has no frame "b"`},
		{`<plist/>`, "expected <TextureAtlas>, not <plist>"},
		{`<TextureAtlas><sprite n="a"/></TextureAtlas>`, "there is no <SubTexture>"},
		{`<TextureAtlas><SubTexture width="1" height="1"/>`, "unexpected EOF"},
		{"<TextureAtlas>\n" + `<SubTexture name="a" x="NaN" width="1" height="1"/>`, `line 2: frame "a": x: "NaN" is not a number`},
		{`<TextureAtlas><SubTexture name="a"/>`, "needs a width and a height"},
		{`<TextureAtlas><SubTexture width="1" height="1" flipX="true"/>`, "stored mirrored"},
		{"a.png\nsize: 4,4\nrun\nxy: 0,0", `line 3: "run": a libGDX region needs`},
		{"a.png\nrun\nbounds: 0,0,1", "line 3: bounds: expected 4 numbers"},
		{"a.png\nrun\nrotate: 45", `line 3: rotate: "45" is not`},
		{"a.png\n\nrun\nbounds: 0,0,1,1", "where an image's name should"},

		{strings.Repeat(" ", 16<<20+1), "over the limit of 16 MiB"},
		{"a.png\n" + strings.Repeat("a\nbounds:0,0,1,1\n", 65_537), "over the limit of 65536 frames"},
		{strings.Repeat("a.png\nsize:1,1\n\n", 257), "over the limit of 256 pages"},
		{"<TextureAtlas>" + strings.Repeat("<a>", 100), "over the limit of 32 deep"},
	} {
		_, err := atlas.Decode(strings.NewReader(c.text))
		assert.ErrorContains(t, err, c.want, "%.80q", c.text)
	}
}
