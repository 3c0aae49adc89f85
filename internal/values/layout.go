package values

import (
	"reflect"
	"strings"
	"unsafe"

	"github.com/yohamta/donburi"
)

// form says how the values of a type are treated.
type form uint8

const (
	opaque form = iota // a function, channel or pointer: copies share what it points to
	boolean
	signed
	unsigned
	float
	complexNumber
	text
	structure
	array
	slice
	table // a map
	entity
	entry
	boxed     // an interface, whose value is never changed in place
	marshaled // it goes through its MarshalBinary and UnmarshalBinary
)

// Layout is what has been worked out about one type.
type Layout struct {
	typ       reflect.Type
	size      uintptr
	form      form
	fields    []field // of a struct, without the shared ones
	shared    []field
	key, elem *Layout
	custom    Custom
	catalog   *Catalog

	pointers   []uintptr // the offsets of the words that the garbage collector follows
	deep       bool      // a plain copy would share memory that the game can change
	references bool      // it can hold an entity or an entry
	entities   bool      // it has a place for one outside any interface
	ownJSON    bool      // it has methods that say how it is written

	spare []reflect.Value // scratch values that are not in use
}

type field struct {
	*Layout
	name   string // as in JSON
	offset uintptr
}

// Custom treats a type whose plain copy is a full one in ways of its own. For a
// function that is nil, the type's layout decides.
type Custom struct {
	Hash   func(h *Hasher, p unsafe.Pointer)
	Encode func(p unsafe.Pointer) (any, error) // returns a value for encoding/json
	Decode func(p unsafe.Pointer, data []byte) error
}

// Catalog keeps the layouts that have been worked out. The zero value is ready.
type Catalog struct {
	// Customs must not change after the first call of Of.
	Customs map[reflect.Type]Custom

	layouts map[reflect.Type]*Layout
	keys    distinctKeys // kept here so that remapping a key allocates nothing
}

// Of returns the layout of any type. [Catalog.Check] says whether it covers all of a value.
func (c *Catalog) Of(t reflect.Type) *Layout {
	if l := c.layouts[t]; l != nil {
		return l
	}
	if c.layouts == nil {
		c.layouts = map[reflect.Type]*Layout{}
	}
	custom, isCustom := c.Customs[t]
	l := &Layout{typ: t, size: t.Size(), form: c.formOf(t), custom: custom, catalog: c, pointers: appendPointers(nil, t, 0)}
	l.deep = c.reaches(t, map[reflect.Type]bool{}, slice, table, marshaled)
	l.references = c.reaches(t, map[reflect.Type]bool{}, entity, entry, boxed)
	l.entities = c.reaches(t, map[reflect.Type]bool{}, entity, entry)
	// A type's own JSON would write an entity's id, which means nothing in another process.
	l.ownJSON = !isCustom && !l.entities && hasOwnJSON(t)
	// A type may contain itself through a slice or a map, so it is listed before its parts are.
	c.layouts[t] = l
	switch l.form {
	case structure:
		l.addFields()
	case table:
		l.key, l.elem = c.Of(t.Key()), c.Of(t.Elem())
	case array, slice:
		l.elem = c.Of(t.Elem())
	}
	return l
}

func (l *Layout) addFields() {
	for i := range l.typ.NumField() {
		f := l.typ.Field(i)
		name, _, _ := strings.Cut(f.Tag.Get("json"), ",")
		if name == "" || name == "-" {
			name = f.Name
		}
		part := field{l.catalog.Of(f.Type), name, f.Offset}
		if isShared(f) {
			l.shared = append(l.shared, part)
		} else {
			l.fields = append(l.fields, part)
		}
	}
}

func isShared(f reflect.StructField) bool { return f.Name == "_" || f.Tag.Get("rollback") == "shared" }

func (c *Catalog) formOf(t reflect.Type) form {
	switch {
	case t == reflect.TypeFor[donburi.Entity]():
		return entity
	case t == reflect.TypeFor[*donburi.Entry]():
		return entry
	case hasOwnBinary(t) && c.checkParts(t, "", map[reflect.Type]bool{t: true}) != nil:
		return marshaled
	}
	switch t.Kind() {
	case reflect.Bool:
		return boolean
	case reflect.Int, reflect.Int8, reflect.Int16, reflect.Int32, reflect.Int64:
		return signed
	case reflect.Uint, reflect.Uint8, reflect.Uint16, reflect.Uint32, reflect.Uint64, reflect.Uintptr:
		return unsigned
	case reflect.Float32, reflect.Float64:
		return float
	case reflect.Complex64, reflect.Complex128:
		return complexNumber
	case reflect.String:
		return text
	case reflect.Struct:
		return structure
	case reflect.Array:
		return array
	case reflect.Slice:
		return slice
	case reflect.Map:
		return table
	case reflect.Interface:
		return boxed
	}
	return opaque
}

// HasReferences reports whether a value can hold an entity or an entry.
func (l *Layout) HasReferences() bool { return l.references }

// NamesEntities is HasReferences that leaves aside what an interface may hold.
func (l *Layout) NamesEntities() bool { return l.entities }

// at returns the value at p as one that can be set, even if it is an unexported field.
func (l *Layout) at(p unsafe.Pointer) reflect.Value { return reflect.NewAt(l.typ, p).Elem() }

// borrow returns a scratch value, which the caller hands to giveBack.
func (l *Layout) borrow() reflect.Value {
	if n := len(l.spare); n > 0 {
		v := l.spare[n-1]
		l.spare = l.spare[:n-1]
		return v
	}
	return reflect.New(l.typ).Elem()
}

func (l *Layout) giveBack(v reflect.Value) {
	v.SetZero()
	l.spare = append(l.spare, v)
}

func address(v reflect.Value) unsafe.Pointer { return unsafe.Pointer(v.UnsafeAddr()) }

// elements returns where the elements of an array or slice begin, and how many there are.
func (l *Layout) elements(p unsafe.Pointer) (first unsafe.Pointer, n int) {
	if l.form == array {
		return p, l.typ.Len()
	}
	header := *(*[]struct{})(p)
	return unsafe.Pointer(unsafe.SliceData(header)), len(header)
}

// index returns the address of the ith of some values of this layout.
func (l *Layout) index(first unsafe.Pointer, i int) unsafe.Pointer {
	return unsafe.Add(first, uintptr(i)*l.size)
}
