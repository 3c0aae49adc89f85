package machine

import (
	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/plan"
)

// The executor asks each state that it exits a dozen questions, and then goes through all the moves
// of a step. For one move whose plan is Quick, on a plain machine, the store has the answers. This
// file makes such a step in about half the time. It leaves the run as the full step would at
// each call of a handler, so that one can take over after a panic or a removal.

// isPlain reports whether nothing but the chart has a say in the machine's steps, and nobody follows them.
func (m *Machine) isPlain() bool {
	c := m.group.crowd
	return m.flags&(encumbered|subscribed|waiting) == 0 && !c.Followed && !c.Delivering && c.Observer == nil
}

// stepQuickly is step for one move whose plan is Quick.
func (r *run) stepQuickly(mv *plan.Move) bool {
	m, p := r.m, mv.Plan
	r.beginExits()
	r.phase, r.epoch = entering, m.epoch()
	m.vacateQuickly(p, r.epoch)
	if mv.Edge != nil && mv.Edge.Acts {
		r.act(mv)
		return r.step() // The edge's handlers may have done anything.
	}
	r.enterEach(p.Entries, &mv.Transition)
	switch {
	case r.isOver():
		r.abandon()
	case !m.isPlain():
		r.conclude()
	default:
		r.phase = between
		r.undecided = m.arrive(p, mv.From)
		if r.undecided {
			r.carried = mv.Data
		}
	}
	return true
}

// vacateQuickly makes the exits of a plan that is Quick.
func (m *Machine) vacateQuickly(p *plan.Plan, epoch uint32) {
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

// arrive is conclude for a plan that is Quick. It reports whether Always edges must be checked.
func (m *Machine) arrive(p *plan.Plan, from *chart.State) (undecided bool) {
	m.notePrevious(from)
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
