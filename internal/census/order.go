package census

import (
	"cmp"
	"slices"

	"github.com/yohamta/donburi"
)

// Place returns an entity's place as of the last call of Tracked, or 0 if it is gone or not tracked.
func (c *Census) Place(e donburi.Entity) uint64 {
	if m := c.Member(e); m != nil && c.Shape(m).Tracked {
		return m.Place
	}
	return 0
}

// Order returns a number that sorts entities by their creation. One that is being created comes last.
func (c *Census) Order(e donburi.Entity) uint64 {
	if m := c.Member(e); m != nil {
		return m.order
	}
	return c.clock + 1
}

// Tracked returns the tracked entities in order of creation, and gives each its Place.
// The caller hands the list to Release.
func (c *Census) Tracked() []*Member {
	members := c.List(func([]donburi.IComponentType) bool { return true })
	for i, m := range members {
		m.Place = uint64(i + 1)
	}
	return members
}

// List returns the tracked entities whose components match, in order of creation.
// The caller hands the list to Release.
func (c *Census) List(matches func([]donburi.IComponentType) bool) []*Member {
	members := c.borrow()
	c.discover()
	for _, shape := range c.shapes {
		if shape.Tracked && len(shape.Entities()) > 0 && matches(shape.ComponentTypes()) {
			for _, e := range shape.Entities() {
				members = append(members, c.members[e.Id()])
			}
		}
	}
	c.sort(members)
	return members
}

func byOrder(a, b *Member) int { return cmp.Compare(a.order, b.order) }

// sort puts members in order of creation. Systems do this in every frame, so a large part of the
// world is picked from a list that is in order already, which is ten times quicker in a crowd.
func (c *Census) sort(members []*Member) {
	if len(members) <= len(c.members)/16+16 {
		slices.SortFunc(members, byOrder)
		return
	}
	if len(c.ordered) == 0 {
		c.ordered = append(c.ordered, c.members...)
		c.ordered = slices.DeleteFunc(c.ordered, func(m *Member) bool { return m == nil })
		slices.SortFunc(c.ordered, byOrder)
	}
	for _, m := range members {
		m.picked = true
	}
	members = members[:0]
	for _, m := range c.ordered {
		if m.picked {
			m.picked = false
			members = append(members, m)
		}
	}
}

// noteOrder adds a new member to the ordered list, or drops that once half of it may be gone.
func (c *Census) noteOrder(m *Member) {
	if len(c.ordered) > 2*len(c.members) {
		c.forgetOrder()
	}
	if len(c.ordered) > 0 {
		c.ordered = append(c.ordered, m)
	}
}

func (c *Census) forgetOrder() {
	clear(c.ordered)
	c.ordered = c.ordered[:0]
}

func (c *Census) borrow() (members []*Member) {
	if n := len(c.lists); n > 0 {
		members, c.lists = c.lists[n-1], c.lists[:n-1]
	}
	return members
}

// Release takes back a list for later use.
func (c *Census) Release(members []*Member) {
	clear(members)
	c.lists = append(c.lists, members[:0])
}
