package machine

import (
	"cmp"
	"slices"
	"unsafe"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/plan"
)

// Snapshot is a machine at rest. The zero value is empty.
type Snapshot struct {
	Tables *chart.Tables
	Flags  Flags  // those of heldFlags
	Now    uint32 // on the clock of the times in its cells
	Data   []any  // the payloads of the slots after the root's; may be empty
	extras *Extras
	// hasExtras is false if extras is only kept for its memory.
	hasExtras bool
	words     []uint64
	config    *plan.Config // of group, which spares a restore the search for it
	group     *Group
	layout    *layout

	// Left by fitting a snapshot to other tables, for Mend.
	Partial bool          // states are missing from the configuration
	Untimed []*chart.Edge // have a computed delay that is yet to start
}

const heldFlags = Unstarted | Animates | Despawning

// NewSnapshot returns the snapshot of a machine that is in no state.
func NewSnapshot(t *chart.Tables) *Snapshot {
	l := newLayout(t)
	return &Snapshot{Tables: t, words: slices.Clone(l.initial), layout: &l}
}

// Cells returns a view of the snapshot's cells.
func (s *Snapshot) Cells() Cells { return s.layout.view(unsafe.Pointer(&s.words[0])) }

// Active returns a view of the snapshot's states.
func (s *Snapshot) Active() chart.Active {
	return chart.Active{Tables: s.Tables, Slots: s.Cells().Slots}
}

// Extras returns the snapshot's extras for reading.
func (s *Snapshot) Extras() *Extras {
	if !s.hasExtras {
		return &noExtras
	}
	return s.extras
}

// EnsureExtras returns the snapshot's extras for changing.
func (s *Snapshot) EnsureExtras() *Extras {
	if s.extras == nil {
		s.extras = new(Extras)
	} else if !s.hasExtras {
		s.extras.copyFrom(&noExtras)
	}
	s.hasExtras = true
	return s.extras
}

// Payload returns what a slot was last entered with.
func (s *Snapshot) Payload(slot uint16) any {
	switch {
	case slot == chart.RootSlot:
		return s.Extras().RootData
	case len(s.Data) == 0:
		return nil
	}
	return s.Data[slot-1]
}

// SetPayload sets what a slot was last entered with.
func (s *Snapshot) SetPayload(slot uint16, data any) {
	if slot == chart.RootSlot {
		s.EnsureExtras().RootData = data
		return
	}
	if len(s.Data) == 0 {
		s.Data = make([]any, s.Tables.Width-1)
	}
	s.Data[slot-1] = data
}

// Prop returns the value of a prop.
func (s *Snapshot) Prop(prop *chart.Prop) chart.Value { return s.Extras().valueOf(prop, s.Cells()) }

// SetProp gives a prop a value of its own type.
func (s *Snapshot) SetProp(prop *chart.Prop, value chart.Value) {
	s.Cells().Props[prop.Number] = value.Word
	s.Cells().Give(prop.Number)
	if value.Text != s.Extras().textOf(prop) {
		s.EnsureExtras().setText(s.Tables, prop, value.Text)
	}
}

// Capture copies the machine into s, in the memory that s has.
func (m *Machine) Capture(s *Snapshot) {
	g := m.group
	s.Tables, s.Flags, s.Now, s.group, s.layout = g.Tables, m.flags&heldFlags, m.now(), g, &g.layout
	s.config, s.Partial, s.Untimed = m.config, false, nil
	if m.Has(running | unplanned) {
		s.config = nil
	}
	s.words = append(s.words[:0], g.layout.words(m.cells)...)
	s.Data = append(s.Data[:0], m.payloadList()...)
	s.hasExtras = m.rare != nil
	if s.hasExtras {
		s.EnsureExtras().copyFrom(&m.rare.Extras)
	}
}

// Load makes the machine as s, which is of its tables, with no handler and no notice.
// The host sees to Despawning, and calls Mend next.
func (m *Machine) Load(s *Snapshot) {
	m.flags = m.flags&^(Unstarted|Despawning|waiting|stepped) | s.Flags&^Despawning
	m.loadExtras(s.Extras())
	birth := cmp.Or(s.Cells().Birth, m.Birth())
	copy(m.group.layout.words(m.cells), s.words)
	m.SetBirth(birth)
	if ahead := m.now() - s.Now; ahead != 0 {
		m.view().shift(ahead)
	}
	clear(m.payloadList())
	for i, data := range s.Data {
		m.setPayload(uint16(i+1), data)
	}
	if s.config != nil && s.group == m.group {
		m.setConfig(s.config)
	} else {
		m.findConfig()
	}
	m.stayDue()
	m.Wake()
}

func (m *Machine) loadExtras(x *Extras) {
	if x == &noExtras {
		m.clearExtras()
		return
	}
	m.ensureExtras().copyFrom(x)
	m.Mark(waiting, x.isWaiting())
	m.Mark(encumbered, x.encumbers())
	if !x.KeepsTime() {
		m.leaveLane()
	}
}

// Mend enters, with no handler and no notice, the states that a loaded snapshot lacks, and starts its timers.
func (m *Machine) Mend(s *Snapshot) {
	if !s.Partial && s.Untimed == nil {
		return
	}
	r := m.open()
	defer r.close()
	r.silent, r.quiet = true, true
	r.mend(s)
	r.abandon()
	r.dropLater()
	r.finished = true
}

func (r *run) mend(s *Snapshot) {
	m := r.m
	r.clearMoves()
	r.moves = append(r.moves, plan.Move{
		Transition: chart.Transition{Cause: chart.CauseReload, Forced: true},
		Plan:       r.scratchPlan(chart.Course{Target: m.group.Root}),
	})
	for _, e := range s.Untimed {
		r.startTimer(e, &r.moves[0].Transition)
	}
	if s.Partial && !r.isOver() {
		r.moves[0].To = m.Active().FirstMissing()
		r.step()
	}
}

// Migrate moves the machine to other tables of its chart. It exits the states that those lack, and enters
// what must replace them. fit returns the machine as it is now, fitted to those tables, and moveOver
// must Bind the machine to their group and Load that snapshot.
func (m *Machine) Migrate(fit func() *Snapshot, moveOver func(*Snapshot)) {
	r := m.open()
	defer r.close()
	s := fit()
	if r.exitMissing(s) {
		if r.isOver() {
			return
		}
		s = fit()
	}
	for i := range r.later {
		r.later[i].state = nil
	}
	moveOver(s)
	r.focus = focus{}
	r.mend(s)
	r.settle()
	r.finished = true
}

func (r *run) exitMissing(next *Snapshot) (exited bool) {
	m := r.m
	r.clearMoves()
	r.moves = append(r.moves, plan.Move{
		Transition: chart.Transition{From: m.Current(), Cause: chart.CauseReload, Forced: true}, Plan: &staying,
	})
	r.left.States, r.left.Timers = r.left.States[:0], r.left.Timers[:0]
	for _, s := range slices.Backward(slices.Collect(m.Active().All())) {
		kept := next.Tables.ByID(s.ID())
		if !r.isOver() && (kept == nil || !next.Active().Has(kept)) {
			r.exit(s, &r.moves[0])
			exited = true
		}
	}
	return exited
}
