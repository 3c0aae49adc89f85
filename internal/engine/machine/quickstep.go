package machine

import (
	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/plan"
)

// The executor asks each state that it exits a dozen questions, and then goes through all the moves
// of a step. For a few moves whose plans are Quick, on a plain machine, the store has the answers. This
// file makes such a step in about half the time. It leaves the run as the full step would at
// each call of a handler, so that one can take over after a panic or a removal.

// isPlain reports whether nothing but the chart has a say in the machine's steps, and nobody follows them.
func (m *Machine) isPlain() bool {
	c := m.group.crowd
	return m.flags&(encumbered|subscribed|waiting) == 0 && !c.Followed && !c.Delivering && c.Observer == nil
}

// quickPlan returns a Quick plan that makes all the run's moves, or nil.
func (r *run) quickPlan() (all *plan.Plan) {
	m := r.m
	if len(r.moves) > plan.MaxJoined || !m.isPlain() {
		return nil
	}
	for i := range r.moves {
		p := r.moves[i].Plan
		if all != nil && p.Quick {
			p = m.group.store.Join(m.config, all, p)
		}
		if p == nil || !p.Quick {
			return nil
		}
		all = p
	}
	return all
}

// stepQuickly is step for moves that a Quick plan makes.
func (r *run) stepQuickly(p *plan.Plan) bool {
	m := r.m
	r.beginExits()
	r.next = p.Next
	m.vacateQuickly(p, m.epoch())
	if !r.actAndEnter() {
		return false
	}
	switch {
	case r.isOver():
		r.abandon()
	case !m.isPlain():
		r.conclude()
	default:
		r.phase, r.resumed = between, r.resumed[:0]
		for i := len(r.moves) - 1; i >= 0; i-- {
			m.notePrevious(r.moves[i].From)
		}
		r.undecided = m.arrive(p)
		if r.undecided {
			r.carried = r.moves[0].Data
		}
	}
	return true
}

// vacateQuickly makes the exits of a plan that is Quick.
func (m *Machine) vacateQuickly(p *plan.Plan, epoch uint32) {
	for i := range p.Records {
		m.rememberQuickly(&p.Records[i], epoch)
	}
	for _, slot := range p.Vacated {
		m.empty(slot)
	}
	for _, e := range p.Cancelled {
		*m.timer(e) = Timer{}
	}
	if !p.KeepsTimers { // This spares a later tick the search for a timer that is gone.
		m.flags &^= timed
		m.due = epoch + chart.MaxTicks
	}
}

// rememberQuickly is remember for a plan that is Quick. No timer of a plain machine has a trigger.
func (m *Machine) rememberQuickly(record *plan.Record, epoch uint32) {
	memory := m.ensureExtras().EnsureHistory(record.History)
	memory.States, memory.Timers = append(memory.States[:0], record.States...), memory.Timers[:0]
	for _, e := range record.Timed {
		if t := m.timer(e); t.Runs() {
			memory.Timers = append(memory.Timers, t.hold(e, Trigger{}, epoch))
		}
	}
}

// arrive is conclude for a plan that is Quick. It reports whether Always edges must be checked.
func (m *Machine) arrive(p *plan.Plan) (undecided bool) {
	closed := p.KeepsAlways && m.flags&alwaysDue == 0
	m.setConfig(p.Next)
	if closed {
		m.flags &^= alwaysDue
	}
	m.noteStep()
	if m.flags&(keepsAwake|timed) != 0 {
		m.Wake()
	}
	if m.group.crowd.HasSprites {
		m.group.host.Cue(m, m.config)
	}
	return m.flags&(watchesAlways|alwaysDue) != 0 && m.mayTakeAlways()
}
