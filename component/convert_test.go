package component

import (
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
)

func assertSameLayout(t *testing.T, public, internal reflect.Type) {
	if public == reflect.TypeFor[*State]() {
		assert.Equal(t, reflect.TypeFor[*chart.State](), internal)
		assert.Equal(t, internal.Elem().Size(), public.Elem().Size())
		return
	}
	if public.Kind() != reflect.Struct {
		assert.Equal(t, internal.Kind(), public.Kind())
		assert.True(t, public.ConvertibleTo(internal), "%v and %v", public, internal)
		return
	}
	require.Equal(t, internal.NumField(), public.NumField(), public)
	for i := range public.NumField() {
		a, b := public.Field(i), internal.Field(i)
		assert.Equal(t, []any{b.Name, b.Offset}, []any{a.Name, a.Offset})
		assertSameLayout(t, a.Type, b.Type)
	}
}

func TestPublicStructsHaveTheEnginesLayout(t *testing.T) {
	assertSameLayout(t, reflect.TypeFor[Result](), reflect.TypeFor[machine.Result]())
	assertSameLayout(t, reflect.TypeFor[Notice](), reflect.TypeFor[machine.Notice]())
}
