package ecs

import (
	"github.com/yohamta/donburi"
	donburiecs "github.com/yohamta/donburi/ecs"
	"github.com/yohamta/donburi/filter"
)

type (
	// ECS is donburi's: a world with its systems and renderers.
	ECS = donburiecs.ECS
	// System is donburi's: a function that runs each frame.
	System = donburiecs.System
	// LayerID is donburi's: the order in which renderers draw.
	LayerID = donburiecs.LayerID
)

// LayerDefault is donburi's first layer.
const LayerDefault = donburiecs.LayerDefault

// NewECS is donburi's: it returns an ECS for a world.
func NewECS(world donburi.World) *ECS { return donburiecs.NewECS(world) }

// NewQuery is donburi's: it returns a query over one layer.
func NewQuery(layer LayerID, f filter.LayoutFilter) *donburi.Query {
	return donburiecs.NewQuery(layer, f)
}
