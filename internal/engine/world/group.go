package world

import (
	"iter"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
)

// group is the machines of a family that run on one version of its tables. It is their [machine.Host].
type group struct {
	*machine.Group
	*family
	holders []bitset // by state, the machines in it; nil for a state that nobody has asked about
	clips   clipCache

	unstarted *machine.Snapshot // made at first use
}

func groupOf(m *machine.Machine) *group { return m.Host().(*group) }

func (g *group) Machines() iter.Seq[*machine.Machine] {
	return func(yield func(*machine.Machine) bool) {
		for m := range g.rt.Machines() {
			if groupOf(m) == g && !yield(m) {
				return
			}
		}
	}
}

func (g *group) Warn(kind, name string, advice func() string) { g.chart.logOnce(kind, name, advice) }

func (g *group) HasWarned(kind, name string) bool { return g.chart.hasLogged(kind, name) }

func (g *group) Defer(m *machine.Machine, job func()) bool {
	if !awaitsScene(m) {
		return false
	}
	g.rt.deferred = append(g.rt.deferred, job)
	return true
}

func (g *group) Wake(m *machine.Machine) { g.rt.awake.add(m.Index()) }

func (g *group) Sleep(m *machine.Machine, timed bool, due uint32) {
	rt := g.rt
	if rt.scene == nil { // A wheel would be many times the size of its only machine.
		m.Wake()
		return
	}
	rt.awake.remove(m.Index())
	if timed {
		rt.wheels[machine.LaneOf(g.Tables)].Set(m.Index(), due)
	}
}

func (g *group) Moved(m *machine.Machine, s *chart.State, t *chart.Transition, entered bool) {
	rt := g.rt
	if g.holders != nil {
		g.noteHolder(m, s, entered)
	}
	if s.Owns != nil {
		g.markStale(m)
	}
	if t == nil {
		return
	}
	if s.Callbacks(entered) != nil || len(rt.subscribers.All()) > 0 || len(m.Subscribers()) > 0 {
		g.notify(m, s, t, entered)
	}
	if rt.observesMoves {
		rt.observer.Moved(m, s, entered)
	}
}

// WorldPace returns the pause and the time scale that the world puts on the group's machines.
func (g *group) WorldPace() (paused bool, scale float64) {
	if g.rt.scene == nil || g.Unpausable {
		return false, 1
	}
	return g.rt.scene.ecs.IsPaused(), g.rt.scene.ecs.Time.TimeScale()
}

// IsCovered reports whether the group's machines are in a scene that is not the current one.
func (g *group) IsCovered() bool { return g.rt.IsCovered() }
