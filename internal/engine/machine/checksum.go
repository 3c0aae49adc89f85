package machine

import (
	"math"
	"reflect"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/expression"
)

// Sum is a running hash that is the same on every platform.
type Sum struct {
	Word     uint64
	Payloads PayloadHasher
}

// PayloadHasher hashes the game's values, in which only it can tell an entity from a number.
type PayloadHasher interface{ HashPayload(data any) uint64 }

// Add mixes words in.
func (s *Sum) Add(words ...uint64) {
	for _, word := range words {
		h := (s.Word ^ word + 1) * 0x9e3779b97f4a7c15
		s.Word = h ^ h>>29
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

func (s *Sum) addPayload(data any) {
	s.addFlags(data != nil)
	if data != nil {
		s.Add(s.Payloads.HashPayload(data))
	}
}

// addProp treats all NaNs alike, since processors differ in the bits of those that they make.
func (s *Sum) addProp(value chart.Value) {
	if value.Kind == reflect.Float64 && math.IsNaN(math.Float64frombits(value.Word)) {
		value.Word = math.MaxUint64
	}
	s.Add(value.Word)
	AddText(s, value.Text)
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
	for _, mark := range x.Marks {
		s.Add(uint64(mark.State.Index) << 32)
		AddText(s, mark.Name)
	}
	for buffered := range x.Buffers.All() {
		s.Add(uint64(buffered.Event), uint64(buffered.Tries))
		for _, event := range buffered.Later {
			AddText(s, event)
		}
		s.addFlags(buffered.Heard)
		s.addTrigger(buffered.Trigger)
	}
	s.addMemories(x.Stack)
	s.addMemories(x.Histories)
}

// Checksum returns a hash of all that decides what the machine will do, apart from its sprites.
func (m *Machine) Checksum(payloads PayloadHasher) Sum {
	s, x := Sum{Payloads: payloads}, m.extras()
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
		s.addProp(x.valueOf(prop, m.view()))
	}
	for i, cooldown := range m.view().Cooldowns {
		s.Add(uint64(i), uint64(cooldown.Left(m.now())))
	}
	if m.group.Draws || x.Generator.IsSet {
		generator := x.GeneratorAt(m.group.Tables, m.Birth())
		s.Add(generator.Uint64(), generator.Uint64())
	}
	s.addExtras(x)
	return s
}

// IsSetUp tells a machine that was given props, a pace or a seed from one that was only looked at.
func (m *Machine) IsSetUp() bool {
	for i := range m.group.Props {
		if prop := &m.group.Props[i]; m.extras().valueOf(prop, m.view()) != prop.Initial {
			return true
		}
	}
	x, t := m.extras(), m.group.Tables
	return !x.KeepsTime() || x.GeneratorAt(t, m.Birth()) != noExtras.GeneratorAt(t, m.Birth())
}
