package atlas_test

import (
	"fmt"
	"image"
	"image/color"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stance/stance/assets/atlas"
	"github.com/stance/stance/internal/sheettest"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const heroPage = "daghi ebjkl fcm.."

func textFile(text string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(text)} }

func loadClips(t *testing.T, files fstest.MapFS, name string) map[string][]string {
	t.Helper()
	sheet, err := atlas.Load(files, name)
	require.NoError(t, err)
	return sheettest.Clips(sheet)
}

func TestLoadGivesUprightFramesInEveryFormat(t *testing.T) {
	for _, name := range samples {
		files := fstest.MapFS{"art/atlas": textFile(sample(t, name)), "art/hero.png": sheettest.File(heroPage)}
		assert.Equal(t, map[string][]string{"run": {"ghi jkl", "abc def"}, "idle": {"m"}}, loadClips(t, files, "art/atlas"), name)
	}
}

func TestEachWayOfTurningIsUndoneAcrossPages(t *testing.T) {
	files := fstest.MapFS{
		"atlas": textFile("1.png\na\nindex:0\nrotate:true\nbounds:0,0,3,2\n\n2.png\na\nindex:1\nrotate:180\nbounds:0,0,3,2\n"),
		"1.png": sheettest.File("cf be ad"),
		"2.png": sheettest.File("lkj ihg"),
	}
	assert.Equal(t, []string{"abc def", "ghi jkl"}, loadClips(t, files, "atlas")["a"])
}

func TestRelatedFilesAreFurtherPages(t *testing.T) {
	const pack = `{"frames": {%q: {` + dot + `}}, "animations": {"run": ["x", "y"]}, "meta": {"related_multi_packs": [%q]}}`
	files := fstest.MapFS{
		"art/0.json": textFile(fmt.Sprintf(pack, "x", "1.json")), "art/0.png": sheettest.File("x"),
		"art/1.json": textFile(fmt.Sprintf(pack, "y", "0.json")), "art/1.png": sheettest.File("y"),
	}
	assert.Equal(t, map[string][]string{"run": {"x", "y"}}, loadClips(t, files, "art/1.json"))

	delete(files, "art/0.json")
	_, err := atlas.Load(files, "art/1.json")
	assert.ErrorContains(t, err, "atlas: art/1.json: related file art/0.json: ")
}

func TestTheImageIsFoundAfterAMoveOrARename(t *testing.T) {
	for written, want := range map[string]string{
		"../other.png": "o", `C:\\work\\beside.png`: "b", "beside.png?v=2": "b", "BESIDE.PNG": "b", "gone.png": "h", "wide.png": "h", "": "h",
	} {
		files := fstest.MapFS{
			"art/hero.json": textFile(`{"frames": {"a": {` + dot + `}}, "meta": {"size": {"w": 1, "h": 1}, "image": "` + written + `"}}`),
			"other.png":     sheettest.File("o"), "art/beside.png": sheettest.File("b"),
			"art/hero.png": sheettest.File("h"), "art/wide.png": sheettest.File("ww"),
		}
		assert.Equal(t, []string{want}, loadClips(t, files, "art/hero.json")["a"], written)
	}
}

func TestAMissingPageIsNotTakenForTheImageNamedAfterTheAtlas(t *testing.T) {
	files := fstest.MapFS{
		"a.atlas": textFile("a.png\nx\nbounds:0,0,1,1\n\na2.png\ny\nbounds:0,0,1,1"), "a.png": sheettest.File("x"),
	}
	_, err := atlas.Load(files, "a.atlas")
	assert.ErrorContains(t, err, "image a2.png: file does not exist")
}

func TestAPremultipliedPageIsNotMultipliedTwice(t *testing.T) {
	img := image.NewNRGBA(image.Rect(0, 0, 1, 1))
	img.SetNRGBA(0, 0, color.NRGBA{R: 128, G: 64, A: 128})
	sheet := atlas.MustLoad(fstest.MapFS{"a": textFile("a.png\npma:true\nb\nbounds:0,0,1,1"), "a.png": sheettest.PNG(img)}, "a")
	assert.Equal(t, color.NRGBA{R: 255, G: 128, A: 128}, sheet.Image().At(0, 0))
}

func TestAnImageThatDoesNotFitIsRefused(t *testing.T) {
	whole := sheettest.File(heroPage).Data
	for _, c := range []struct {
		sample string
		image  []byte
		want   string
	}{
		{"hero.json", nil, "image hero.png: file does not exist"},
		{"hero.json", sheettest.File("a").Data, "image hero.png: it is 1×1, but the atlas is for one of 5×3"},
		{"hero.xml", sheettest.File("a").Data, `frame "run0010", at (0,0)-(2,3), is outside the 1×1 image hero.png`},
		{"hero.xml", whole[:len(whole)-30], "image hero.png: png: "},
	} {
		files := fstest.MapFS{"sheet": textFile(sample(t, c.sample))}
		if c.image != nil {
			files["hero.png"] = &fstest.MapFile{Data: c.image}
		}
		_, err := atlas.Load(files, "sheet")
		assert.ErrorContains(t, err, "atlas: sheet: "+c.want)
	}
}

// BenchmarkLoad reads atlases of 64×64 frames, of which every other is rotated.
func BenchmarkLoad(b *testing.B) {
	for _, format := range []struct{ name, head, frame, between, tail string }{
		{"json", `{"frames": [`, `{"filename": "run_%d", "frame": {"x": %d, "y": %d, "w": 64, "h": 64}, "rotated": %t}`, ",", "]}"},
		{"xml", "<TextureAtlas>", `<SubTexture name="run_%d" x="%d" y="%d" width="64" height="64" rotated="%t"/>`, "\n", "</TextureAtlas>"},
		{"gdx", "atlas.png\n", "run\nindex:%d\nbounds:%d,%d,64,64\nrotate:%t", "\n", ""},
	} {
		for _, count := range []int{100, 1000} {
			frames := make([]string, count)
			for i := range frames {
				frames[i] = fmt.Sprintf(format.frame, i, i%20*64, i/20*64, i%2 == 0)
			}
			files := fstest.MapFS{
				"atlas":     textFile(format.head + strings.Join(frames, format.between) + format.tail),
				"atlas.png": sheettest.PNG(image.NewNRGBA(image.Rect(0, 0, 20*64, count/20*64))),
			}
			b.Run(fmt.Sprintf("%s/%d", format.name, count), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					atlas.MustLoad(files, "atlas")
				}
			})
		}
	}
}
