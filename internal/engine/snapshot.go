package engine

import (
	"errors"
	"fmt"
	"slices"
)

// Snapshot is a machine at rest. All its times are relative.
type Snapshot struct {
	tables           *Tables
	flags            flags // unstarted and animates
	despawning       bool
	previous, latest uint16
	slots            []slot // entered holds the age
	timers           []heldTimer
	sprites          []heldSprite
	extras           *extras // kept for reuse even if not hasExtras
	hasExtras        bool

	// Left by a translation to other tables.
	partial    bool     // states are missing from the configuration
	drives     []string // the names of the sprite components that a saved machine drove
	untimed    []*Edge  // have a computed delay that is yet to start
	translated bool     // the links of sprites name other states
}

var errGone = errors.New("the machine's entity is gone, or its scene is not loaded")

var errMidStep = errors.New("the machine is in the middle of a change; do this outside Enter, Exit, Do and conditions")

// Snapshot copies the machine into s.
func (m *Machine) Snapshot(s *Snapshot) {
	if m.flags&running != 0 {
		panic(m.fault("Snapshot", errMidStep).Error())
	}
	m.capture(s)
}

func (m *Machine) fault(action string, err error) error {
	return fmt.Errorf("stance: chart %q: %s: %w", m.group.Name, action, err)
}

func (m *Machine) capture(s *Snapshot) {
	m.captureStates(s)
	m.captureSprites(s)
}

func (m *Machine) captureStates(s *Snapshot) {
	var now uint32
	if m.flags&gone == 0 {
		now = m.now()
	}
	s.tables, s.flags, s.despawning = m.group.Tables, m.flags&(unstarted|animates), m.despawning
	s.previous, s.latest = m.previous, m.latestSlot()
	s.slots, s.timers, s.sprites = s.slots[:0], s.timers[:0], s.sprites[:0]
	for i := range m.width() {
		sl := *m.slot(i)
		if sl.entered = sl.age(now); sl.state == 0 {
			if sl.entered, sl.shown = 0, false; i != s.latest {
				sl.data = nil
			}
		}
		s.slots = append(s.slots, sl)
	}
	for _, t := range m.allTimers() {
		s.timers = append(s.timers, t.held(now))
	}
	if s.hasExtras = m.rare != nil; s.hasExtras {
		if s.extras == nil {
			s.extras = new(extras)
		}
		s.extras.copyFrom(&m.rare.extras)
	}
}

// Restore makes the machine as it was at s, with no handler and no notice.
func (m *Machine) Restore(s *Snapshot) error {
	err := m.restorable()
	switch {
	case err != nil:
	case s == nil || s.tables == nil:
		err = errors.New("the snapshot is empty; fill it with Snapshot first")
	case s.tables.Name != m.group.Name:
		err = fmt.Errorf("the snapshot is of chart %q", s.tables.Name)
	}
	if err != nil {
		return m.fault("Restore", err)
	}
	m.restore(s)
	m.group.rt.Epoch++
	return nil
}

func (m *Machine) restorable() error {
	switch {
	case m.flags&(gone|leaving) != 0:
		return errGone
	case m.focus() != nil || m.updating():
		return errors.New("one of the machine's own handlers is running; do this from a system or between frames")
	}
	return nil
}

func (m *Machine) restore(s *Snapshot) { m.restoreSprites(m.restoreStates(s)) }

// restoreStates returns s as it fits the machine's tables.
func (m *Machine) restoreStates(s *Snapshot) *Snapshot {
	if s.tables != m.group.Tables {
		s = s.translate(m.group.Tables)
	}
	m.empty()
	m.load(s)
	if s.partial || s.untimed != nil {
		r := m.open()
		defer r.close()
		r.silent, r.quiet = true, true
		r.mend(s)
		r.abandon()
		r.dropLater()
		r.finished = true
	}
	return s
}

// empty drops the machine's timers and its place in the runtime's sets, ready for load.
func (m *Machine) empty() {
	for lists, i := m.timerLists(), 0; i < len(lists); i++ {
		for lists[i] != 0 {
			m.dropTimer(&lists[i])
		}
	}
	if m.group.holders != nil {
		m.mark(false)
	}
}

func (m *Machine) load(s *Snapshot) {
	m.flags = m.flags&^(stateNeeds|unstarted|waiting|ripe) | s.flags
	m.previous, m.despawning = s.previous, false
	m.setLatest(s.latest)
	if s.hasExtras {
		x := m.more()
		x.copyFrom(s.extras)
		if !x.keepsTime() {
			m.leaveLane()
		}
		if x.queued.state != nil || len(x.buffers) > 0 {
			m.flags |= waiting
		}
	} else if m.rare != nil {
		m.rare.copyFrom(&extras{scale: unitScale})
	}
	now := m.now()
	for i, sl := range s.slots {
		sl.entered = now - sl.entered
		*m.slot(uint16(i)) = sl
		m.flags |= m.group.states[sl.state].needs
	}
	for i := len(s.timers) - 1; i >= 0; i-- {
		m.addTimer(s.timers[i].delay, now+uint32(s.timers[i].remaining))
	}
	if s.despawning {
		m.Despawn()
	}
	m.mark(true)
	m.markStale()
}

// mend enters the states that a translated snapshot lacks, and starts the timers.
func (r *run) mend(s *Snapshot) {
	m := r.m
	r.moves = append(r.moves[:0], move{Transition{Cause: CauseReload, Forced: true}, course{target: m.group.Root}})
	for _, e := range s.untimed {
		r.startTimer(e, &r.moves[0].Transition)
	}
	if !s.partial || r.over() {
		return
	}
	for active := range m.ActiveStates() {
		r.aim(active, nil)
	}
	r.moves[0].To = m.group.firstMissing(s.slots)
	waiting := m.flags & waiting // this is no change that should clear the queue
	m.flags &^= waiting
	if r.step() {
		m.flags |= waiting
		m.wake()
	}
}

// firstMissing returns a state that a configuration needs to be legal, or nil.
func (t *Tables) firstMissing(slots []slot) *State {
	for _, sl := range slots {
		s := t.state(sl.state)
		switch {
		case s == nil:
		case s.parent != nil && slots[s.parent.slot].state == 0:
			return s.parent
		case s.kind == Parallel:
			if i := slices.IndexFunc(s.children, func(c *State) bool { return slots[c.slot].state == 0 }); i >= 0 {
				return s.children[i]
			}
		case !s.isLeaf() && slots[s.slot+1].state == 0:
			return s.start
		}
	}
	return nil
}
