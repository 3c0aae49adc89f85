package machine

import (
	"iter"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/plan"
	"github.com/stance/stance/internal/engine/timers"
	"github.com/stance/stance/internal/suggest"
)

// Group is what the machines of one chart in one crowd share.
type Group struct {
	*chart.Tables
	crowd           *Crowd
	lane            *timers.Lane
	host            Host
	store           *plan.Store
	layout          layout
	stopped         *plan.Config // that of no state
	carriesPayloads bool
	readings        readingLists
	spots           spots
}

// NewGroup returns a group whose store keeps about storeLimit bytes.
func NewGroup(t *chart.Tables, crowd *Crowd, host Host, storeLimit int) *Group {
	g := &Group{Tables: t, crowd: crowd, lane: &crowd.Lanes[LaneOf(t)], host: host, layout: newLayout(t)}
	g.store = plan.NewStore(t, storeLimit, askerOf)
	g.stopped = g.store.Find(chart.NewActive(t).Slots)
	return g
}

// Host is the world around a group's machines.
type Host interface {
	// Machines yields the machines of the group.
	Machines() iter.Seq[*Machine]
	// Warn logs a kind of mistake, once for each name.
	Warn(kind, name string, advice func() string)
	// HasWarned reports whether Warn would say nothing. Unlike a call of that, it allocates nothing.
	HasWarned(kind, name string) bool
	// Defer keeps a job for a machine that is waiting for its scene. It reports whether m is.
	Defer(m *Machine, job func()) bool

	// Wake has passes visit a machine.
	Wake(m *Machine)
	// Sleep has passes leave a machine out until it is woken, or if timed until its lane's clock comes to due.
	Sleep(m *Machine, timed bool, due uint32)

	// Moved is told of a state that was entered or left, if the state, the machine or the
	// crowd is followed. t is nil if the game is not to hear of it.
	Moved(m *Machine, s *chart.State, t *chart.Transition, entered bool)
	// Changed is told of each step that changes states while the crowd is Delivering.
	Changed(m *Machine, to *chart.State)
	// CutOff is told of a request that would not settle.
	CutOff(m *Machine, steps Chain)

	// Cue makes the sprites play the clips of the active states. It is called if the crowd HasSprites.
	// In the middle of a step, config is what that leads to, or nil if that is not known.
	Cue(m *Machine, config *plan.Config)
	// StepClips gives a tick to the sprites of a machine that Animates.
	StepClips(m *Machine)
	// GoRound settles what becomes of the clips of a machine that is marked CameRound, once its edges have been tried.
	GoRound(m *Machine)
	// ReleaseClips lets clips that began at the end of a tick advance in the same frame's next.
	ReleaseClips(m *Machine)
	// ClipProgress reports whether s waits for clips, and whether all those are done.
	ClipProgress(m *Machine, s *chart.State) (playing, done bool)
}

// Named resolves the name of a state, if need be from near outwards, which may be nil.
// If it cannot, it logs that once and gives the reason.
func (g *Group) Named(name string, near *chart.State) (*chart.State, Reason) {
	s, shared := g.Resolve(name, near)
	switch {
	case s != nil:
		return s, None
	case shared:
		g.host.Warn("several states are named", name, func() string { return "; use a path or an id" })
		return nil, Ambiguous
	}
	g.host.Warn("unknown state", name, func() string { return suggest.Hint(name, g.StateNames()) })
	return nil, TargetMissing
}
