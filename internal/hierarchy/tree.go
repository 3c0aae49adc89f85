package hierarchy

import (
	"slices"

	"github.com/yohamta/donburi"
)

// donburi hands the entry of a removed entity to the next that it makes, so a link may lead to
// a stranger. These functions trust a child only if its own link leads back.

// ParentOf returns the entry that an entity's link names, which may be gone, or nil.
func ParentOf(child *donburi.Entry) *donburi.Entry {
	if !child.Valid() || !child.HasComponent(ParentLink) {
		return nil
	}
	return *donburi.Get[*donburi.Entry](child, ParentLink)
}

// listOf returns nil for an entity that is gone or has never had a child.
func listOf(parent *donburi.Entry) *[]*donburi.Entry {
	if !parent.Valid() || !parent.HasComponent(ChildrenLink) {
		return nil
	}
	return donburi.Get[[]*donburi.Entry](parent, ChildrenLink)
}

// AppendChildren appends the children of an entity, in the order in which they were added.
func AppendChildren(children []donburi.Entity, parent *donburi.Entry) []donburi.Entity {
	if list := listOf(parent); list != nil {
		for _, child := range *list {
			if ParentOf(child) == parent {
				children = append(children, child.Entity())
			}
		}
	}
	return children
}

// ForgetGoneChildren takes the entities that are no longer its children out of a parent's list.
func ForgetGoneChildren(parent *donburi.Entry) {
	if list := listOf(parent); list != nil {
		*list = slices.DeleteFunc(*list, func(child *donburi.Entry) bool { return ParentOf(child) != parent })
	}
}

// RemoveTree removes an entity after its descendants. It leaves the list of the entity's own parent as it is.
func RemoveTree(top *donburi.Entry) {
	world, entity := top.World, top.Entity()
	if list := listOf(top); list != nil {
		children := AppendChildren(nil, top)
		*list = nil // This ends a ring.
		for _, child := range children {
			if world.Valid(child) {
				RemoveTree(world.Entry(child))
			}
		}
	}
	world.Remove(entity)
}
