package rollback

import (
	"encoding/json"
	"errors"
	"image/color"
	"reflect"
	"unsafe"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/anim"
	"github.com/stance/stance/internal/values"
)

// customs are the types that hold pointers or interfaces, and yet need nothing from the game,
// because what those lead to does not change.
func (w *World) customs() map[reflect.Type]values.Custom {
	return map[reflect.Type]values.Custom{
		reflect.TypeFor[anim.Player]():          custom(hashPlayer, nil, nil),
		reflect.TypeFor[component.SpriteData](): custom(nil, w.encodeSprite, w.decodeSprite),
		reflect.TypeFor[*component.Sheet]():     custom(hashSheet, w.encodeSheet, w.decodeSheet),
		reflect.TypeFor[*component.Chart]():     custom(hashChart, encodeChart, w.decodeChart),
		reflect.TypeFor[color.Color]():          custom(hashColor, encodeColor, decodeColor),
	}
}

func custom[T any](hash func(*values.Hasher, *T), encode func(*T) (any, error), decode func(*T, []byte) error) (c values.Custom) {
	if hash != nil {
		c.Hash = func(h *values.Hasher, p unsafe.Pointer) { hash(h, (*T)(p)) }
	}
	if encode != nil {
		c.Encode = func(p unsafe.Pointer) (any, error) { return encode((*T)(p)) }
		c.Decode = func(p unsafe.Pointer, data []byte) error { return decode((*T)(p), data) }
	}
	return c
}

func hashPlayer(h *values.Hasher, p *anim.Player) { h.Bytes(p.AppendState(make([]byte, 0, 256))) }

// savedSprite adds the sheet's name to a sprite's own JSON.
type savedSprite struct {
	Sheet  json.RawMessage `json:"sheet"`
	Sprite json.RawMessage `json:"sprite"`
}

func (w *World) encodeSprite(s *component.SpriteData) (any, error) {
	sheet := ownSheet(s)
	name, _ := w.encodeSheet(&sheet)
	return map[string]any{"sheet": name, "sprite": s}, nil
}

func (w *World) decodeSprite(s *component.SpriteData, data []byte) error {
	var saved savedSprite
	if err := json.Unmarshal(data, &saved); err != nil {
		return err
	}
	if saved.Sheet == nil || saved.Sprite == nil {
		return errors.New(`a sprite needs "sheet" and "sprite"`)
	}
	var sheet *component.Sheet
	if err := w.decodeSheet(&sheet, saved.Sheet); err != nil {
		return err
	}
	*s = component.NewSprite(sheet)
	return s.UnmarshalJSON(saved.Sprite)
}

func hashSheet(h *values.Hasher, sheet **component.Sheet) { h.Bool(*sheet != nil) }

func (w *World) encodeSheet(sheet **component.Sheet) (any, error) {
	if *sheet == nil {
		return nil, nil
	}
	return w.sheets.nameOf(*sheet), nil
}

func (w *World) decodeSheet(sheet **component.Sheet, data []byte) error {
	return decodeByName(sheet, data, w.loading.sheet)
}

func hashChart(h *values.Hasher, chart **component.Chart) {
	if *chart != nil {
		h.Text((*chart).Name())
	}
	h.Bool(*chart != nil)
}

func encodeChart(chart **component.Chart) (any, error) {
	if *chart == nil {
		return nil, nil
	}
	return (*chart).Name(), nil
}

func (w *World) decodeChart(chart **component.Chart, data []byte) error {
	return decodeByName(chart, data, w.loading.chart)
}

func decodeByName[T any](into **T, data []byte, find func(name string) (*T, error)) error {
	var name *string
	err := json.Unmarshal(data, &name)
	*into = nil
	if err == nil && name != nil {
		*into, err = find(*name)
	}
	return err
}

func hashColor(h *values.Hasher, c *color.Color) {
	h.Bool(*c != nil)
	if *c != nil {
		r, g, b, a := (*c).RGBA()
		h.Add(uint64(r)<<48 | uint64(g)<<32 | uint64(b)<<16 | uint64(a))
	}
}

func encodeColor(c *color.Color) (any, error) {
	if *c == nil {
		return nil, nil
	}
	r, g, b, a := (*c).RGBA()
	return [4]uint32{r, g, b, a}, nil
}

func decodeColor(c *color.Color, data []byte) error {
	var rgba *[4]uint16
	err := json.Unmarshal(data, &rgba)
	*c = nil
	if rgba != nil {
		*c = color.RGBA64{R: rgba[0], G: rgba[1], B: rgba[2], A: rgba[3]}
	}
	return err
}
