package ecs

import (
	"fmt"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/engine/world"
)

// LoadScene leaves the current world for another, or for the same one afresh. Inside a
// frame it takes effect after the delivery. The machines of the old world's entities
// and those of scope Scene exit; global ones go on. The entities that the new world has
// are taken on and start anew. Chart.Get works in it from this call on.
func (p *Plugin) LoadScene(e *ECS) { p.rt.LoadScene(e) }

// Shared returns the one machine of a chart whose scope is Scene or Global, which needs
// no entity to carry it. It panics for a Local chart.
func (p *Plugin) Shared(chart *component.Chart) *component.Machine {
	m := p.rt.Shared(chart)
	if m == nil {
		panic(fmt.Sprintf("stance: chart %q is Local, so it has no shared machine; use Get, or give it a Scope", chart.Name()))
	}
	return (*component.Machine)(m)
}

// Reload has this plugin's machines of chart run on the states and edges of next from
// the start of the next Update. chart stays their component. They keep their states by
// id, with ages and props; a state that is gone exits, and its parent's start is entered.
// The two charts must have one name and one scope. Reload is safe on any goroutine.
func (p *Plugin) Reload(chart, next *component.Chart) error {
	return p.rt.Reload((*world.Chart)(chart), chart, (*world.Chart)(next).Tables())
}
