package values

import "unsafe"

// KeepAll is Keep for each of some values, which lie at an offset from the addresses.
func (p *Pool) KeepAll(addresses []unsafe.Pointer, offset uintptr) {
	switch {
	case len(addresses) == 0:
	case p.deep:
		for _, at := range addresses {
			p.Keep(unsafe.Add(at, offset))
		}
	default:
		p.move(p.extend(len(addresses)), addresses, offset, false)
	}
}

// PutAll is Put for what KeepAll kept.
func (p *Pool) PutAll(addresses []unsafe.Pointer, offset uintptr, successors Successors) {
	switch {
	case len(addresses) == 0:
	case p.deep || p.references && successors != nil:
		for _, at := range addresses {
			p.Put(unsafe.Add(at, offset), successors)
		}
	default:
		p.move(p.take(len(addresses)), addresses, offset, true)
	}
}

// move copies scattered values into a row, or back out of it. The commonest sizes are moved
// in registers, which takes a third of the time of a call to copy.
func (l *Layout) move(row unsafe.Pointer, addresses []unsafe.Pointer, offset uintptr, back bool) {
	plain := l.pointers == nil
	switch {
	case plain && l.size == 8:
		moveAs[[8]byte](row, addresses, offset, back)
	case plain && l.size == 16:
		moveAs[[16]byte](row, addresses, offset, back)
	case back:
		for i, at := range addresses {
			l.Copy(unsafe.Add(at, offset), l.index(row, i))
		}
	default:
		for i, at := range addresses {
			l.Copy(l.index(row, i), unsafe.Add(at, offset))
		}
	}
}

func moveAs[T any](first unsafe.Pointer, addresses []unsafe.Pointer, offset uintptr, back bool) {
	row := unsafe.Slice((*T)(first), len(addresses))
	for i, at := range addresses {
		value := (*T)(unsafe.Add(at, offset))
		if back {
			*value = row[i]
		} else {
			row[i] = *value
		}
	}
}
