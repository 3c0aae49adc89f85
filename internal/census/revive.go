package census

import (
	"slices"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
)

// revive makes a removed member again, with some covered components and all the others that it had.
func (c *Census) revive(m *Member, kinds []*Kind) {
	types := typesOf(kinds)
	for _, p := range m.remains {
		if c.kinds.Of(p.kind) == nil && !c.wasOwned(m, p.kind) {
			types = append(types, p.kind)
		}
	}
	newborn := c.create(types)
	m.Entity, m.Entry, m.made = newborn.Entity, newborn.Entry, newborn.made
	c.members[m.Entity.Id()] = m
	// The values go back into their old memory, so that pointers to them still hold.
	// Machines and sprites are the plugin's, which must meet them as new.
	for _, p := range m.remains {
		kind := c.kinds.Of(p.kind)
		if m.Entry.HasComponent(p.kind) && (kind == nil || kind.Layout != nil && !IsSprite(p.kind)) {
			m.Entry.SetComponent(p.kind, p.value)
		}
	}
	m.remains = nil
	c.forgetOrder()
}

// wasOwned reports whether a removed member had a component from one of its charts. The plugin
// gives it that again if the states that are restored own it.
func (c *Census) wasOwned(m *Member, t donburi.IComponentType) bool {
	return slices.ContainsFunc(m.remains, func(p part) bool {
		chart, isChart := p.kind.(*component.Chart)
		return isChart && c.kinds.Owns(chart, t)
	})
}

func typesOf(kinds []*Kind) (types []donburi.IComponentType) {
	for _, kind := range kinds {
		types = append(types, kind.Type)
	}
	return types
}

func (c *Census) create(types []donburi.IComponentType) *Member {
	c.discover() // which mends the archetype, if it is there already
	return c.Member(c.World.Create(types...))
}

// reshape gives a member just these of the covered components.
func (c *Census) reshape(m *Member, kinds []*Kind) {
	had := c.Shape(m).Kinds
	entry := c.World.Entry(m.Entity)
	for _, kind := range kinds {
		entry.AddComponent(kind.Type)
	}
	for _, kind := range had {
		if !slices.Contains(kinds, kind) {
			entry.RemoveComponent(kind.Type)
		}
	}
	c.discover()
}

// outlivesTracking reports whether a member has a component that does not make it tracked.
// donburi has no entities without components.
func (c *Census) outlivesTracking(m *Member) bool {
	return slices.ContainsFunc(c.Shape(m).ComponentTypes(), func(t donburi.IComponentType) bool {
		kind := c.kinds.Of(t)
		return kind == nil || !kind.Tracks
	})
}

func (c *Census) untrack(m *Member) {
	c.reshape(m, slices.DeleteFunc(slices.Clone(c.Shape(m).Kinds), func(k *Kind) bool { return k.Tracks }))
}

// Identity tells an entity of a save from those of other games, as far as that can be done.
type Identity struct {
	Number int64
	Origin uint32
}

// Identify returns a member's identity.
func (c *Census) Identify(m *Member) Identity {
	if m.Number == 0 {
		c.late--
		m.Number = c.late
	}
	return Identity{m.Number, m.Origin}
}

// Wanted is an entity that a world is to have.
type Wanted struct {
	Identity
	Kinds []*Kind
}

// Populate makes the tracked entities be these, in this order, and returns them. One that the
// world has already stays, with its other components. remove takes an entity out of the world.
func (c *Census) Populate(wanted []Wanted, born int64, remove func(*donburi.Entry)) []*Member {
	members, places := make([]*Member, len(wanted)), map[Identity]int{}
	for i, w := range wanted {
		places[w.Identity] = i
	}
	present := c.Tracked()
	defer c.Release(present)
	for _, m := range present {
		i, stays := places[Identity{m.Number, m.Origin}]
		if stays && members[i] == nil {
			members[i] = m
		} else if m.Entity != donburi.Null {
			remove(c.World.Entry(m.Entity))
		}
	}
	for i, w := range wanted {
		if members[i] == nil || members[i].Entity == donburi.Null {
			members[i] = c.create(typesOf(w.Kinds))
		}
		m := members[i]
		c.reshape(m, c.withUnsaved(m, w.Kinds))
		c.clock++
		m.Number, m.Origin, m.order = w.Number, w.Origin, c.clock
		c.late = min(c.late, w.Number)
	}
	c.Born = born
	c.forgetOrder()
	return members
}

// withUnsaved adds to a save's kinds those of a member's that no save has.
func (c *Census) withUnsaved(m *Member, kinds []*Kind) []*Kind {
	for _, kind := range c.Shape(m).Kinds {
		if !kind.Saved && !kind.Tracks {
			kinds = append(slices.Clip(kinds), kind)
		}
	}
	return kinds
}
