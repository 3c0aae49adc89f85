package world

import (
	"unsafe"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/engine/machine"
	"github.com/stance/stance/internal/values"
)

// gameValues works on the game's values that a runtime holds: payloads, and the components that states own.
type gameValues struct {
	catalog values.Catalog
	hasher  values.Hasher
}

func valuesOf(m *machine.Machine) *gameValues {
	if rt := RuntimeOf(m); rt != nil {
		return &rt.values
	}
	return new(gameValues)
}

// HashPayload counts an entity only as being there, since its id differs between peers.
func (v *gameValues) HashPayload(data any) uint64 {
	v.hasher.Sum = 0
	v.hasher.Any(&v.catalog, data)
	return v.hasher.Sum
}

func (v *gameValues) remapPayloads(m *machine.Machine, next values.Successors) {
	m.EachPayload(func(data *any) { v.catalog.RemapAny(data, next) })
}

// Remap replaces the entities and entries in all payloads and owned components.
func (rt *Runtime) Remap(next values.Successors) {
	for m := range rt.Machines() {
		rt.values.remapPayloads(m, next)
	}
	for i := range rt.notices {
		rt.values.catalog.RemapAny(&rt.notices[i].Data, next)
	}
	rt.eachOwned(func(_ donburi.Entity, kind donburi.IComponentType, value unsafe.Pointer) {
		rt.values.catalog.Of(kind.Typ()).Remap(value, next)
	})
}
