package chartbuild

import (
	"unsafe"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/world"
)

// A document's data goes straight into a spec. The game's functions go through package component's
// builders, which alone can convert them, and which the game's own additions are given too.
// A builder is only a view of a part of a spec. These types have the builders' layout, as a test checks.
type (
	stateView struct {
		chart   *chart.Spec
		state   *chart.StateSpec
		prepend bool
	}
	edgeView struct {
		chart *chart.Spec
		edge  *chart.EdgeSpec
	}
)

func specOf(b *component.Builder) *chart.Spec { return (*world.Chart)(b.Chart()).Spec() }

func (b *builder) stateBuilder(s *chart.StateSpec) *component.StateBuilder {
	return (*component.StateBuilder)(unsafe.Pointer(&stateView{chart: b.spec, state: s}))
}

func (b *builder) edgeBuilder(e *chart.EdgeSpec) *component.EdgeBuilder {
	return (*component.EdgeBuilder)(unsafe.Pointer(&edgeView{chart: b.spec, edge: e}))
}
