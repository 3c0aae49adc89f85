package aseprite

import (
	"errors"
	"fmt"
	"image"
	"time"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/anim"
)

func (e *export) sheet(choice Layers) (*component.Sheet, error) {
	entries := make([]component.Frame, len(e.Frames))
	for i, f := range e.Frames {
		var err error
		entries[i], err = f.convert(e.Meta.Size)
		if err != nil {
			return nil, fmt.Errorf("frame %d (%q): %w", i, f.Filename, err)
		}
	}
	t, err := e.timeline()
	if err != nil {
		return nil, err
	}
	s, err := e.Meta.newStack(t.layers, choice)
	if err != nil {
		return nil, err
	}
	levels := s.levels(entries, t.moments)
	sheet, err := e.Meta.newSheet(levels[0], t, s.events())
	if err != nil {
		return nil, err
	}
	for _, overlay := range levels[1:] {
		if err := sheet.AddOverlay(overlay); err != nil {
			return nil, err
		}
	}
	return sheet, nil
}

// newSheet makes a sheet with no image, of an export's frames or a raw file's.
func (m *meta) newSheet(frames []component.Frame, t timeline, events []celEvents) (*component.Sheet, error) {
	m.setPivots(frames, t)
	sheet, err := component.NewSheet(nil, frames)
	if err != nil {
		return nil, err
	}
	if err := m.addClips(sheet, t); err != nil {
		return nil, err
	}
	if err := m.addSlices(sheet, t); err != nil {
		return nil, err
	}
	if err := addEvents(sheet, t, events); err != nil {
		return nil, err
	}
	return sheet, nil
}

func (f frame) convert(sheet size) (component.Frame, error) {
	switch {
	case f.Frame == nil:
		return component.Frame{}, errors.New(`it has no "frame" rectangle`)
	case f.Rotated:
		return component.Frame{}, errors.New("it is rotated, which Aseprite never does: turn off rotation in the tool that packed it")
	case f.Duration <= 0 || f.Duration > anim.MaxDuration.Milliseconds():
		return component.Frame{}, fmt.Errorf(`it needs a "duration" of 1 to %d ms, not %d`, anim.MaxDuration.Milliseconds(), f.Duration)
	}
	at, source := *f.Frame, rect{W: f.Frame.W, H: f.Frame.H}
	if f.SpriteSourceSize != nil {
		source = *f.SpriteSourceSize
	}
	if min(at.X, at.Y, at.W, at.H, source.W, source.H) < 0 || min(f.SourceSize.W, f.SourceSize.H) < 0 {
		return component.Frame{}, errors.New("it has a negative position or size")
	}
	pixels := at.rectangle()
	switch padding := at.W - source.W; {
	case padding >= 0 && padding%2 == 0 && padding == at.H-source.H:
		pixels = pixels.Inset(int(padding / 2))
	case max(at.W, at.H) <= 1 || max(source.W, source.H) <= 1:
		pixels.Max = pixels.Min
	default:
		return component.Frame{}, fmt.Errorf(`its "frame" is %d×%d, but its "spriteSourceSize" is %d×%d`, at.W, at.H, source.W, source.H)
	}
	if sheet != (size{}) && !pixels.In(image.Rect(0, 0, sheet.W, sheet.H)) {
		return component.Frame{}, fmt.Errorf("it is outside the %d×%d sheet: export with no fixed size (--sheet-width, --sheet-height)", sheet.W, sheet.H)
	}
	return component.Frame{
		Rect:     pixels,
		Offset:   image.Pt(int(source.X), int(source.Y)),
		Canvas:   image.Pt(f.SourceSize.W, f.SourceSize.H),
		Duration: time.Duration(f.Duration) * time.Millisecond,
	}, nil
}
