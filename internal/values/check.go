package values

import (
	"encoding"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"

	"github.com/yohamta/donburi"
)

// Check returns an error for the first part of a type that cannot be copied, hashed and
// saved. name is what the error calls the whole.
func (c *Catalog) Check(t reflect.Type, name string) error {
	return c.check(t, name, map[reflect.Type]bool{})
}

func (c *Catalog) check(t reflect.Type, path string, seen map[reflect.Type]bool) error {
	_, isCustom := c.Customs[t]
	if seen[t] || isCustom || t == reflect.TypeFor[*donburi.Entry]() || hasOwnBinary(t) {
		return nil
	}
	seen[t] = true
	return c.checkParts(t, path, seen)
}

func (c *Catalog) checkParts(t reflect.Type, path string, seen map[reflect.Type]bool) error {
	what := ""
	switch t.Kind() {
	case reflect.Chan:
		what = "a channel"
	case reflect.Func:
		what = "a function"
	case reflect.Pointer, reflect.UnsafePointer:
		what = "a pointer"
	case reflect.Interface:
		what = "an interface"
	}
	if what != "" {
		return fmt.Errorf("%s is %s (%v), which cannot be copied or hashed; "+
			"tag the field `rollback:\"shared\"` to leave it shared, or give the type that holds it MarshalBinary and UnmarshalBinary", path, what, t)
	}
	for _, p := range partsOf(t) {
		if err := c.check(p.typ, path+p.step, seen); err != nil {
			return err
		}
	}
	return nil
}

// part is a type inside another, with the step that leads to it in a path.
type part struct {
	typ  reflect.Type
	step string
}

func partsOf(t reflect.Type) (parts []part) {
	switch t.Kind() {
	case reflect.Struct:
		for i := range t.NumField() {
			if f := t.Field(i); !isShared(f) {
				parts = append(parts, part{f.Type, "." + f.Name})
			}
		}
	case reflect.Map:
		parts = []part{{t.Key(), "[key]"}, {t.Elem(), "[]"}}
	case reflect.Array, reflect.Slice:
		parts = []part{{t.Elem(), "[]"}}
	}
	return parts
}

// reaches reports whether a type, or any part of it, has one of some forms.
func (c *Catalog) reaches(t reflect.Type, seen map[reflect.Type]bool, forms ...form) bool {
	if _, isCustom := c.Customs[t]; isCustom || seen[t] {
		return false
	}
	seen[t] = true
	own := c.formOf(t)
	if slices.Contains(forms, own) {
		return true
	}
	return own != marshaled && slices.ContainsFunc(partsOf(t), func(p part) bool { return c.reaches(p.typ, seen, forms...) })
}

type binaryCodec interface {
	encoding.BinaryMarshaler
	encoding.BinaryUnmarshaler
}

type jsonCodec interface {
	json.Marshaler
	json.Unmarshaler
}

type textCodec interface {
	encoding.TextMarshaler
	encoding.TextUnmarshaler
}

func hasOwnBinary(t reflect.Type) bool { return hasOwn[binaryCodec](t) }

func hasOwnJSON(t reflect.Type) bool { return hasOwn[jsonCodec](t) || hasOwn[textCodec](t) }

// hasOwn reports whether a type, or a pointer to it, has some methods. Those that a struct
// may have from an embedded field do not count, since they would leave its other fields out.
func hasOwn[Methods any](t reflect.Type) bool {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	for i := 0; t.Kind() == reflect.Struct && i < t.NumField(); i++ {
		if f := t.Field(i); f.Anonymous && hasMethods[Methods](f.Type) {
			return false
		}
	}
	return reflect.PointerTo(t).Implements(reflect.TypeFor[Methods]())
}

func hasMethods[Methods any](t reflect.Type) bool {
	methods := reflect.TypeFor[Methods]()
	return t.Implements(methods) || reflect.PointerTo(t).Implements(methods)
}
