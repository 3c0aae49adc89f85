package world

import (
	"reflect"
	"unsafe"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/engine/chart"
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

// HasValue is false for a chart or a tag, which is there or not as the states that own it are active.
func HasValue(c chart.Component) bool {
	t := c.Typ()
	return t.Size() > 0 && t != reflect.TypeFor[donburi.Tag]() && !reflect.TypeOf(c).ConvertibleTo(reflect.TypeFor[*Chart]())
}

// eachOwned calls f for the components with values that the charts of their entities can own.
func (rt *Runtime) eachOwned(f func(donburi.Entity, donburi.IComponentType, unsafe.Pointer)) {
	for _, family := range rt.families {
		for _, component := range family.group.Owned {
			if !HasValue(component) {
				continue
			}
			for _, col := range rt.scene.homes[family] {
				col.kind = component.(donburi.IComponentType)
				entities := col.Entities()
				if len(entities) == 0 || !rt.scene.world.Entry(entities[0]).HasComponent(col.kind) {
					continue
				}
				for entity, value := range rt.scene.values(col, 0, len(entities)) {
					f(entity, col.kind, value)
				}
			}
		}
	}
}

// ownedValues is copies of the components that states own.
type ownedValues struct {
	places []ownedPlace
	store  values.Store
}

type ownedPlace struct {
	entity donburi.Entity
	kind   donburi.IComponentType
	pool   *values.Pool
}

func (o *ownedValues) capture(rt *Runtime) {
	o.places = o.places[:0]
	o.store.Clear()
	var place ownedPlace
	rt.eachOwned(func(entity donburi.Entity, kind donburi.IComponentType, value unsafe.Pointer) {
		if kind != place.kind {
			place = ownedPlace{kind: kind, pool: o.store.Pool(rt.values.catalog.Of(kind.Typ()))}
		}
		place.entity = entity
		place.pool.Keep(value)
		o.places = append(o.places, place)
	})
}

func (o *ownedValues) restore(now successors) {
	world := now.scene.world
	o.store.Rewind()
	for _, place := range o.places {
		entity := now.entity(place.entity)
		if world.Valid(entity) && world.Entry(entity).HasComponent(place.kind) {
			place.pool.Put(world.Entry(entity).Component(place.kind), now.next)
		} else {
			place.pool.Put(place.kind.New(), nil) // The store gives its values back in order.
		}
	}
}
