package atlas

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"strings"
	"time"

	"github.com/stance/stance/internal/anim"
	"github.com/yohamta/donburi/features/math"
)

// jsonFile is TexturePacker's JSON. Its lists stay raw until they are walked, so
// that they keep their order and are refused as soon as they are too long.
type jsonFile struct {
	Frames     json.RawMessage
	Textures   json.RawMessage // Phaser 3's pages, in place of Frames
	Animations json.RawMessage
	Meta       struct {
		App       string
		Image     string
		Size      jsonRect
		Related   json.RawMessage `json:"related_multi_packs"`
		FrameTags json.RawMessage
	}
}

type jsonPage struct {
	Image  string
	Size   jsonRect
	Frames json.RawMessage
}

type jsonFrame struct {
	Filename         jsonName
	Frame            *jsonRect
	Rotated          bool
	Trimmed          *bool
	SpriteSourceSize jsonRect
	SourceSize       jsonRect
	Anchor, Pivot    *jsonRect
	Duration         jsonNumber // in milliseconds; few packers write it
}

// jsonRect also stands for a point or a size, whose other half is then zero.
type jsonRect struct{ X, Y, W, H jsonNumber }

func (r jsonRect) corner() image.Point { return pixel(r.X, r.Y) }
func (r jsonRect) size() image.Point   { return pixel(r.W, r.H) }

func parseJSON(text []byte) (*atlas, error) {
	var file jsonFile
	if err := unmarshal(text, &file); err != nil {
		return nil, err
	}
	a := &atlas{}
	if err := a.addJSONPages(&file); err != nil {
		return nil, err
	}
	if len(a.regions) == 0 {
		return nil, errors.New(`there are no "frames": this should be a packer's JSON (Hash), JSON (Array), Pixi or Phaser 3 file`)
	}
	if err := a.addAnimations(file.Animations); err != nil {
		return nil, err
	}
	err := eachEntry(file.Meta.Related, "related_multi_packs", func(_ string, name string) error {
		if len(a.related) == maxPages {
			return errTooManyPages
		}
		a.related = append(a.related, name)
		return nil
	})
	return a, err
}

func (a *atlas) addJSONPages(file *jsonFile) error {
	// Other tools imitate Aseprite's meta but write no durations, which package
	// aseprite needs. So it takes a duration as well to send a file there.
	app := strings.ToLower(file.Meta.App)
	asepriteMeta := strings.Contains(app, "aseprite") || strings.Contains(app, "libresprite") || file.Meta.FrameTags != nil
	addPage := func(_ string, p jsonPage) error {
		if err := a.addPage(page{image: p.Image, size: p.Size.size()}); err != nil {
			return err
		}
		return eachEntry(p.Frames, "frames", func(key string, f jsonFrame) error {
			if asepriteMeta && f.Duration > 0 {
				return errAseprite
			}
			return a.addJSONFrame(cmp.Or(key, string(f.Filename)), f)
		})
	}
	var err error
	if file.Frames != nil {
		err = addPage("", jsonPage{file.Meta.Image, file.Meta.Size, file.Frames})
	} else {
		err = eachEntry(file.Textures, "textures", addPage)
	}
	if errors.Is(err, errAseprite) {
		return errAseprite // without the place, as it concerns the whole file
	}
	return err
}

func (a *atlas) addJSONFrame(name string, f jsonFrame) error {
	if f.Frame == nil {
		return errors.New(`it has no "frame" rectangle`)
	}
	r := region{name: name, page: len(a.pages) - 1}
	if f.Rotated {
		r.Turns = clockwise
	}
	r.Rect = stored(f.Frame.corner(), f.Frame.size(), r.Turns)
	r.Offset, r.Canvas = f.placeOnCanvas()
	if pivot := cmp.Or(f.Anchor, f.Pivot); pivot != nil {
		r.Pivot = math.NewVec2(float64(pivot.X)*float64(r.Canvas.X), float64(pivot.Y)*float64(r.Canvas.Y))
		r.HasPivot = true
	}
	r.Duration = time.Duration(float64(f.Duration) * float64(time.Millisecond))
	if r.Duration < 0 || r.Duration > anim.MaxDuration {
		return fmt.Errorf(`its "duration" must be 1 to %d ms`, anim.MaxDuration.Milliseconds())
	}
	return a.addRegion(r)
}

func (f jsonFrame) placeOnCanvas() (offset, canvas image.Point) {
	size := f.Frame.size()
	offset, canvas = f.SpriteSourceSize.corner(), f.SourceSize.size()
	// Engines do not read these fields of a frame that is not trimmed, so some
	// tools fill them with nonsense, such as the frame's place on the page.
	notTrimmed := f.Trimmed != nil && !*f.Trimmed
	if notTrimmed && !stored(offset, size, 0).In(image.Rectangle{Max: canvas}) {
		return image.Point{}, size
	}
	if canvas == (image.Point{}) {
		canvas = image.Pt(max(offset.X, 0), max(offset.Y, 0)).Add(size)
	}
	return offset, canvas
}

func (a *atlas) addAnimations(animations json.RawMessage) error {
	frames := 0
	return eachEntry(animations, "animations", func(name string, list json.RawMessage) error {
		if name == "" {
			return errors.New("it needs a name, as its key")
		}
		listed := animation{name: name}
		err := eachEntry(list, "its frames", func(_ string, frame jsonName) error {
			frames++
			if frames > anim.MaxClipFrames {
				return fmt.Errorf("the animations are over the limit of %d frames in all", anim.MaxClipFrames)
			}
			listed.frames = append(listed.frames, string(frame))
			return nil
		})
		if len(listed.frames) > 0 {
			a.animations = append(a.animations, listed)
		}
		if len(a.animations) > anim.MaxClips {
			return fmt.Errorf("the atlas is over the limit of %d clips", anim.MaxClips)
		}
		return err
	})
}
