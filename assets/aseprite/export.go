package aseprite

import (
	"encoding/json"
	"image"
)

// export is the JSON as Aseprite writes it.
type export struct {
	Frames frameList
	Meta   meta
	// Textures is what an atlas for Phaser 3 has in place of frames.
	Textures json.RawMessage
}

// meta is all but the frames.
type meta struct {
	Image     string
	Size      size
	FrameTags list[tag]
	Layers    list[layer]
	Slices    list[slice]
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
	Name    string
	Group   string   // the name of its parent
	Opacity *float64 // which groups lack
	Cels    list[cel]
}

type cel struct {
	Frame  int
	Data   string
	ZIndex int16
}

type slice struct {
	Name string
	Keys list[sliceKey]
}

type sliceKey struct {
	Frame  int
	Bounds rect
	Pivot  *point
}

type point struct{ X, Y float64 }

type size struct{ W, H int }

type rect struct{ X, Y, W, H int32 }

// rectangle keeps a negative size, so that it counts as empty.
func (r rect) rectangle() image.Rectangle {
	corner := image.Pt(int(r.X), int(r.Y))
	return image.Rectangle{Min: corner, Max: corner.Add(image.Pt(int(r.W), int(r.H)))}
}
