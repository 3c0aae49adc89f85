package census

import (
	"slices"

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
	shape    *Shape
	entities []donburi.Entity // as they were then
	rows     []row            // for each of those
}

type row struct {
	member *Member
	order  uint64 // which a load may change
}

// inPlace reports whether the table's shape has just its entities, in its order.
func (t *table) inPlace() bool { return slices.Equal(t.entities, t.shape.Entities()) }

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
		t.shape, t.entities, t.rows = shape, append(t.entities[:0], shape.Entities()...), t.rows[:0]
		for _, e := range t.entities {
			m := c.members[e.Id()]
			m.copied = true
			t.rows = append(t.rows, row{m, m.order})
		}
		for _, kind := range shape.Kinds {
			if kind.copied != nil {
				s.store.Pool(kind.copied).KeepAll(c.column(shape, kind), kind.copiedFrom)
			}
		}
	}
}
