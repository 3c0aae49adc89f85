package aseprite

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/anim"
)

func (e *export) sheet() (*component.Sheet, error) {
	frames := make([]component.Frame, len(e.Frames))
	for i, f := range e.Frames {
		var err error
		if frames[i], err = f.convert(e.Meta.Size); err != nil {
			return nil, fmt.Errorf("frame %d (%q): %w", i, f.Filename, err)
		}
	}
	t, err := e.timeline()
	if err != nil {
		return nil, err
	}
	n := len(t.moments)
	e.setPivots(frames[:n], t)
	sheet, err := component.NewSheet(nil, frames[:n])
	if err != nil {
		return nil, err
	}
	for overlay := range slices.Chunk(frames[n:], n) {
		if err := sheet.AddOverlay(overlay); err != nil {
			return nil, err
		}
	}
	for _, add := range []func(*component.Sheet, timeline) error{e.addClips, e.addSlices, e.addEvents} {
		if err := add(sheet, t); err != nil {
			return nil, err
		}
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

func (e *export) addClips(sheet *component.Sheet, t timeline) error {
	taken := map[string]bool{"": true}
	for i, tag := range e.Meta.FrameTags {
		if taken[tag.Name] {
			continue
		}
		taken[tag.Name] = true
		clip, err := tag.clip(t.starts[i])
		if err != nil {
			return fmt.Errorf("tag %q: %w", tag.Name, err)
		}
		if err := sheet.AddClip(clip); err != nil {
			return err
		}
	}
	return nil
}

func (t tag) length() int { return *t.To - *t.From + 1 }

func (t tag) clip(start int) (component.Clip, error) {
	clip := component.Clip{Name: t.Name, Frames: count(start, t.length())}
	switch strings.ToLower(t.Direction) {
	case "", "forward":
	case "reverse":
		clip.Reverse = true
	case "pingpong":
		clip.PingPong = true
	case "pingpong_reverse":
		clip.PingPong, clip.Reverse = true, true
	default:
		return clip, fmt.Errorf("direction %q is not forward, reverse, pingpong or pingpong_reverse", t.Direction)
	}
	if t.Repeat != "" {
		repeat, err := strconv.ParseUint(string(t.Repeat), 10, 16)
		if err != nil {
			return clip, fmt.Errorf("repeat %s is not a whole number from 0 to %d", t.Repeat, anim.MaxRepeat)
		}
		clip.Repeat = int(repeat)
	}
	return clip, nil
}

// count returns n numbers in a row.
func count(first, n int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = first + i
	}
	return numbers
}

// addEvents reads user data such as "event:step, event:dust" on cels.
func (e *export) addEvents(sheet *component.Sheet, t timeline) error {
	events := map[int][]string{}
	for _, layer := range e.Meta.Layers {
		for _, cel := range layer.Cels {
			for field := range strings.FieldsFuncSeq(cel.Data, func(r rune) bool { return r == ',' || r == ';' || r == '\n' }) {
				key, event, _ := strings.Cut(field, ":")
				event = strings.TrimSpace(event)
				if !strings.EqualFold(strings.TrimSpace(key), "event") || event == "" || slices.Contains(events[cel.Frame], event) {
					continue
				}
				if len(events[cel.Frame]) == maxFrameEvents {
					return fmt.Errorf("frame %d is over the limit of %d events", cel.Frame, maxFrameEvents)
				}
				events[cel.Frame] = append(events[cel.Frame], event)
			}
		}
	}
	for i, moment := range t.moments {
		for _, event := range events[moment] {
			if err := sheet.AddEvent("", i, event); err != nil {
				return err
			}
		}
	}
	return nil
}

const maxFrameEvents = 32
