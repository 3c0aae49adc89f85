package machine

import (
	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/plan"
)

// run is the working memory of one outermost request and all that follows from it.
// A crowd keeps a chain of them, since handlers make requests of other machines.
type run struct {
	crowd        *Crowd
	outer, inner *run
	m            *Machine
	focus        focus
	trying       *chart.Transition // what Request returns
	probing      bool              // it only asks, and takes no edge
	midStep      bool              // it probes a machine whose configuration is not that of its slots
	finished     bool              // no handler has panicked

	later     []Request    // made inside handlers
	undecided bool         // Always edges have yet to be checked
	unsettled *chart.State // if set, the Always edges around it are due, whether or not all are
	carried   any          // the payload that they pass on

	moves []plan.Move
	progress
	scratch
}

// scratch is the memory for what a store does not keep.
type scratch struct {
	choices   plan.Choices
	walk      plan.Walk
	entrance  chart.Entrance
	entries   plan.Trial   // for enter guards
	returning []chart.Held // the states of a Pop that is being vetted
	preferred []reading    // that a poll has chosen in place of its own edges
	drawn     []plan.Move  // that a draw chooses among
	plans     []*ownPlan
	plansUsed int
}

func (m *Machine) open() *run {
	c := m.group.crowd
	r := c.spare
	if r == nil {
		r = c.newRun()
	}
	c.innermost, c.spare = r, r.inner
	r.m, r.focus, r.finished, r.undecided = m, focus{}, false, false
	m.flags |= running
	m.mendEntry()
	return r
}

func (c *Crowd) newRun() *run {
	r := &run{crowd: c, outer: c.innermost}
	if r.outer != nil {
		r.outer.inner = r
	}
	return r
}

// close must be deferred.
func (r *run) close() {
	if !r.finished {
		r.salvage()
	}
	r.m.flags &^= running
	r.crowd.innermost, r.crowd.spare = r.outer, r
}

// finish settles what a run has left, and marks it as not cut short.
func (r *run) finish() {
	if r.undecided || len(r.later) > 0 {
		r.settle()
	}
	r.finished = true
}

// salvage ends a run in which a handler has panicked. It completes the step
// without calling any more, so that the configuration is legal.
func (r *run) salvage() {
	r.silent, r.broken = true, true
	if r.arriving != nil && !r.isOver() {
		r.startTimers(r.arriving, &r.moves[0].Transition)
	}
	if r.phase != between && !r.isOver() {
		r.step()
	}
	r.m.makeDue(anyDue)
	r.abandon()
	r.preferred = r.preferred[:0]
	r.dropLater()
}

func (r *run) dropLater() {
	clear(r.later)
	r.later = r.later[:0]
}

func (r *run) clearMoves() { r.moves, r.plansUsed = r.moves[:0], 0 }

// isOver reports whether a handler has taken the machine away.
func (r *run) isOver() bool { return r.m.flags&Gone != 0 }

// current is the machine's Current between steps.
func (r *run) current() *chart.State {
	if config := r.m.config; !config.Loose {
		return config.Current
	}
	return r.m.Active().Current()
}

// run returns the innermost run of a machine that is running.
func (m *Machine) run() *run {
	r := m.group.crowd.innermost
	for r.m != m {
		r = r.outer
	}
	return r
}

// Trying returns the transition that is being tried or taken, or the zero value.
func (m *Machine) Trying() (t chart.Transition) {
	switch {
	case m.flags&running != 0 && m.run().trying != nil:
		t = *m.run().trying
	case m.isAt(inQuickPoll):
		poll := m.asking()
		m.describe(&t, poll.Edge, poll.Leaf, &chart.Transition{Cause: chart.CauseAuto})
	}
	return t
}

func (m *Machine) serve(q *Request, res *Result) {
	r := m.open()
	defer r.close()
	if m.flags&Unstarted == 0 || r.beginFor(q, res) {
		r.perform(q, res)
	}
	r.finish()
}

// beginFor starts the machine ahead of its first request, and reports whether that can still be served.
func (r *run) beginFor(q *Request, res *Result) bool {
	if q.Kind != Start && q.Kind != Stop && q.Kind != begin {
		r.perform(&Request{Kind: begin}, &Result{})
		r.settle()
	}
	if r.isOver() {
		res.refuse(IsGone, "")
	}
	return !r.isOver()
}

// settle takes Always edges and postponed requests, in that order, until none is left.
func (r *run) settle() {
	var steps Chain
	for next := 0; !r.isOver(); {
		steps.Add(r.firstTarget())
		r.chooseAlways()
		if len(r.moves) == 0 && next == len(r.later) {
			break
		}
		if steps.Length >= MaxChain {
			r.m.group.host.CutOff(r.m, steps)
			r.widen()
			break
		}
		if len(r.moves) > 0 {
			r.step()
		} else {
			r.performLater(next)
			next++
		}
	}
	r.unsettled = nil
	r.dropLater()
}

func (r *run) firstTarget() *chart.State {
	if len(r.moves) == 0 {
		return nil
	}
	return r.moves[0].To
}

// chooseAlways leaves in r.moves the Always edges to take, if they were yet to be checked.
func (r *run) chooseAlways() {
	r.clearMoves()
	switch {
	case r.unsettled != nil:
		r.chooseNearby()
	case r.undecided && r.m.flags&(watchesAlways|alwaysDue) != 0:
		r.askAlways()
	}
	r.undecided, r.carried = false, nil
}

func (r *run) askAlways() bool {
	var res Result
	res.Cause, res.Data = chart.CauseAuto, r.carried
	return r.choose(chart.OnAlways, &Request{}, &res, answers{})
}

func (r *run) performLater(i int) {
	q := r.later[i]
	r.later[i] = Request{}
	var res Result
	r.perform(&q, &res)
	if res.Reason.Blocks() {
		r.m.warnOfPayload(q.Name, &res)
		r.m.reportRefusal(q.Kind, q.Name, &res)
	}
}
