package values

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
)

// Difference is the first place at which two JSON values differ.
type Difference struct {
	// Path leads to it, as in ".Limbs[2].Size". It is empty if the values differ as wholes.
	Path string
	// A and B are what each has there.
	A, B string
}

// Diff compares two JSON values, with the members of objects in the order of their names.
func Diff(a, b json.RawMessage) (d Difference, differ bool) { return diff(parse(a), parse(b)) }

// parse keeps what is not JSON as text, which can be compared too.
func parse(data json.RawMessage) (tree any) {
	in := json.NewDecoder(bytes.NewReader(data))
	in.UseNumber()
	if err := in.Decode(&tree); err != nil {
		return string(data)
	}
	return tree
}

// absent stands for a member or element that only the other value has.
type absent struct{}

func diff(a, b any) (Difference, bool) {
	if reflect.DeepEqual(a, b) {
		return Difference{}, false
	}
	partsA, partsB := children(a), children(b)
	if len(partsA)+len(partsB) == 0 {
		// Null is like an empty list or object, and the two zeros are alike, as they are to a Hasher.
		if isEmpty(a) && isEmpty(b) || isZero(a) && isZero(b) {
			return Difference{}, false
		}
	}
	if partsA == nil || partsB == nil {
		return Difference{A: show(a), B: show(b)}, true
	}
	both := maps.Clone(partsA)
	maps.Copy(both, partsB)
	for _, s := range slices.SortedFunc(maps.Keys(both), compareSteps) {
		if d, differ := diff(child(partsA, s), child(partsB, s)); differ {
			d.Path = s.label(partsA[s], partsB[s]) + d.Path
			return d, true
		}
	}
	return Difference{}, false
}

// step leads to a member of an object by its name, or to an element of a list by its index.
type step struct {
	name  string
	index int
}

func compareSteps(a, b step) int {
	return cmp.Or(cmp.Compare(a.name, b.name), cmp.Compare(a.index, b.index))
}

// label calls an element of a list by its name or id, if it has the same one on both sides.
func (s step) label(a, b any) string {
	if s.name != "" {
		return "." + s.name
	}
	objectA, _ := a.(map[string]any)
	objectB, _ := b.(map[string]any)
	for _, key := range []string{"name", "id"} {
		if name, _ := objectA[key].(string); name != "" && objectB[key] == any(name) {
			return "[" + name + "]"
		}
	}
	return fmt.Sprintf("[%d]", s.index)
}

// children returns nil for what is neither an object nor a list.
func children(tree any) (parts map[step]any) {
	switch tree := tree.(type) {
	case map[string]any:
		parts = map[step]any{}
		for name, member := range tree {
			parts[step{name: name}] = member
		}
	case []any:
		parts = map[step]any{}
		for i, element := range tree {
			parts[step{index: i}] = element
		}
	}
	return parts
}

func child(parts map[step]any, s step) any {
	if part, ok := parts[s]; ok {
		return part
	}
	return absent{}
}

func isEmpty(tree any) bool { return tree == nil || children(tree) != nil }

func isZero(tree any) bool { return tree == json.Number("0") || tree == json.Number("-0") }

func show(tree any) string {
	if tree == (absent{}) {
		return "absent"
	}
	data, _ := json.Marshal(tree) // it came from JSON
	return fmt.Sprintf("%.200s", data)
}
