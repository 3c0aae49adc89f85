package engine

import "slices"

// Observer is told what machines do, as they do it. It must make no request, and
// keep no pointer to a transition, request or result.
type Observer interface {
	// Moved is called when a state has been entered or left. The root counts.
	Moved(m *Machine, s *State, entered bool)
	// Took is called for each transition once its step is complete. e is nil for a direct request.
	Took(m *Machine, t *Transition, e *Edge)
	// Refused is called for each request of the game's that is blocked.
	Refused(m *Machine, kind RequestKind, name string, res Result)
}

// Observe sets the observer, which may be nil. Without moves it is spared its calls of Moved.
func (rt *Runtime) Observe(o Observer, moves bool) {
	rt.observer, rt.observesMoves = o, moves && o != nil
	rt.countFollowers()
}

// Observer returns what Observe has set.
func (rt *Runtime) Observer() Observer { return rt.observer }

func (rt *Runtime) countFollowers() {
	rt.followed = rt.observesMoves || len(rt.heard.list) > 0 ||
		slices.ContainsFunc(rt.groups, func(g *group) bool { return g.holders != nil })
}

func (rt *Runtime) refused(m *Machine, q *Request, res *Result) {
	if rt.observer != nil {
		rt.observer.Refused(m, q.Kind, q.Name, *res)
	}
}

// Debug holds whole frames back, the game's systems included. Notices are still delivered.
type Debug struct {
	Hold  bool // run no frame
	Steps int  // frames to run in spite of Hold
	Skip  int  // frames to leave out after each that runs, for slow motion

	skipped int
}

func (d *Debug) allows() bool {
	switch {
	case d.Steps > 0:
		d.Steps--
	case d.Hold:
		return false
	case d.skipped < d.Skip:
		d.skipped++
		return false
	}
	d.skipped = 0
	return true
}
