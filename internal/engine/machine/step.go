package machine

import (
	"cmp"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/plan"
)

// progress is how far the present step has come. A step that a panic cuts short goes on from it.
type progress struct {
	phase  phase
	epoch  uint32       // from which the states that this step enters count
	gained chart.Needs  // of the states that it has entered
	next   *plan.Config // that it leads to, if that is known before its entries
	cued   bool         // the sprites have been cued for one of its leaves

	exiting    *chart.State // whose Exit handlers are running
	exitingFor *plan.Move
	exitsDone  int    // how many of those have been called
	left       Memory // the Recorded states that it has exited, in that order

	trial      plan.Move // where a redirect would go
	vetting    bool      // the guards of that are running
	redirected bool

	arriving    *chart.State   // entered, with its timers yet to start
	resumed     []HeldTimer    // of the histories that it returns to
	resumedAt   []int32        // by [chart.Edge.Rank], a place in resumed
	popped      *Memory        // what a Pop returns to
	returned    []*chart.State // those with clips that a Pop or a history brings back
	keepsPushed bool           // each of those states gets the payload that it had

	silent bool // call no handler
	broken bool // call nothing of the game's at all
	quiet  bool // queue no notice
}

type phase uint8

const (
	between phase = iota
	exiting
	entering
)

func (r *run) abandon() {
	r.widen()
	r.arriving, r.resumed, r.popped, r.exiting, r.phase = nil, r.resumed[:0], nil, nil, between
	r.silent, r.broken, r.quiet, r.redirected = false, false, false, false
}

// stepInto makes the step and describes it in res.
func (r *run) stepInto(res *Result) {
	if !r.step() {
		res.refuse(IsGone, "")
		return
	}
	lead := plan.Lead(r.moves)
	res.Transition, res.Reason, res.Detail = lead.Transition, None, ""
	if lead.Waits {
		res.To, res.Reason = nil, Pending
	}
}

// step makes the moves: all exits, then the edges' handlers, then all entries. It returns
// false if a handler removed the machine before the entries began.
func (r *run) step() bool {
	if r.phase == between {
		if p := r.quickPlan(); p != nil {
			return r.stepQuickly(p)
		}
		r.beginExits()
	}
	if r.phase == exiting {
		for i := len(r.moves) - 1; i >= 0; i-- {
			r.vacate(&r.moves[i])
		}
	}
	if !r.actAndEnter() {
		return false
	}
	if r.isOver() {
		r.abandon()
	} else {
		r.conclude()
	}
	return true
}

// actAndEnter does what follows the exits. It returns false if a handler removed the machine before the entries began.
func (r *run) actAndEnter() bool {
	if r.phase == exiting {
		r.phase = entering
		for i := range r.moves {
			if mv := &r.moves[i]; mv.Edge != nil && mv.Edge.Acts {
				r.act(mv)
			}
		}
	}
	if r.isOver() {
		r.abandon()
		return false
	}
	r.enterAll()
	return true
}

// act does what an edge does between the exits and the entries.
func (r *run) act(mv *plan.Move) {
	m, e := r.m, mv.Edge
	if mv.Dropped || r.isOver() {
		return
	}
	mayTime := e.IsTimed() && m.isActive(e.Source) && !m.timer(e).IsSet()
	if mv.Waits {
		if mayTime {
			r.startTimer(e, &mv.Transition)
		}
		return
	}
	if mayTime && e.FiresOnce() {
		*m.timer(e) = SpentTimer()
	}
	if e.Gated {
		m.shut(e)
	}
	for _, do := range e.Do {
		if r.silent || r.isOver() {
			return
		}
		r.trying = &mv.Transition
		r.focusNear(e.Source)
		if m.isActive(e.Source) {
			r.focusOn(e.Source)
		}
		do(m.self(), r.trying)
	}
}

// conclude brings all that depends on the active states up to date.
func (r *run) conclude() {
	m, c := r.m, r.crowd
	r.phase, r.resumed = between, r.resumed[:0]
	var change *plan.Move // the first that did more than stay
	var next *plan.Config // known if that is the only one
	for i := len(r.moves) - 1; i >= 0; i-- {
		mv := &r.moves[i]
		if !mv.Changes() {
			continue
		}
		next = mv.Plan.Next
		if change != nil {
			next = nil
		}
		change = mv
		m.notePrevious(mv.From)
	}
	if change != nil {
		r.reconfigure(next)
		if change.Plan.Target == nil || m.flags&waiting != 0 || c.Delivering {
			m.afterChange(change)
		}
		if c.HasSprites {
			m.group.host.Cue(m, m.config)
		}
	}
	r.undecided = r.unsettled != nil || m.flags&(watchesAlways|alwaysDue) != 0 && m.mayTakeAlways()
	if r.undecided {
		r.carried = cmp.Or(change, &r.moves[0]).Data
	}
	if m.flags&(keepsAwake|timed) != 0 {
		m.Wake()
	}
	if m.group.Trail > 0 || c.Observer != nil {
		r.record()
	}
}

// reconfigure sets the configuration after a step. next is nil if no plan has it.
func (r *run) reconfigure(next *plan.Config) {
	m, store := r.m, r.m.group.store
	switch {
	case next != nil:
		m.setConfig(next)
	case m.config.Loose && store.IsFull() && m.slot(chart.RootSlot).State != 0:
		// A look at all slots would cost a wide chart more than its step did, so that waits for the tick.
		wasSettled := !m.Has(alwaysDue)
		m.setConfig(store.Loose(m.config.Needs | r.gained))
		m.flags |= unplanned
		if wasSettled && m.Has(hasAlways) && !m.group.RegionsWatch {
			r.narrow()
		}
	default:
		m.findConfig()
	}
	m.noteStep()
}

// notePrevious keeps the leaf that a move has come from, which may be nil, unless it is active again.
func (m *Machine) notePrevious(from *chart.State) {
	if from != nil && !m.isActive(from) {
		m.header().Previous = from.Index
	}
}

// noteStep marks a machine that has made a step during its own tick.
func (m *Machine) noteStep() {
	if m.group.crowd.cursor-(stages*m.index+inUpdates) < stages-inUpdates {
		m.flags |= stepped
	}
}

// afterChange ends what does not outlast a change of states, or a stop.
func (m *Machine) afterChange(mv *plan.Move) {
	if m.Has(waiting) && mv.Cause != chart.CauseReload {
		m.rare.Queued = Queued{}
	}
	if mv.Plan.Target == nil {
		m.header().Latest = chart.RootSlot
		m.setPayload(chart.RootSlot, mv.Data)
		m.ClearWaiting()
		if mv.Cause != chart.CausePop {
			m.ClearStack()
		}
		// The callbacks of an entity that goes may still ask where it was, and it has no later life.
		if mv.Cause != chart.CauseRemoved || m.entry == nil {
			m.header().Previous = 0
		}
	}
	if m.group.crowd.Delivering {
		m.group.host.Changed(m, mv.To)
	}
}

// record puts the step's transitions in the trail, and tells the observer.
func (r *run) record() {
	m := r.m
	for i := range r.moves {
		mv := &r.moves[i]
		if mv.Dropped || mv.Waits || r.quiet {
			continue
		}
		if m.group.Trail > 0 && (mv.Plan.Target != nil || mv.Edge == nil) {
			m.ensureExtras().Trail.Add(&mv.Transition, m.group.Trail)
		}
		if r.crowd.Observer != nil {
			r.crowd.Observer.Took(m, &mv.Transition, mv.Edge)
		}
	}
}

// isFollowed reports whether the host may want to hear that s was entered or left.
func (r *run) isFollowed(s *chart.State) bool {
	return s.Followed || r.crowd.Followed || r.m.flags&subscribed != 0
}

func (r *run) tellHost(s *chart.State, t *chart.Transition, entered bool) {
	if r.quiet {
		t = nil
	}
	r.m.group.host.Moved(r.m, s, t, entered)
}
