package chartdoc

import (
	"bytes"
	"fmt"
	"maps"
	"math"
	"slices"
)

// Limits on a state's meta. Keys are looked up by a search, and values are read by recursion.
const (
	MaxMetaKeys  = 256 // in one object
	MaxMetaDepth = 16
)

// Datum is one key of a state's meta.
type Datum struct {
	Key string
	// Value is a bool, int, float64 or string, or a []any or map[string]any of such
	// values. Copies of a document share it, so an edit must replace it whole.
	Value any
	Spot
}

type metaCodec []Datum

func (m *metaCodec) read(r *reader) { *m = r.keyed(0) }

func (m *metaCodec) node() *node {
	if len(*m) == 0 {
		return nil
	}
	n := &node{open: '{'}
	for _, d := range *m {
		n.addKey(d.Key, valueNode(d.Value, 1))
	}
	return n
}

func (n *node) addKey(key string, value *node) {
	value.key = key
	n.items = append(n.items, value)
}

// keyed reads an object whose keys are the user's, inside so many lists and objects of a meta.
func (r *reader) keyed(depth int) (data []Datum) {
	if !r.expect("an object", "{") {
		return nil
	}
	for r.err == nil && r.next() {
		d := Datum{Spot: r.spot()}
		d.Key = r.key()
		switch i := slices.IndexFunc(data, func(other Datum) bool { return other.Key == d.Key }); {
		case d.Key == "":
			r.failAt(d.Line, "a key is empty; give it a name")
		case i >= 0:
			r.failAt(d.Line, "the key %.40q is given twice, first on line %d", d.Key, data[i].Line)
		case len(data) == MaxMetaKeys:
			r.failAt(d.Line, "the object has more than %d keys, which is the limit", MaxMetaKeys)
		default:
			r.within(step{key: d.Key}, func() { d.Value = r.value(depth + 1) })
			data = append(data, d)
		}
	}
	return data
}

func (r *reader) value(depth int) any {
	r.countItem()
	if depth > MaxMetaDepth {
		r.fail("the value is nested more than %d deep, which is the limit", MaxMetaDepth)
	}
	if !r.expect("true, false, a number, a string, a list or an object", `tf"[{`+digits) {
		return nil
	}
	switch r.peek() {
	case '[':
		items := []any{}
		r.array(func() { items = append(items, r.value(depth+1)) })
		return items
	case '{':
		values := map[string]any{}
		for _, d := range r.keyed(depth) {
			values[d.Key] = d.Value
		}
		return values
	}
	return r.scalar()
}

// scalar reads a number with a point or an exponent as a float64, and any other as an int.
func (r *reader) scalar() any {
	ahead := r.cursor
	switch literal := ahead.skip(); {
	case literal[0] == '"':
		return readProp(r, stringProp)
	case literal[0] == 't' || literal[0] == 'f':
		return readProp(r, boolProp)
	case bytes.ContainsAny(literal, ".eE"):
		return readProp(r, floatProp)
	}
	return readProp(r, intProp)
}

// valueNode gives null for what a file cannot say, which Marshal then refuses.
func valueNode(value any, depth int) *node {
	if depth > MaxMetaDepth { // A value from Go code may hold itself.
		value = nil
	}
	switch v := value.(type) {
	case bool:
		return required{(*flag)(&v), "false"}.node()
	case int:
		return wholeNode(v)
	case float64:
		return floatNode(v)
	case string:
		return textNode(v)
	case []any:
		n := &node{open: '['}
		for _, item := range v {
			n.items = append(n.items, valueNode(item, depth+1))
		}
		return n
	case map[string]any:
		n := &node{open: '{'}
		for _, key := range slices.Sorted(maps.Keys(v)) {
			n.addKey(key, valueNode(v[key], depth+1))
		}
		return n
	}
	return &node{text: "null"}
}

// IsScalar reports whether a file can hold the value as a payload.
func IsScalar(value any) bool {
	switch v := value.(type) {
	case bool, int, string:
		return true
	case float64:
		return !math.IsNaN(v) && !math.IsInf(v, 0)
	}
	return false
}

// IsValue reports whether a file can hold the value in a meta.
func IsValue(value any) bool { return isValue(value, 1) }

func isValue(value any, depth int) bool {
	var items []any
	switch v := value.(type) {
	case []any:
		items = v
	case map[string]any:
		items = slices.Collect(maps.Values(v))
	default:
		return IsScalar(value)
	}
	return !slices.ContainsFunc(items, func(item any) bool { return depth == MaxMetaDepth || !isValue(item, depth+1) })
}

// ValueText returns a value of a meta, or a payload, as a file spells it, or the type of one that no file can hold.
func ValueText(value any) string {
	if !IsValue(value) {
		return fmt.Sprintf("%T", value)
	}
	return valueNode(value, 1).identity()
}

// ParseMeta reads a state's meta as a file spells it, without the braces.
func ParseMeta(text string) ([]Datum, *Error) {
	r := reader{cursor: cursor{data: []byte("{" + text + "}")}}
	if fault := checkSyntax(r.data); fault != nil {
		return nil, fault
	}
	meta := r.keyed(0)
	if r.err != nil {
		return nil, r.err
	}
	return meta, nil
}
