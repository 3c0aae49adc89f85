package machine

import (
	"slices"

	"github.com/stance/stance/internal/engine/chart"
)

type order bool

const (
	outermostFirst order = false
	innermostFirst order = true
)

// visit calls one kind of handler on the states that are active now, skipping any
// that has been exited when its turn comes. It ends when a call returns true.
func visit[H any](m *Machine, order order, handlers func(*chart.State) []H, call func(*chart.State, H) bool) bool {
	if m.Has(Gone) {
		return false
	}
	c := m.group.crowd
	base, depth := len(c.visits), len(c.visitors)
	c.visitors = append(c.visitors, visitor{m: m})
	outer := *m.focus()
	defer func() { *m.focus(), c.visits, c.visitors = outer, c.visits[:base], c.visitors[:depth] }()
	for s := range m.Active().All() {
		if len(handlers(s)) > 0 {
			c.visits = append(c.visits, m.stayIn(s))
		}
	}
	if order == innermostFirst {
		slices.Reverse(c.visits[base:])
	}
	for i, end := base, len(c.visits); i < end; i++ {
		stay := c.visits[i]
		s := m.stateIn(stay.slot)
		for n := 0; m.slot(stay.slot).Serial == stay.serial && s != nil && n < len(handlers(s)); n++ {
			*m.focus() = stay
			if call(s, handlers(s)[n]) {
				return true
			}
		}
	}
	return false
}

// Step calls the Step handlers, outermost first.
func (m *Machine) Step() {
	m.Begin()
	visit(m, outermostFirst, func(s *chart.State) []func(chart.Self) { return s.Step },
		func(_ *chart.State, step func(chart.Self)) bool {
			step(m.self())
			return false
		})
}

func (m *Machine) reportDelays() {
	visit(m, outermostFirst, func(s *chart.State) []func(chart.Self, chart.Delay) { return s.Pending },
		func(s *chart.State, report func(chart.Self, chart.Delay)) bool {
			for _, e := range s.Timed {
				if d, runs := m.Delay(e); runs {
					report(m.self(), d)
				}
			}
			return false
		})
}

// Draw calls the Draw handlers, outermost first.
func (m *Machine) Draw(screen any) {
	visit(m, outermostFirst, func(s *chart.State) []func(chart.Self, any) { return s.Draw },
		func(_ *chart.State, draw func(chart.Self, any)) bool {
			draw(m.self(), screen)
			return false
		})
}

// Input calls the Input handlers, innermost first, and reports whether one claimed the input.
func (m *Machine) Input(input any) (claimed bool) {
	m.Begin()
	return visit(m, innermostFirst, func(s *chart.State) []func(chart.Self, any) bool { return s.Input },
		func(_ *chart.State, claims func(chart.Self, any) bool) bool { return claims(m.self(), input) })
}

// UnhandledInput calls the UnhandledInput handlers, innermost first.
func (m *Machine) UnhandledInput(input any) {
	visit(m, innermostFirst, func(s *chart.State) []func(chart.Self, any) { return s.UnhandledInput },
		func(_ *chart.State, handle func(chart.Self, any)) bool {
			handle(m.self(), input)
			return false
		})
}
