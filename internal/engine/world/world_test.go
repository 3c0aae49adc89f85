package world_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/ecs"
	"pgregory.net/rapid"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/engine/world"
)

var body, lit = donburi.NewTag("Body"), donburi.NewTag("Lit")

func newScene() *ecs.ECS { return ecs.NewECS(donburi.NewWorld()) }

// blinker goes from one state to another and back, and one of them owns a tag.
func blinker(scope component.Scope) *component.Chart {
	b := component.NewChart(fmt.Sprint("blinker ", scope)).Scope(scope)
	off, on := b.State("Off"), b.State("On").Owns(lit)
	off.To(on).After(2)
	on.To(off).After(3)
	return b.MustBuild()
}

func TestTheBooksAgreeAfterAnyFrameOfSpawnsRemovalsScenesAndRestores(t *testing.T) {
	charts := []*component.Chart{blinker(component.Local), blinker(component.Local), blinker(component.Scene), blinker(component.Global)}
	rapid.Check(t, func(t *rapid.T) {
		rt := world.NewRuntime(newScene())
		var past world.StackSnapshot
		rt.Snapshot(&past)
		anyChart := func(t *rapid.T) *component.Chart { return rapid.SampledFrom(charts).Draw(t, "chart") }
		anyEntry := func(t *rapid.T) *donburi.Entry {
			e, found := body.First(rt.ECS().World)
			if !found {
				t.Skip("the scene is empty")
			}
			return e
		}
		t.Repeat(map[string]func(*rapid.T){
			"create": func(t *rapid.T) { rt.ECS().World.CreateMany(rapid.IntRange(1, 3).Draw(t, "count"), body, anyChart(t)) },
			"remove": func(t *rapid.T) { anyEntry(t).Remove() },
			"toggle a chart": func(t *rapid.T) {
				e, chart := anyEntry(t), anyChart(t)
				if e.HasComponent(chart) {
					e.RemoveComponent(chart)
				} else {
					e.AddComponent(chart)
				}
			},
			"push": func(*rapid.T) { rt.PushScene(newScene()) },
			"pop or load": func(*rapid.T) {
				if rt.Depth() > 1 {
					rt.PopScene()
				} else {
					rt.LoadScene(rt.ECS())
				}
			},
			"snapshot": func(*rapid.T) { rt.Snapshot(&past) },
			"restore":  func(t *rapid.T) { require.NoError(t, rt.Restore(&past, nil)) },
			"": func(t *rapid.T) {
				require.NoError(t, rt.Frame(nil))
				for level, each := range rt.Stack() {
					require.NoError(t, each.CheckBooks(), "scene %d", level)
				}
			},
		})
	})
}

func TestTheRosterDoesNotGrowWithEntitiesThatAreGone(t *testing.T) {
	chart, rt := blinker(component.Local), world.NewRuntime(newScene())
	for range 100 {
		made := rt.ECS().World.CreateMany(50, chart)
		require.NoError(t, rt.Frame(nil))
		for _, e := range made {
			rt.ECS().World.Remove(e)
		}
		require.LessOrEqual(t, rt.RosterLength(), 150)
	}
	assert.NoError(t, rt.CheckBooks())
}

func TestAFrameCannotBeginInsideAnother(t *testing.T) {
	rt := world.NewRuntime(newScene())
	require.NoError(t, rt.Frame(func() { assert.ErrorContains(t, rt.Frame(nil), "inside another") }))
	assert.EqualValues(t, 1, rt.Ticks())
}

func TestAChangeOfSceneInAFrameWaitsForItsEnd(t *testing.T) {
	level, menu := newScene(), newScene()
	rt := world.NewRuntime(level)
	require.NoError(t, rt.Frame(func() {
		rt.PushScene(menu)
		assert.Same(t, level, rt.ECS())
		assert.ErrorContains(t, rt.CheckLoadable(), "a change of scene waits")
	}))
	assert.Same(t, rt, world.Of(menu.World))
	assert.True(t, world.Of(level.World).IsCovered())

	rt.PopScene()
	assert.Same(t, rt, world.Of(level.World))
	assert.Nil(t, world.Of(menu.World))
}
