package machine

import (
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
)

// payloadPlaces gives each slice in a value one element, and notes the path of each place for a payload.
func payloadPlaces(v reflect.Value, path string, places map[*any]string) {
	v = reflect.NewAt(v.Type(), v.Addr().UnsafePointer()).Elem()
	switch {
	case v.Type() == reflect.TypeFor[any]():
		places[v.Addr().Interface().(*any)] = path
	case v.Kind() == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		payloadPlaces(v.Index(0), path, places)
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			payloadPlaces(v.Field(i), path+"."+v.Type().Field(i).Name, places)
		}
	}
}

func TestEachPayloadMissesNoPlaceInTheExtras(t *testing.T) {
	x, missed := new(Extras), map[*any]string{}
	payloadPlaces(reflect.ValueOf(x).Elem(), "Extras", missed)
	assert.NotEmpty(t, missed)
	x.eachPayload(func(place *any) { delete(missed, place) })
	assert.Empty(t, missed)
}
