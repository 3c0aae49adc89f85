// Package record keeps a bounded record of what a plugin's machines do. It needs no window.
package record

import (
	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
	"github.com/stance/stance/internal/engine/world"
)

// How much is kept.
const (
	chartTransitions   = 2048 // of all the machines of one chart
	chartRefusals      = 512
	machineTransitions = 8192 // of the followed machine, so that a crowd cannot push its past out
	tickTransitions    = 64   // of one chart in one tick, while nobody looks; a crowd would soon overrun the log anyway
	machineRefusals    = 2048
	machineReadings    = 512
	machineProps       = 4096 // changes
	keptFrames         = 4096
	maxFolds           = 32
)

// Transition is one that was taken, and the configuration that it led to.
// One with no Cause only notes a configuration that was found: at the start of following, or after a restore.
type Transition struct {
	Time
	Machine  *machine.Machine
	From, To *chart.State
	Edge     *chart.Edge // nil for a change made from code
	Data     any
	Cause    chart.Cause
	Forced   bool
	Props    Props // afterwards; kept for the followed machine, and for all while somebody looks

	leaf   *chart.State
	others *[]*chart.State // the leaves of further regions
}

// Leaves returns the leaves that were active afterwards.
func (t *Transition) Leaves() []*chart.State {
	switch {
	case t.leaf == nil:
		return nil
	case t.others == nil:
		return []*chart.State{t.leaf}
	}
	return append([]*chart.State{t.leaf}, *t.others...)
}

// noteLeaves reuses the memory of the transition whose place t took.
func (t *Transition) noteLeaves(m *machine.Machine) {
	if t.others == nil {
		t.others = new([]*chart.State)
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

// Log is the record of one chart. States go by id, which a reload keeps.
type Log struct {
	Transitions Ring[Transition]
	Visits      map[string]int // entries while the recorder was watching

	chart     *world.Chart
	tick      int64 // of the latest transition
	inTick    int   // transitions in that tick
	whole     int   // the number from which no transition has been left out
	refusals  Ring[Refusal]
	breaks    map[Break]Whose
	edgeNames map[*chart.Edge]string
}

// Recorder is the observer of one runtime.
type Recorder struct {
	// Hit is the first break since it was last set to nil.
	Hit *Hit
	// Track is the record of the followed machine. Its Machine is nil if none is followed.
	Track Track

	rt       *world.Runtime
	logs     []*Log
	watching bool
	breaks   int
	latest   int64 // the last tick seen
	frame    int
	ran      Ring[Time] // the end of each frame that the game ran
	parked   bool
}

// New returns a recorder, and makes it the observer of rt.
func New(rt *world.Runtime) *Recorder {
	r := &Recorder{rt: rt}
	r.ran.size = keptFrames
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
func (r *Recorder) Log(c *world.Chart) *Log {
	for _, l := range r.logs {
		if l.chart == c {
			return l
		}
	}
	return r.newLog(c)
}

func (r *Recorder) newLog(c *world.Chart) *Log {
	l := &Log{chart: c, Visits: map[string]int{}, breaks: map[Break]Whose{}, edgeNames: map[*chart.Edge]string{}}
	l.Transitions.size, l.refusals.size = chartTransitions, chartRefusals
	r.logs = append(r.logs, l)
	return l
}

// Moved implements machine.Observer.
func (r *Recorder) Moved(m *machine.Machine, s *chart.State, entered bool) {
	if entered && !r.parked && (r.watching || r.breaks > 0) {
		r.entered(m, s)
	}
}

func (r *Recorder) entered(m *machine.Machine, s *chart.State) {
	l := r.Log(world.ChartOf(m))
	if r.watching {
		l.Visits[s.ID()]++
	}
	r.check(l, m, Break{OnEnter, s.ID()}, Request{})
}

// Took implements machine.Observer.
func (r *Recorder) Took(m *machine.Machine, t *chart.Transition, e *chart.Edge) {
	if r.parked {
		return
	}
	now, l := r.advance(), r.Log(world.ChartOf(m))
	if len(l.breaks) > 0 {
		r.checkTransition(l, m, t.Event, e)
	}
	if l.tick != now.Tick {
		l.tick, l.inTick = now.Tick, 0
	}
	l.inTick++
	lookedAt := r.watching || m == r.Track.Machine
	if l.inTick > tickTransitions && !lookedAt {
		l.whole = l.Transitions.End()
		return
	}
	into := l.Transitions.next()
	into.Time, into.Machine, into.From, into.To, into.Edge = now, m, t.From, t.To, e
	into.Data, into.Cause, into.Forced = t.Data, t.Cause, t.Forced
	if !m.Tables().Branches {
		into.leaf, into.others = m.Current(), nil
	} else {
		into.noteLeaves(m)
	}
	into.Props.Tables = nil
	if lookedAt {
		into.Props.read(m, now)
	}
	if m == r.Track.Machine {
		r.Track.add(into)
	}
}

// advance returns the time for a new record, and first forgets the ticks that a restore has undone.
func (r *Recorder) advance() Time {
	now := r.Now()
	if now.Tick < r.latest {
		r.rewind(now.Tick - 1) // this tick is being played again
	}
	r.latest = now.Tick
	return now
}
