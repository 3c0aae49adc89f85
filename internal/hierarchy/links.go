// Package hierarchy names what donburi's package transform keeps hidden.
package hierarchy

import (
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/transform"
)

// The hidden components in which package transform keeps a hierarchy.
var (
	// ParentLink has one field, an entry.
	ParentLink = parentLink
	// ChildrenLink has one field, a slice of entries.
	ChildrenLink = childrenLink

	parentLink, childrenLink = findLinks()
)

func findLinks() (toParent, toChildren donburi.IComponentType) {
	world := donburi.NewWorld()
	parent, child := world.Entry(world.Create(transform.Transform)), world.Entry(world.Create(transform.Transform))
	transform.AppendChild(parent, child, false)
	return child.Archetype().ComponentTypes()[1], parent.Archetype().ComponentTypes()[1]
}
