package census

import (
	"slices"
	"unsafe"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/values"
)

// Snapshot is the tracked entities of a world, with their covered components.
// The zero value is ready to fill.
type Snapshot struct {
	Census *Census

	tables []table
	store  values.Store
	clock  uint64
	born   int64
}

// table is the entities of one shape. Their values are in the store, one component after another.
type table struct {
	shape *Shape
	rows  []row
}

type row struct {
	member *Member
	entity donburi.Entity // that it was then
	order  uint64         // which a load may change
}

// Snapshot copies the tracked entities into s.
func (c *Census) Snapshot(s *Snapshot) {
	c.discover()
	s.Census, s.clock, s.born, s.tables = c, c.clock, c.Born, s.tables[:0]
	s.store.Clear()
	for _, shape := range c.shapes {
		if !shape.Tracked || len(shape.Entities()) == 0 {
			continue
		}
		s.tables = slices.Grow(s.tables, 1)[:len(s.tables)+1]
		t := &s.tables[len(s.tables)-1]
		t.shape, t.rows = shape, t.rows[:0]
		for _, e := range shape.Entities() {
			m := c.members[e.Id()]
			m.copied = true
			t.rows = append(t.rows, row{m, e, m.order})
		}
		for _, kind := range shape.Kinds {
			if kind.Layout != nil {
				c.eachValue(shape, kind, s.store.Pool(kind.Layout).Keep)
			}
		}
	}
}

// Restore makes the tracked entities and their covered components as s has them. remove
// takes an entity out of the world. The result maps the entities of s to those that stand
// for them now, until the next call; it is nil if no entity was made or removed since.
func (c *Census) Restore(s *Snapshot, remove func(*donburi.Entry)) values.Successors {
	c.restores++
	for _, t := range s.tables {
		for _, r := range t.rows {
			r.member.wanted = c.restores
			if r.member.order != r.order {
				r.member.order = r.order
				c.forgetOrder()
			}
		}
	}
	c.dropStrays(s, remove)
	c.successors.reset(s.clock)
	for _, t := range s.tables {
		for _, r := range t.rows {
			c.bringBack(r, t.shape)
		}
	}
	c.Born = s.born

	var next values.Successors
	if c.clock != s.clock {
		next = &c.successors
	}
	s.store.Rewind()
	for _, t := range s.tables {
		for _, kind := range t.shape.Kinds {
			if kind.Layout == nil {
				continue
			}
			pool := s.store.Pool(kind.Layout)
			for _, r := range t.rows {
				pool.Put(r.member.Entry.Component(kind.Type), next)
			}
		}
	}
	if !c.kinds.listsTransform() {
		c.mendHierarchy()
	}
	return next
}

// dropStrays deals with the tracked entities that the snapshot lacks.
func (c *Census) dropStrays(s *Snapshot, remove func(*donburi.Entry)) {
	c.discover()
	strays := c.borrow()
	for _, shape := range c.shapes {
		if !shape.Tracked {
			continue
		}
		for _, e := range shape.Entities() {
			if m := c.members[e.Id()]; m.wanted != c.restores {
				strays = append(strays, m)
			}
		}
	}
	for _, m := range strays {
		switch {
		case m.Entity == donburi.Null: // a callback of the game's has removed it along with another
		case m.made <= s.clock && c.outlivesTracking(m): // it was there then, and has come to be tracked since
			c.untrack(m)
		default:
			remove(c.World.Entry(m.Entity))
		}
	}
	c.Release(strays)
}

func (c *Census) bringBack(r row, shape *Shape) {
	m := r.member
	switch {
	case m.Entity == donburi.Null:
		c.revive(m, shape.Kinds)
	case archetype(m.Entry.Archetype()) != shape.archetype:
		c.reshape(m, shape.Kinds)
	}
	if m.Entity != r.entity {
		c.successors.add(r.entity, m)
	}
}

// Settle points each entry that is no longer valid, in the covered components, at
// [values.Gone]. Left alone, it would become valid again for whichever entity donburi makes
// next in its place, and which that is differs between a frame and its resimulation.
// It returns what it remapped by, or nil if no entity was made or removed since the last call.
func (c *Census) Settle() values.Successors {
	if c.settled == c.clock {
		return nil
	}
	c.settled = c.clock
	c.discover()
	c.successors.reset(c.clock)
	for _, shape := range c.shapes {
		for _, kind := range shape.Kinds {
			if shape.Tracked && kind.Layout != nil && kind.Layout.HasReferences() {
				c.eachValue(shape, kind, func(p unsafe.Pointer) { kind.Layout.Remap(p, &c.successors) })
			}
		}
	}
	return &c.successors
}
