package window

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/gif"
	"maps"
	"os"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// MaxGIFTicks is the longest recording. Its frames are all kept in memory.
const MaxGIFTicks = 3600

const (
	gifStep  = 3 // ticks for each frame
	gifDelay = 5 // the same, in hundredths of a second
	gifScale = 2
)

// film is a recording of the game's screen.
type film []*image.RGBA

func (f *film) add(screen *ebiten.Image) { *f = append(*f, pixels(screen)) }

func (f film) write(path string) error {
	var file bytes.Buffer
	if err := gif.EncodeAll(&file, f.toGIF()); err != nil {
		return err
	}
	return os.WriteFile(path, file.Bytes(), 0o644)
}

// toGIF leaves clear the pixels that a frame does not change, which keeps the file small.
func (f film) toGIF() *gif.GIF {
	palette, out := f.palette(), &gif.GIF{}
	indices := map[color.RGBA]uint8{}
	for i, frame := range f {
		img := image.NewPaletted(image.Rectangle{Max: frame.Rect.Max.Mul(gifScale)}, palette)
		for y := range img.Rect.Dy() {
			for x := range img.Rect.Dx() {
				c := frame.RGBAAt(x/gifScale, y/gifScale)
				if i > 0 && c == f[i-1].RGBAAt(x/gifScale, y/gifScale) {
					continue
				}
				if _, known := indices[c]; !known {
					indices[c] = uint8(palette.Index(c))
				}
				img.SetColorIndex(x, y, indices[c])
			}
		}
		out.Image, out.Delay = append(out.Image, img), append(out.Delay, gifDelay)
		out.Config = image.Config{ColorModel: palette, Width: img.Rect.Dx(), Height: img.Rect.Dy()}
	}
	return out
}

// palette returns clear, and then the commonest colours.
func (f film) palette() color.Palette {
	counts := map[color.RGBA]int{}
	for _, frame := range f {
		for p := range slices.Chunk(frame.Pix, 4) {
			counts[color.RGBA{p[0], p[1], p[2], p[3]}]++
		}
	}
	colours := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int {
		return cmp.Or(counts[b]-counts[a], cmp.Compare(a.R, b.R), cmp.Compare(a.G, b.G), cmp.Compare(a.B, b.B))
	})
	palette := color.Palette{color.RGBA{}}
	for _, c := range colours[:min(len(colours), 255)] {
		palette = append(palette, c)
	}
	return palette
}
