package values

import (
	"reflect"
	"unsafe"
)

// Store holds copies of values, through their slices and maps. They are put back in the
// order in which they were kept. The zero value is ready, and its memory is used again.
//
// A slice or map is put back into the memory that it had when it was kept, and never into
// what the value has by then. So nothing is allocated, values that shared a slice share it
// again, and a table that a value has been pointed at since is not written over.
type Store struct {
	pools     map[*Layout]*Pool
	sizes     queue[int]    // of maps
	marshaled queue[[]byte] // of values with methods of their own
	iterator  reflect.MapIter
}

type queue[T any] struct {
	items []T
	taken int
}

func (q *queue[T]) take() T {
	q.taken++
	return q.items[q.taken-1]
}

// Pool is the values of one type in a store.
type Pool struct {
	*Layout
	store             *Store
	first             unsafe.Pointer
	kept, taken, room int
}

// Clear empties the store, for values to be kept.
func (s *Store) Clear() {
	for _, p := range s.pools {
		p.kept = 0
	}
	s.sizes.items, s.marshaled.items = s.sizes.items[:0], s.marshaled.items[:0]
}

// Rewind goes back to the first value, for values to be put back.
func (s *Store) Rewind() {
	for _, p := range s.pools {
		p.taken = 0
	}
	s.sizes.taken, s.marshaled.taken = 0, 0
}

// Pool returns the part of the store that holds one type.
func (s *Store) Pool(l *Layout) *Pool {
	p := s.pools[l]
	if p == nil {
		if s.pools == nil {
			s.pools = map[*Layout]*Pool{}
		}
		p = &Pool{Layout: l, store: s}
		s.pools[l] = p
	}
	return p
}

// extend returns room for n more values, of which there must be at least one.
func (p *Pool) extend(n int) unsafe.Pointer {
	if p.kept+n > p.room {
		p.grow(p.kept + n)
	}
	p.kept += n
	return p.index(p.first, p.kept-n)
}

func (p *Pool) grow(least int) {
	p.room = max(least, p.room+p.room/2)
	larger := reflect.MakeSlice(reflect.SliceOf(p.typ), p.room, p.room).UnsafePointer()
	p.copyMany(larger, p.first, p.kept)
	p.first = larger
}

func (p *Pool) take(n int) unsafe.Pointer {
	p.taken += n
	return p.index(p.first, p.taken-n)
}

// Keep copies a value into the store.
func (p *Pool) Keep(value unsafe.Pointer) {
	p.Copy(p.extend(1), value)
	if p.deep {
		p.store.keepParts(p.Layout, value)
	}
}

// Put writes the next value that was kept. successors may be nil if no entity has changed.
func (p *Pool) Put(value unsafe.Pointer, successors Successors) {
	p.Copy(value, p.take(1))
	if p.deep || p.references && successors != nil {
		p.store.putParts(p.Layout, value, successors)
	}
}

// keepParts keeps what a plain copy of the value would share with it.
func (s *Store) keepParts(l *Layout, p unsafe.Pointer) {
	if !l.deep {
		return
	}
	switch l.form {
	case structure:
		for _, f := range l.fields {
			s.keepParts(f.Layout, unsafe.Add(p, f.offset))
		}
	case array, slice:
		first, n := l.elements(p)
		if l.form == slice && n > 0 {
			l.elem.copyMany(s.Pool(l.elem).extend(n), first, n)
		}
		for i := 0; l.elem.deep && i < n; i++ {
			s.keepParts(l.elem, l.elem.index(first, i))
		}
	case table:
		s.keepMap(l, l.at(p))
	case marshaled:
		s.marshaled.items = append(s.marshaled.items, l.mustMarshal(p))
	}
}

func (s *Store) keepMap(l *Layout, m reflect.Value) {
	n := m.Len()
	s.sizes.items = append(s.sizes.items, n)
	if n == 0 {
		return
	}
	// Keys and elements may be of one type. Making room for the elements can then move the
	// keys' room, so its address is taken last.
	keyPool, elemPool := s.Pool(l.key), s.Pool(l.elem)
	keysAt := keyPool.kept
	keyPool.extend(n)
	elems := elemPool.extend(n)
	keys := l.key.index(keyPool.first, keysAt)
	s.iterator.Reset(m)
	for i := 0; s.iterator.Next(); i++ {
		l.key.at(l.key.index(keys, i)).SetIterKey(&s.iterator)
		l.elem.at(l.elem.index(elems, i)).SetIterValue(&s.iterator)
	}
	s.iterator.Reset(reflect.Value{})
	for i := range n {
		s.keepParts(l.elem, l.elem.index(elems, i))
	}
}

// putParts completes a value that has just had its plain copy put back.
func (s *Store) putParts(l *Layout, p unsafe.Pointer, successors Successors) {
	if !l.deep {
		if successors != nil {
			l.Remap(p, successors)
		}
		return
	}
	switch l.form {
	case structure:
		for _, f := range l.fields {
			s.putParts(f.Layout, unsafe.Add(p, f.offset), successors)
		}
	case array, slice:
		first, n := l.elements(p)
		if l.form == slice && n > 0 {
			l.elem.copyMany(first, s.Pool(l.elem).take(n), n)
		}
		for i := 0; (l.elem.deep || l.elem.references) && i < n; i++ {
			s.putParts(l.elem, l.elem.index(first, i), successors)
		}
	case table:
		s.putMap(l, l.at(p), successors)
	case marshaled:
		l.mustUnmarshal(p, s.marshaled.take())
	}
}

func (s *Store) putMap(l *Layout, m reflect.Value, successors Successors) {
	m.Clear()
	n := s.sizes.take()
	if n == 0 {
		return
	}
	keys := s.Pool(l.key).take(n)
	elems := s.Pool(l.elem).take(n)
	key, elem := l.key.borrow(), l.elem.borrow()
	for i := range n {
		l.key.Copy(address(key), l.key.index(keys, i))
		l.elem.Copy(address(elem), l.elem.index(elems, i))
		if successors != nil {
			l.key.remapKey(address(key), successors)
		}
		s.putParts(l.elem, address(elem), successors)
		m.SetMapIndex(key, elem)
	}
	l.key.giveBack(key)
	l.elem.giveBack(elem)
}
