package values

import (
	"reflect"
	"unsafe"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/transform"
)

// maxDepth ends a walk through a value that contains itself.
const maxDepth = 200

// Successors says what now stands for the entities that a value was given. It is not asked
// about the null entity or a nil entry.
type Successors interface {
	Entity(donburi.Entity) donburi.Entity
	Entry(*donburi.Entry) *donburi.Entry
}

// Gone is an entry that is never valid. donburi hands the entry of a removed entity to the
// next one that it makes, so a reference that is to stay invalid must point here instead.
var Gone = func() *donburi.Entry {
	world := donburi.NewWorld()
	// It has a transform, so that a child whose parent is gone is placed from the origin.
	return world.Entry(world.Create(transform.Transform).IncVersion())
}()

// NoSuccessors makes every reference one to an entity that is gone. Its zero value is ready.
type NoSuccessors struct{ given donburi.Entity }

// Entity returns another at each call, since entities may be the keys of a map.
func (n *NoSuccessors) Entity(donburi.Entity) donburi.Entity {
	n.given++
	return Gone.Entity() + n.given
}

// Entry returns [Gone].
func (*NoSuccessors) Entry(*donburi.Entry) *donburi.Entry { return Gone }

// Referent returns the entity of an entry: the null entity for nil, and one that is never
// valid if the entry is not valid in that world.
func Referent(world donburi.World, e *donburi.Entry) donburi.Entity {
	switch {
	case e == nil:
		return donburi.Null
	case world == nil || e.World == nil || e.World.Id() != world.Id() || !e.Valid():
		return Gone.Entity()
	}
	return e.Entity()
}

// Remap replaces the entities and entries in a value by their successors, and reports
// whether any has changed. A slice, map or interface in which one changes is replaced by a
// copy, since a snapshot may share it.
func (l *Layout) Remap(p unsafe.Pointer, s Successors) bool { return l.remap(p, s, maxDepth) }

// RemapAny is Remap for the value in an interface.
func (c *Catalog) RemapAny(value *any, s Successors) {
	if *value != nil {
		c.remapBoxed(reflect.ValueOf(value).Elem(), s, maxDepth)
	}
}

func (l *Layout) remap(p unsafe.Pointer, s Successors, depth int) (changed bool) {
	if !l.references || depth == 0 {
		return false
	}
	switch l.form {
	case entity:
		return replace((*donburi.Entity)(p), s.Entity)
	case entry:
		return replace((**donburi.Entry)(p), s.Entry)
	case structure:
		for _, f := range l.fields {
			changed = f.remap(unsafe.Add(p, f.offset), s, depth) || changed
		}
	case array:
		for i := range l.typ.Len() {
			changed = l.elem.remap(l.elem.index(p, i), s, depth) || changed
		}
	case slice:
		return l.remapSlice(p, s, depth-1)
	case table:
		return l.remapMap(l.at(p), s, depth-1)
	case boxed:
		return l.catalog.remapBoxed(l.at(p), s, depth-1)
	}
	return changed
}

func replace[T comparable](reference *T, successor func(T) T) (changed bool) {
	var none T
	if *reference == none {
		return false
	}
	next := successor(*reference)
	if next == *reference {
		return false
	}
	*reference = next
	return true
}

func (l *Layout) remapSlice(p unsafe.Pointer, s Successors, depth int) (changed bool) {
	first, n := l.elements(p)
	elem := l.elem.borrow()
	defer l.elem.giveBack(elem)
	for i := range n {
		l.elem.Copy(address(elem), l.elem.index(first, i))
		if !l.elem.remap(address(elem), s, depth) {
			continue
		}
		if !changed {
			clone := reflect.MakeSlice(l.typ, n, n)
			reflect.Copy(clone, l.at(p))
			l.at(p).Set(clone)
			changed = true
		}
		l.at(p).Index(i).Set(elem)
	}
	return changed
}

func (l *Layout) remapMap(m reflect.Value, s Successors, depth int) (changed bool) {
	remapPair := func(key, elem reflect.Value) {
		changed = l.key.remapKey(address(key), s) || changed
		changed = l.elem.remap(address(elem), s, depth) || changed
	}
	// The first walk only looks, so that a map in which nothing changes costs no allocation.
	l.eachPair(m, remapPair)
	if changed {
		clone := reflect.MakeMapWithSize(l.typ, m.Len())
		l.eachPair(m, func(key, elem reflect.Value) {
			remapPair(key, elem)
			clone.SetMapIndex(key, elem)
		})
		m.Set(clone)
	}
	return changed
}

// eachPair calls f with scratch copies of a map's keys and elements.
func (l *Layout) eachPair(m reflect.Value, f func(key, elem reflect.Value)) {
	key, elem := l.key.borrow(), l.elem.borrow()
	for pairs := m.MapRange(); pairs.Next(); {
		key.SetIterKey(pairs)
		elem.SetIterValue(pairs)
		f(key, elem)
	}
	l.key.giveBack(key)
	l.elem.giveBack(elem)
}

func (c *Catalog) remapBoxed(box reflect.Value, s Successors, depth int) (changed bool) {
	if box.IsNil() {
		return false
	}
	inner := c.Of(box.Elem().Type())
	if !inner.references {
		return false
	}
	value := inner.borrow()
	defer inner.giveBack(value)
	value.Set(box.Elem())
	changed = inner.remap(address(value), s, depth)
	if changed {
		box.Set(value)
	}
	return changed
}

// remapKey is Remap for the key of a map, where two entries that are gone must stay two.
func (l *Layout) remapKey(p unsafe.Pointer, s Successors) bool {
	if !l.references {
		return false
	}
	keys := &l.catalog.keys
	keys.Successors = s
	return l.Remap(p, keys)
}

type distinctKeys struct{ Successors }

func (d *distinctKeys) Entry(e *donburi.Entry) *donburi.Entry {
	next := d.Successors.Entry(e)
	if next == Gone && e != Gone {
		return AnotherGone()
	}
	return next
}

// AnotherGone returns an entry like Gone that is equal to no other.
func AnotherGone() *donburi.Entry {
	twin := *Gone
	return &twin
}
