package values

import (
	"fmt"
	"reflect"
	"unsafe"
)

// Copy is the assignment of one value to another.
func (l *Layout) Copy(to, from unsafe.Pointer) {
	// The garbage collector must see pointers being written as pointers. After that the
	// bytes can go in one move, which is several times quicker than reflect's Set.
	for _, offset := range l.pointers {
		*(*unsafe.Pointer)(unsafe.Add(to, offset)) = *(*unsafe.Pointer)(unsafe.Add(from, offset))
	}
	copy(unsafe.Slice((*byte)(to), l.size), unsafe.Slice((*byte)(from), l.size))
}

// copyMany is Copy for n values in a row.
func (l *Layout) copyMany(to, from unsafe.Pointer, n int) {
	if l.pointers == nil {
		size := uintptr(n) * l.size
		copy(unsafe.Slice((*byte)(to), size), unsafe.Slice((*byte)(from), size))
		return
	}
	for i := range n {
		l.Copy(l.index(to, i), l.index(from, i))
	}
}

// CopyShared copies only the fields that are tagged as shared, outside slices and maps.
func (l *Layout) CopyShared(to, from unsafe.Pointer) {
	for _, f := range l.shared {
		f.Copy(unsafe.Add(to, f.offset), unsafe.Add(from, f.offset))
	}
	for _, f := range l.fields {
		f.CopyShared(unsafe.Add(to, f.offset), unsafe.Add(from, f.offset))
	}
	for i := 0; l.form == array && i < l.typ.Len(); i++ {
		l.elem.CopyShared(l.elem.index(to, i), l.elem.index(from, i))
	}
}

// appendPointers appends the offsets of the pointers in a value that begins at offset.
func appendPointers(offsets []uintptr, t reflect.Type, offset uintptr) []uintptr {
	switch t.Kind() {
	case reflect.Pointer, reflect.UnsafePointer, reflect.Chan, reflect.Func, reflect.Map, reflect.Slice, reflect.String:
		return append(offsets, offset)
	case reflect.Interface: // its first word names a type, which is never collected
		return append(offsets, offset+unsafe.Sizeof(offset))
	case reflect.Struct:
		for i := range t.NumField() {
			offsets = appendPointers(offsets, t.Field(i).Type, offset+t.Field(i).Offset)
		}
	case reflect.Array:
		inOne := appendPointers(nil, t.Elem(), 0)
		for i := 0; inOne != nil && i < t.Len(); i++ {
			for _, inner := range inOne {
				offsets = append(offsets, offset+uintptr(i)*t.Elem().Size()+inner)
			}
		}
	}
	return offsets
}

// codec returns the methods of a marshaled value, or nil if it is a nil pointer.
func (l *Layout) codec(p unsafe.Pointer) binaryCodec {
	v := reflect.NewAt(l.typ, p)
	if l.typ.Kind() == reflect.Pointer {
		v = v.Elem()
	}
	if v.IsNil() {
		return nil
	}
	return v.Interface().(binaryCodec)
}

// mustMarshal returns the bytes of a marshaled value. A copy or a hash has no way to fail.
func (l *Layout) mustMarshal(p unsafe.Pointer) []byte {
	codec := l.codec(p)
	if codec == nil {
		return nil
	}
	data, err := codec.MarshalBinary()
	if err != nil {
		panic(fmt.Sprintf("stance: MarshalBinary of %v: %v", l.typ, err))
	}
	return data
}

func (l *Layout) mustUnmarshal(p unsafe.Pointer, data []byte) {
	codec := l.codec(p)
	if codec == nil {
		return
	}
	if err := codec.UnmarshalBinary(data); err != nil {
		panic(fmt.Sprintf("stance: UnmarshalBinary of %v refuses what its MarshalBinary wrote: %v", l.typ, err))
	}
}
