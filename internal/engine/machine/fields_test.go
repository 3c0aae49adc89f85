package machine

import (
	"iter"
	"reflect"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/internal/charttest"
	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/plan"
)

// These tests find the fields of a machine's state by reflection, so that a new one fails them
// until snapshots and the checksum have it.

// notInChecksum has the beginnings of the paths that decide nothing by themselves.
var notInChecksum = map[string]string{
	"Extras.Trail":         "it is only a record",
	"Extras.Buffers.first": "it indexes the queue",
	"Extras.Buffers.count": "it indexes the queue",
	"Extras.Buffers.place": "it indexes the queue",
	"Cells.Header.Birth":   "it counts through the generator, until that is set",
	"Cells.Slots.Serial":   "it only tells stays apart within a tick",
	"Cells.Slots.Shown":    "it follows from the sprites, which the world adds",
	"Cells.Cooldowns.mark": "what is left decides, and not the total",
	"Cells.Given":          "only a reload reads it",
}

// quietHost is the world of a machine that has no sprites and no listeners, and makes no mistakes.
type quietHost struct{ Host }

func (quietHost) Machines() iter.Seq[*Machine] { return func(func(*Machine) bool) {} }

type intHasher struct{}

func (intHasher) HashPayload(data any) uint64 { return uint64(data.(int)) }

func newMachine(tables *chart.Tables) *Machine {
	m := New(NewGroup(tables, new(Crowd), quietHost{}, plan.DefaultLimit), 0)
	m.Enrol(0)
	return m
}

// busyChart has one of each kind of cell.
func busyChart(t *testing.T) *chart.Tables {
	spec := charttest.New("A", "B")
	spec.Props = []chart.PropSpec{{Name: "mood", Initial: ""}}
	spec.Edge("A", "B", "").Delay = &chart.DelaySpec{Ticks: 10}
	spec.Edge("B", "A", "back").Cooldown.Ticks = 10
	return spec.Compile(t)
}

// busyMachine returns a machine in which no field of the extras is zero and each list has an item.
func busyMachine(t *testing.T, tables *chart.Tables) *Machine {
	m := newMachine(tables)
	m.Begin()
	m.shut(tables.Edges[1])
	m.setPayload(1, 5)
	m.slot(1).Entered -= 4
	eachField(reflect.ValueOf(m.ensureExtras()).Elem(), "Extras", func(_ string, field reflect.Value) { alter(t, tables, field) })
	m.rare.Buffers.first = 0
	return m
}

// eachField visits the fields in a value that have no parts. Of a list it takes the last item, which it adds to an empty one.
func eachField(v reflect.Value, path string, visit func(path string, field reflect.Value)) {
	v = reflect.NewAt(v.Type(), v.Addr().UnsafePointer()).Elem() // This opens unexported fields.
	switch {
	case v.Type() == reflect.TypeFor[*Header]():
		eachField(v.Elem(), path, visit)
	case v.Kind() == reflect.Slice:
		if v.Len() == 0 {
			v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		}
		eachField(v.Index(v.Len()-1), path, visit)
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			eachField(v.Field(i), path+"."+v.Type().Field(i).Name, visit)
		}
	default:
		visit(path, v)
	}
}

// alter gives a field another value, and one that is zero a value that is not.
func alter(t *testing.T, tables *chart.Tables, field reflect.Value) {
	other := func(a, b any) {
		if field.Interface() == a {
			a = b
		}
		field.Set(reflect.ValueOf(a))
	}
	switch {
	case field.Type() == reflect.TypeFor[*chart.State]():
		other(charttest.State(tables, "A"), charttest.State(tables, "B"))
	case field.Type() == reflect.TypeFor[*chart.Edge]():
		other(tables.Edges[0], tables.Edges[1])
	case field.Kind() == reflect.Interface:
		other(1, 2)
	case field.Kind() == reflect.Bool:
		field.SetBool(!field.Bool())
	case field.Kind() == reflect.String:
		field.SetString(field.String() + "x")
	case field.CanInt():
		field.SetInt(field.Int() + 1)
	case field.CanUint():
		field.SetUint(field.Uint() ^ 1)
	default:
		t.Fatalf("alter does not know the type %v", field.Type())
	}
}

func eachFieldOf(m *Machine, visit func(path string, field reflect.Value)) {
	cells := m.view()
	eachField(reflect.ValueOf(&cells).Elem(), "Cells", visit)
	eachField(reflect.ValueOf(m.ensureExtras()).Elem(), "Extras", visit)
}

func fieldsOf(m *Machine) map[string]any {
	fields := map[string]any{}
	eachFieldOf(m, func(path string, field reflect.Value) { fields[path] = field.Interface() })
	return fields
}

func TestASnapshotCopiesEachFieldAndSharesNone(t *testing.T) {
	tables := busyChart(t)
	original := busyMachine(t, tables)
	want := fieldsOf(original)
	var s Snapshot
	original.Capture(&s)

	for changed, round := original, 0; round < 2; round++ {
		eachFieldOf(changed, func(path string, field reflect.Value) {
			if path != "Extras.Buffers.queue.Later" { // It is shared, and never changed.
				alter(t, tables, field)
			}
		})
		changed = newMachine(tables)
		changed.Load(&s)
		for path, got := range fieldsOf(changed) {
			assert.True(t, got == want[path], "%s is %v, not %v; copy it in Extras.copyFrom", path, got, want[path])
		}
	}
}

func TestTheChecksumHasEachField(t *testing.T) {
	tables := busyChart(t)
	m := busyMachine(t, tables)
	before := m.Checksum(intHasher{}).Word
	eachFieldOf(m, func(path string, field reflect.Value) {
		for exempt := range notInChecksum {
			if strings.HasPrefix(path, exempt) {
				return
			}
		}
		was := reflect.ValueOf(field.Interface())
		alter(t, tables, field)
		assert.NotEqual(t, before, m.Checksum(intHasher{}).Word, "the checksum misses %s", path)
		field.Set(was)
	})
	require.Equal(t, before, m.Checksum(intHasher{}).Word)
}

func TestNoStateLiesOutsideTheCellsThePayloadsAndTheExtras(t *testing.T) {
	held := []string{"flags", "cells", "payloads", "rare", "Extras"}
	derived := []string{"config", "due", "clock", "promise", "room"} // from those, or from the pass; or the memory of Extras
	ofTheWorld := []string{"entry", "index", "version", "group", "subscribers"}
	var fields []string
	for _, owner := range []reflect.Type{reflect.TypeFor[Machine](), reflect.TypeFor[rare]()} {
		for i := range owner.NumField() {
			fields = append(fields, owner.Field(i).Name)
		}
	}
	assert.ElementsMatch(t, append(append(held, derived...), ofTheWorld...), fields, "what a snapshot must have belongs in Cells or Extras")
}
