package machine

import (
	"math"
	"reflect"
	"unsafe"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/expression"
)

// Systems set and read props for each entity in each frame. This file has the usual case of
// each such call, which looks at one spot and calls nothing. All others go on in props.go.

// spot says where in a machine's cells a prop that is no string lies.
type spot struct {
	name        string // the very string that the game passed last
	bit         uint64 // as [chart.Prop.Bit]
	word, given uint32 // offsets into the cells
	kind        reflect.Kind
}

const (
	spotBits = 6
	// maxShuffles bounds the tries to give each name a spot of its own. Then they take turns.
	maxShuffles = 256
)

// spots is a table by the addresses of names. A game passes the same constant each time,
// so a call neither hashes nor compares any bytes.
type spots struct {
	factor   uint32 // spreads the addresses
	shuffles uint32
	all      [1 << spotBits]spot
}

// at returns the spot that a name would have. It may be empty, or another's.
func (s *spots) at(name string) *spot {
	return &s.all[uint32(uintptr(unsafe.Pointer(unsafe.StringData(name))))*s.factor>>(32-spotBits)]
}

// placeOf returns a spot with no name.
func (g *Group) placeOf(prop *chart.Prop) spot {
	return spot{
		bit: prop.Bit, kind: prop.Initial.Kind,
		word:  uint32(g.layout.props.offset + cellSize*prop.Number),
		given: uint32(g.layout.given.offset + cellSize*(prop.Number/64)),
	}
}

// adopt makes the next call with the same string for a prop a usual one.
func (g *Group) adopt(name string, prop *chart.Prop) {
	if prop.Initial.Kind == reflect.String {
		return
	}
	s := &g.spots
	if other := s.at(name).name; other != "" && other != name && s.shuffles < maxShuffles {
		s.shuffles++
		s.factor = 0x9e3779b1 * (2*s.shuffles - 1)
		clear(s.all[:])
	}
	place := s.at(name)
	*place = g.placeOf(prop)
	place.name = name
}

func (s *spot) isFor(name string) bool {
	return unsafe.StringData(s.name) == unsafe.StringData(name) && len(s.name) == len(name)
}

func (s *spot) wordOf(m *Machine) *uint64 { return (*uint64)(unsafe.Add(m.cells, s.word)) }

// store also marks the prop as given. It reports whether the value is new.
func (s *spot) store(m *Machine, word uint64) (changed bool) {
	at := s.wordOf(m)
	*(*uint64)(unsafe.Add(m.cells, s.given)) |= s.bit
	changed, *at = *at != word, word
	return changed
}

// Set changes a prop, and then takes any Always edge that this opens.
func (m *Machine) Set(name string, value any) error {
	s := m.group.spots.at(name)
	var word uint64
	var kind reflect.Kind
	switch value := value.(type) {
	case bool:
		word, kind = expression.Bit(value), reflect.Bool
	case int:
		word, kind = uint64(value), reflect.Int
	case float64:
		word, kind = math.Float64bits(value), reflect.Float64
	default:
		kind = reflect.String
	}
	if s.kind != kind || !s.isFor(name) {
		return m.setValue(name, value)
	}
	changed := s.store(m, word)
	if changed && m.config.Reads&s.bit != 0 {
		m.afterSet(s.bit, true)
	} else if m.flags&(watchesAlways|alwaysDue) != 0 {
		m.decide()
	}
	return nil
}

// namedWord returns the bits of a prop that is no string.
func (m *Machine) namedWord(name string, kind reflect.Kind) uint64 {
	s := m.group.spots.at(name)
	if s.kind != kind || !s.isFor(name) {
		return m.findWord(name, kind)
	}
	return *s.wordOf(m)
}

// SetFrom is Set for a handle, and the address of a value of its kind. A generic caller would
// take as long to tell the value's type as all this does.
func (m *Machine) SetFrom(h *Handle, value unsafe.Pointer) {
	var word uint64
	switch h.kind {
	case reflect.Bool:
		word = expression.Bit(*(*bool)(value))
	case reflect.Int:
		word = uint64(*(*int)(value))
	case reflect.Float64:
		word = math.Float64bits(*(*float64)(value))
	default:
		m.setByName(h, chart.Value{Kind: reflect.String, Text: *(*string)(value)})
		return
	}
	s := m.group.spots.at(h.Name)
	if s.kind != h.kind || !s.isFor(h.Name) {
		m.setByName(h, chart.Value{Kind: h.kind, Word: word})
		return
	}
	changed := s.store(m, word)
	if changed && m.config.Reads&s.bit != 0 {
		m.afterSet(s.bit, true)
	} else if m.flags&(watchesAlways|alwaysDue) != 0 {
		m.decide()
	}
}

// Word returns the bits of a handle's prop, which is no string.
func (m *Machine) Word(h *Handle) uint64 { return m.namedWord(h.Name, h.kind) }
