// Package hierarchy names what donburi's package transform keeps hidden.
package hierarchy

import (
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/transform"
)

// ParentLink and ChildrenLink are the hidden components in which package transform keeps a
// hierarchy. The one field of the first is an entry, and that of the second a slice of them.
var ParentLink, ChildrenLink = findLinks()

func findLinks() (parentLink, childrenLink donburi.IComponentType) {
	world := donburi.NewWorld()
	parent, child := world.Entry(world.Create(transform.Transform)), world.Entry(world.Create(transform.Transform))
	transform.AppendChild(parent, child, false)
	return child.Archetype().ComponentTypes()[1], parent.Archetype().ComponentTypes()[1]
}
