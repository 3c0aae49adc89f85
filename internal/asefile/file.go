// Package asefile parses the .aseprite and .ase files of Aseprite and LibreSprite.
// It checks a file's structure and leaves its pixels compressed, so parsing takes
// little memory. Package asedraw turns a frame into a picture.
package asefile

import (
	"image"
	"image/color"
	"time"
)

// Limits of a file.
const (
	MaxBytes   = 128 << 20
	MaxPixels  = 8192 * 8192 // of the canvas, of one cel, and of all tilesets together
	MaxLayers  = 4096
	MaxNesting = 64 // of groups
	MaxCels    = 1 << 20
	MaxEntries = 65_536 // of tags, of slices, of tilesets, and of one slice's keys
)

// File is a sprite.
type File struct {
	Size image.Point
	Mode ColorMode
	// Transparent is the index that draws nothing, in an indexed file.
	Transparent uint8
	// IsolateGroups says that a group is drawn by itself and then blended as a
	// whole. Otherwise its opacity and blend mode mean nothing.
	IsolateGroups bool
	Layers        []Layer // from the bottom up, a group before its layers
	Frames        []Frame
	Tags          []Tag
	Slices        []Slice
	Tilesets      map[uint32]Tileset
}

// ColorMode is the number of bytes in a pixel.
type ColorMode int

// The colour modes.
const (
	Indexed   ColorMode = 1
	Grayscale ColorMode = 2 // value, alpha
	RGBA      ColorMode = 4 // with straight alpha
)

// Layer is a layer or a group.
type Layer struct {
	Name string
	Kind LayerKind
	// Parent is the place of its group in File.Layers, or NoParent.
	Parent                        int
	Hidden, Background, Reference bool
	Blend                         Blend
	Opacity                       uint8
	Tileset                       uint32 // of a tilemap layer
}

// NoParent is the Parent of a layer that is in no group.
const NoParent = -1

// LayerKind says what a layer holds.
type LayerKind uint16

// The kinds of layer, numbered as in the file.
const (
	ImageLayer LayerKind = iota
	GroupLayer
	TilemapLayer
)

// Blend is a blend mode.
type Blend uint16

// The blend modes, numbered as in the file.
const (
	Normal Blend = iota
	Multiply
	Screen
	Overlay
	Darken
	Lighten
	ColorDodge
	ColorBurn
	HardLight
	SoftLight
	Difference
	Exclusion
	Hue
	Saturation
	Color
	Luminosity
	Addition
	Subtract
	Divide
)

// Frame is one moment of the sprite.
type Frame struct {
	Duration time.Duration
	// Palette is set in indexed files. Frames share it until it changes.
	Palette *Palette
	Cels    []Cel
}

// Palette has a colour for each index. Those past the palette's size are clear.
type Palette [256]color.NRGBA

// Cel is what one layer shows in one frame.
type Cel struct {
	Layer   int
	At      image.Point
	Opacity uint8
	ZIndex  int
	// Content is the same pointer in cels that are linked.
	*Content
}

// Content is what linked cels share.
type Content struct {
	// Grid holds pixels or, on a tilemap layer, tiles of TileBytes each.
	Grid
	Masks    TileMasks
	UserData string
}

// TileBytes is the size of a tilemap's entry.
const TileBytes = 4

// TileMasks say which bits of a tilemap's entry mean what.
type TileMasks struct{ Number, FlipX, FlipY, FlipDiagonal uint32 }

// Tileset is a picture one tile wide, with the tiles from top to bottom.
type Tileset struct {
	Grid
	TileSize image.Point
	// ZeroIsEmpty says that tile 0 draws nothing.
	ZeroIsEmpty bool
	// External says that the tiles are in another file, and Grid is empty.
	External bool
}

// Tag is a named range of frames, with To included. It may reach past the last frame.
type Tag struct {
	Name      string
	From, To  int
	Direction Direction
	Repeat    int // 0 is no count
}

// Direction is the way a tag plays.
type Direction uint8

// The directions, numbered as in the file.
const (
	Forward Direction = iota
	Reverse
	PingPong
	PingPongReverse
)

// Slice is a named rectangle that may move.
type Slice struct {
	Name     string
	HasPivot bool
	Keys     []SliceKey
}

// SliceKey is a slice's place from one frame on. Pivot counts from At.
type SliceKey struct {
	Frame           int
	At, Size, Pivot image.Point
}
