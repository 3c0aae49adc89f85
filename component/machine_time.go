package component

import (
	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/world"
)

// Delay is the progress of a delayed edge.
type Delay struct {
	To    *State // nil for an edge that stays
	Event string // that started it, if any
	// Total and Remaining are in ticks. Remaining is 0 in the tick in which it is due.
	Total, Remaining int
}

func delayOf(d chart.Delay) Delay {
	return Delay{stateOf(d.Edge.Target), d.Edge.Event, d.Total, d.Remaining}
}

// DelayOf returns the running delay that is due first among a state's own edges, if it has one.
func (m *Machine) DelayOf(state string) (d Delay, running bool) {
	if next, ok := m.engine().NextDelay(m.engine().Named(state)); ok {
		return delayOf(next), true
	}
	return Delay{}, false
}

// CooldownOf returns the running cooldown that ends first among the edges with an event, if there
// is one, as a bar on an ability's icon needs. The event "" stands for the edges that have none.
func (m *Machine) CooldownOf(event string) (d Delay, running bool) {
	for _, e := range m.engine().Tables().Cooldowns {
		left := m.engine().CooldownLeft(e)
		if e.Event == event && left > 0 && (!running || left < d.Remaining) {
			d, running = delayOf(chart.Delay{Edge: e, Total: e.CooldownTicks, Remaining: left}), true
		}
	}
	return d, running
}

// Tick runs a frame for a machine from NewMachine: one tick, then its notices. It
// returns an error for any other machine, and one with [ErrEndlessLoop] after a loop.
func (m *Machine) Tick() error { return world.TickAlone(m.engine()) }

// Step calls the Step handlers of the active states, outermost first. No time passes.
func (m *Machine) Step() { m.engine().Step() }

// Input is the plugin's Input for this machine alone, as one from NewMachine needs.
func (m *Machine) Input(input any) (claimed bool) { return world.Offer(input, m.engine()) }

// Draw is the plugin's Draw for this machine's DrawWith handlers alone.
func (m *Machine) Draw(screen any) { m.engine().Draw(screen) }

// Pause stops the machine's ticks, inputs and sprite. Requests still work.
func (m *Machine) Pause() { m.engine().SetPaused(true) }

// Resume ends a Pause.
func (m *Machine) Resume() { m.engine().SetPaused(false) }

// IsPaused reports whether Pause holds the machine. Its world's pause does not count.
func (m *Machine) IsPaused() bool { return m.engine().Pace().Paused }

// Freeze makes the machine and its sprite skip their next ticks: a hitstop. A longer
// freeze that is under way stays, and Freeze(0) ends it. From a handler it counts from the
// world's next tick, so machines that are frozen together stop and go on together.
func (m *Machine) Freeze(ticks int) { m.engine().Freeze(ticks) }

// FreezeLeft returns the ticks that are left of a Freeze.
func (m *Machine) FreezeLeft() int { return m.engine().Pace().Frozen }

// SetTimeScale sets how many ticks the machine runs for each of its world's, as whole
// ticks with no drift. The default is 1. It panics outside 0 to 1,000.
func (m *Machine) SetTimeScale(scale float64) { m.engine().SetTimeScale(scale) }

// TimeScale returns the machine's own time scale.
func (m *Machine) TimeScale() float64 { return m.engine().Pace().Scale().Float() }
