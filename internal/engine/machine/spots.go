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
	// name is the very string that the game passed last, so that its next call compares no bytes.
	// A chart from a file has other strings than the game's constants.
	name        string
	key         chart.Key
	bit         uint64 // as [chart.Prop.Bit]
	word, given uint32 // offsets into the cells
	kind        reflect.Kind
}

// spots is a table by the signatures of names. Of props that share a place, only the first has a spot.
type spots struct {
	spread chart.Spread
	all    [chart.QuickNames]spot
}

// placeOf returns a spot that has only what a store needs.
func (g *Group) placeOf(prop *chart.Prop) spot {
	return spot{
		bit:   prop.Bit,
		word:  uint32(g.layout.props.offset + cellSize*prop.Number),
		given: uint32(g.layout.given.offset + cellSize*(prop.Number/64)),
	}
}

func (g *Group) fillSpots() {
	g.spots.spread = g.PropNames.Spread()
	for i := range g.Props {
		prop := &g.Props[i]
		s, kind := g.spots.named(prop.Name), prop.Initial.Kind
		if s.name == "" && kind != reflect.String {
			*s = g.placeOf(prop)
			s.name, s.kind, s.key = prop.Name, kind, chart.KeyOf(prop.Name, kind)
		}
	}
}

// named returns the spot that a prop of this name would have. It may be empty, or another's.
func (s *spots) named(name string) *spot {
	if name == "" {
		return &s.all[0]
	}
	return &s.all[s.spread.Place(chart.SignatureOf(name))]
}

// adopt makes the next call with the same string a usual one.
func (s *spots) adopt(name string) {
	place := s.named(name)
	if place.name == name {
		place.name = name
	}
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

// matters reports whether any edge may have to be asked, after a store to the prop that has this bit.
func (m *Machine) matters(bit uint64, changed bool) bool {
	return m.flags&(watchesAlways|alwaysDue) != 0 || m.config.Reads&bit != 0 && changed
}

// Set changes a prop, and then takes any Always edge that this opens.
func (m *Machine) Set(name string, value any) error {
	s := m.group.spots.named(name)
	if !s.isFor(name) {
		return m.setValue(name, value)
	}
	var word uint64
	if truth, is := value.(bool); is && s.kind == reflect.Bool {
		word = expression.Bit(truth)
	} else if number, is := value.(int); is && s.kind == reflect.Int {
		word = uint64(number)
	} else if number, is := value.(float64); is && s.kind == reflect.Float64 {
		word = math.Float64bits(number)
	} else {
		return m.setValue(name, value)
	}
	changed := s.store(m, word)
	if m.matters(s.bit, changed) {
		m.afterSet(s.bit, changed)
	}
	return nil
}

// namedWord returns the bits of a prop that is no string.
func (m *Machine) namedWord(name string, kind reflect.Kind) uint64 {
	s := m.group.spots.named(name)
	if s.kind != kind || !s.isFor(name) {
		return m.findWord(name, kind)
	}
	return *s.wordOf(m)
}

// SetWord is Set for the handle and the bits of a prop that is no string.
func (m *Machine) SetWord(h *Handle, word uint64) {
	all := &m.group.spots
	s := &all.all[all.spread.Place(h.signature)]
	if s.key != h.key {
		m.setByName(h, chart.Value{Kind: h.kind, Word: word})
		return
	}
	changed := s.store(m, word)
	if m.matters(s.bit, changed) {
		m.afterSet(s.bit, changed)
	}
}

// Word returns the bits of a handle's prop, which is no string.
func (m *Machine) Word(h *Handle) uint64 {
	all := &m.group.spots
	s := &all.all[all.spread.Place(h.signature)]
	if s.key != h.key {
		return m.findWord(h.Name, h.kind)
	}
	return *s.wordOf(m)
}
