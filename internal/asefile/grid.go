package asefile

import (
	"bytes"
	"compress/zlib"
	"errors"
	"fmt"
	"image"
	"io"
	"slices"
)

// Grid is a rectangle of pixels or tiles, row by row from the top.
type Grid struct {
	Size       image.Point
	Data       []byte
	Compressed bool // with zlib
}

// Area is a size's width times its height, which may not fit an int of 32 bits.
func Area(size image.Point) int64 { return int64(size.X) * int64(size.Y) }

func checkArea(size image.Point) error {
	if Area(size) > MaxPixels {
		return fmt.Errorf("%d×%d pixels are over the limit of 8192×8192 in area", size.X, size.Y)
	}
	return nil
}

// maxDeflateRatio is the most bytes that one compressed byte can stand for.
const maxDeflateRatio = 1032

// check refuses a size that the data cannot fill, so that a damaged size never
// leads to a large allocation.
func (g Grid) check(cellBytes int) error {
	if err := checkArea(g.Size); err != nil {
		return err
	}
	most := int64(len(g.Data))
	if g.Compressed {
		most *= maxDeflateRatio
	}
	if Area(g.Size)*int64(cellBytes) > most {
		return fmt.Errorf("%d bytes are too few for a picture of %d×%d", len(g.Data), g.Size.X, g.Size.Y)
	}
	return nil
}

// Inflater unpacks grids. It keeps its memory from one to the next.
type Inflater struct {
	source bytes.Reader
	stream io.ReadCloser
	cells  []byte
}

// Inflate returns the cells of a parsed grid. They are valid until the next call.
func (in *Inflater) Inflate(g Grid, cellBytes int) ([]byte, error) {
	length := g.Size.X * g.Size.Y * cellBytes
	if !g.Compressed || length == 0 {
		return g.Data[:length], nil
	}
	if err := in.inflate(g.Data, length); err != nil {
		return nil, fmt.Errorf("its pixels are damaged: %w", err)
	}
	return in.cells, nil
}

func (in *Inflater) inflate(data []byte, length int) error {
	if err := in.open(data); err != nil {
		return err
	}
	in.cells = slices.Grow(in.cells[:0], length)[:length]
	if _, err := io.ReadFull(in.stream, in.cells); err != nil {
		return err
	}
	// The checksum is compared only when a read meets the end. Like Aseprite, this
	// does not mind a stream that lacks its end once it has given every pixel.
	var extra [1]byte
	n, err := in.stream.Read(extra[:])
	switch {
	case n > 0:
		return errors.New("there are more than its size has room for")
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return nil
	}
	return err
}

func (in *Inflater) open(data []byte) (err error) {
	in.source.Reset(data)
	if stream, ok := in.stream.(zlib.Resetter); ok {
		return stream.Reset(&in.source, nil)
	}
	in.stream, err = zlib.NewReader(&in.source)
	return err
}
