package engine

import "slices"

// visit calls one kind of handler on the states that are active now, skipping any
// that has been exited when its turn comes. It ends when a call returns true.
func visit[H any](m *Machine, innermostFirst bool, handlers func(*Handlers) []H, call func(*State, H) bool) bool {
	if m.flags&gone != 0 {
		return false
	}
	rt := m.group.rt
	base, depth := len(rt.visits), len(rt.visitors)
	rt.visitors = append(rt.visitors, visitor{m: m})
	outer := *m.focus()
	defer func() { *m.focus(), rt.visits, rt.visitors = outer, rt.visits[:base], rt.visitors[:depth] }()
	for i := range m.width() {
		if sl := m.slot(i); len(handlers(&m.group.states[sl.state].handlers)) > 0 {
			rt.visits = append(rt.visits, focus{i, sl.serial, true})
		}
	}
	if innermostFirst {
		slices.Reverse(rt.visits[base:])
	}
	for i, end := base, len(rt.visits); i < end; i++ {
		f := rt.visits[i]
		sl := m.slot(f.slot)
		s := &m.group.states[sl.state]
		for _, handler := range handlers(&s.handlers) {
			if *m.focus() = f; sl.serial == f.serial && call(s, handler) {
				return true
			}
		}
	}
	return false
}

// Step calls the Step handlers, outermost first.
func (m *Machine) Step() {
	m.Begin()
	visit(m, false, func(h *Handlers) []func(*Machine) { return h.Step },
		func(_ *State, step func(*Machine)) bool { step(m); return false })
}

func (m *Machine) reportDelays() {
	visit(m, false, func(h *Handlers) []func(*Machine, Delay) { return h.Pending },
		func(s *State, report func(*Machine, Delay)) bool {
			for _, e := range s.delayed {
				if d, ok := m.Delay(e); ok {
					report(m, d)
				}
			}
			return false
		})
}

// Draw calls the Draw handlers, outermost first.
func (m *Machine) Draw(screen any) {
	visit(m, false, func(h *Handlers) []func(*Machine, any) { return h.Draw },
		func(_ *State, draw func(*Machine, any)) bool { draw(m, screen); return false })
}

// Input offers an input to this machine alone.
func (m *Machine) Input(input any) bool { return offerInput([]*Machine{m}, input) }

func offerInput(machines []*Machine, input any) bool {
	for _, m := range machines {
		if !m.takesInput() {
			continue
		}
		m.Begin()
		if visit(m, true, func(h *Handlers) []func(*Machine, any) bool { return h.Input },
			func(_ *State, claims func(*Machine, any) bool) bool { return claims(m, input) }) {
			return true
		}
	}
	for _, m := range machines {
		if m.takesInput() {
			visit(m, true, func(h *Handlers) []func(*Machine, any) { return h.UnhandledInput },
				func(_ *State, handle func(*Machine, any)) bool { handle(m, input); return false })
		}
	}
	return false
}

func (m *Machine) takesInput() bool {
	if m.flags&gone != 0 || m.Paused() {
		return false
	}
	sc := m.group.rt.scene
	return sc == nil || m.group.Unpausable || !sc.ecs.IsPaused()
}

// Input offers an input to all machines, and reports whether one claimed it.
func (rt *Runtime) Input(input any) bool {
	rt.scene.adopt()
	machines := rt.list(rt.attentive)
	defer rt.unlist(machines)
	return offerInput(machines, input)
}

// Draw calls the Draw handlers of all machines.
func (rt *Runtime) Draw(screen any) {
	machines := rt.list(rt.attentive)
	defer rt.unlist(machines)
	for _, m := range machines {
		m.Draw(screen)
	}
}
