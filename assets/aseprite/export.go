package aseprite

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io"
	"strings"

	"github.com/stance/stance/internal/anim"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// export is the JSON as Aseprite writes it.
type export struct {
	Frames frameList
	Meta   struct {
		Image     string
		Size      size
		FrameTags list[tag]
		Layers    list[layer]
		Slices    list[slice]
	}
}

type frame struct {
	Filename         string
	Frame            *rect
	Rotated          bool
	SpriteSourceSize *rect
	SourceSize       size
	Duration         int64
}

type tag struct {
	Name      string
	From, To  *int
	Direction string
	Repeat    json.Number
}

type layer struct {
	Name string
	Cels list[cel]
}

type cel struct {
	Frame int
	Data  string
}

type slice struct {
	Name string
	Keys list[sliceKey]
}

type sliceKey struct {
	Frame  int
	Bounds rect
	Pivot  *struct{ X, Y float64 }
}

type size struct{ W, H int }

type rect struct{ X, Y, W, H int32 }

// rectangle keeps a negative size, so that it counts as empty.
func (r rect) rectangle() image.Rectangle {
	corner := image.Pt(int(r.X), int(r.Y))
	return image.Rectangle{Min: corner, Max: corner.Add(image.Pt(int(r.W), int(r.H)))}
}

func parse(r io.Reader) (*export, error) {
	data, err := readAtMost(r, maxJSON)
	if err != nil {
		return nil, err
	}
	if len(data) > 6 && data[4] == 0xE0 && data[5] == 0xA5 {
		return nil, errors.New("this is a sprite, not its export: use File > Export Sprite Sheet, with JSON Data on")
	}
	if data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data); err != nil {
		return nil, err
	}
	var e export
	err = json.Unmarshal(data, &e)
	var syntax *json.SyntaxError
	switch {
	case errors.As(err, &syntax):
		return nil, fmt.Errorf("line %d: not valid JSON: %w", 1+bytes.Count(data[:syntax.Offset], []byte("\n")), err)
	case err != nil:
		return nil, plain(err)
	case len(e.Frames) == 0:
		return nil, errors.New(`there are no "frames": this should be the JSON Data of File > Export Sprite Sheet`)
	}
	return &e, nil
}

// plain words a type error without the names of Go types.
func plain(err error) error {
	var wrong *json.UnmarshalTypeError
	switch {
	case !errors.As(err, &wrong):
		return err
	case wrong.Field == "":
		return fmt.Errorf("expected an object, not this %s", wrong.Value)
	}
	keys := strings.Split(wrong.Field, ".")
	for i, key := range keys {
		keys[i] = strings.ToLower(key[:1]) + key[1:]
	}
	return fmt.Errorf("%s cannot be this %s", strings.Join(keys, "."), wrong.Value)
}

// frameList keeps the file's order, and entries whose keys repeat.
type frameList []frame

func (l *frameList) UnmarshalJSON(data []byte) error {
	return decodeEach((*[]frame)(l), data, "frames", func(f *frame, key string) { f.Filename = key })
}

// list is an array that is refused as soon as it is too long, and whose errors
// say which entry is wrong.
type list[T any] []T

func (l *list[T]) UnmarshalJSON(data []byte) error {
	var name string
	switch any(l).(type) {
	case *list[tag]:
		name = "frameTags"
	case *list[layer]:
		name = "layers"
	case *list[cel]:
		name = "cels"
	case *list[slice]:
		name = "slices"
	default:
		name = "keys"
	}
	return decodeEach((*[]T)(l), data, name, nil)
}

// decodeEach reads an array, or with setKey also an object.
func decodeEach[T any](into *[]T, data []byte, name string, setKey func(*T, string)) error {
	d := json.NewDecoder(bytes.NewReader(data))
	open, err := d.Token()
	if err != nil || open == nil {
		return err
	}
	keyed := open == json.Delim('{') && setKey != nil
	if !keyed && open != json.Delim('[') {
		return fmt.Errorf("%s must be a list", name)
	}
	*into = nil
	for i := 0; d.More(); i++ {
		if i == anim.MaxFrames {
			return fmt.Errorf("%s is over the limit of %d entries", name, anim.MaxFrames)
		}
		var key json.Token
		if keyed {
			if key, err = d.Token(); err != nil {
				return err
			}
		}
		var entry T
		if err := d.Decode(&entry); err != nil {
			return fmt.Errorf("%s[%d]: %w", name, i, plain(err))
		}
		if key, ok := key.(string); ok {
			setKey(&entry, key)
		}
		*into = append(*into, entry)
	}
	return nil
}
