package world

import (
	"iter"
	"reflect"
	"slices"
	"unsafe"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
	"github.com/stance/stance/internal/values"
)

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

// override is a component that a chart can own, and that the game has added or removed by hand.
// That holds until the next change of a state that owns anything, so a restore must not undo it.
type override struct {
	entity    donburi.Entity
	component chart.Component
	present   bool
}

// Overrides yields the components of a machine's chart that its entity has, or lacks, against its states.
func Overrides(m *machine.Machine) iter.Seq2[chart.Component, bool] {
	return func(yield func(chart.Component, bool) bool) {
		if m.Entry() == nil {
			return
		}
		sc := RuntimeOf(m).scene
		for _, component := range m.Tables().Owned {
			present := m.Entry().HasComponent(component.(donburi.IComponentType))
			if present != sc.isOwned(m.Entity(), component) && !sc.awaitsSync(m.Entity(), component) && !yield(component, present) {
				return
			}
		}
	}
}

// awaitsSync reports whether any chart on the entity is about to bring the component up to date.
func (sc *scene) awaitsSync(entity donburi.Entity, component chart.Component) bool {
	for m := sc.firstOn(entity); m != nil; m = sc.nextAfter(m) {
		if (m.Has(machine.Stale) || standsFor(m).Has(machine.Stale)) && slices.Contains(m.Tables().Owned, component) {
			return true
		}
	}
	return false
}

// overrides has those of the restore or load that is under way.
type overrides map[ownership]bool

type ownership struct {
	entity    donburi.Entity
	component chart.Component
}

func (rt *Runtime) setOverride(entity donburi.Entity, component chart.Component, present bool) {
	if rt.overrides == nil {
		rt.overrides = overrides{}
	}
	rt.overrides[ownership{entity, component}] = present
}

// isWanted reports whether an entity is to have a component that one of its charts can own.
func (sc *scene) isWanted(entity donburi.Entity, component chart.Component) bool {
	if len(sc.rt.overrides) > 0 {
		if present, overridden := sc.rt.overrides[ownership{entity, component}]; overridden {
			return present
		}
	}
	return sc.isOwned(entity, component)
}
