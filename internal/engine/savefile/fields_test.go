package savefile

import (
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/internal/charttest"
	"github.com/stance/stance/internal/engine/chart"
)

// fullSave gives each field of a machine's extras a value.
const fullSave = `{
	"version": 2, "chart": "test", "shape": "0", "started": true, "latest": "Home/Sit", "previous": "Away",
	"states": [{"id": "", "age": 9, "data": {"type": "int", "value": 1}}, {"id": "Home", "age": 4}, {"id": "Home/Sit", "age": 4}],
	"timers": [{"from": "Home/Sit", "to": "Away", "event": "go", "total": 10, "remaining": 7, "data": {"type": "int", "value": 2}, "forced": true}],
	"histories": [{"id": "Home/Past", "states": [{"id": "Home/Sit", "data": {"type": "int", "value": 3}}],
		"timers": [{"from": "Home/Sit", "to": "Away", "event": "go", "total": 10, "remaining": 6, "data": {"type": "int", "value": 4}, "forced": true}]}],
	"stack": [{"states": [{"id": ""}, {"id": "Away"}]}],
	"locks": [{"state": "Home", "name": "lock"}],
	"marks": [{"state": "Home", "name": "mark"}],
	"queue": {"name": "Away", "tries": 3, "data": {"type": "int", "value": 5}, "forced": true},
	"buffers": [{"name": "back", "tries": 2, "data": {"type": "int", "value": 6}, "forced": true, "heard": true, "later": ["go"]}],
	"props": [{"name": "mood", "type": "string", "value": "wild"}],
	"trail": [{"from": "Away", "to": "Home/Sit", "requested": "Home", "event": "back", "data": {"type": "int", "value": 7},
		"cause": "event", "forced": true, "redirects": 1}],
	"cooldowns": [{"from": "Away", "to": "Home", "event": "back", "total": 20, "remaining": 16}],
	"generator": "cGNnOiKT7IgnQIDW5pGDa6USM7E=", "paused": true, "frozen": 2, "scale": 0.5, "credit": 0.25
}`

// noteFields notes for each field of the structs in a value whether it is set anywhere.
func noteFields(v reflect.Value, isSet map[string]bool) {
	switch v.Kind() {
	case reflect.Slice:
		for i := range v.Len() {
			noteFields(v.Index(i), isSet)
		}
	case reflect.Struct:
		for i := range v.NumField() {
			name := v.Type().Name() + "." + v.Type().Field(i).Name
			isSet[name] = isSet[name] || !v.Field(i).IsZero()
			noteFields(v.Field(i), isSet)
		}
	}
}

func TestASaveHasEachFieldOfTheExtras(t *testing.T) {
	spec := charttest.New("Home/Sit", "Home/Past", "Away")
	spec.Trail, spec.Props = 1, []chart.PropSpec{{Name: "mood", Initial: "calm"}}
	spec.States["Past"].Kind, spec.States["Past"].Start = chart.History, spec.States["Sit"]
	spec.Edge("Sit", "Away", "go").Delay = &chart.DelaySpec{Ticks: 10}
	spec.Edge("Away", "Home", "back").Cooldown.Ticks = 20
	tables := spec.Compile(t)
	s, _, err := Decode([]byte(fullSave), tables, nil, nil)
	require.NoError(t, err)

	isSet := map[string]bool{"Buffers.first": true, "Trail.oldest": true} // Both lists are loaded from their start.
	noteFields(reflect.ValueOf(*s.Extras()), isSet)
	for field, set := range isSet {
		assert.True(t, set, "no save sets %s; export it, import it, and add it to fullSave", field)
	}

	data, err := Encode(s, nil, nil)
	require.NoError(t, err)
	again, _, err := Decode(data, tables, nil, nil)
	require.NoError(t, err)
	assert.Equal(t, s.Extras(), again.Extras())
	assert.Equal(t, s.Cells(), again.Cells())
}
