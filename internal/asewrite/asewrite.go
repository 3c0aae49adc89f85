// Package asewrite writes .aseprite files, for tests and for the project's own
// art. It checks nothing, so a test can also write a file that is wrong.
package asewrite

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"image"
	"image/color"
	"maps"
	"slices"

	"github.com/stance/stance/internal/asefile"
)

// Layer returns a visible, opaque layer that is in no group.
func Layer(name string) asefile.Layer {
	return asefile.Layer{Name: name, Parent: asefile.NoParent, Opacity: 255}
}

// Cel returns an opaque cel for an RGBA file, at the picture's bounds.
func Cel(layer int, picture image.Image) asefile.Cel {
	bounds := picture.Bounds()
	pixels := make([]byte, 0, 4*bounds.Dx()*bounds.Dy())
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			c := color.NRGBAModel.Convert(picture.At(x, y)).(color.NRGBA)
			pixels = append(pixels, c.R, c.G, c.B, c.A)
		}
	}
	content := &asefile.Content{Grid: asefile.Grid{Size: bounds.Size(), Data: pixels}}
	return asefile.Cel{Layer: layer, At: bounds.Min, Opacity: 255, Content: content}
}

// Encode returns a file's bytes. It compresses the grids that are not compressed
// yet, and links the cels of a layer that share their Content.
func Encode(file *asefile.File) []byte {
	e := encoder{file: file, written: map[link]int{}}
	var body record
	for i, frame := range file.Frames {
		body.bytes(Frame(int(frame.Duration.Milliseconds()), e.chunks(i)...))
	}
	var out record
	out.long(asefile.HeaderBytes + len(body))
	out.word(asefile.FileMagic, len(file.Frames), file.Size.X, file.Size.Y, 8*int(file.Mode))
	out.long(asefile.HeaderHasOpacity | flag(file.IsolateGroups, asefile.HeaderIsolateGroups))
	out.word(100) // the speed, for frames with no duration
	out.zeros(8)
	out.byte(file.Transparent)
	out.zeros(asefile.HeaderBytes - len(out))
	return append(out, body...)
}

// Frame returns a frame that holds the given chunks.
func Frame(milliseconds int, chunks ...[]byte) []byte {
	body := slices.Concat(chunks...)
	var out record
	out.long(asefile.FrameHeaderBytes + len(body))
	out.word(asefile.FrameMagic, min(len(chunks), 0xFFFF), milliseconds, 0)
	out.long(len(chunks))
	return append(out, body...)
}

// Chunk returns a chunk of any type.
func Chunk(kind int, body []byte) []byte {
	var out record
	out.long(asefile.ChunkHeaderBytes + len(body))
	out.word(kind)
	return append(out, body...)
}

type encoder struct {
	file    *asefile.File
	written map[link]int // the first frame of each content
	stream  *zlib.Writer
}

type link struct {
	layer   int
	content *asefile.Content
}

// chunks returns a frame's chunks, in the order in which Aseprite writes them.
func (e *encoder) chunks(i int) (chunks [][]byte) {
	frame := e.file.Frames[i]
	if frame.Palette != nil && (i == 0 || frame.Palette != e.file.Frames[i-1].Palette) {
		chunks = append(chunks, paletteChunk(frame.Palette))
	}
	if i == 0 {
		for _, id := range slices.Sorted(maps.Keys(e.file.Tilesets)) {
			chunks = append(chunks, e.tilesetChunk(id))
		}
		if len(e.file.Tags) > 0 {
			chunks = append(chunks, tagsChunk(e.file.Tags))
		}
		for _, layer := range e.file.Layers {
			chunks = append(chunks, e.layerChunk(layer))
		}
		for _, slice := range e.file.Slices {
			chunks = append(chunks, sliceChunk(slice))
		}
	}
	for _, cel := range frame.Cels {
		chunks = append(chunks, e.celChunks(cel, i)...)
	}
	return chunks
}

func (e *encoder) compressed(g asefile.Grid) []byte {
	if g.Compressed {
		return g.Data
	}
	var out bytes.Buffer
	if e.stream == nil {
		e.stream = zlib.NewWriter(&out)
	}
	e.stream.Reset(&out)
	// Writing to a buffer cannot fail.
	_, _ = e.stream.Write(g.Data)
	_ = e.stream.Close()
	return out.Bytes()
}

// record is little-endian values in a row.
type record []byte

func (r *record) byte(values ...uint8) { r.bytes(values) }
func (r *record) bytes(data []byte)    { *r = append(*r, data...) }
func (r *record) zeros(n int)          { r.bytes(make([]byte, n)) }

func (r *record) word(values ...int) {
	for _, v := range values {
		*r = binary.LittleEndian.AppendUint16(*r, uint16(v))
	}
}

func (r *record) long(values ...int) {
	for _, v := range values {
		*r = binary.LittleEndian.AppendUint32(*r, uint32(v))
	}
}

func (r *record) text(s string) {
	r.word(len(s))
	r.bytes([]byte(s))
}

func flag(set bool, bit int) int {
	if set {
		return bit
	}
	return 0
}
