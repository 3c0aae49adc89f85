package engine

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// saveVersion is that of the saves written now. Load must go on reading all earlier ones.
const saveVersion = 1

func basicPayloads() []PayloadType {
	return []PayloadType{
		{"bool", reflect.TypeFor[bool]()}, {"int", reflect.TypeFor[int]()},
		{"float", reflect.TypeFor[float64]()}, {"string", reflect.TypeFor[string]()},
	}
}

// Save returns the machine as JSON.
func (m *Machine) Save() ([]byte, error) {
	if m.flags&running != 0 {
		return nil, m.fault("cannot save", errMidStep)
	}
	if m.flags&gone != 0 {
		return nil, m.fault("cannot save", errGone)
	}
	var s Snapshot
	m.Snapshot(&s)
	types := slices.Concat(basicPayloads(), m.group.Payloads)
	var failure error
	out := s.export(true, func(data any) *savedValue {
		v, err := encodeValue(types, data)
		if failure == nil {
			failure = err
		}
		return v
	})
	if failure != nil {
		return nil, m.fault("cannot save", failure)
	}
	data, err := json.Marshal(out)
	if err == nil && len(data) > MaxFile {
		return nil, m.fault("cannot save", errTooLarge)
	}
	return data, err
}

var errTooLarge = errors.New("the save is past the limit of 16 MiB")

// encodeValue reads back what it wrote, so that nothing is lost in silence.
func encodeValue(types []PayloadType, data any) (v *savedValue, err error) {
	v = new(savedValue)
	i := slices.IndexFunc(types, func(t PayloadType) bool { return t.Type == reflect.TypeOf(data) })
	if i < 0 {
		return v, fmt.Errorf("a payload of type %T is not registered; call component.Payload for it on the builder", data)
	}
	v.Type = types[i].Name
	if f, ok := data.(float64); ok && (math.IsInf(f, 0) || math.IsNaN(f)) {
		v.Value, err = json.Marshal(strconv.FormatFloat(f, 'g', -1, 64))
		return v, err
	}
	if v.Value, err = json.Marshal(data); err != nil {
		return v, fmt.Errorf("a payload of type %T: %w", data, err)
	}
	back, err := decodeValue(types, v)
	if _, trusted := data.(json.Marshaler); err == nil && !trusted && !reflect.DeepEqual(back, data) {
		err = fmt.Errorf("a value of type %T would not come back the same from JSON; export its fields, or give it MarshalJSON and UnmarshalJSON", data)
	}
	return v, err
}

func decodeValue(types []PayloadType, v *savedValue) (any, error) {
	i := slices.IndexFunc(types, func(t PayloadType) bool { return t.Name == v.Type })
	if i < 0 {
		return nil, fmt.Errorf("payload type %q is not registered; call component.Payload for it on the builder", v.Type)
	}
	var text string
	if v.Type == "float" && json.Unmarshal(v.Value, &text) == nil {
		return strconv.ParseFloat(text, 64)
	}
	value := reflect.New(types[i].Type)
	if err := json.Unmarshal(v.Value, value.Interface()); err != nil {
		return nil, fmt.Errorf("a value of type %q: %w", v.Type, err)
	}
	return value.Elem().Interface(), nil
}

// Load makes the machine as it was saved, or refuses and changes nothing.
func (m *Machine) Load(data []byte, renames map[string]string) error {
	if m.group == nil {
		return errors.New("stance: cannot load a save into a Machine with no chart; get one from Chart.Get or Chart.NewMachine")
	}
	s, err := m.parse(data, renames)
	if err != nil {
		return m.fault("cannot load the save", err)
	}
	if rt := m.group.rt; m.awaitsScene() {
		rt.deferred = append(rt.deferred, func() {
			if m.restorable() == nil {
				m.restore(s)
			}
		})
	} else {
		m.restore(s)
		rt.Epoch++
	}
	return nil
}

// awaitsScene reports whether a LoadScene that is yet to take effect may start the machine anew.
func (m *Machine) awaitsScene() bool {
	rt := m.group.rt
	return rt != nil && len(rt.deferred) > 0 && (m.flags&(gone|unstarted) == gone|unstarted || m.group.Scope == Scene)
}

func (m *Machine) parse(data []byte, renames map[string]string) (*Snapshot, error) {
	if err := m.restorable(); err != nil && !m.awaitsScene() {
		return nil, err
	}
	from, err := decodeSave(data)
	if err != nil {
		return nil, err
	}
	if from.Chart != m.group.Name {
		return nil, fmt.Errorf("it is of chart %q", from.Chart)
	}
	types := slices.Concat(basicPayloads(), m.group.Payloads)
	in := importer{Tables: m.group.Tables, renames: renames, unwrap: func(v *savedValue) (any, error) { return decodeValue(types, v) }}
	s := in.snapshot(from)
	return s, in.err()
}

// listLimits counts a save's lists without storing their items, which take far more room than their text.
type listLimits struct {
	Version                                      int
	States, Timers, Locks, Buffers, Props, Trail []struct{}
	Stack, Histories                             []struct{ States, Timers limitedList }
}

// limitedList takes no room, and refuses a list that is longer than any chart's.
type limitedList struct{}

func (limitedList) UnmarshalJSON(data []byte) error {
	var items []struct{}
	err := json.Unmarshal(data, &items)
	if len(items) > MaxEdges {
		err = fmt.Errorf("a list is past the limit of %d", MaxEdges)
	}
	return err
}

func decodeSave(data []byte) (*saved, error) {
	if len(data) > MaxFile {
		return nil, errTooLarge
	}
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	var head listLimits
	if err == nil {
		err = json.Unmarshal(data, &head)
	}
	switch {
	case head.Version > saveVersion:
		return nil, fmt.Errorf("it has version %d, and this release reads up to %d; update Stance", head.Version, saveVersion)
	case err != nil:
		return nil, damaged(data, err)
	case head.Version < 1:
		return nil, errors.New(`it has no "version", so it is no saved machine`)
	case len(head.Stack) > MaxStack:
		return nil, fmt.Errorf("its stack is past the limit of %d", MaxStack)
	case max(len(head.States)-1, len(head.Histories), len(head.Trail)) > MaxStates:
		return nil, fmt.Errorf("it is past the limit of %d states", MaxStates)
	case max(len(head.Timers), len(head.Locks), len(head.Buffers), len(head.Props)) > MaxEdges:
		return nil, fmt.Errorf("it is past the limit of %d timers, locks, buffers or props", MaxEdges)
	}
	from := &saved{Scale: -1} // so that a missing scale is out of range, and no pause for ever
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(from); err != nil {
		return nil, damaged(data, err)
	}
	return from, nil
}

func damaged(data []byte, err error) error {
	if syntax := (*json.SyntaxError)(nil); errors.As(err, &syntax) {
		line := 1 + bytes.Count(data[:min(int(syntax.Offset), len(data))], []byte("\n"))
		return fmt.Errorf("it is damaged at line %d, byte %d: %w", line, syntax.Offset, err)
	}
	return fmt.Errorf("it is damaged: %w", err)
}
