package census

import (
	"slices"
	"unsafe"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/values"
)

// Restore makes the tracked entities and their covered components as s has them. remove
// takes an entity out of the world. The result maps the entities of s to those that stand
// for them now, until the next call; it is nil if no entity was made or removed since.
func (c *Census) Restore(s *Snapshot, remove func(*donburi.Entry)) values.Successors {
	c.successors.reset(s.clock)
	// Most frames of most games make, remove and reshape nothing, and this saves a third.
	if !c.isAsAt(s) {
		c.restoreEntities(s, remove)
	}
	var next values.Successors
	if c.clock != s.clock {
		next = &c.successors
	}
	s.store.Rewind()
	for i := range s.tables {
		c.restoreValues(&s.tables[i], &s.store, next)
	}
	if !c.kinds.listsTransform() {
		c.mendHierarchy()
	}
	return next
}

// isAsAt reports whether the tracked entities are those of s, each with the same components.
func (c *Census) isAsAt(s *Snapshot) bool {
	c.discover()
	inUse := 0
	for _, shape := range c.shapes {
		if shape.Tracked && len(shape.Entities()) > 0 {
			inUse++
		}
	}
	moved := func(t table) bool { return !t.inPlace() }
	return c.clock == s.clock && inUse == len(s.tables) && !slices.ContainsFunc(s.tables, moved)
}

func (c *Census) restoreEntities(s *Snapshot, remove func(*donburi.Entry)) {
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
	for _, t := range s.tables {
		for i, r := range t.rows {
			c.bringBack(r.member, t.entities[i], t.shape)
		}
	}
	c.Born = s.born
}

func (c *Census) restoreValues(t *table, store *values.Store, next values.Successors) {
	inPlace := t.inPlace()
	for _, kind := range t.shape.Kinds {
		switch {
		case kind.copied == nil:
		case inPlace:
			store.Pool(kind.copied).PutAll(c.column(t.shape, kind), kind.copiedFrom, next)
		default:
			store.Pool(kind.copied).PutAll(c.scattered(t.rows, kind), kind.copiedFrom, next)
		}
	}
}

// scattered is column for entities that may be anywhere.
func (c *Census) scattered(rows []row, kind *Kind) []unsafe.Pointer {
	c.addresses = c.addresses[:0]
	for _, r := range rows {
		c.addresses = append(c.addresses, r.member.Entry.Component(kind.Type))
	}
	return c.addresses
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

func (c *Census) bringBack(m *Member, was donburi.Entity, shape *Shape) {
	switch {
	case m.Entity == donburi.Null:
		c.revive(m, shape.Kinds)
	case archetype(m.Entry.Archetype()) != shape.archetype:
		c.reshape(m, shape.Kinds)
	}
	if m.Entity != was {
		c.successors.add(was, m)
	}
}
