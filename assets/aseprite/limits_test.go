package aseprite_test

import (
	"encoding/binary"
	"image"
	"runtime"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/stance/stance/assets/aseprite"
	"github.com/stance/stance/internal/asefile"
	"github.com/stance/stance/internal/asewrite"
	"github.com/stretchr/testify/assert"
)

// claimed is a cel that says it is a square of this side, with so many bytes of nonsense.
func claimed(layer, side, bytes int) asefile.Cel {
	grid := asefile.Grid{Size: image.Pt(side, side), Data: make([]byte, bytes), Compressed: true}
	return asefile.Cel{Layer: layer, Opacity: 255, Content: &asefile.Content{Grid: grid}}
}

// assertQuickRefusal requires an error that names the file and the cause, and comes
// before any large allocation.
func assertQuickRefusal(t *testing.T, data []byte, cause string) {
	t.Helper()
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := aseprite.Load(fstest.MapFS{"hero.ase": {Data: data}}, "hero.ase")
	runtime.ReadMemStats(&after)
	assert.ErrorContains(t, err, "aseprite: hero.ase: ")
	assert.ErrorContains(t, err, cause)
	assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(16<<20), cause)
}

func TestWrongOrOversizedRawFilesAreRefusedQuickly(t *testing.T) {
	huge := image.Pt(8192, 8192)
	for cause, change := range map[string]func(*asefile.File){
		"canvas: 65535×65535 pixels are over the limit": func(f *asefile.File) { f.Size = image.Pt(65535, 65535) },
		"0 frames of 1×1 pixels are no sprite":          func(f *asefile.File) { f.Frames = nil },
		"8, 16 or 32 bits, not 24":                      func(f *asefile.File) { f.Mode = 3 },
		`layer "body" has the unknown blend mode 19`:    func(f *asefile.File) { f.Layers[0].Blend = 19 },
		`layer "body" is of the unknown type 3`:         func(f *asefile.File) { f.Layers[0].Kind = 3 },
		`layer "hat" is in a group that is not there`:   func(f *asefile.File) { f.Layers[1].Parent = 0 },
		`layer "body": it cannot hold a cel of type 2`:  func(f *asefile.File) { f.Layers[0].Kind = asefile.GroupLayer },
		"limit of 4096 layers":                          func(f *asefile.File) { f.Layers = slices.Repeat(f.Layers, 2049) },
		"a cel is on layer 7":                           func(f *asefile.File) { f.Frames[0].Cels[0].Layer = 7 },
		`layer "body" has two cels`:                     func(f *asefile.File) { f.Frames[0].Cels = slices.Repeat(f.Frames[0].Cels, 2) },
		`tag "run" ends at frame 0`:                     func(f *asefile.File) { f.Tags = []asefile.Tag{{Name: "run", From: 1}} },
		`frame 0: layer "body": its pixels are damaged`: func(f *asefile.File) { f.Frames[0].Cels[0] = claimed(0, 1, 20) },
		"more than its size has room for":               func(f *asefile.File) { f.Frames[0].Cels[0].Data = make([]byte, 8) },
		"20 bytes are too few":                          func(f *asefile.File) { f.Frames[0].Cels[0] = claimed(0, 8192, 20) },
		`layer "body": 9000×9000 pixels are over`:       func(f *asefile.File) { f.Frames[0].Cels[0] = claimed(0, 9000, 400_000) },
		"the frames are over the limit": func(f *asefile.File) {
			f.Size, f.Frames = huge, []asefile.Frame{{Cels: []asefile.Cel{claimed(0, 8192, 300_000)}}, f.Frames[0]}
		},
		"the layers of all frames are over the limit": func(f *asefile.File) {
			big := claimed(0, 8192, 300_000)
			for range 9 {
				f.Frames = append(f.Frames, asefile.Frame{Cels: []asefile.Cel{big, strip(1, 0, red)}})
			}
		},
		"the tilesets are over the limit": func(f *asefile.File) {
			f.Tilesets = map[uint32]asefile.Tileset{0: {TileSize: huge, Grid: asefile.Grid{Size: image.Pt(8192, 2*8192)}}}
		},
		"limit of 64 groups": func(f *asefile.File) {
			for i := range 66 {
				f.Layers = append(f.Layers, asefile.Layer{Kind: asefile.GroupLayer, Parent: i + 1})
			}
			f.Layers[2].Parent = asefile.NoParent
		},
		`tag "all": with the repeats of the tags in it`: func(f *asefile.File) {
			f.Frames = make([]asefile.Frame, 3)
			f.Tags = []asefile.Tag{{Name: "all", To: 2}, {To: 1, Repeat: 65535}, {Repeat: 65535}}
		},
	} {
		file := sprite(1, plainLayers("body", "hat"), []asefile.Cel{strip(0, 0, red)})
		change(file)
		assertQuickRefusal(t, asewrite.Encode(file), cause)
	}
}

func TestDamagedBytesOfARawFileAreNamed(t *testing.T) {
	const frame, chunk = asefile.HeaderBytes, asefile.HeaderBytes + asefile.FrameHeaderBytes
	clean := asewrite.Encode(sprite(1, plainLayers("body"), []asefile.Cel{strip(0, 0, red)}))
	for _, c := range []struct {
		at    int
		value uint32
		cause string
	}{
		{0, 1 << 30, "over the limit of 128 MiB"},
		{frame, 1 << 30, "frame 0: the file is cut short"},
		{frame + 4, 0, "frame 0: its header is damaged"},
		{frame + 12, 1 << 31, "does not fit in the frame"},
		{chunk, 0, "chunk 0 of 2 is damaged"},
		{chunk, 10, "chunk 0, of type 0x2004, is damaged"},
		{len(clean) - 4, 0, "invalid checksum"},
	} {
		data := slices.Clone(clean)
		binary.LittleEndian.PutUint32(data[c.at:], c.value)
		assertQuickRefusal(t, data, c.cause)
	}
	assertQuickRefusal(t, nil, "the file is empty")
}
