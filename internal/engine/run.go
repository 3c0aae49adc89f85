package engine

// run is the working memory of one outermost request and all that follows from it.
// A runtime keeps a stack of them, since handlers make requests of other machines.
type run struct {
	m      *Machine
	g      *group // of m
	focus  focus
	moves  []move
	trying *Transition // what Request returns

	later     []Request // made inside handlers
	undecided bool      // Always edges have yet to be checked
	carried   any       // the payload that they pass on

	phase      phase
	acts       bool   // an edge of the step may have something to do between exits and entries
	at         int    // the move whose handlers are running
	exiting    *State // whose Exit handlers are running
	exitsDone  int    // how many of those have been called
	trial      move   // where a redirect would go
	vetting    bool   // the guards of that are running
	redirected bool
	left       memory // what this step has exited, in that order

	arriving     *State   // entered, with its timers yet to start
	gained, lost flags    // the needs of the states that this step has entered and left
	cued         bool     // the sprites have been cued for a leaf of this step
	want         []uint16 // by slot, the states that the step is to enter
	resumed      []heldTimer
	recalled     *memory // gives each entered state its own payload
	seen         []bool  // by slot, states whose edges have been tried

	finished bool // no handler has panicked
	silent   bool // call no handler
	broken   bool // call nothing of the user's at all
	quiet    bool // queue no notice
}

type phase uint8

const (
	between phase = iota
	exiting
	entering
)

func (m *Machine) open() *run {
	rt := m.group.rt
	if rt.depth == len(rt.runs) {
		rt.runs = append(rt.runs, new(run))
	}
	r := rt.runs[rt.depth]
	rt.depth++
	r.m, r.focus, r.finished, r.undecided = m, focus{}, false, false
	r.fit()
	m.flags |= running
	m.mendEntry()
	return r
}

func (r *run) fit() {
	if r.g = r.m.group; len(r.want) < int(r.m.width()) {
		r.want, r.seen = make([]uint16, r.m.width()), make([]bool, r.m.width())
	}
}

// close must be deferred. If a handler has panicked, it completes the step without
// calling any more, so that the configuration is legal.
func (r *run) close() {
	m := r.m
	if !r.finished {
		r.silent, r.broken = true, true
		if r.arriving != nil && !r.over() {
			r.startTimers(r.arriving, &r.moves[0].Transition)
		}
		if r.phase != between && !r.over() {
			r.step()
		}
		r.abandon()
	}
	if len(r.later) > 0 {
		clear(r.later)
		r.later = r.later[:0]
	}
	m.flags &^= running
	m.group.rt.depth--
}

func (r *run) abandon() {
	clear(r.want)
	r.arriving, r.gained = nil, 0
	r.resumed, r.recalled, r.exiting, r.phase = r.resumed[:0], nil, nil, between
	r.silent, r.broken, r.quiet, r.redirected = false, false, false, false
}

// over reports whether a handler has taken the machine away.
func (r *run) over() bool { return r.m.flags&gone != 0 }

// run returns the innermost run of a machine that is running.
func (m *Machine) run() *run {
	rt := m.group.rt
	for i := rt.depth - 1; ; i-- {
		if rt.runs[i].m == m {
			return rt.runs[i]
		}
	}
}

// Trying returns the transition that is being tried or taken, or nil.
func (m *Machine) Trying() *Transition {
	if m.flags&running == 0 {
		return nil
	}
	return m.run().trying
}

func (m *Machine) serve(q *Request, res *Result) {
	r := m.open()
	defer r.close()
	if m.flags&unstarted != 0 && q.Kind > Stop && q.Kind != begin {
		r.perform(&Request{Kind: begin}, &Result{})
		r.settle()
	}
	if r.over() {
		res.refuse(Gone, "")
	} else if r.perform(q, res); r.undecided || len(r.later) > 0 {
		r.settle()
	}
	r.finished = true
}

// postpone answers a request that a handler makes of its own machine.
func (r *run) postpone(q *Request, res *Result) {
	res.From, res.Data, res.Forced, res.Reason = r.m.Current(), q.Data, q.Force, Deferred
	if q.Kind == Change && r.exiting != nil && !r.vetting && r.moves[r.at].Cause != CauseReload {
		r.redirect(q, res)
	} else {
		r.later = append(r.later, *q)
	}
}

// settle takes Always edges and postponed requests, in that order, until none is left.
func (r *run) settle() {
	m, next := r.m, 0
	var steps chain
	for !r.over() {
		if len(r.moves) > 0 {
			steps.add(r.moves[0].To)
		} else {
			steps.add(nil)
		}
		r.moves = r.moves[:0]
		var res Result
		if r.undecided && m.flags&decides != 0 {
			res.From, res.Cause, res.Data = m.Current(), CauseAuto, r.carried
			r.choose(keyAlways, &Request{}, &res)
		}
		r.undecided, r.carried = false, nil
		switch {
		case len(r.moves) == 0 && next == len(r.later):
			r.later = r.later[:0]
			return
		case steps.length >= maxChain:
			m.cutOff(&steps)
			r.later = r.later[:0]
			return
		case len(r.moves) > 0:
			r.step()
		default:
			q, res := r.later[next], Result{}
			r.later[next] = Request{}
			next++
			if r.perform(&q, &res); res.Reason > Deferred {
				m.group.rt.refused(m, &q, &res)
			}
		}
	}
}
