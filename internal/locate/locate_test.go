package locate

import (
	"reflect"
	"testing"
	"unsafe"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"
)

func TestFindsWhatDonburiFinds(t *testing.T) {
	require.True(t, layoutsMatch, "donburi's structs have changed, and every tick now takes the slow way")
	kinds := []donburi.IComponentType{donburi.NewComponentType[int](), donburi.NewComponentType[string](), donburi.NewComponentType[bool]()}
	world := donburi.NewWorld()
	var entries []*donburi.Entry
	for i := range 12 {
		entries = append(entries, world.Entry(world.Create(kinds[:1+i%2]...)))
	}
	entries[0].Remove()
	entries[1].RemoveComponent(kinds[1])
	entries[2].AddComponent(kinds[1])

	for _, e := range entries[1:] {
		for _, kind := range kinds {
			var want unsafe.Pointer
			if e.HasComponent(kind) {
				want = e.Component(kind)
			}
			assert.Equal(t, want, StorageOf(e, int(kind.Id())).At(Of(e)))
			assert.Equal(t, want, StorageIn(world, kind).At(Of(e)))
		}
	}
}

func TestNoticesAnotherLayout(t *testing.T) {
	for name, actual := range map[string]any{
		"swapped":  struct{ Component, Archetype int }{},
		"narrower": struct{ Archetype, Component int16 }{},
		"shorter":  struct{ Archetype int }{},
	} {
		assert.False(t, begins(reflect.TypeOf(actual), reflect.TypeFor[Place]()), name)
	}
}
