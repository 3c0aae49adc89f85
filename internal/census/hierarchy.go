package census

import (
	"reflect"
	"slices"
	"unsafe"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/transform"

	"github.com/stance/stance/internal/hierarchy"
)

var hasParentField, _ = reflect.TypeFor[transform.TransformData]().FieldByName("hasParent")

func hasParent(transformData unsafe.Pointer) *bool {
	return (*bool)(unsafe.Add(transformData, hasParentField.Offset))
}

func parentOf(child *donburi.Entry) **donburi.Entry {
	return donburi.Get[*donburi.Entry](child, hierarchy.ParentLink)
}

func childrenOf(parent *donburi.Entry) *[]*donburi.Entry {
	return donburi.Get[[]*donburi.Entry](parent, hierarchy.ChildrenLink)
}

// mendHierarchy follows a restore that has left transforms alone. The links of the tracked
// entities are then right, and their transforms and untracked relatives must agree with them.
func (c *Census) mendHierarchy() {
	if !slices.ContainsFunc(c.shapes, func(s *Shape) bool { return s.Has(hierarchy.ParentLink) }) {
		return
	}
	c.eachWith(transform.Transform, true, func(e *donburi.Entry) {
		*hasParent(e.Component(transform.Transform)) = e.HasComponent(hierarchy.ParentLink)
	})
	c.eachWith(hierarchy.ChildrenLink, true, func(parent *donburi.Entry) {
		for _, child := range *childrenOf(parent) {
			if child.Valid() && child.HasComponent(hierarchy.ParentLink) {
				*parentOf(child) = parent
			}
		}
	})
	c.eachWith(hierarchy.ChildrenLink, false, func(parent *donburi.Entry) {
		*childrenOf(parent) = slices.DeleteFunc(*childrenOf(parent), func(child *donburi.Entry) bool {
			return !child.Valid() || !child.HasComponent(hierarchy.ParentLink) || *parentOf(child) != parent
		})
	})
	c.eachWith(hierarchy.ParentLink, true, func(child *donburi.Entry) {
		parent := *parentOf(child)
		if c.isUntrackedParent(parent) && !slices.Contains(*childrenOf(parent), child) {
			*childrenOf(parent) = append(*childrenOf(parent), child)
		}
	})
}

func (c *Census) isUntrackedParent(e *donburi.Entry) bool {
	return e.Valid() && e.HasComponent(hierarchy.ChildrenLink) && !c.shapeOf[e.Archetype()].Tracked
}

// eachWith calls f for the tracked entities that have a component, or for the untracked ones.
func (c *Census) eachWith(t donburi.IComponentType, tracked bool, f func(*donburi.Entry)) {
	for _, shape := range c.shapes {
		if shape.Tracked == tracked && shape.Has(t) {
			for _, e := range shape.Entities() {
				f(c.World.Entry(e))
			}
		}
	}
}
