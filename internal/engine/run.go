package engine

// run is the working memory of one outermost request and all that follows from it.
// A runtime keeps a chain of them, since handlers make requests of other machines.
type run struct {
	rt           *Runtime
	outer, inner *run
	m            *Machine
	g            *group // of m
	focus        focus
	moves        []move
	trying       *Transition // what Request returns

	later     []Request // made inside handlers
	undecided bool      // Always edges have yet to be checked
	carried   any       // the payload that they pass on

	phase      phase
	acts       bool   // an edge of the step may have something to do between exits and entries
	at         *move  // whose Exit handlers are running
	exiting    *State // whose Exit handlers are running
	exitsDone  int    // how many of those have been called
	trial      move   // where a redirect would go
	vetting    bool   // the guards of that are running
	redirected bool
	left       memory // what this step has exited, in that order

	epoch        uint32   // from which the states that this step enters count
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
	g := m.group
	r := g.rt.spare
	if r == nil {
		r = g.rt.newRun()
	}
	g.rt.current, g.rt.spare = r, r.inner
	r.m, r.g, r.focus, r.finished, r.undecided = m, g, focus{}, false, false
	m.flags |= running
	if m.flags&wide != 0 {
		r.fit()
	}
	m.mendEntry()
	return r
}

func (rt *Runtime) newRun() *run {
	r := &run{rt: rt, outer: rt.current, want: make([]uint16, flatWidth), seen: make([]bool, flatWidth)}
	if r.outer != nil {
		r.outer.inner = r
	}
	return r
}

// fit makes room for the machine's slots.
func (r *run) fit() {
	if width := r.m.width(); len(r.want) < int(width) {
		r.want, r.seen = make([]uint16, width), make([]bool, width)
	}
}

// close must be deferred.
func (r *run) close() {
	if !r.finished {
		r.salvage()
	}
	r.m.flags &^= running
	r.rt.current, r.rt.spare = r.outer, r
}

// salvage ends a run that was cut short. If a handler has panicked, it completes the
// step without calling any more, so that the configuration is legal.
func (r *run) salvage() {
	r.silent, r.broken = true, true
	if r.arriving != nil && !r.over() {
		r.startTimers(r.arriving, &r.moves[0].Transition)
	}
	if r.phase != between && !r.over() {
		r.step()
	}
	r.abandon()
	r.dropLater()
}

func (r *run) dropLater() {
	clear(r.later)
	r.later = r.later[:0]
}

func (r *run) abandon() {
	clear(r.want)
	r.arriving, r.resumed, r.recalled, r.exiting, r.phase = nil, r.resumed[:0], nil, nil, between
	r.silent, r.broken, r.quiet, r.redirected = false, false, false, false
}

// over reports whether a handler has taken the machine away.
func (r *run) over() bool { return r.m.flags&gone != 0 }

// run returns the innermost run of a machine that is running.
func (m *Machine) run() *run {
	r := m.group.rt.current
	for r.m != m {
		r = r.outer
	}
	return r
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
	if m.flags&unstarted == 0 || r.beginFor(q, res) {
		r.perform(q, res)
	}
	if r.undecided || len(r.later) > 0 {
		r.settle()
	}
	r.finished = true
}

// beginFor starts the machine ahead of its first request, and reports whether that can still be served.
func (r *run) beginFor(q *Request, res *Result) bool {
	if q.Kind > Stop && q.Kind != begin {
		r.perform(&Request{Kind: begin}, &Result{})
		r.settle()
	}
	if r.over() {
		res.refuse(Gone, "")
	}
	return !r.over()
}

// postpone answers a request that a handler makes of its own machine.
func (r *run) postpone(q *Request, res *Result) {
	res.From, res.Data, res.Forced, res.Reason = r.m.Current(), q.Data, q.Force, Deferred
	if q.Kind == Change && r.exiting != nil && !r.vetting && r.at.Cause != CauseReload {
		r.redirect(q, res)
	} else {
		r.later = append(r.later, *q)
	}
}

// settle takes Always edges and postponed requests, in that order, until none is left.
func (r *run) settle() {
	m, next := r.m, 0
	var steps chain
	for settled := false; !settled && !r.over(); {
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
			settled = true
		case steps.length >= maxChain:
			m.cutOff(&steps)
			settled = true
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
	r.dropLater()
}
