package aseprite_test

import (
	"bytes"
	"image"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/stance/stance/assets/aseprite"
	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/asefile"
	"github.com/stance/stance/internal/asewrite"
	"github.com/stance/stance/internal/seeded"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func exportSeeds(t testing.TB) (seeds [][]byte) {
	for _, text := range []string{
		fixture(t),
		exportOf("a (body) #idle 0@,a (body) #run 0@,a (hat) #idle 0@,a (hat) #run 0@", "idle 1 1,run 3 3", twoLayers),
		exportOf("body_run_0,body_run_1,hat_run_0,hat_run_1", "run 0 1", twoLayers),
		exportOf("a (arm) #idle@,a (arm) #idle@,a (arm) #run 1@,a (arm) #run 0@", "idle 0 0,run 1 2", armLayers),
		exportOf("body_idle_0,hat_idle_0,body_run_0,body_run_1,hat_run_1", "idle 0 0,run 3 4", twoLayers),
		strings.Replace(exportOf("a 0@,a 1@,a 2@", "all 0 2,spin 1 2", ""), `"from":1`, `"repeat":"3","from":1`, 1),
	} {
		seeds = append(seeds, []byte(text))
	}
	return seeds
}

// rawSeeds has each colour mode, and each kind of chunk that the writer knows.
func rawSeeds() [][]byte {
	groups := wardrobe()
	groups.IsolateGroups = true
	groups.Layers[1].Blend, groups.Layers[5].Blend = asefile.Hue, asefile.SoftLight
	groups.Frames[0].Cels[0].UserData = "event:step"
	groups.Frames = append(groups.Frames, groups.Frames[0], asefile.Frame{})
	groups.Tags = []asefile.Tag{{Name: "all", To: 2}, {Name: "spin", From: 1, To: 2, Direction: asefile.PingPong, Repeat: 3}}
	groups.Slices = []asefile.Slice{{Name: "pivot", HasPivot: true, Keys: []asefile.SliceKey{{Size: image.Pt(2, 1)}}}}

	grid := func(width int, data ...byte) asefile.Cel {
		return asefile.Cel{Opacity: 200, Content: &asefile.Content{Grid: asefile.Grid{Size: image.Pt(width, 1), Data: data}}}
	}
	gray := sprite(2, plainLayers("body"), []asefile.Cel{grid(2, 9, 255, 90, 40)})
	gray.Mode = asefile.Grayscale

	tilemap := grid(2, 1, 0, 0, 0, 1, 0, 0, 0x70)
	tilemap.Masks = asefile.TileMasks{Number: 0xFFFF, FlipX: 1 << 30, FlipY: 1 << 29, FlipDiagonal: 1 << 28}
	tiles := sprite(4, plainLayers("map"), []asefile.Cel{tilemap})
	tiles.Mode, tiles.Layers[0].Kind, tiles.Layers[0].Background = asefile.Indexed, asefile.TilemapLayer, true
	tiles.Frames[0].Palette = &asefile.Palette{red, green, blue}
	tiles.Tilesets = map[uint32]asefile.Tileset{0: {TileSize: image.Pt(2, 1), Grid: asefile.Grid{Size: image.Pt(2, 2), Data: []byte{0, 0, 1, 2}}}}
	return [][]byte{asewrite.Encode(groups), asewrite.Encode(gray), asewrite.Encode(tiles)}
}

// loadAndPlay requires that a file either is refused or gives a sheet that plays.
func loadAndPlay(t *testing.T, data []byte) (loaded bool) {
	sheet, err := aseprite.Decode(bytes.NewReader(data))
	if err != nil {
		require.True(t, strings.HasPrefix(err.Error(), "aseprite: "), err)
		return false
	}
	s := component.NewSprite(sheet)
	for _, clip := range sheet.Clips() {
		require.NoError(t, s.Play(clip))
		s.Advance(time.Minute)
		s.AppendSlicesWithPrefix(nil, nil, "")
		s.TakeEvents(nil)
		require.Less(t, s.Frame().Index, len(levels(sheet)[0]))
	}
	return true
}

func fuzz(f *testing.F, seeds [][]byte) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data []byte) { loadAndPlay(t, data) })
}

func FuzzExport(f *testing.F) { fuzz(f, exportSeeds(f)) }
func FuzzRaw(f *testing.F)    { fuzz(f, rawSeeds()) }

func TestSeedsWithBytesChangedAreRefusedOrPlay(t *testing.T) {
	rounds := 1000
	if seeded.IsLong() {
		rounds = 20_000
	}
	random := rand.New(rand.NewPCG(1, 2))
	for _, seed := range append(rawSeeds(), exportSeeds(t)...) {
		require.True(t, loadAndPlay(t, seed))
		for range rounds {
			data := bytes.Clone(seed)
			for range 1 + random.IntN(3) {
				// Bytes of the file itself make likelier numbers and names than random ones.
				choices := [...]byte{0, 0xFF, byte(random.Uint32()), seed[random.IntN(len(seed))]}
				data[random.IntN(len(data))] = choices[random.IntN(len(choices))]
			}
			loadAndPlay(t, data)
		}
	}
}

func TestARawFileCutAnywhereIsRefused(t *testing.T) {
	for _, seed := range rawSeeds() {
		for length := asefile.SignatureBytes; length < len(seed); length++ {
			_, err := aseprite.Decode(bytes.NewReader(seed[:length]))
			assert.ErrorContains(t, err, "the file is cut short")
		}
	}
}
