package machine

import (
	"slices"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/timers"
)

// rare is what few machines use. It is made at first use.
type rare struct {
	clock       uint32 // while it has the flag ownClock
	promise     promise
	subscribers Subscribers
	room        *historyRoom // nil unless its chart had a history when this was made
	Extras
}

// historyRoom is the memory for a first history of the usual size. It lies right after a
// rare, so that a step need not follow three pointers into memory that has left the caches.
type historyRoom struct {
	memories [1]Memory
	states   [4]chart.Held
	timers   [2]HeldTimer
}

func newRare(t *chart.Tables) *rare {
	if !t.HasHistory {
		return new(rare)
	}
	both := new(struct {
		rare rare
		room historyRoom
	})
	both.rare.room = &both.room
	both.rare.dropExtras()
	return &both.rare
}

// dropExtras also lets go of the lists' spare memory, which would keep old tables alive.
func (r *rare) dropExtras() {
	r.Extras = Extras{}
	if room := r.room; room != nil {
		*room = historyRoom{}
		room.memories[0] = Memory{States: room.states[:0], Timers: room.timers[:0]}
		r.Histories = room.memories[:0]
	}
}

// Extras is all that a machine holds apart from its cells and its states' payloads. It has no
// absolute times, and the zero value is that of a new machine.
//
// A test fails for a field that copyFrom or the checksum misses, and one in package savefile if a save does.
type Extras struct {
	timers.Pace
	RootData  any      // the payload of the start, or of the Stop
	Texts     []string // by prop; empty until a string is set
	Marks     []Lock   // of FirstTime, in the order of Locks
	Generator Generator
	Stack     []Memory
	Queued    Queued
	Buffers   Buffers
	Trail     Trail

	// Any step may read these, so they come last, next to a historyRoom.
	Triggers  []Trigger // by timer; empty until one has a payload or is forced
	Locks     []Lock    // by state, and then in the order of locking
	Histories []Memory  // by owner
}

// noExtras is only ever read.
var noExtras Extras

// extras returns the machine's extras for reading.
func (m *Machine) extras() *Extras {
	if m.rare == nil {
		return &noExtras
	}
	return &m.rare.Extras
}

func (m *Machine) ensureExtras() *Extras {
	if m.rare == nil {
		m.rare = newRare(m.group.Tables)
	}
	return &m.rare.Extras
}

// encumber returns the extras, for adding what an exit must take away again.
func (m *Machine) encumber() *Extras {
	m.flags |= encumbered
	return m.ensureExtras()
}

func (x *Extras) encumbers() bool { return len(x.Locks)+len(x.Marks)+len(x.Triggers) > 0 }

func (m *Machine) clearExtras() {
	m.flags &^= encumbered
	if m.rare != nil {
		m.rare.copyFrom(&noExtras)
	}
}

// copyFrom makes x a deep copy of from, in the memory that x already has.
func (x *Extras) copyFrom(from *Extras) {
	x.Pace, x.RootData, x.Queued = from.Pace, from.RootData, from.Queued
	x.Texts = append(x.Texts[:0], from.Texts...)
	x.Triggers = append(x.Triggers[:0], from.Triggers...)
	x.Locks = append(x.Locks[:0], from.Locks...)
	x.Marks, x.Generator = append(x.Marks[:0], from.Marks...), from.Generator
	x.Stack = copyMemories(x.Stack, from.Stack)
	x.Histories = copyMemories(x.Histories, from.Histories)
	x.Buffers.copyFrom(&from.Buffers)
	x.Trail = Trail{append(x.Trail.ring[:0], from.Trail.ring...), from.Trail.oldest}
}

func copyMemories(into, from []Memory) []Memory {
	into = slices.Grow(into[:0], len(from))[:len(from)]
	for i := range from {
		into[i].Owner = from[i].Owner
		into[i].States = append(into[i].States[:0], from[i].States...)
		into[i].Timers = append(into[i].Timers[:0], from[i].Timers...)
	}
	return into
}

// Trail is a machine's latest transitions.
type Trail struct {
	ring   []chart.Transition
	oldest int
}

// Add notes a transition, and forgets the oldest if there are more than limit.
func (t *Trail) Add(transition *chart.Transition, limit int) {
	if len(t.ring) < limit {
		t.ring = append(t.ring, *transition)
		return
	}
	t.ring[t.oldest] = *transition
	t.oldest = (t.oldest + 1) % len(t.ring)
}

// Parts returns the transitions, oldest first, in two parts.
func (t *Trail) Parts() (older, newer []chart.Transition) {
	return t.ring[t.oldest:], t.ring[:t.oldest]
}

// Trail returns the latest transitions, oldest first, in two parts.
func (m *Machine) Trail() (older, newer []chart.Transition) { return m.extras().Trail.Parts() }
