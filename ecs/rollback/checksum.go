package rollback

import (
	"slices"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/census"
	"github.com/stance/stance/internal/engine/machine"
	"github.com/stance/stance/internal/engine/world"
	"github.com/stance/stance/internal/values"
)

// checksumVersion goes up with any release that gives the same world another checksum, so that
// replays are not blamed for it.
const checksumVersion = 1

// Checksum returns a hash of all that a save holds, for peers to find a desync. It is the same
// on every platform, and after Save and Load. An entity counts by its place in the order of
// creation, and all NaNs are alike. Which sheet a sprite shows is left out, so that peers may
// have different skins.
func (w *World) Checksum() uint64 {
	w.settle()
	h := &w.hasher
	h.Sum = 0
	for level, c := range w.scenes() {
		h.World = c.World
		w.hashEntities(c, h)
		w.hashMachines(w.rt.At(level), h)
	}
	return h.Sum
}

func (w *World) hashEntities(c *census.Census, h *values.Hasher) {
	members := c.Tracked()
	defer c.Release(members)
	var shape *census.Shape
	var kinds []*census.Kind
	for _, m := range members {
		if next := c.Shape(m); next != shape {
			shape, kinds = next, w.savedKinds(next)
		}
		// The order of an entity's components depends on its past, so their hashes are added up.
		total, parts := h.Sum, uint64(0)
		for _, kind := range kinds {
			h.Sum = kind.NameHash
			if kind.Layout != nil {
				h.Value(kind.Layout, m.Entry.Component(kind.Type))
			}
			parts += h.Sum
		}
		h.Sum = total
		h.Add(parts)
	}
}

// hashMachines leaves their sprites to hashEntities.
func (w *World) hashMachines(rt *world.Runtime, h *values.Hasher) {
	clock := rt.Clock()
	h.Add(uint64(clock.Ticks))
	h.Add(uint64(clock.Credit))
	h.Bool(clock.Paused)
	h.Float(clock.Scale)
	for m := range rt.Roster() {
		if !world.Counts(m) {
			continue
		}
		h.Entity(m.Entity())
		h.Text(m.Tables().Name)
		h.Bool(world.WasCarried(m))
		if !m.Has(machine.Carrier) {
			h.Add(m.Checksum(&w.payloadHasher).Word)
		}
	}
}

// payloadHasher counts an entity in a payload by its place.
type payloadHasher struct {
	hasher  *values.Hasher
	catalog *values.Catalog
}

func (p *payloadHasher) HashPayload(data any) uint64 {
	h, outer := p.hasher, p.hasher.Sum
	h.Sum = 0
	h.Any(p.catalog, data)
	sum := h.Sum
	h.Sum = outer
	return sum
}

// savedKinds returns the charts of a shape, and the components that are in saves and checksums.
func (w *World) savedKinds(shape *census.Shape) []*census.Kind {
	// A reload may change what a chart's states own.
	if shape.Saved != nil && shape.SavedAt == w.rt.Reloads {
		return shape.Saved
	}
	shape.Saved, shape.SavedAt = nil, w.rt.Reloads
	for _, kind := range shape.Kinds {
		if kind.Saved || kind.Tracks {
			shape.Saved = append(shape.Saved, kind)
		}
	}
	for _, kind := range shape.Kinds {
		chart, isChart := kind.Type.(*component.Chart)
		if !isChart {
			continue
		}
		for _, t := range w.ownedBy(chart) {
			owned := w.kinds.Owned(t)
			if shape.Has(t) && !slices.Contains(shape.Saved, owned) {
				shape.Saved = append(shape.Saved, owned)
			}
		}
	}
	return shape.Saved
}
