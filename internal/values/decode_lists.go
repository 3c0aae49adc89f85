package values

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"unsafe"

	"github.com/stance/stance/internal/suggest"
)

// object reads what follows an opening brace.
func (d *Decoder) object(l *Layout, p unsafe.Pointer, depth int) error {
	switch {
	case l.form == structure:
		return d.fields(l, p, depth)
	case l.hasTextKeys():
		return d.pairs(l, l.at(p), func(key, elem reflect.Value) error {
			if err := d.value(l.key, address(key), depth); err != nil {
				return err
			}
			return within(fmt.Sprintf("[%.40q]", key), d.value(l.elem, address(elem), depth))
		})
	}
	return misfit("an object", l)
}

// list reads what follows an opening bracket.
func (d *Decoder) list(l *Layout, p unsafe.Pointer, depth int) error {
	switch l.form {
	case array, slice:
		return d.elements(l, l.at(p), depth)
	case table:
		return d.pairs(l, l.at(p), func(key, elem reflect.Value) error { return within("[]", d.pair(l, key, elem, depth)) })
	case text:
		var data []byte
		if err := d.in.Decode(&data); err != nil {
			return misfit("a list", l)
		}
		*(*string)(p) = string(data)
		return d.expect(']')
	}
	return misfit("a list", l)
}

func (d *Decoder) expect(want json.Delim) error {
	token, err := d.in.Token()
	if err == nil && token != want {
		return fmt.Errorf("there is %.40v where %v should be", token, want)
	}
	return err
}

func (d *Decoder) elements(l *Layout, v reflect.Value, depth int) error {
	if l.form == slice {
		v.Set(reflect.MakeSlice(l.typ, 0, 0))
	}
	for i := 0; d.in.More(); i++ {
		if l.form == slice {
			if err := d.spend(l.elem); err != nil {
				return err
			}
			if i == v.Cap() { // doubling leaves less garbage than append's own growth
				v.Grow(i + 1)
			}
			v.SetLen(i + 1)
		}
		if i == v.Len() {
			return misfit("a longer list", l)
		}
		if err := d.value(l.elem, address(v.Index(i)), depth); err != nil {
			return within(fmt.Sprintf("[%d]", i), err)
		}
	}
	return d.expect(']')
}

func (d *Decoder) pairs(l *Layout, m reflect.Value, read func(key, elem reflect.Value) error) error {
	m.Set(reflect.MakeMap(l.typ))
	for n := 1; d.in.More(); n++ {
		d.memory += pairOverhead
		if err := errors.Join(d.spend(l.key), d.spend(l.elem)); err != nil {
			return err
		}
		key, elem := reflect.New(l.key.typ).Elem(), reflect.New(l.elem.typ).Elem()
		if err := read(key, elem); err != nil {
			return err
		}
		m.SetMapIndex(key, elem)
		if m.Len() < n && !l.key.references { // references may be told apart only once their entities exist
			return fmt.Errorf("the key %.40v is there twice", key)
		}
	}
	_, err := d.in.Token()
	return err
}

// pairOverhead is about what a map and its growth take for a pair, beyond the pair itself.
const pairOverhead = 128

func (d *Decoder) pair(l *Layout, key, elem reflect.Value, depth int) error {
	if err := d.expect('['); err != nil {
		return err
	}
	if err := d.value(l.key, address(key), depth); err != nil {
		return err
	}
	if err := d.value(l.elem, address(elem), depth); err != nil {
		return err
	}
	return d.expect(']')
}

func (d *Decoder) fields(l *Layout, p unsafe.Pointer, depth int) error {
	seen := make([]bool, len(l.fields))
	for d.in.More() {
		token, err := d.in.Token()
		if err != nil {
			return err
		}
		name, _ := token.(string)
		d.path = append(d.path, name)
		if err := d.field(l, p, name, seen, depth); err != nil {
			return err
		}
		d.path = d.path[:len(d.path)-1]
	}
	return d.expect('}')
}

func (d *Decoder) field(l *Layout, p unsafe.Pointer, name string, seen []bool, depth int) error {
	if len(d.Renames) > 0 {
		next, renamed := d.Renames[strings.Join(d.path, ".")]
		if renamed && next == "" {
			return d.in.Decode(new(json.RawMessage))
		}
		if renamed {
			name = next
		}
	}
	i := l.findField(name)
	switch {
	case i < 0:
		return d.unknownField(l, name)
	case seen[i]:
		return fmt.Errorf("the field %q is there twice", name)
	}
	seen[i] = true
	f := l.fields[i]
	if err := d.value(f.Layout, unsafe.Add(p, f.offset), depth); err != nil {
		return within("."+f.name, err)
	}
	return nil
}

// findField looks for a name exactly, and then in any letter case.
func (l *Layout) findField(name string) int {
	if i := slices.IndexFunc(l.fields, func(f field) bool { return f.name == name }); i >= 0 {
		return i
	}
	return slices.IndexFunc(l.fields, func(f field) bool { return strings.EqualFold(f.name, name) })
}

func (d *Decoder) unknownField(l *Layout, name string) error {
	var names []string
	for _, f := range l.fields {
		names = append(names, f.name)
	}
	advice := ""
	if d.Advice != "" {
		advice = fmt.Sprintf(d.Advice, strings.Join(d.path, "."))
	}
	return fmt.Errorf("there is no field %.40q%s%s", name, suggest.CloseHint(name, names), advice)
}
