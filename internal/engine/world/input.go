package world

import "github.com/stance/stance/internal/engine/machine"

// Input offers an input to all machines, and reports whether one claimed it.
func (rt *Runtime) Input(input any) (claimed bool) {
	rt.scene.adopt()
	machines := rt.list(rt.attentive)
	defer rt.unlist(machines)
	return Offer(input, machines...)
}

// Offer offers an input to machines in turn until one claims it. If none does, all hear it as unhandled.
func Offer(input any, machines ...*machine.Machine) (claimed bool) {
	for _, m := range machines {
		if takesInput(m) && m.Input(input) {
			return true
		}
	}
	for _, m := range machines {
		if takesInput(m) {
			m.UnhandledInput(input)
		}
	}
	return false
}

func takesInput(m *machine.Machine) bool {
	if m.Has(machine.Gone) || m.Pace().Paused {
		return false
	}
	paused, _ := groupOf(m).WorldPace()
	return !paused && !groupOf(m).IsCovered()
}

// Draw calls the Draw handlers of all machines.
func (rt *Runtime) Draw(screen any) {
	machines := rt.list(rt.attentive)
	defer rt.unlist(machines)
	for _, m := range machines {
		m.Draw(screen)
	}
}
