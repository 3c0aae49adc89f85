package asefile

import (
	"encoding/binary"
	"image"
)

// fields reads little-endian values in turn. Past the end it gives zeros and
// sets ranOut, so that a caller can read a whole record and then check once.
type fields struct {
	rest   []byte
	ranOut bool
}

// take returns the next n bytes, or nil if there are fewer.
func (f *fields) take(n int) []byte {
	if n < 0 || n > len(f.rest) {
		f.rest, f.ranOut = nil, true
		return nil
	}
	taken := f.rest[:n]
	f.rest = f.rest[n:]
	return taken
}

func (f *fields) skip(n int) { f.take(n) }

func (f *fields) unsigned(bytes int) uint32 {
	var padded [4]byte
	copy(padded[:], f.take(bytes))
	return binary.LittleEndian.Uint32(padded[:])
}

// The numbers have the names that the specification of the format gives them.

func (f *fields) byte() uint8   { return uint8(f.unsigned(1)) }
func (f *fields) word() int     { return int(f.unsigned(2)) }
func (f *fields) dword() uint32 { return f.unsigned(4) }
func (f *fields) short() int    { return int(int16(f.unsigned(2))) }
func (f *fields) long() int     { return int(int32(f.unsigned(4))) }
func (f *fields) text() string  { return string(f.take(f.word())) }

func (f *fields) size() image.Point  { return image.Pt(f.word(), f.word()) }
func (f *fields) point() image.Point { return image.Pt(f.long(), f.long()) }
