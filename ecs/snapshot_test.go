package ecs_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
)

type aim struct {
	At    donburi.Entity
	Entry *donburi.Entry
	Path  []int
}

func TestRestoreBringsBackOwnedValuesAndMapsTheEntitiesInThemAndInPayloads(t *testing.T) {
	aiming := donburi.NewComponentType[aim]()
	b, idle, chase, _ := abc()
	chase.Owns(aiming).To(idle).After(3)
	chart, game := b.MustBuild(), ecs.New()
	world := game.World()
	skipped, hunter, prey := spawn(world, "skipped", chart), spawn(world, "hunter", chart), spawn(world, "prey")
	lost := prey.Entity()
	for i, e := range []*entry{skipped, hunter} {
		chart.Get(e).Change("B", component.Data(aim{lost, prey, nil}))
		frames(t, game, 1)
		aiming.SetValue(e, aim{lost, prey, []int{i}})
	}
	var heard []any
	game.Subscribe(func(_ *entry, n component.Notice) { heard = append(heard, n.Data) })
	chart.Get(spawn(world, "late", chart)).Change("C", component.Data(lost))
	var past ecs.Snapshot
	game.Snapshot(&past)
	aiming.Get(hunter).Path[0] = 9
	frames(t, game, 5)
	again := spawn(world, "prey again")
	skipped.Remove()
	prey.Remove()
	spawn(world, "takes the prey's entry")

	require.NoError(t, game.RestoreMapped(&past, map[donburi.Entity]donburi.Entity{lost: again.Entity()}))
	assert.Equal(t, []int{1}, aiming.Get(hunter).Path)
	for _, got := range []aim{aiming.GetValue(hunter), chart.Get(hunter).Data().(aim)} {
		assert.Equal(t, again.Entity(), got.At)
		assert.Same(t, again, got.Entry)
	}
	heard = nil
	frames(t, game, 1)
	assert.Contains(t, heard, again.Entity(), "in the notice that waited")
}

func TestTheChecksumHasNoEntitysID(t *testing.T) {
	b, _, _, _ := abc()
	chart := b.MustBuild()
	peer := func(decorations, step int) uint64 {
		game := ecs.New()
		for range decorations {
			spawn(game.World(), "decoration")
		}
		e := spawn(game.World(), "hunter", chart)
		chart.Get(e).Change("B", component.Data(aim{e.Entity(), e, []int{step}}))
		return game.Checksum()
	}
	assert.Equal(t, peer(0, 1), peer(3, 1))
	assert.NotEqual(t, peer(0, 1), peer(0, 2))
}

func TestASnapshotRefusesToBeMarshalled(t *testing.T) {
	for _, snapshot := range []any{ecs.Snapshot{}, &ecs.Snapshot{}, component.Snapshot{}} {
		_, err := json.Marshal(snapshot)
		assert.ErrorContains(t, err, "lives in memory only")
	}
}
