package census

import (
	"slices"
	"unsafe"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/values"
)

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
	// Saved is where the census's user keeps those that are in saves and checksums, and SavedAt when it found them.
	Saved   []*Kind
	SavedAt int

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

// column returns the values of one component in a shape, in the order of its entities.
// The list holds until the next is made.
func (c *Census) column(shape *Shape, kind *Kind) []unsafe.Pointer {
	c.addresses = values.AppendColumn(c.addresses[:0], c.World, shape.index, kind.Type)
	return c.addresses
}
