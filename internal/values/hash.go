package values

import (
	"encoding/binary"
	"math"
	"reflect"
	"unsafe"

	"github.com/yohamta/donburi"
)

// Hasher is a running hash that is the same on every platform. All NaNs are alike to it, as
// are the two zeros, and a nil slice or map is like an empty one.
type Hasher struct {
	Sum uint64
	// World is that of the entries in the values.
	World donburi.World
	// Place returns a number that all peers share for an entity, or 0 for one that has none.
	// It may be nil.
	Place func(donburi.Entity) uint64
}

// Add adds a number.
func (h *Hasher) Add(word uint64) {
	mixed := (h.Sum ^ word + 1) * 0x9e3779b97f4a7c15
	h.Sum = mixed ^ mixed>>29
}

// Bool adds a truth value.
func (h *Hasher) Bool(b bool) {
	if b {
		h.Add(1)
	} else {
		h.Add(0)
	}
}

// Float adds a floating-point number.
func (h *Hasher) Float(f float64) {
	switch {
	case math.IsNaN(f): // processors differ in the bits of the NaNs that they make
		h.Add(math.MaxUint64)
	case f == 0:
		h.Add(0)
	default:
		h.Add(math.Float64bits(f))
	}
}

// Text adds a string.
func (h *Hasher) Text(s string) { h.Bytes(unsafe.Slice(unsafe.StringData(s), len(s))) }

// Bytes adds some bytes.
func (h *Hasher) Bytes(b []byte) {
	h.Add(uint64(len(b)))
	for len(b) > 0 {
		var word [8]byte
		b = b[copy(word[:], b):]
		h.Add(binary.LittleEndian.Uint64(word[:]))
	}
}

// Entity adds an entity by its place.
func (h *Hasher) Entity(e donburi.Entity) {
	h.Bool(e == donburi.Null)
	if e != donburi.Null && h.Place != nil {
		h.Add(h.Place(e))
	}
}

// Value adds a value. What its shared fields hold, and what is behind a pointer, is left out.
func (h *Hasher) Value(l *Layout, p unsafe.Pointer) { h.value(l, p, maxDepth) }

func (h *Hasher) value(l *Layout, p unsafe.Pointer, depth int) {
	if l.custom.Hash != nil {
		l.custom.Hash(h, p)
		return
	}
	if depth == 0 {
		return
	}
	switch l.form {
	case boolean:
		h.Bool(*(*bool)(p))
	case signed:
		h.Add(uint64(l.signed(p)))
	case unsigned:
		h.Add(l.unsigned(p))
	case float:
		h.Float(l.float(p))
	case complexNumber:
		h.Float(real(l.at(p).Complex()))
		h.Float(imag(l.at(p).Complex()))
	case text:
		h.Text(*(*string)(p))
	case entity:
		h.Entity(*(*donburi.Entity)(p))
	case entry:
		h.Entity(Referent(h.World, *(**donburi.Entry)(p)))
	case structure:
		for _, f := range l.fields {
			h.value(f.Layout, unsafe.Add(p, f.offset), depth)
		}
	case array, slice:
		first, n := l.elements(p)
		h.Add(uint64(n))
		for i := range n {
			h.value(l.elem, l.elem.index(first, i), depth-1)
		}
	case table:
		h.pairs(l, l.at(p), depth-1)
	case boxed:
		h.boxed(l.catalog, l.at(p).Elem(), depth-1)
	case marshaled:
		h.Bytes(l.mustMarshal(p))
	}
}

// pairs hashes each pair of a map alone and adds the results up, so that their order does not count.
func (h *Hasher) pairs(l *Layout, m reflect.Value, depth int) {
	before, total := h.Sum, uint64(0)
	l.eachPair(m, func(key, elem reflect.Value) {
		h.Sum = 0
		h.value(l.key, address(key), depth)
		h.value(l.elem, address(elem), depth)
		h.Add(0)
		total += h.Sum
	})
	h.Sum = before
	h.Add(total)
}

// Any adds the value in an interface.
func (h *Hasher) Any(c *Catalog, value any) { h.boxed(c, reflect.ValueOf(value), maxDepth) }

func (h *Hasher) boxed(c *Catalog, content reflect.Value, depth int) {
	h.Add(uint64(content.Kind()))
	if !content.IsValid() {
		return
	}
	inner := c.Of(content.Type())
	value := inner.borrow()
	value.Set(content)
	h.value(inner, address(value), depth)
	inner.giveBack(value)
}

func (l *Layout) signed(p unsafe.Pointer) int64 {
	unused := 64 - 8*l.size
	return int64(l.unsigned(p)) << unused >> unused
}

func (l *Layout) unsigned(p unsafe.Pointer) uint64 {
	switch l.size {
	case 1:
		return uint64(*(*uint8)(p))
	case 2:
		return uint64(*(*uint16)(p))
	case 4:
		return uint64(*(*uint32)(p))
	}
	return *(*uint64)(p)
}

func (l *Layout) float(p unsafe.Pointer) float64 {
	if l.size == 4 {
		return float64(*(*float32)(p))
	}
	return *(*float64)(p)
}
