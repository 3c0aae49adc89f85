package values

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"strconv"
	"unsafe"

	"github.com/yohamta/donburi"
)

// What one Decoder reads in all. Short JSON can stand for large values, so its length bounds neither.
const (
	MaxValues = 4_000_000
	MaxMemory = 128 << 20
)

// Decoder reads what an [Encoder] wrote. A field that the JSON lacks keeps its value, and
// one that the type lacks is an error. Slices and maps are always made anew.
type Decoder struct {
	// Entry returns the entity that has a number.
	Entry func(id uint64) (*donburi.Entry, error)
	// Renames maps a field's path, such as "Body.Limbs.Size", to its new name or to "".
	Renames map[string]string
	// Advice follows the error for an unknown field, with %q for its path.
	Advice string

	in             *json.Decoder
	path           []string // of fields, as the JSON names them
	values, memory int64
	gone           NoSuccessors
}

// Decode reads JSON into a value. An error names the field, in a path that begins with name.
func (d *Decoder) Decode(l *Layout, p unsafe.Pointer, data []byte, name string) error {
	d.in, d.path = json.NewDecoder(bytes.NewReader(data)), append(d.path[:0], name)
	d.in.UseNumber()
	if err := d.spend(l); err != nil {
		return err
	}
	return within(name, d.value(l, p, maxDepth))
}

// spend counts the memory of a value that is about to be made.
func (d *Decoder) spend(l *Layout) error {
	d.memory += int64(l.size)
	if d.memory > MaxMemory {
		return fmt.Errorf("the values are past the limit of %d MiB of memory", MaxMemory>>20)
	}
	return nil
}

func (d *Decoder) value(l *Layout, p unsafe.Pointer, depth int) error {
	d.values++
	switch {
	case d.values > MaxValues:
		return fmt.Errorf("there are more values than the limit of %d", MaxValues)
	case depth == 0:
		return errTooDeep
	case l.custom.Decode != nil:
		var data json.RawMessage
		if err := d.in.Decode(&data); err != nil {
			return err
		}
		return l.custom.Decode(p, data)
	case l.ownJSON || l.isBytes():
		if l.deep || l.form == opaque { // a default value may share its memory with others
			l.at(p).SetZero()
		}
		return d.in.Decode(reflect.NewAt(l.typ, p).Interface())
	case l.form == marshaled:
		return d.marshaled(l, p)
	}
	token, err := d.in.Token()
	if err != nil {
		return err
	}
	switch token {
	case json.Delim('{'):
		return d.object(l, p, depth-1)
	case json.Delim('['):
		return d.list(l, p, depth-1)
	}
	return d.scalar(l, p, token)
}

func (d *Decoder) scalar(l *Layout, p unsafe.Pointer, token json.Token) error {
	v := l.at(p)
	switch token := token.(type) {
	case nil:
		switch l.form {
		case slice, table, entity, entry, boxed, opaque:
			v.SetZero()
			return nil
		}
		return misfit("null", l)
	case bool:
		if l.form == boolean {
			v.SetBool(token)
			return nil
		}
	case json.Number:
		return d.number(l, v, string(token))
	case string:
		return d.text(l, v, token)
	}
	return misfit(fmt.Sprint(token), l)
}

func misfit(what string, l *Layout) error {
	return fmt.Errorf("%.40s does not fit type %v", what, l.typ)
}

func (d *Decoder) number(l *Layout, v reflect.Value, digits string) error {
	var err error
	switch l.form {
	case signed:
		var n int64
		n, err = strconv.ParseInt(digits, 10, l.typ.Bits())
		v.SetInt(n)
	case unsigned:
		var n uint64
		n, err = strconv.ParseUint(digits, 10, l.typ.Bits())
		v.SetUint(n)
	case float:
		var f float64
		f, err = strconv.ParseFloat(digits, l.typ.Bits())
		v.SetFloat(f)
	case entity, entry:
		return d.reference(l, address(v), digits)
	default:
		return misfit(digits, l)
	}
	if err != nil {
		return misfit(digits, l)
	}
	return nil
}

func (d *Decoder) reference(l *Layout, p unsafe.Pointer, digits string) error {
	id, err := strconv.ParseUint(digits, 10, 64)
	if err != nil || d.Entry == nil {
		return misfit(digits, l)
	}
	to, err := d.Entry(id)
	if err != nil {
		return err
	}
	switch {
	case l.form == entry:
		*(**donburi.Entry)(p) = to
	case to.Valid():
		*(*donburi.Entity)(p) = to.Entity()
	default:
		*(*donburi.Entity)(p) = d.gone.Entity(donburi.Null)
	}
	return nil
}

func (d *Decoder) text(l *Layout, v reflect.Value, s string) error {
	switch {
	case l.form == text:
		v.SetString(s)
	case l.form == float && (s == "NaN" || s == "+Inf" || s == "-Inf"):
		return d.number(l, v, s)
	case l.form == complexNumber:
		c, err := strconv.ParseComplex(s, l.typ.Bits())
		v.SetComplex(c)
		return err
	case l.form == entry && s == gone: // each is its own, since it may be the key of a map
		v.Set(reflect.ValueOf(AnotherGone()))
	case l.form == entity && s == gone:
		v.SetUint(uint64(d.gone.Entity(donburi.Null)))
	default:
		return misfit(strconv.Quote(s), l)
	}
	return nil
}

func (d *Decoder) marshaled(l *Layout, p unsafe.Pointer) error {
	var data []byte
	if err := d.in.Decode(&data); err != nil {
		return err
	}
	l.at(p).SetZero()
	if l.typ.Kind() == reflect.Pointer {
		if data == nil {
			return nil
		}
		l.at(p).Set(reflect.New(l.typ.Elem()))
	}
	return l.codec(p).UnmarshalBinary(data)
}
