package ecs_test

import (
	"encoding/json"
	"fmt"
	"image"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"
	"pgregory.net/rapid"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
)

// newSprite has clips for the states A and B, and for some states of a random chart.
func newSprite(t require.TestingT) component.SpriteData {
	sheet, err := component.NewGridSheet(image.Rect(0, 0, 80, 8), 8, 8, time.Second/30)
	require.NoError(t, err)
	for name, frames := range map[string][]int{"A": {1, 2}, "B": {3, 4, 5}, "s1": {6}, "s2": {7, 8}, "s4": {9, 0}, "s5": {2, 3}} {
		require.NoError(t, sheet.AddClip(component.Clip{Name: name, Frames: frames}))
	}
	require.NoError(t, sheet.AddEvent("B", 1, "a"))
	require.NoError(t, sheet.AddEvent("s2", 1, "a"))
	return component.NewSprite(sheet)
}

func dressed(t require.TestingT, game *ecs.Plugin, charts ...donburi.IComponentType) *entry {
	e := spawn(game.World(), "x", append(charts, component.Sprite)...)
	component.Sprite.SetValue(e, newSprite(t))
	return e
}

func film(t require.TestingT, game *ecs.Plugin, e *entry, n int) (shown string) {
	for range n {
		require.NoError(t, game.Update())
		shown += fmt.Sprint(component.Sprite.Get(e).Frame().Index)
	}
	return shown
}

func swinger() *component.Builder {
	chart, a, b, _ := abc()
	b.To(a).AtEnd()
	return chart
}

func TestAtEndWaitsForASpriteThatIsSetAfterTheFirstRequest(t *testing.T) {
	chart, game := swinger().MustBuild(), ecs.New()
	e := spawn(game.World(), "x", chart, component.Sprite)
	chart.Get(e).Change("B")
	component.Sprite.SetValue(e, newSprite(t))
	assert.Equal(t, "3344551", film(t, game, e, 7))
}

func TestEntitySpawnedByACallbackIsDrawnWithItsFirstClip(t *testing.T) {
	chart, game := swinger().MustBuild(), ecs.New()
	var e *entry
	spawner, a, _, _ := abc()
	a.OnEntered(func(*entry, component.Notice) { e = dressed(t, game, chart) })
	spawn(game.World(), "spawner", spawner.MustBuild())
	frames(t, game, 1)
	assert.Equal(t, 1, component.Sprite.Get(e).Frame().Index)
}

func TestSharedMachineFollowsOneCarriersSpriteAndRollsAllBack(t *testing.T) {
	b, heard := swinger().Scope(component.Scene), 0
	b.Root().Stay().On("a").Do(inChange(func(*machine) { heard++ }))
	chart, game := b.MustBuild(), ecs.New()
	dressed(t, game, chart)
	e := dressed(t, game, chart)
	game.Shared(chart).Change("B")
	assert.Equal(t, "334", film(t, game, e, 3))
	var past ecs.Snapshot
	game.Snapshot(&past)
	dressed(t, game, chart)
	assert.Equal(t, "4551", film(t, game, e, 4))
	assert.Equal(t, 1, heard)
	require.NoError(t, game.Restore(&past))
	assert.Equal(t, "4551", film(t, game, e, 4))
}

func TestSpritesReplayAfterARestoreOrALoadInAnyOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var charts []*component.Chart
		var types []donburi.IComponentType
		var ids [][]string
		for range rapid.IntRange(1, 2).Draw(t, "charts") {
			chart, names := drawPlan(t, lastKeeping).build(func(*machine, string) {})
			charts, types, ids = append(charts, chart), append(types, chart), append(ids, names)
		}
		play := func(game *ecs.Plugin, e *entry, moves []move) (shown string) {
			for _, mv := range moves {
				if who := mv.Who % len(charts); !mv.Frame {
					mv.Act.do(charts[who].Get(e), ids[who])
				}
				shown += fmt.Sprint(game.Update() == nil, component.Sprite.Get(e).Frame().Index, " ")
			}
			return shown
		}
		game, other := ecs.New(), ecs.New()
		e, twin := dressed(t, game, types...), dressed(t, other, types...)
		if !oneIn(t, 5) {
			play(game, e, drawMoves(t, lastKeeping))
		}
		var past ecs.Snapshot
		game.Snapshot(&past)
		sum := game.Checksum()
		pairs := [][2]any{{component.Sprite.Get(e), component.Sprite.Get(twin)}}
		for _, chart := range charts {
			pairs = append(pairs, [2]any{chart.Get(e), chart.Get(twin)})
		}
		for _, pair := range rapid.Permutation(pairs).Draw(t, "order") {
			save, err := json.Marshal(pair[0])
			require.NoError(t, err)
			require.NoError(t, json.Unmarshal(save, pair[1]))
		}
		moves := drawMoves(t, lastKeeping)
		want := play(game, e, moves)
		require.Equal(t, want, play(other, twin, moves))
		require.NoError(t, game.Restore(&past))
		require.Equal(t, sum, game.Checksum())
		require.Equal(t, want, play(game, e, moves))
	})
}

func TestASpriteThatAStateHasLeftWithNoSheetPlaysOneThatItGetsLater(t *testing.T) {
	strip, err := component.NewGridSheet(image.Rect(0, 0, 32, 8), 8, 8, time.Second/60)
	require.NoError(t, err)
	lender := newSprite(t)
	b, a, _, _ := abc()
	a.AnimationFunc(func(*machine) string { return "missing" }, component.FromSheet(lender.Sheet()))
	chart, game := b.MustBuild(), ecs.New()
	e := spawn(game.World(), "x", chart, component.Sprite)
	frames(t, game, 1)
	chart.Get(e).Change("C")
	frames(t, game, 2)
	require.NoError(t, component.Sprite.Get(e).SetSheet(strip))
	assert.Equal(t, "1230", film(t, game, e, 4))
}
