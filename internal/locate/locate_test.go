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

func TestAColumnFollowsEntitiesAsTheyComeAndGo(t *testing.T) {
	kind, world := donburi.NewComponentType[int](), donburi.NewWorld()
	first := world.Entry(world.Create(kind))
	require.Zero(t, Of(first).Archetype)
	columns := Columns{StorageIn(world, kind).Column(0)}
	entities := world.CreateMany(100, kind)
	first.Remove()

	assert.Len(t, columns[0].Values(), len(entities))
	for _, entity := range entities {
		e := world.Entry(entity)
		require.True(t, columns.Has(Of(e)))
		assert.Equal(t, e.Component(kind), columns.At(Of(e)))
	}
	assert.False(t, Columns{(*Storage)(nil).Column(0)}.Has(Place{}))
	assert.False(t, columns.Has(Place{Archetype: 1}))
}
