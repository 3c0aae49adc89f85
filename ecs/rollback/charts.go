package rollback

import (
	"slices"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/world"
)

// charts returns those that the plugin has met, which include those that are listed.
func (w *World) charts() (charts []*component.Chart) {
	for met := range w.rt.Charts() {
		charts = append(charts, (*component.Chart)(met))
	}
	return charts
}

// meet has the plugin meet a chart and those that its states own. A shared machine is made
// then and not at its first use, which a wrong prediction could bring about on one peer alone.
func (w *World) meet(chart *component.Chart) {
	for _, owned := range w.rt.TablesOf(chart).Owned {
		if inner, isChart := owned.(*component.Chart); isChart && !slices.Contains(w.charts(), inner) {
			w.meet(inner)
		}
	}
}

func (w *World) owns(owner *component.Chart, c donburi.IComponentType) bool {
	return slices.Contains(w.rt.TablesOf(owner).Owned, chart.Component(c))
}

// ownedBy returns the components with values that a chart's states own.
func (w *World) ownedBy(chart *component.Chart) (types []donburi.IComponentType) {
	for _, owned := range w.rt.TablesOf(chart).Owned {
		if world.HasValue(owned) {
			types = append(types, owned.(donburi.IComponentType))
		}
	}
	return types
}

func scopeOf(chart *component.Chart) component.Scope {
	return component.Scope((*world.Chart)(chart).Tables().Scope)
}
