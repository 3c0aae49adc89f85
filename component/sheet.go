package component

import (
	"errors"
	"fmt"
	"image"
	"time"

	"github.com/yohamta/donburi/features/math"

	"github.com/stance/stance/internal/anim"
)

// Sheet is an image cut into frames, with the clips, links, events and slices
// that go with them. Packages aseprite, atlas and sheets read one from files;
// [NewGridSheet] and [NewSheet] make one in code.
//
// Set a sheet up before sprites play it. From then on any number of sprites,
// worlds and goroutines may share it.
type Sheet struct{ data anim.Sheet }

// Frame is one picture of a sheet. Its canvas is the picture as it was drawn,
// before empty edges were trimmed.
type Frame struct {
	// Index is the frame's place in its sheet, from 0. NewSheet sets it.
	Index int
	// Rect is where the pixels are in the sheet's image. It may be empty.
	Rect image.Rectangle
	// Offset is where Rect's top left corner is on the canvas.
	Offset image.Point
	// Canvas is the canvas's size. By default it just holds Rect at Offset.
	Canvas image.Point
	// Pivot, if HasPivot, is the point of the canvas that is put at the entity's
	// position, and about which the frame flips. Otherwise the canvas's top left
	// corner is put there, and the frame flips within its canvas.
	Pivot    math.Vec2
	HasPivot bool
	// Duration is how long the frame shows: above 0, and at most an hour.
	Duration time.Duration
	// Turns is by how many quarter turns clockwise an atlas packer turned the
	// pixels in Rect; -1 is one the other way. They are turned back when drawn, so
	// Offset, Canvas, Pivot and slices are always those of the upright picture.
	Turns int
}

// NewSheet makes a sheet of 1 to 65,536 frames, with no clips yet. The image may
// be nil where nothing is drawn.
func NewSheet(img image.Image, frames []Frame) (*Sheet, error) {
	s := &Sheet{}
	s.data.Public = s
	if err := s.data.Init(sheetFrames(frames)); err != nil {
		return nil, sheetError(err)
	}
	if err := s.SetImage(img); err != nil {
		return nil, err
	}
	return s, nil
}

// NewGridSheet cuts an image into cells of one size, row by row from the top
// left, each a frame of the same duration. Partial cells at the right and bottom
// are left out. Only the image's bounds are read, so an [image.Rectangle] will
// do where nothing is drawn.
func NewGridSheet(img image.Image, width, height int, each time.Duration) (*Sheet, error) {
	if img == nil {
		return nil, sheetError(errors.New("a grid needs an image"))
	}
	b := img.Bounds()
	if width <= 0 || height <= 0 || width > b.Dx() || height > b.Dy() {
		return nil, sheetError(fmt.Errorf("cannot cut %d×%d cells from a %d×%d image", width, height, b.Dx(), b.Dy()))
	}
	columns, rows := b.Dx()/width, b.Dy()/height
	if columns > anim.MaxFrames/rows {
		return nil, sheetError(fmt.Errorf("%d×%d cells are more than %d frames", columns, rows, anim.MaxFrames))
	}
	frames := make([]Frame, columns*rows)
	for i := range frames {
		corner := b.Min.Add(image.Pt(i%columns*width, i/columns*height))
		frames[i] = Frame{Rect: image.Rect(0, 0, width, height).Add(corner), Duration: each}
	}
	return NewSheet(img, frames)
}

// Image returns the sheet's image, or nil.
func (s *Sheet) Image() image.Image { return s.latest().Image }

// SetImage gives the sheet an image, which may be an *ebiten.Image. It refuses
// one that does not hold all the frames.
func (s *Sheet) SetImage(img image.Image) error {
	for _, frames := range append([][]anim.Frame{s.latest().Frames}, s.latest().Overlays...) {
		if err := framesFit(frames, img); err != nil {
			return err
		}
	}
	s.latest().Image, s.latest().Texture = img, nil
	return nil
}

// Frames returns a copy of the sheet's frames.
func (s *Sheet) Frames() []Frame {
	own := s.latest().Frames
	frames := make([]Frame, len(own))
	for i, f := range own {
		frames[i] = Frame(f)
	}
	return frames
}

// SetPivot gives every frame the same pivot, in pixels from the top left corner
// of its canvas.
func (s *Sheet) SetPivot(x, y float64) {
	frames := s.latest().Frames
	for i := range frames {
		frames[i].Pivot, frames[i].HasPivot = math.NewVec2(x, y), true
	}
}

// SnapToTicks rounds each frame's duration to the nearest whole number of ticks,
// and at least one, at a rate of 1 to 10,000 ticks a second. Aseprite counts in
// milliseconds, where 17 is a little more than a tick and shows for two. Clips
// that are added later are snapped too.
func (s *Sheet) SnapToTicks(tps int) error { return sheetError(s.latest().Snap(tps)) }

// Replace gives the sheet the image, frames, clips, links, events and slices of
// next, which must not be set up any further. Every sprite of the sheet goes on
// from its place in the clip of the same name, in snapshots too. One whose clip
// is gone logs that, and rests on the first frame until the clip is back.
//
// It is for reloading art, as package sheetfile does, and is safe on any
// goroutine. To change one sprite's sheet, use [SpriteData.SetSheet].
func (s *Sheet) Replace(next *Sheet) error { return sheetError(s.data.Replace(next.inner())) }

// latest is the sheet's content at present. data stays as it was before any Replace.
func (s *Sheet) latest() *anim.Sheet { return s.data.Latest() }

// inner gives the sheet as package anim knows it, or nil for nil.
func (s *Sheet) inner() *anim.Sheet {
	if s == nil {
		return nil
	}
	return &s.data
}

// AddOverlay adds a second picture to each frame, drawn over it and over earlier
// overlays: a layer that was exported by itself. It reads only Rect, Offset
// and Turns.
func (s *Sheet) AddOverlay(frames []Frame) error {
	if len(frames) != len(s.latest().Frames) {
		return sheetError(fmt.Errorf("an overlay needs %d frames, not %d", len(s.latest().Frames), len(frames)))
	}
	overlay := sheetFrames(frames)
	if err := framesFit(overlay, s.latest().Image); err != nil {
		return err
	}
	s.latest().Overlays, s.latest().Texture = append(s.latest().Overlays, overlay), nil
	return nil
}

func sheetFrames(frames []Frame) []anim.Frame {
	own := make([]anim.Frame, len(frames))
	for i, f := range frames {
		own[i] = anim.Frame(f)
	}
	return own
}

func framesFit(frames []anim.Frame, img image.Image) error {
	for i := 0; img != nil && i < len(frames); i++ {
		if r := frames[i].Rect; !r.In(img.Bounds()) {
			return sheetError(fmt.Errorf("frame %d, at %v, is outside the image, %v", i, r, img.Bounds()))
		}
	}
	return nil
}

func sheetError(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("stance: sheet: %w", err)
}
