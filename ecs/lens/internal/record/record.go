// Package record keeps a bounded record of what a plugin's machines do. It needs no window.
package record

import "github.com/stance/stance/internal/engine"

// How much is kept.
const (
	chartTransitions   = 2048 // of all the machines of one chart
	chartRefusals      = 512
	machineTransitions = 8192 // of the followed machine, so that a crowd cannot push its past out
	tickTransitions    = 64   // of one chart in one tick, while nobody looks; a crowd would soon overrun the log anyway
	maxFolds           = 32
)

// Transition is one that was taken, and the configuration that it led to.
// One with no Cause only notes a configuration that was found: at the start of following, or after a restore.
type Transition struct {
	Tick     int64
	Machine  *engine.Machine
	From, To *engine.State
	Edge     *engine.Edge // nil for a change made from code
	Data     any
	Cause    engine.Cause
	Forced   bool

	leaf   *engine.State
	others *[]*engine.State // the leaves of further regions
}

// Leaves returns the leaves that were active afterwards.
func (t *Transition) Leaves() []*engine.State {
	switch {
	case t.leaf == nil:
		return nil
	case t.others == nil:
		return []*engine.State{t.leaf}
	}
	return append([]*engine.State{t.leaf}, *t.others...)
}

// noteLeaves reuses the memory of the transition whose place t took.
func (t *Transition) noteLeaves(m *engine.Machine) {
	if t.others == nil {
		t.others = new([]*engine.State)
	}
	t.leaf, *t.others = nil, (*t.others)[:0]
	for s := range m.Leaves() {
		if t.leaf == nil {
			t.leaf = s
		} else {
			*t.others = append(*t.others, s)
		}
	}
}

// Break says whose entry into a state holds the game.
type Break uint8

// The kinds of break. The zero Break is none.
const (
	BreakAny Break = iota + 1
	BreakFollowed
)

// Hit is an entry that has held the game.
type Hit struct {
	Machine *engine.Machine
	State   *engine.State
}

// Log is the record of one chart. States go by id, which a reload keeps.
type Log struct {
	Transitions Ring[Transition]
	Visits      map[string]int // entries while the recorder was watching

	chart    *engine.Chart
	tick     int64 // of the latest transition
	inTick   int   // transitions in that tick
	whole    int   // the number from which no transition has been left out
	refusals Ring[Refusal]
	breaks   map[string]Break
}

// Break returns the break on a state.
func (l *Log) Break(id string) Break { return l.breaks[id] }

// Recorder is the observer of one runtime.
type Recorder struct {
	// Hit is the first break since it was last set to nil.
	Hit *Hit
	// Track is the record of the followed machine. Its Machine is nil if none is followed.
	Track Track

	rt       *engine.Runtime
	logs     []*Log
	watching bool
	breaks   int
	latest   int64 // the last tick seen
}

// New returns a recorder, and makes it the observer of rt.
func New(rt *engine.Runtime) *Recorder {
	r := &Recorder{rt: rt}
	rt.Observe(r, false)
	return r
}

// Watch turns on or off the count of visits, which also lifts the limit on transitions in a tick.
func (r *Recorder) Watch(on bool) {
	r.watching = on
	if r.rt.Observer() == r { // one that has wrapped it has asked for all moves
		r.rt.Observe(r, on || r.breaks > 0)
	}
}

// Log returns the record of a chart.
func (r *Recorder) Log(chart *engine.Chart) *Log {
	for _, l := range r.logs {
		if l.chart == chart {
			return l
		}
	}
	return r.newLog(chart)
}

func (r *Recorder) newLog(chart *engine.Chart) *Log {
	l := &Log{chart: chart, Visits: map[string]int{}, breaks: map[string]Break{}}
	l.Transitions.size, l.refusals.size = chartTransitions, chartRefusals
	r.logs = append(r.logs, l)
	return l
}

// SetBreak sets or, with 0, removes the break on a state.
func (r *Recorder) SetBreak(chart *engine.Chart, id string, kind Break) {
	breaks := r.Log(chart).breaks
	r.breaks -= len(breaks)
	if delete(breaks, id); kind != 0 {
		breaks[id] = kind
	}
	r.breaks += len(breaks)
	r.Watch(r.watching)
}

// Moved implements engine.Observer.
func (r *Recorder) Moved(m *engine.Machine, s *engine.State, entered bool) {
	if entered && (r.watching || r.breaks > 0) {
		r.entered(m, s)
	}
}

func (r *Recorder) entered(m *engine.Machine, s *engine.State) {
	l := r.Log(m.Chart())
	if r.watching {
		l.Visits[s.ID()]++
	}
	if kind := l.breaks[s.ID()]; r.Hit == nil && (kind == BreakAny || kind == BreakFollowed && m == r.Track.Machine) {
		r.Hit = &Hit{m, s}
		r.rt.Debug.Hold, r.rt.Debug.Steps = true, 0
	}
}

// Took implements engine.Observer.
func (r *Recorder) Took(m *engine.Machine, t *engine.Transition, e *engine.Edge) {
	now := r.rt.Ticks()
	if now < r.latest {
		r.rewind(now - 1) // this tick is being played again
	}
	r.latest = now
	l := r.Log(m.Chart())
	if l.tick != now {
		l.tick, l.inTick = now, 0
	}
	if l.inTick++; l.inTick > tickTransitions && !r.watching && m != r.Track.Machine {
		l.whole = l.Transitions.End()
		return
	}
	into := l.Transitions.next()
	into.Tick, into.Machine, into.From, into.To, into.Edge = now, m, t.From, t.To, e
	into.Data, into.Cause, into.Forced = t.Data, t.Cause, t.Forced
	if leaf, only := m.OnlyLeaf(); only {
		into.leaf, into.others = leaf, nil
	} else {
		into.noteLeaves(m)
	}
	if m == r.Track.Machine {
		r.Track.add(into)
	}
}

// rewind forgets the transitions after a tick, which a restore has undone.
func (r *Recorder) rewind(tick int64) {
	undone := func(t *Transition) bool { return t.Tick > tick }
	for _, l := range r.logs {
		l.Transitions.cut(undone)
		l.whole = min(l.whole, l.Transitions.End())
	}
	r.Track.Transitions.cut(undone)
}
