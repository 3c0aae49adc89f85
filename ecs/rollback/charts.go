package rollback

import (
	"slices"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/world"
)

// charts returns those that any scene has met, which include those that are listed.
func (w *World) charts() (charts []*component.Chart) {
	for _, rt := range w.rt.Stack() {
		for met := range rt.Charts() {
			if c := (*component.Chart)(met); !slices.Contains(charts, c) {
				charts = append(charts, c)
			}
		}
	}
	return charts
}

func (w *World) tablesOf(c *component.Chart) *chart.Tables {
	return w.rt.LatestTables((*world.Chart)(c), c)
}

// meet has the bottom scene meet a chart and those that its states own. A shared machine is made
// then and not at its first use, which a wrong prediction could bring about on one peer alone.
func (w *World) meet(chart *component.Chart) {
	for _, owned := range w.rt.At(0).TablesOf(chart).Owned {
		if inner, isChart := owned.(*component.Chart); isChart && !slices.Contains(w.charts(), inner) {
			w.meet(inner)
		}
	}
}

func (w *World) owns(owner *component.Chart, c donburi.IComponentType) bool {
	return slices.Contains(w.tablesOf(owner).Owned, chart.Component(c))
}

// ownedBy returns the components with values that a chart's states own.
func (w *World) ownedBy(chart *component.Chart) (types []donburi.IComponentType) {
	for _, owned := range w.tablesOf(chart).Owned {
		if world.HasValue(owned) {
			types = append(types, owned.(donburi.IComponentType))
		}
	}
	return types
}

func scopeOf(chart *component.Chart) component.Scope {
	return component.Scope((*world.Chart)(chart).Tables().Scope)
}
