package values

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"unicode/utf8"
	"unsafe"

	"github.com/yohamta/donburi"
)

// gone is what JSON has for a reference to an entity that was removed.
const gone = "gone"

// Encoder writes values as JSON, with nothing lost:
//
//   - an entity or entry is the number that ID gives, or "gone", or null;
//   - a float that JSON has no number for is "NaN", "+Inf" or "-Inf";
//   - a map whose keys are strings is an object, and any other a sorted list of pairs;
//   - bytes are base64, and a string that is not UTF-8 is a list that holds its base64.
type Encoder struct {
	// World is that of the entries in the values.
	World donburi.World
	// ID returns the number of an entity, or 0 if it is gone.
	ID func(donburi.Entity) (uint64, error)
	// ToCompare has values written to be compared and not read back. It shows what is in
	// an interface, passes over pointers, and leaves a type's own JSON methods aside.
	ToCompare bool

	out []byte
}

// Encode returns a value as JSON. An error names the field, in a path that begins with name.
func (e *Encoder) Encode(l *Layout, p unsafe.Pointer, name string) (json.RawMessage, error) {
	e.out = e.out[:0]
	if err := e.value(l, p, maxDepth); err != nil {
		return nil, within(name, err)
	}
	return bytes.Clone(e.out), nil
}

func (e *Encoder) value(l *Layout, p unsafe.Pointer, depth int) error {
	switch {
	case depth == 0:
		return errTooDeep
	case l.custom.Encode != nil:
		value, err := l.custom.Encode(p)
		return errors.Join(err, e.standard(value))
	case l.ownJSON && !e.ToCompare:
		return e.standard(reflect.NewAt(l.typ, p).Interface())
	}
	switch l.form {
	case boolean:
		e.out = strconv.AppendBool(e.out, *(*bool)(p))
	case signed:
		e.out = strconv.AppendInt(e.out, l.signed(p), 10)
	case unsigned:
		e.out = strconv.AppendUint(e.out, l.unsigned(p), 10)
	case float:
		e.float(l.float(p), l.typ.Bits())
	case complexNumber:
		return e.standard(strconv.FormatComplex(l.at(p).Complex(), 'g', -1, l.typ.Bits()))
	case text:
		return e.text(*(*string)(p))
	case entity:
		return e.reference(*(*donburi.Entity)(p))
	case entry:
		return e.reference(Referent(e.World, *(**donburi.Entry)(p)))
	case structure:
		return e.fields(l, p, depth-1)
	case array, slice:
		return e.list(l, p, depth-1)
	case table:
		return e.pairs(l, l.at(p), depth-1)
	case marshaled:
		return e.marshaled(l.codec(p))
	default:
		return e.uncovered(l, l.at(p), depth-1)
	}
	return nil
}

func (e *Encoder) standard(value any) error {
	data, err := json.Marshal(value)
	e.out = append(e.out, data...)
	return err
}

func (e *Encoder) float(f float64, bits int) {
	if math.IsNaN(f) || math.IsInf(f, 0) {
		e.out = strconv.AppendQuote(e.out, strconv.FormatFloat(f, 'g', -1, bits))
	} else {
		e.out = strconv.AppendFloat(e.out, f, 'g', -1, bits)
	}
}

func (e *Encoder) text(s string) error {
	if utf8.ValidString(s) {
		return e.standard(s)
	}
	return e.standard([][]byte{[]byte(s)})
}

func (e *Encoder) reference(to donburi.Entity) error {
	if to == donburi.Null {
		return e.standard(nil)
	}
	id, err := e.ID(to)
	switch {
	case err != nil:
		return err
	case id == 0:
		return e.standard(gone)
	}
	return e.standard(id)
}

func (e *Encoder) marshaled(codec binaryCodec) error {
	if codec == nil {
		return e.standard(nil)
	}
	data, err := codec.MarshalBinary()
	return errors.Join(err, e.standard(append([]byte{}, data...)))
}

// uncovered writes an interface, pointer, function or channel.
func (e *Encoder) uncovered(l *Layout, v reflect.Value, depth int) error {
	switch {
	case v.IsZero() || e.ToCompare && l.form == opaque:
		return e.standard(nil)
	case !e.ToCompare:
		return l.catalog.checkParts(l.typ, "it", nil)
	}
	value := reflect.New(v.Elem().Type()).Elem()
	value.Set(v.Elem())
	return e.value(l.catalog.Of(value.Type()), address(value), depth)
}

func (e *Encoder) fields(l *Layout, p unsafe.Pointer, depth int) error {
	e.out = append(e.out, '{')
	for i, f := range l.fields {
		if i > 0 {
			e.out = append(e.out, ',')
		}
		e.out = append(strconv.AppendQuote(e.out, f.name), ':')
		if err := e.value(f.Layout, unsafe.Add(p, f.offset), depth); err != nil {
			return within("."+f.name, err)
		}
	}
	e.out = append(e.out, '}')
	return nil
}

func (l *Layout) isBytes() bool { return l.form == slice && l.elem.typ == reflect.TypeFor[byte]() }

func (e *Encoder) list(l *Layout, p unsafe.Pointer, depth int) error {
	first, n := l.elements(p)
	switch {
	case first == nil:
		return e.standard(nil)
	case l.isBytes() && !e.ToCompare:
		return e.standard(*(*[]byte)(p))
	}
	e.out = append(e.out, '[')
	for i := range n {
		if i > 0 {
			e.out = append(e.out, ',')
		}
		if err := e.value(l.elem, l.elem.index(first, i), depth); err != nil {
			return within(fmt.Sprintf("[%d]", i), err)
		}
	}
	e.out = append(e.out, ']')
	return nil
}

func (l *Layout) hasTextKeys() bool { return l.form == table && l.key.form == text && !l.key.ownJSON }

func (e *Encoder) pairs(l *Layout, m reflect.Value, depth int) (err error) {
	if m.IsNil() {
		return e.standard(nil)
	}
	// Each key and element is written at the end of the output, and cut off again to be sorted.
	cut := func(l *Layout, v reflect.Value) json.RawMessage {
		start := len(e.out)
		if err == nil {
			err = e.value(l, address(v), depth)
		}
		part := bytes.Clone(e.out[start:])
		e.out = e.out[:start]
		return part
	}
	pairs, isObject := make([][2]json.RawMessage, 0, m.Len()), l.hasTextKeys()
	l.eachPair(m, func(key, elem reflect.Value) {
		pair := [2]json.RawMessage{cut(l.key, key), cut(l.elem, elem)}
		isObject = isObject && bytes.HasPrefix(pair[0], []byte(`"`))
		pairs = append(pairs, pair)
	})
	if err != nil {
		return within("[]", err)
	}
	slices.SortFunc(pairs, func(a, b [2]json.RawMessage) int {
		return cmp.Or(bytes.Compare(a[0], b[0]), bytes.Compare(a[1], b[1]))
	})
	if !isObject {
		return e.standard(pairs)
	}
	members := make([][]byte, len(pairs))
	for i, pair := range pairs {
		members[i] = fmt.Appendf(nil, "%s:%s", pair[0], pair[1])
	}
	e.out = fmt.Appendf(e.out, "{%s}", bytes.Join(members, []byte(",")))
	return nil
}
