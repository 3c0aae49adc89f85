package world

import (
	"iter"
	"reflect"
	"slices"
	"unsafe"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/values"
)

// archetype is what is needed of donburi's internal type of that name.
type archetype interface {
	Entities() []donburi.Entity
}

// column is the values of one component type in one archetype.
type column struct {
	archetype
	index int
	kind  donburi.IComponentType
}

// values yields the entities of a column from a place on, with their values. That is
// several times quicker than going through entries.
func (sc *scene) values(col column, from, to int) iter.Seq2[donburi.Entity, unsafe.Pointer] {
	return func(yield func(donburi.Entity, unsafe.Pointer) bool) {
		storage := sc.world.StorageAccessor().Components.Storage(col.kind)
		archetype, place := indexesFor(storage, col.index, from)
		for _, entity := range col.Entities()[from:to] {
			if !yield(entity, storage.Component(archetype, place)) {
				return
			}
			place++
		}
	}
}

// clearLeftovers clears the pointers that donburi leaves past the ends of a component's columns
// when entities go or move. Each may keep a dead machine alive, and with it a whole version of its chart.
func (sc *scene) clearLeftovers(kind donburi.IComponentType) {
	storage := sc.world.StorageAccessor().Components.Storage(kind)
	field := reflect.ValueOf(storage).Elem().FieldByName("storages")
	for _, values := range *reflect.NewAt(field.Type(), field.Addr().UnsafePointer()).Interface().(*[][]unsafe.Pointer) {
		clear(values[len(values):cap(values)])
	}
}

// indexesFor infers donburi's two index types, which are internal to it.
func indexesFor[A, C ~int](_ interface{ Component(A, C) unsafe.Pointer }, archetype, place int) (A, C) {
	return A(archetype), C(place)
}

// discover looks at the archetypes that the world has gained.
func (sc *scene) discover() {
	known := len(sc.all)
	for all := sc.world.Archetypes(); len(sc.all) < len(all); {
		col := column{archetype: all[len(sc.all)], index: len(sc.all)}
		sc.all = append(sc.all, col)
		values.MendArchetype(sc.world, col.index)
		before := len(sc.spriteColumns)
		for _, col.kind = range all[col.index].ComponentTypes() {
			sc.addColumn(col)
		}
		sc.noteOnlySprite(sc.spriteColumns[before:])
	}
	if len(sc.all) > known { // which may have moved the older columns
		sc.onlyColumns = sc.onlyColumns[:0]
		for archetype, only := range sc.onlyKinds {
			sc.onlyColumns = append(sc.onlyColumns, only.storage.Column(archetype))
		}
	}
	crowd, current := sc.rt.crowd, sc.rt.scene
	crowd.HasSprites, crowd.OnlySprites = false, nil
	if current != nil {
		crowd.HasSprites, crowd.OnlySprites = current.spriteKinds != nil, current.onlyColumns
	}
}

// noteOnlySprite takes the columns of sprites of the next archetype.
func (sc *scene) noteOnlySprite(columns []spriteColumn) {
	var only onlyKind
	if len(columns) == 1 {
		only = onlyKind{columns[0].kind, columns[0].kind.Id(), columns[0].storage}
	}
	sc.onlyKinds = append(sc.onlyKinds, only)
}

func (sc *scene) addColumn(col column) {
	f := sc.rt.familyOf(col.kind)
	switch {
	case f != nil:
		sc.charts[col.archetype] = sc.rt.Tracker.sortedFamilies(append(sc.charts[col.archetype], f))
		sc.homes[f] = append(sc.homes[f], col)
	case chart.IsSprite(col.kind):
		sc.spriteColumns = append(sc.spriteColumns, sc.newSpriteColumn(col))
		if !slices.Contains(sc.spriteKinds, col.kind) {
			sc.spriteKinds = sc.rt.Tracker.sortedKinds(append(sc.spriteKinds, col.kind))
		}
	}
}

// searchEnds offers ever longer stretches of the columns, from their ends, until all
// is seen or enough found. An entity whose components change moves to an end.
func searchEnds(columns []column, enough func() bool, search func(col column, from, to int)) {
	for seen, more := 0, true; more && !enough(); seen = 4*seen + 4 {
		more = false
		for _, col := range columns {
			if n := len(col.Entities()); n > seen {
				more = true
				search(col, max(0, n-4*seen-4), n-seen)
			}
		}
	}
}
