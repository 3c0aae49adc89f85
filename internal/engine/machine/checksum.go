package machine

import (
	"math"
	"reflect"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/expression"
)

// Sum is a running hash that is the same on every platform.
type Sum uint64

// Add mixes words in.
func (s *Sum) Add(words ...uint64) {
	for _, word := range words {
		h := (uint64(*s) ^ word + 1) * 0x9e3779b97f4a7c15
		*s = Sum(h ^ h>>29)
	}
}

// AddText mixes text in.
func AddText[T string | []byte](s *Sum, text T) {
	s.Add(uint64(len(text)))
	for i := range len(text) {
		s.Add(uint64(text[i]))
	}
}

func (s *Sum) addFlags(flags ...bool) {
	for _, flag := range flags {
		s.Add(expression.Bit(flag))
	}
}

func (s *Sum) addState(state *chart.State) { s.Add(uint64(state.Number())) }

// addPayload adds the numbers and text in a payload. Pointers and maps count only as present.
func (s *Sum) addPayload(data any) { s.addValue(reflect.ValueOf(data), 16) }

func (s *Sum) addValue(v reflect.Value, depth int) {
	s.Add(uint64(v.Kind()))
	switch {
	case depth == 0 || !v.IsValid():
	case v.CanInt():
		s.Add(uint64(v.Int()))
	case v.CanUint():
		s.Add(v.Uint())
	case v.CanFloat():
		s.Add(math.Float64bits(v.Float()))
	case v.Kind() == reflect.Bool:
		s.addFlags(v.Bool())
	case v.Kind() == reflect.String:
		AddText(s, v.String())
	case v.Kind() == reflect.Interface:
		s.addValue(v.Elem(), depth-1)
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			s.addValue(v.Field(i), depth-1)
		}
	case v.Kind() == reflect.Array || v.Kind() == reflect.Slice:
		for i := range v.Len() {
			s.addValue(v.Index(i), depth-1)
		}
	}
}

func (s *Sum) addTrigger(t Trigger) {
	s.addFlags(t.Forced)
	s.addPayload(t.Data)
}

func (s *Sum) addTimer(t HeldTimer) {
	s.Add(uint64(t.Edge.Rank), uint64(t.Remaining), uint64(t.Total))
	s.addTrigger(t.Trigger)
}

func (s *Sum) addMemories(memories []Memory) {
	for _, memory := range memories {
		s.addState(memory.Owner)
		s.Add(uint64(len(memory.States)))
		for _, held := range memory.States {
			s.addState(held.State)
			s.addPayload(held.Data)
		}
		for _, t := range memory.Timers {
			s.addTimer(t)
		}
	}
}

// addExtras leaves out the trail, which decides nothing, and what is added with the props, states and timers.
func (s *Sum) addExtras(x *Extras) {
	s.addFlags(x.Paused)
	s.Add(uint64(x.Frozen), uint64(x.Extra), uint64(x.Credit), uint64(x.Queued.Tries))
	s.addState(x.Queued.State)
	s.addTrigger(x.Queued.Trigger)
	for _, lock := range x.Locks {
		s.addState(lock.State)
		AddText(s, lock.Name)
	}
	for buffered := range x.Buffers.All() {
		s.Add(uint64(buffered.Event), uint64(buffered.Tries))
		s.addFlags(buffered.Heard)
		s.addTrigger(buffered.Trigger)
	}
	s.addMemories(x.Stack)
	s.addMemories(x.Histories)
}

// Checksum returns a hash of all that decides what the machine will do, apart from its sprites.
func (m *Machine) Checksum() (s Sum) {
	x := m.extras()
	s.addFlags(m.Has(Unstarted), m.Has(Despawning))
	s.addState(m.Previous())
	s.addPayload(m.LastData())
	for state := range m.Active().All() {
		s.addState(state)
		s.Add(uint64(m.age(state)))
		s.addPayload(m.Data(state))
		for _, e := range state.Timed {
			t := m.timer(e)
			s.addFlags(t.IsSpent())
			if t.Runs() {
				s.addTimer(HeldTimer{e, x.TriggerOf(e), t.Total(), int32(t.Due - m.now())})
			}
		}
	}
	for i := range m.group.Props {
		prop := &m.group.Props[i]
		s.Add(m.Word(prop))
		AddText(&s, x.textOf(prop))
	}
	s.addExtras(x)
	return s
}

// IsSetUp tells a machine that was given props or a pace from one that was only looked at.
func (m *Machine) IsSetUp() bool {
	for _, word := range m.view().Given {
		if word != 0 {
			return true
		}
	}
	return !m.extras().KeepsTime()
}
