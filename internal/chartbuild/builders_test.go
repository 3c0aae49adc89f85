package chartbuild

import (
	"fmt"
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/stance/stance/component"
)

func layoutOf[T any]() (fields []string) {
	for _, f := range reflect.VisibleFields(reflect.TypeFor[T]()) {
		fields = append(fields, fmt.Sprint(f.Name, " ", f.Type))
	}
	return fields
}

func TestViewsHaveTheLayoutOfTheBuilders(t *testing.T) {
	assert.Equal(t, layoutOf[component.StateBuilder](), layoutOf[stateView]())
	assert.Equal(t, layoutOf[component.EdgeBuilder](), layoutOf[edgeView]())
}
