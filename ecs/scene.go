package ecs

import (
	"fmt"
	"iter"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/engine/world"
)

// LoadScene leaves the current world for another, or for the same one afresh. Inside a
// frame it takes effect after the delivery. The machines of the old world's entities
// and those of scope Scene exit; global ones go on. The entities that the new world has
// are taken on and start anew. Chart.Get works in it from this call on. Covered
// scenes stay as they are, and it panics if it is given one of those.
func (p *Plugin) LoadScene(e *ECS) { p.rt.LoadScene(e) }

// PushScene lays a scene over the current one, as for a pause menu or a map. Inside a frame
// it takes effect after the delivery. The covered scene's systems, machines and sprites stand
// still, with no exit; requests, saves and [Plugin.DrawScene] work on it as ever. Global
// machines go on, and the new scene has machines of scope Scene of its own. Chart.Get works
// in it from this call on. It panics for a scene that is on the stack already.
func (p *Plugin) PushScene(e *ECS) { p.rt.PushScene(e) }

// PopScene leaves the current scene as LoadScene does, and the one beneath goes on where it
// was. Inside a frame it takes effect after the delivery. If no scene is covered, it only logs that.
func (p *Plugin) PopScene() { p.rt.PopScene() }

// Scenes yields the covered scenes from the bottom up, and then the current one.
func (p *Plugin) Scenes() iter.Seq[*ECS] {
	return func(yield func(*ECS) bool) {
		for _, covered := range p.rt.Covered() {
			if !yield(covered.ECS()) {
				return
			}
		}
		yield(p.ECS())
	}
}

// DrawScene is [Plugin.Draw] for any of the [Plugin.Scenes]. The DrawWith handlers of
// global machines are called with the current one.
func (p *Plugin) DrawScene(e *ECS, screen any) {
	rt := world.Of(e.World)
	if rt == nil || rt.Plugin != p.rt.Plugin {
		panic("stance: DrawScene is given a scene that is neither current nor covered; take it from Scenes")
	}
	if screen != nil {
		e.Draw(screen)
		rt.Draw(screen)
	}
}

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
