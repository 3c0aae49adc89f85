package render_test

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stance/stance/component"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/math"
	"github.com/yohamta/donburi/features/transform"
)

// spawnOn gives the scene a sheet of those frames, and a sprite that shows the first.
func (s *scene) spawnOn(img image.Image, frames ...component.Frame) (*donburi.Entry, *component.SpriteData) {
	for i := range frames {
		frames[i].Duration = time.Second
	}
	var err error
	s.sheet, err = component.NewSheet(img, frames)
	require.NoError(s, err)
	return s.spawn("")
}

func filled(bounds image.Rectangle, c color.Color) *image.RGBA {
	img := image.NewRGBA(bounds)
	fill(img, bounds, c)
	return img
}

func fill(img *image.RGBA, r image.Rectangle, c color.Color) {
	draw.Draw(img, r, image.NewUniform(c), image.Point{}, draw.Src)
}

// pastTheGPU is a width that no texture can have.
func (s *scene) pastTheGPU() int {
	s.pixel(0, 0)
	return ebiten.MaxImageSize() + 100
}

func TestASheetWiderThanTheGPUAllowsIsDrawn(t *testing.T) {
	s := newScene(t)
	width := s.pastTheGPU()
	img := filled(image.Rect(0, 0, width, 1), red)
	img.SetRGBA(width-1, 0, green)
	_, sprite := s.spawnOn(img, component.Frame{Rect: image.Rect(width-2, 0, width, 1)}, component.Frame{Rect: image.Rect(0, 0, 3, 1)})
	s.expect("rg... ..... .....")
	sprite.Seek(1)
	s.expect("rrr.. ..... .....")
	sprite.Flash = 1
	s.expect("www.. ..... .....")
}

func TestAFrameWiderThanTheGPUAllowsIsDrawnWithNoSeam(t *testing.T) {
	s := newScene(t)
	width := s.pastTheGPU()
	img := filled(image.Rect(0, 0, width, 3), red)
	img.SetRGBA(width-1, 0, green)
	_, sprite := s.spawnOn(img, component.Frame{Rect: img.Rect})
	sprite.Offset.X = float64(4 - width)
	s.expect("rrrg. rrrr. rrrr.")

	s.Filter = ebiten.FilterLinear
	sprite.Offset.X = 3.5 - float64(ebiten.MaxImageSize())
	s.expect("rrrrr rrrrr rrrrr")
}

func TestNeighbouringFramesDoNotBleedInWithAnyFilterOrScale(t *testing.T) {
	s := newScene(t)
	frame := image.Rect(37, 37, 70, 70)
	img := filled(image.Rect(0, 0, 100, 100), green)
	fill(img, frame, red)
	s.pixel(0, 0)
	s.screen = ebiten.NewImage(140, 140)
	pixels := make([]byte, 4*140*140)
	for _, source := range []image.Image{img, ebiten.NewImageFromImage(img)} {
		entry, _ := s.spawnOn(source, component.Frame{Rect: frame})
		place := transform.Transform.Get(entry)
		place.LocalPosition = math.NewVec2(1.3, 1.3)
		for _, s.Filter = range []ebiten.Filter{ebiten.FilterLinear, ebiten.FilterPixelated} {
			for _, scale := range []float64{4, 1, 0.4, 0.1} {
				place.LocalScale = math.NewVec2(scale, scale)
				s.redraw()
				s.screen.ReadPixels(pixels)
				var reddest, greenest byte
				for i := 0; i < len(pixels); i += 4 {
					reddest, greenest = max(reddest, pixels[i]), max(greenest, pixels[i+1])
				}
				assert.Equal(t, []byte{255, 0}, []byte{reddest, greenest}, "%T, filter %d, scale %v", source, s.Filter, scale)
			}
		}
		entry.Remove()
	}
}

func TestFramesThatOverlapAreAllDrawnWithAFilter(t *testing.T) {
	s := newScene(t)
	s.Filter = ebiten.FilterLinear
	_, sprite := s.spawnOn(s.sheet.Image(), component.Frame{Rect: image.Rect(10, 10, 13, 11)}, component.Frame{Rect: image.Rect(11, 10, 13, 11)})
	s.expect("rgb.. ..... .....")
	sprite.Seek(1)
	s.expect("gb... ..... .....")
}

func TestATurnedFrameIsDrawnUprightUnderItsSlices(t *testing.T) {
	// The upright picture is "rgb", "k..". Each entry has its size as stored, and
	// where those four pixels are.
	for turns, stored := range map[int][5]image.Point{
		0:  {{3, 2}, {0, 0}, {1, 0}, {2, 0}, {0, 1}},
		1:  {{2, 3}, {1, 0}, {1, 1}, {1, 2}, {0, 0}},
		2:  {{3, 2}, {2, 1}, {1, 1}, {0, 1}, {2, 0}},
		-1: {{2, 3}, {0, 2}, {0, 1}, {0, 0}, {1, 2}},
	} {
		t.Run(fmt.Sprint(turns), func(t *testing.T) {
			s := newScene(t)
			img := image.NewRGBA(image.Rectangle{Max: stored[0]})
			for i, c := range []color.RGBA{red, green, blue, {A: 255}} {
				img.SetRGBA(stored[i+1].X, stored[i+1].Y, c)
			}
			entry, sprite := s.spawnOn(img, component.Frame{Rect: img.Rect, Offset: image.Pt(1, 1), Turns: turns})
			require.NoError(t, s.sheet.AddSlice("blue", component.SliceKey{Bounds: image.Rect(3, 1, 4, 2)}))
			expectSliceAt := func(x float64) {
				slice, _ := sprite.Slice(entry, "blue")
				assert.Equal(t, math.NewVec2(x, 1), slice.Min)
			}
			s.expect("..... .rgb. .k...")
			expectSliceAt(3)
			sprite.FlipX = true
			s.expect("..... bgr.. ..k..")
			expectSliceAt(0)
		})
	}
}

func TestAHierarchyThatIsBeingTakenApartIsStillDrawn(t *testing.T) {
	for name, takeApart := range map[string]func(grandparent, parent *donburi.Entry){
		"the parent is removed":          func(_, parent *donburi.Entry) { parent.Remove() },
		"the grandparent is removed":     func(grandparent, _ *donburi.Entry) { grandparent.Remove() },
		"the parent loses its transform": func(_, parent *donburi.Entry) { parent.RemoveComponent(transform.Transform) },
		"the parent's entry is reused": func(_, parent *donburi.Entry) {
			parent.Remove()
			parent.World.Entry(parent.World.Create(torso))
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScene(t)
			world := s.game.World
			grandparent, parent := world.Entry(world.Create(transform.Transform)), world.Entry(world.Create(transform.Transform, torso))
			child, sprite := s.spawn("rg")
			sprite.FollowParent = true
			transform.AppendChild(grandparent, parent, false)
			transform.AppendChild(parent, child, false)
			takeApart(grandparent, parent)
			s.expect("..... .rg.. .....")
		})
	}
}
