package census

import (
	"reflect"
	"slices"
	"unsafe"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/transform"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/values"
)

// Kind is a component type that snapshots cover on tracked entities.
type Kind struct {
	Type donburi.IComponentType
	// Layout is nil for a chart, whose machines the plugin copies.
	Layout *values.Layout
	// Tracks is true if an entity is tracked for having it.
	Tracks bool
	// Saved is true if its values are in saves and checksums.
	Saved bool
	// NameHash stands for its name in checksums.
	NameHash uint64
}

// Kinds says which component types are covered. Its censuses share it.
type Kinds struct {
	Catalog *values.Catalog
	Listed  []donburi.IComponentType

	known, owned map[donburi.IComponentType]*Kind
}

// Of returns the kind of a component type, or nil if snapshots leave it alone.
func (k *Kinds) Of(c donburi.IComponentType) *Kind {
	if kind := k.known[c]; kind != nil {
		return kind
	}
	kind := k.classify(c)
	// Other types are not remembered: that of a plugin's hidden entity would keep its whole scene alive.
	if kind != nil {
		if k.known == nil {
			k.known = map[donburi.IComponentType]*Kind{}
		}
		k.known[c] = kind
	}
	return kind
}

// Owned is Of for a component type that a state owns. Even if it is not listed it is saved,
// while snapshots leave it to the plugin.
func (k *Kinds) Owned(c donburi.IComponentType) *Kind {
	if kind := k.Of(c); kind != nil {
		return kind
	}
	if k.owned[c] == nil {
		if k.owned == nil {
			k.owned = map[donburi.IComponentType]*Kind{}
		}
		k.owned[c] = &Kind{Type: c, Layout: k.Catalog.Of(c.Typ()), Saved: true, NameHash: hashOf(c.Name())}
	}
	return k.owned[c]
}

func (k *Kinds) classify(c donburi.IComponentType) *Kind {
	kind := &Kind{Type: c, NameHash: hashOf(c.Name())}
	_, isChart := c.(*component.Chart)
	switch {
	case isChart:
		kind.Tracks = true
		return kind
	case slices.Contains(k.Listed, c):
		kind.Tracks, kind.Saved = true, true
	case IsSprite(c):
		kind.Saved = true
	case c == ParentLink || c == ChildrenLink:
		// Unless transforms are listed, a hierarchy may have members that are not tracked.
		kind.Saved = k.listsTransform()
	default:
		return nil
	}
	kind.Layout = k.Catalog.Of(c.Typ())
	return kind
}

func (k *Kinds) listsTransform() bool {
	return slices.Contains(k.Listed, donburi.IComponentType(transform.Transform))
}

// IsSprite reports whether a component type's values are sprites.
func IsSprite(c donburi.IComponentType) bool {
	return c.Typ() == reflect.TypeFor[component.SpriteData]()
}

func hashOf(name string) uint64 {
	var h values.Hasher
	h.Text(name)
	return h.Sum
}

// archetype is what is needed of donburi's internal type of that name.
type archetype interface {
	Entities() []donburi.Entity
	ComponentTypes() []donburi.IComponentType
}

// Shape is an archetype: the entities that have one set of components.
type Shape struct {
	archetype
	Tracked bool
	// Kinds are those of its components that are covered.
	Kinds []*Kind
	// Saved is where the census's user keeps those that are in saves and checksums.
	Saved []*Kind

	index  int
	origin uint32
}

// Has reports whether the shape has a component.
func (s *Shape) Has(t donburi.IComponentType) bool { return slices.Contains(s.ComponentTypes(), t) }

// Shape returns the shape that a living member has now.
func (c *Census) Shape(m *Member) *Shape {
	shape := c.shapeOf[m.Entry.Archetype()]
	if shape == nil {
		c.discover()
		shape = c.shapeOf[m.Entry.Archetype()]
	}
	return shape
}

// discover looks at the archetypes that the world has gained.
func (c *Census) discover() {
	for all := c.World.Archetypes(); len(c.shapes) < len(all); {
		shape := &Shape{archetype: all[len(c.shapes)], index: len(c.shapes)}
		for _, t := range shape.ComponentTypes() {
			shape.origin += uint32(hashOf(t.Name()))
			if kind := c.kinds.Of(t); kind != nil {
				shape.Kinds = append(shape.Kinds, kind)
				shape.Tracked = shape.Tracked || kind.Tracks
			}
		}
		values.MendArchetype(c.World, shape.index)
		c.shapes, c.shapeOf[shape.archetype] = append(c.shapes, shape), shape
	}
}

// eachValue calls f with the values of one component in a shape, in the order of its entities.
func (c *Census) eachValue(shape *Shape, kind *Kind, f func(unsafe.Pointer)) {
	storage := c.World.StorageAccessor().Components.Storage(kind.Type)
	for i := range shape.Entities() {
		f(valueAt(storage.Component, shape.index, i))
	}
}

// valueAt infers donburi's two index types, which are internal to it.
func valueAt[A, C ~int](component func(A, C) unsafe.Pointer, archetype, i int) unsafe.Pointer {
	return component(A(archetype), C(i))
}
