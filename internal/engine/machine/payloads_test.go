package machine

import (
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestEachPayloadMissesNoPlaceInTheExtras(t *testing.T) {
	x, missed := new(Extras), map[*any]string{}
	eachField(reflect.ValueOf(x).Elem(), "Extras", func(path string, field reflect.Value) {
		if place, isPayload := field.Addr().Interface().(*any); isPayload {
			missed[place] = path
		}
	})
	assert.NotEmpty(t, missed)
	x.eachPayload(func(place *any) { delete(missed, place) })
	assert.Empty(t, missed)
}
