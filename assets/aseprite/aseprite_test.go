package aseprite_test

import (
	"bytes"
	"image"
	"image/png"
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stance/stance/assets/aseprite"
	"github.com/stance/stance/component"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi/features/math"
	"golang.org/x/text/encoding/unicode"
)

func fixture(t testing.TB) string {
	t.Helper()
	data, err := os.ReadFile("testdata/padded.json")
	require.NoError(t, err)
	return string(data)
}

func decode(t *testing.T, text string) *component.Sheet {
	t.Helper()
	sheet, err := aseprite.Decode(strings.NewReader(text))
	require.NoError(t, err)
	return sheet
}

func eachFrame[T any](t *testing.T, sheet *component.Sheet, read func(*component.SpriteData) T) (all []T) {
	t.Helper()
	s := component.NewSprite(sheet)
	require.NoError(t, s.Play(""))
	for ; !s.Done(); s.Advance(s.Frame().Duration) {
		all = append(all, read(&s))
	}
	return all
}

func sliceWidths(t *testing.T, sheet *component.Sheet, name string) []float64 {
	return eachFrame(t, sheet, func(s *component.SpriteData) float64 {
		slice, _ := s.Slice(nil, name)
		return slice.Max.X - slice.Min.X
	})
}

func frameEvents(t *testing.T, sheet *component.Sheet) [][]string {
	return eachFrame(t, sheet, func(s *component.SpriteData) []string { return s.TakeEvents(nil) })
}

func TestInnerPaddingAndEmptyFramesAreTakenOff(t *testing.T) {
	frames := decode(t, fixture(t)).Frames()
	require.Len(t, frames, 4)
	assert.Equal(t, component.Frame{
		Rect: image.Rect(2, 2, 8, 10), Offset: image.Pt(5, 8), Canvas: image.Pt(16, 16),
		Pivot: math.NewVec2(8, 16), HasPivot: true, Duration: 50 * time.Millisecond,
	}, frames[0])
	assert.True(t, frames[1].Rect.Empty())
	assert.True(t, frames[2].Rect.Empty())
	assert.Equal(t, frames[0].Rect, frames[3].Rect)
	assert.Equal(t, math.NewVec2(3, 5), frames[3].Pivot, "the centre of a slice with no pivot")
}

func TestSliceKeysHoldUntilTheNextAndZeroWidthHides(t *testing.T) {
	assert.Equal(t, []float64{0, 4, 0, 6}, sliceWidths(t, decode(t, fixture(t)), "hitbox"))
}

func TestCelUserDataSendsEvents(t *testing.T) {
	assert.Equal(t, [][]string{nil, {"step", "dust"}, nil, nil}, frameEvents(t, decode(t, fixture(t))))
}

func TestFilesAsPeopleSaveThemReadTheSame(t *testing.T) {
	clean := fixture(t)
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	require.NoError(t, err)
	for _, text := range []string{"\uFEFF" + strings.ReplaceAll(clean, "\n", "\r\n"), utf16, strings.Replace(clean, `"2"`, `2`, 1)} {
		sheet := decode(t, text)
		assert.Equal(t, decode(t, clean).Frames(), sheet.Frames())
		assert.Equal(t, []int{2, 1, 0, 1, 2}, shown(t, sheet, "swing"))
	}
}

func TestDamageIsNamed(t *testing.T) {
	for _, c := range [][3]string{
		{`"duration": 50`, `"duration": 50,`, "line 2: not valid JSON"},
		{`"duration": 60`, `"duration": "60"`, "frames[1]: duration cannot be this string"},
		{`"duration": 60`, `"duration": 0`, `frame 1 ("same"): it needs a "duration"`},
		{`"duration": 60`, `"rotated": true`, "rotated"},
		{`"frame": { "x": 0`, `"frame": { "x": -1`, "negative"},
		{`"frame": { "x": 0`, `"frame": { "x": 90`, "outside the 16×12 sheet"},
		{`"w": 10`, `"w": 11`, `"frame" is 11×12`},
		{`"pingpong_reverse"`, `"sideways"`, `tag "swing": direction "sideways"`},
		{`"2"`, `"-2"`, "repeat -2"},
		{`"from": 0,`, ``, `needs "from" and "to"`},
		{`"frames"`, `"pictures"`, `there are no "frames"`},
		{`"frameTags": [`, `"frameTags": 3, "x": [`, "frameTags must be a list"},
		{`{`, strings.Repeat(" ", 16<<20), "limit of 16 MiB"},
		{`"frames": {`, `"frames": [` + strings.Repeat("{},", 70000) + `{}], "x": {`, "limit of 65536"},
	} {
		_, err := aseprite.Decode(strings.NewReader(strings.Replace(fixture(t), c[0], c[1], 1)))
		assert.ErrorContains(t, err, c[2])
	}
}

func blankPNG(t *testing.T, w, h int) *fstest.MapFile {
	var data bytes.Buffer
	require.NoError(t, png.Encode(&data, image.NewNRGBA(image.Rect(0, 0, w, h))))
	return &fstest.MapFile{Data: data.Bytes()}
}

func TestLoadFindsTheImage(t *testing.T) {
	for written, at := range map[string]string{
		`padded.png`: "art/padded.png", `../png/a.png`: "png/a.png", `C:\\Users\\art\\a.png`: "art/a.png",
		`/home/art/a.png`: "art/a.png", `../../../a.png`: "art/a.png", ``: "art/hero.png",
		`renamed.png`: "art/hero.png", `C:\\art\\sheet.png`: "art/hero.png", `Padded.PNG`: "art/padded.png",
		`D:\\game\\images\\a.png`: "images/a.png", `../../export/a.png`: "art/export/a.png", `.`: "art/hero.png",
	} {
		sheet, err := aseprite.Load(fstest.MapFS{
			"art/hero.json": {Data: []byte(strings.Replace(fixture(t), "padded.png", written, 1))},
			at:              blankPNG(t, 16, 12),
		}, "art/hero.json")
		require.NoError(t, err, written)
		assert.Equal(t, image.Rect(0, 0, 16, 12), sheet.Image().Bounds())
	}
}

func TestLoadNamesAMissingOrStaleImage(t *testing.T) {
	files := fstest.MapFS{"hero.json": {Data: []byte(fixture(t))}}
	_, err := aseprite.Load(files, "hero.json")
	assert.ErrorIs(t, err, fs.ErrNotExist)
	files["padded.png"] = blankPNG(t, 32, 12)
	assert.PanicsWithError(t,
		"aseprite: hero.json: image padded.png: it is 32×12, but the JSON is for one of 16×12: export the two together",
		func() { aseprite.MustLoad(files, "hero.json") })
}

func TestLoadPassesOverAnImageOfAnotherSize(t *testing.T) {
	files := fstest.MapFS{"hero.json": {Data: []byte(fixture(t))}, "padded.png": blankPNG(t, 32, 12), "hero.png": blankPNG(t, 16, 12)}
	assert.Equal(t, image.Rect(0, 0, 16, 12), aseprite.MustLoad(files, "hero.json").Image().Bounds())

	files["padded.png"] = &fstest.MapFile{Data: blankPNG(t, 16, 12).Data[:40]}
	_, err := aseprite.Load(files, "hero.json")
	assert.ErrorContains(t, err, "image padded.png: ", "a damaged image is reported, not passed over")
}

func TestLineBreaksAndTabsInUserDataAreRead(t *testing.T) {
	for _, gap := range []string{"\n", "\r\n", "\n\t", `\n`, `, \"a\\\", ` + "\n"} {
		text := strings.Replace(fixture(t), "step, Event", "step"+gap+"Event", 1)
		assert.Equal(t, [][]string{nil, {"step", "dust"}, nil, nil}, frameEvents(t, decode(t, text)))
	}
	_, err := aseprite.Decode(strings.NewReader("{\"a\": \"one\ntwo\",\n?}"))
	assert.ErrorContains(t, err, "line 3: not valid JSON")
}

func TestAnAtlasIsSentToPackageAtlas(t *testing.T) {
	for _, text := range []string{
		`{"frames": {"a.png": {"frame": {"x": 0, "y": 0, "w": 4, "h": 4}, "rotated": true}}, "meta": {"scale": 1}}`,
		`{"textures": [{"image": "a.png", "frames": []}]}`,
		`<TextureAtlas imagePath="a.png"></TextureAtlas>`,
		"\nhero.png\nsize: 64, 64\n",
	} {
		_, err := aseprite.Decode(strings.NewReader(text))
		assert.ErrorContains(t, err, "package atlas", text)
	}
}
