package engine

import (
	"math"
	"reflect"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/anim"
)

// sum is a running hash that is the same on every platform.
type sum uint64

func (s *sum) add(words ...uint64) {
	for _, w := range words {
		h := (uint64(*s) ^ w + 1) * 0x9e3779b97f4a7c15
		*s = sum(h ^ h>>29)
	}
}

func addText[T string | []byte](s *sum, text T) {
	s.add(uint64(len(text)))
	for i := range len(text) {
		s.add(uint64(text[i]))
	}
}

func bit(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

func (s *State) number() uint64 {
	if s == nil {
		return 0
	}
	return uint64(s.index)
}

// payload adds the numbers and text in a payload. Pointers and maps count only as present.
func (s *sum) payload(data any) { s.value(reflect.ValueOf(data), 16) }

func (s *sum) value(v reflect.Value, depth int) {
	s.add(uint64(v.Kind()))
	switch {
	case depth == 0 || !v.IsValid():
	case v.CanInt():
		s.add(uint64(v.Int()))
	case v.CanUint():
		s.add(v.Uint())
	case v.CanFloat():
		s.add(math.Float64bits(v.Float()))
	case v.Kind() == reflect.Bool:
		s.add(bit(v.Bool()))
	case v.Kind() == reflect.String:
		addText(s, v.String())
	case v.Kind() == reflect.Interface:
		s.value(v.Elem(), depth-1)
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			s.value(v.Field(i), depth-1)
		}
	case v.Kind() == reflect.Array || v.Kind() == reflect.Slice:
		for i := range v.Len() {
			s.value(v.Index(i), depth-1)
		}
	}
}

func (s *sum) timer(t heldTimer) {
	if s.add(uint64(t.edge.rank), bit(t.spent)); !t.spent {
		s.add(uint64(t.remaining), uint64(t.total), bit(t.forced))
		s.payload(t.data)
	}
}

func (s *sum) memories(all []memory) {
	for _, mem := range all {
		s.add(mem.owner.number(), uint64(len(mem.states)))
		for _, held := range mem.states {
			s.add(held.state.number())
			s.payload(held.data)
		}
		for _, t := range mem.timers {
			s.timer(t)
		}
	}
}

func (s *sum) extras(x *extras) {
	s.add(bit(x.paused), uint64(x.frozen), uint64(x.scale), uint64(x.credit))
	s.add(x.queued.state.number(), uint64(x.queued.tries), bit(x.queued.forced))
	s.payload(x.queued.data)
	for _, l := range x.locks {
		s.add(l.state.number())
		addText(s, l.name)
	}
	for _, b := range x.buffers {
		s.add(uint64(b.tries), bit(b.forced), bit(b.heard))
		addText(s, b.event)
		s.payload(b.data)
	}
	s.memories(x.stack)
	s.memories(x.histories)
}

// Checksum returns a hash of all that decides what the machine will do.
func (m *Machine) Checksum() uint64 {
	var s sum
	s.add(bit(m.flags&unstarted != 0), bit(m.despawning), uint64(m.previous))
	s.payload(m.LastData())
	for state := range m.ActiveStates() {
		s.add(state.number(), uint64(m.Age(state)))
		s.payload(m.Data(state))
	}
	for _, t := range m.allTimers() {
		s.timer(t.held(m.now()))
	}
	for i := range m.group.Props {
		s.add(m.prop(i).bits)
		addText(&s, m.prop(i).text)
	}
	if m.rare != nil {
		s.extras(&m.rare.extras)
	} else {
		s.extras(&extras{scale: unitScale})
	}
	if m.flags&animates != 0 {
		m.eachSprite(func(_ donburi.IComponentType, p *anim.Player, _ bool) {
			if m.drives(p) {
				addText(&s, p.AppendState(make([]byte, 0, 256)))
			}
		})
	}
	return uint64(s)
}

// Checksum returns a hash of the clock and of all machines, in their order.
func (rt *Runtime) Checksum() uint64 {
	var s sum
	rt.scene.adopt()
	s.add(uint64(rt.ticks), uint64(rt.credit))
	for m := range rt.Machines() {
		if m.entry != nil || m.flags&unstarted == 0 || m.rare != nil && m.rare.hasSettings() {
			addText(&s, m.group.Name)
			s.add(m.Checksum())
		}
	}
	return uint64(s)
}

// hasSettings tells a shared machine that was set up from one that was only looked at.
func (x *extras) hasSettings() bool { return len(x.props) > 0 || !x.keepsTime() }
