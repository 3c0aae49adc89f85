// Package locate finds an entity's component in donburi's storage with no call.
//
// Entry.Component asks the component type for its id through an interface, and HasComponent goes
// through the archetype's types. A crowd's tick cannot afford either for each machine, so this
// package reads the same tables directly. It only reads. With a version of donburi whose
// structs differ from those below, it finds nothing, and its callers then ask donburi.
package locate

import (
	"reflect"
	"strings"
	"unsafe"

	"github.com/yohamta/donburi"
)

// These have the layout of donburi's own structs.
type (
	entry struct {
		world  unsafe.Pointer
		id     uint32
		entity donburi.Entity
		loc    *Place
	}
	components struct{ storages []*Storage }
)

// Storage has the values of one component type in one world.
type Storage struct {
	storages [][]unsafe.Pointer // by archetype, then by row
}

// Place is where an entity's components are.
type Place struct {
	Archetype int
	Component int // the row in each of the archetype's columns
}

// Of returns the present place of an entry, which must have come from a world.
func Of(e *donburi.Entry) Place {
	if !layoutsMatch {
		return Place{-1, -1}
	}
	return *(*entry)(unsafe.Pointer(e)).loc
}

// StorageOf returns the storage of the component type with an id in an entry's world, or nil.
func StorageOf(e *donburi.Entry, id int) *Storage {
	return storageIn(unsafe.Pointer(e.World.StorageAccessor().Components), id)
}

// StorageIn is StorageOf for a world.
func StorageIn(world donburi.World, kind donburi.IComponentType) *Storage {
	return storageIn(unsafe.Pointer(world.StorageAccessor().Components), int(kind.Id()))
}

func storageIn(all unsafe.Pointer, id int) *Storage {
	if !layoutsMatch || uint(id) >= uint(len((*components)(all).storages)) {
		return nil
	}
	return (*components)(all).storages[id]
}

// At returns the value at a place, or nil if that has none of this type. s may be nil.
func (s *Storage) At(place Place) unsafe.Pointer {
	if s == nil || uint(place.Archetype) >= uint(len(s.storages)) {
		return nil
	}
	column := s.storages[place.Archetype]
	if uint(place.Component) >= uint(len(column)) {
		return nil
	}
	return column[place.Component]
}

// Column is the values of one component type in one archetype. It follows entities as they come and go,
// but a world that gains archetypes may move its columns, and an old Column then has what was there before.
type Column struct{ values *[]unsafe.Pointer }

var noValues []unsafe.Pointer

// Column returns the column of an archetype. s may be nil, and then it is empty.
func (s *Storage) Column(archetype int) Column {
	if s == nil || archetype >= len(s.storages) {
		return Column{&noValues}
	}
	return Column{&s.storages[archetype]}
}

// Values returns the values in the order of the archetype's entities.
func (c Column) Values() []unsafe.Pointer { return *c.values }

// Columns has a column for each archetype. It finds a value in half the time that a Storage takes.
type Columns []Column

// Has reports whether there is a value at a place.
func (c Columns) Has(place Place) bool {
	return uint(place.Archetype) < uint(len(c)) && uint(place.Component) < uint(len(*c[place.Archetype].values))
}

// At returns the value at a place.
func (c Columns) At(place Place) unsafe.Pointer { return (*c[place.Archetype].values)[place.Component] }

var layoutsMatch = begins(reflect.TypeFor[donburi.Entry](), reflect.TypeFor[entry]()) &&
	begins(reflect.TypeOf(donburi.StorageAccessor{}.Components), reflect.TypeFor[*components]())

// begins reports whether a value of the type actual can be read as one of the type view.
func begins(actual, view reflect.Type) bool {
	switch view.Kind() {
	case reflect.UnsafePointer:
		return actual.Kind() == reflect.Pointer || actual.Kind() == reflect.UnsafePointer
	case reflect.Pointer, reflect.Slice:
		return actual.Kind() == view.Kind() && begins(actual.Elem(), view.Elem())
	case reflect.Struct:
		return actual.Kind() == reflect.Struct && hasFields(actual, view)
	}
	return actual.Kind() == view.Kind()
}

func hasFields(actual, view reflect.Type) bool {
	for i := range view.NumField() {
		want := view.Field(i)
		have, found := actual.FieldByNameFunc(func(name string) bool { return strings.EqualFold(name, want.Name) })
		if !found || have.Offset != want.Offset || !begins(have.Type, want.Type) {
			return false
		}
	}
	return true
}
