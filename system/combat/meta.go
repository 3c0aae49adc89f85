package combat

import (
	"bytes"
	"encoding/json"
	"strconv"
	"strings"

	"github.com/stance/stance/component"
)

// Meta is the constant data of an attacking state. All its hits share it, so do not change it.
//
// What a chart file can hold comes back from a save with its type. Any other value comes back as
// encoding/json reads it into an any.
type Meta map[string]any

// metaCache has each attacking state's Meta as a map. It goes by ids, so that a reload replaces an entry.
type metaCache map[metaKey]cachedMeta

type metaKey struct {
	chart *component.Chart
	state string
}

type cachedMeta struct {
	state *component.State
	meta  Meta
}

// of returns nil for a state that has no Meta.
func (c metaCache) of(m *component.Machine, state *component.State) Meta {
	key := metaKey{m.Chart(), state.ID()}
	cached := c[key]
	if cached.state == state {
		return cached.meta
	}
	var meta Meta
	if keys := state.MetaKeys(); len(keys) > 0 {
		meta = make(Meta, len(keys))
		for _, name := range keys {
			meta[name] = state.Meta(name)
		}
	}
	c[key] = cachedMeta{state, meta}
	return meta
}

// Int returns a number, without its fraction. It is 0 if the key has none.
func (m Meta) Int(key string) int {
	if n, isInt := m[key].(int); isInt {
		return n
	}
	return int(m.Float(key))
}

// Float returns a number, whether it is an int or a float64. It is 0 if the key has none.
func (m Meta) Float(key string) float64 {
	switch n := m[key].(type) {
	case int:
		return float64(n)
	case float64:
		return n
	}
	return 0
}

// Text returns a string, or "" if the key has none.
func (m Meta) Text(key string) string {
	text, _ := m[key].(string)
	return text
}

// MarshalJSON writes a whole float64 as 12.0, so that it is not read back as an int.
func (m Meta) MarshalJSON() ([]byte, error) {
	if m == nil {
		return []byte("null"), nil
	}
	return json.Marshal(mapLeaves(map[string]any(m), spellNumber))
}

// UnmarshalJSON types numbers by their spelling, as a chart file does.
func (m *Meta) UnmarshalJSON(data []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	var read map[string]any
	if err := decoder.Decode(&read); err != nil {
		return err
	}
	*m = nil
	if read != nil {
		*m = mapLeaves(read, typeNumber).(map[string]any)
	}
	return nil
}

func spellNumber(value any) any {
	f, isFloat := value.(float64)
	if !isFloat {
		return value
	}
	text := strconv.FormatFloat(f, 'g', -1, 64)
	if !strings.ContainsAny(text, ".e") {
		text += ".0"
	}
	return json.Number(text)
}

func typeNumber(value any) any {
	number, isNumber := value.(json.Number)
	if !isNumber {
		return value
	}
	if n, err := strconv.Atoi(number.String()); err == nil {
		return n
	}
	f, _ := number.Float64() // one that is out of range gives an infinity
	return f
}

// mapLeaves copies nested maps and lists, with f applied to all else.
func mapLeaves(value any, f func(any) any) any {
	switch value := value.(type) {
	case map[string]any:
		copied := make(map[string]any, len(value))
		for key, item := range value {
			copied[key] = mapLeaves(item, f)
		}
		return copied
	case []any:
		copied := make([]any, len(value))
		for i, item := range value {
			copied[i] = mapLeaves(item, f)
		}
		return copied
	}
	return f(value)
}
