package world

import (
	"slices"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/engine/machine"
	"github.com/stance/stance/internal/hierarchy"
)

// Despawn removes the machine's entity, with its descendants, at the end of the frame.
func Despawn(m *machine.Machine) {
	if !m.Has(machine.Despawning) && (!m.Has(machine.Gone) || m.LiveEntry() != nil) {
		m.Mark(machine.Despawning, true)
		rt := RuntimeOf(m)
		rt.doomed = append(rt.doomed, m)
	}
}

// despawnDoomed exits all before it removes any, so that each handler and callback finds its hierarchy whole.
func (rt *Runtime) despawnDoomed() {
	doomed := rt.doomed[:len(rt.doomed):len(rt.doomed)]
	despitePanics(doomed, rt.exitForDespawn)
	rt.deliverRounds()
	rt.exitDescendants(doomed)
	rt.removeEntitiesOf(doomed)
	rt.doomed = slices.Delete(rt.doomed, 0, len(doomed))
}

func (rt *Runtime) exitForDespawn(m *machine.Machine) {
	switch {
	case !m.Has(machine.Despawning): // A restore has called it off.
	case m.Entity() == donburi.Null:
		m.ExitForGood()
	case m.LiveEntry() != nil:
		rt.scene.exitEntity(m.Entity())
	}
}

// doomedEntry returns the entity that is to go with a machine, or nil.
func doomedEntry(m *machine.Machine) *donburi.Entry {
	if !m.Has(machine.Despawning) {
		return nil
	}
	return m.LiveEntry()
}

// exitDescendants goes down one generation at a time. It looks for an entity's children
// once its callbacks have run, since those may save a child by taking it off its parent.
func (rt *Runtime) exitDescendants(doomed []*machine.Machine) {
	var generation []donburi.Entity
	for _, m := range doomed {
		if entry := doomedEntry(m); entry != nil && entry.HasComponent(hierarchy.ChildrenLink) {
			generation = append(generation, entry.Entity())
		}
	}
	if generation == nil {
		return
	}
	world, seen := rt.scene.world, map[donburi.Entity]bool{} // Reused entries can close a hierarchy into a ring.
	for len(generation) > 0 {
		var children []donburi.Entity
		for _, parent := range generation {
			if !seen[parent] && world.Valid(parent) {
				seen[parent] = true
				children = hierarchy.AppendChildren(children, world.Entry(parent))
			}
		}
		despitePanics(children, func(child donburi.Entity) {
			if world.Valid(child) {
				rt.scene.exitEntity(child)
			}
		})
		rt.deliverRounds()
		generation = children
	}
}

// removeEntitiesOf tidies each parent's list once, however many of its children go.
func (rt *Runtime) removeEntitiesOf(doomed []*machine.Machine) {
	var parents map[*donburi.Entry]bool
	defer func() {
		for parent := range parents {
			hierarchy.ForgetGoneChildren(parent)
		}
	}()
	for _, m := range doomed {
		if entry := doomedEntry(m); entry != nil {
			if parent := hierarchy.ParentOf(entry); parent != nil {
				if parents == nil {
					parents = map[*donburi.Entry]bool{}
				}
				parents[parent] = true
			}
			hierarchy.RemoveTree(entry)
		}
		if m.Has(machine.Despawning) && m.Entity() == donburi.Null {
			m.Mark(machine.Leaving, false)
		}
		m.Mark(machine.Despawning, false)
	}
}
