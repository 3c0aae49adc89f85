package sheets_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stance/stance/assets/sheets"
	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/sheettest"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type clips = map[string][]string

// folderOf makes files from a list such as "a.png=picture,b.png=picture".
func folderOf(list string) fstest.MapFS {
	files := fstest.MapFS{}
	for file := range strings.SplitSeq(list, ",") {
		name, picture, _ := strings.Cut(file, "=")
		files[name] = sheettest.File(picture)
	}
	return files
}

func TestFramesBecomeClipsByTheirNamesAndFolders(t *testing.T) {
	for _, c := range []struct {
		pattern, files string
		want           clips
	}{
		{"art/", "art/run_10.png=c,art/run_2.PNG=b,art/run_1.png=aa aa,art/idle.png=i,other_1.png=x", clips{"run": {"aa aa", "b", "c"}, "idle": {"i"}}},
		{".", "Run (2).png=b,Run (1).png=a,._Run (1).png=x,.cache/a.png=x,Run (1).png.import=x", clips{"Run": {"a", "b"}}},
		{"art/run*", "art/run1.png=a,art/run2.png=b,art/idle1.png=x", clips{"run": {"a", "b"}}},
		{"./art/spark", "art/spark/10.png=b,art/spark/9.png=a", clips{"spark": {"a", "b"}}},
		{"hero", "hero/run/frame_1.png=r,hero/idle/frame_1.png=i,hero/hit/0.png=h", clips{"run": {"r"}, "idle": {"i"}, "hit": {"h"}}},
		{"hero/*/*.png", "hero/left/run1.png=r,hero/left/idle1.png=i", clips{"left/run": {"r"}, "left/idle": {"i"}}},
		{"hero", "hero/run.png=a,hero/run/f1.png=b", clips{"run": {"a"}, "run/f": {"b"}}},
		{"pack [v2]", "pack [v2]/run1.png=a", clips{"run": {"a"}}},
	} {
		sheet, err := sheets.LoadFrames(folderOf(c.files), c.pattern)
		require.NoError(t, err, c.files)
		assert.Equal(t, c.want, sheettest.Clips(sheet), c.files)
	}
}

func TestStripsAreCutByTheGivenWidthOrElseByNameOrHeight(t *testing.T) {
	files := folderOf("art/attack1.png=abcd efgh,art/Run (1x2).png=ab cd,art/left/hit_strip2.png=abcdef")
	assert.Equal(t, clips{"attack1": {"ab ef", "cd gh"}, "Run": {"a c", "b d"}, "left/hit": {"abc", "def"}},
		sheettest.Clips(sheets.Must(sheets.LoadStrips(files, "art", 0))))
	assert.Equal(t, clips{"hit": {"ab", "cd", "ef"}}, sheettest.Clips(sheets.Must(sheets.LoadStrips(files, "art/left/*", 2))))

	_, err := sheets.LoadStrips(files, "art/attack1.png", 3)
	assert.ErrorContains(t, err, "image art/attack1.png: its 4×2 pixels are not a whole number of 3×2 frames")
}

// claiming returns a PNG whose header gives a size that its pixels do not have.
func claiming(side uint32) *fstest.MapFile {
	data := bytes.Clone(sheettest.File("a").Data)
	binary.BigEndian.PutUint32(data[16:], side)
	binary.BigEndian.PutUint32(data[20:], side)
	binary.BigEndian.PutUint32(data[29:], crc32.ChecksumIEEE(data[12:29]))
	return &fstest.MapFile{Data: data}
}

func TestBadFoldersAreRefusedWithTheFileAndTheCause(t *testing.T) {
	files := fstest.MapFS{
		"notes/read.txt": {},
		"cut/a.png":      {Data: sheettest.File("a").Data[:45]},
		"huge/a.png":     claiming(9000),
		"many/a.png":     claiming(8000), "many/b.png": claiming(8000), "many/c.png": claiming(8000),
	}
	for pattern, want := range map[string]string{
		"absent": "does not exist",
		"notes":  "it has no images",
		"*.png":  "it has no images",
		"[":      "syntax error in pattern",
		"cut":    "image cut/a.png: png: ",
		"huge":   "image huge/a.png: 9000×9000 pixels are over the limit",
		"many":   "over the limit of 16384×8192",
	} {
		_, framesErr := sheets.LoadFrames(files, pattern)
		_, stripsErr := sheets.LoadStrips(files, pattern, 0)
		for _, err := range []error{framesErr, stripsErr} {
			assert.ErrorContains(t, err, "sheets: "+pattern+": ")
			assert.ErrorContains(t, err, want)
		}
	}
}

// FuzzNames holds that images load as frames under any names, and that no frame
// is in two clips.
func FuzzNames(f *testing.F) {
	seed := []byte("run_1,run_02,a/run (3),a/b/4,5,hit10000,hit20000,x_strip2,y (1x1),run")
	for _, names := range append(sheettest.Damage(seed, 100), seed) {
		f.Add(string(names))
	}
	picture := sheettest.File("ab")
	f.Fuzz(func(t *testing.T, names string) {
		files := fstest.MapFS{"art/first.png": picture}
		for name := range strings.SplitSeq(names, ",") {
			if fs.ValidPath(name) {
				files["art/"+name+".png"] = picture
			}
		}
		if _, err := sheets.LoadStrips(files, "art", 0); err != nil {
			require.ErrorContains(t, err, "sheets: art: ")
		}
		sheet, err := sheets.LoadFrames(files, "art")
		require.NoError(t, err)
		used := map[int]bool{}
		for _, name := range sheet.Clips() {
			clip, _ := sheet.Clip(name)
			for _, frame := range clip.Frames {
				require.False(t, used[frame])
				used[frame] = true
			}
		}
	})
}

// BenchmarkLoad reads 64×64 frames from a grid, from files of their own, and from
// strips of ten.
func BenchmarkLoad(b *testing.B) {
	blank := func(columns, rows int) *fstest.MapFile {
		return sheettest.PNG(image.NewNRGBA(image.Rect(0, 0, 64*columns, 64*rows)))
	}
	for _, count := range []int{100, 1000} {
		files := fstest.MapFS{"grid.png": blank(10, count/10)}
		frame, strip := blank(1, 1), blank(10, 1)
		for i := range count {
			files[fmt.Sprintf("frames/run_%d.png", i)] = frame
			files[fmt.Sprintf("strips/run%d.png", i/10)] = strip
		}
		run := func(name string, load func() (*component.Sheet, error)) {
			b.Run(fmt.Sprintf("%s/%d", name, count), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					sheets.Must(load())
				}
			})
		}
		run("grid", func() (*component.Sheet, error) { return sheets.Grid{Width: 64, Height: 64}.Load(files, "grid.png") })
		run("frames", func() (*component.Sheet, error) { return sheets.LoadFrames(files, "frames") })
		run("strips", func() (*component.Sheet, error) { return sheets.LoadStrips(files, "strips", 64) })
	}
}
