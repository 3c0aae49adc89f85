package reference

import (
	"slices"

	"github.com/stance/stance/component"
)

// World is a plugin's machines. A machine on no entity is a world of one.
type World struct {
	machines  []*Machine
	listeners []Listener
	notices   []undelivered
	paused    bool
	pace      pace
	endless   bool
}

type undelivered struct {
	Notice
	machine *Machine
}

// NewWorld returns a world with no machines.
func NewWorld() *World { return &World{pace: pace{scale: 1}} }

// Spawn adds a machine, which has not started.
func (w *World) Spawn(c *Chart) Handle {
	m := &Machine{
		chart: c, world: w, clock: clock{pace: pace{scale: 1}},
		active: map[*State]*stay{}, props: map[string]any{}, timers: map[*Edge]*timer{}, histories: map[*State]memory{},
		cooledAt: map[*Edge]int{},
	}
	for _, p := range c.Props {
		m.props[p.Name] = p.Value
	}
	w.machines = append(w.machines, m)
	return m
}

// SetPaused pauses or resumes the world.
func (w *World) SetPaused(paused bool) { w.paused = paused }

// SetTimeScale sets the world's ticks for each frame.
func (w *World) SetTimeScale(scale float64) { w.pace.scale = scale }

// Err returns [component.ErrEndlessLoop] once a request has not settled. From then on the
// interpreter is no guide to what the engine does.
func (w *World) Err() error {
	if w.endless {
		return component.ErrEndlessLoop
	}
	return nil
}

// Update runs a frame: the ticks, and then the delivery.
func (w *World) Update() error {
	ticks := 0
	if !w.paused {
		ticks = w.pace.ticks()
	}
	// An Unpausable machine has one tick in every frame, beside the world's first if there is one.
	for i := range max(ticks, 1) {
		for _, m := range w.machines {
			m.awaitsTick = m.chart.Unpausable && i == 0 || !m.chart.Unpausable && i < ticks
		}
		for _, m := range w.machines {
			if m.awaitsTick {
				m.followWorldTick()
			}
		}
	}
	for len(w.notices) > 0 {
		n := w.notices[0]
		w.notices = w.notices[1:]
		n.machine.deliver(n.Notice)
	}
	return w.Err()
}

// Listen subscribes to all machines.
func (w *World) Listen(l Listener) { w.listeners = append(w.listeners, l) }

// Listen subscribes to the machine.
func (m *Machine) Listen(l Listener) { m.listeners = append(m.listeners, l) }

func (m *Machine) notify(n Notice) { m.world.notices = append(m.world.notices, undelivered{n, m}) }

// deliver tells the state's own listeners, then the machine's and the world's. Those do not hear of the root.
func (m *Machine) deliver(n Notice) {
	listeners := n.State.OnExited
	if n.Entered {
		listeners = n.State.OnEntered
	}
	if n.State.Parent != nil {
		listeners = slices.Concat(listeners, m.listeners, m.world.listeners)
	}
	for _, hear := range listeners {
		m.near(n.State, nil, func() { hear(m, n) })
	}
}
