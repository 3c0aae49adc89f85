package component_test

import (
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
)

var upperBody = donburi.NewComponentType[component.SpriteData]().SetName("UpperBody")

// oldGame uses what sprites could do in the first release, and nothing newer.
type oldGame struct {
	plugin *ecs.Plugin
	hero   *component.Machine
	// sprites are the hero's two, and two with no machine, of which the last has no clips.
	sprites [4]*component.SpriteData
	heard   []string
}

func newOldGame(t *testing.T) *oldGame {
	sheet, err := component.NewGridSheet(image.Rect(0, 0, 96, 8), 8, 8, 40*time.Millisecond)
	require.NoError(t, err)
	flame, err := component.NewGridSheet(image.Rect(0, 0, 24, 8), 8, 8, 70*time.Millisecond)
	require.NoError(t, err)
	for _, clip := range []component.Clip{
		{Name: "idle", Frames: []int{0, 1, 2}, PingPong: true}, {Name: "run", Frames: []int{3, 4, 5}},
		{Name: "skid", Frames: []int{6, 7}}, {Name: "swing", Frames: []int{8, 9}, Repeat: 2}, {Name: "wave", Frames: []int{10, 11}},
	} {
		require.NoError(t, sheet.AddClip(clip))
	}
	require.NoError(t, sheet.AddEvent("run", 1, "step"))
	require.NoError(t, sheet.AddEvent("swing", 1, "blow"))
	require.NoError(t, sheet.AddLink("run", "skid", component.SwitchAtOnce))
	require.NoError(t, sheet.AddLink("skid", "idle", component.SwitchAtEnd))

	g := &oldGame{plugin: ecs.New()}
	b := component.NewChart("hero")
	b.Root().Event(func(_ *component.Machine, event string, _ any) { g.heard = append(g.heard, event) })
	run := b.State("Run").Animation("", component.Speed(1.3), component.Blend(4))
	idle := b.State("Idle").Animation("", component.Travel())
	swing := b.State("Swing").Animation("").Animation("run", component.OnSprite(upperBody), component.Speed(-1), component.Once())
	greet := b.State("Greet").Animation("idle").Update(func(m *component.Machine) {
		if m.Age() == 2 {
			require.NoError(t, g.sprites[0].Play("wave", component.FromEnd()))
		}
	})
	run.To(idle).After(7)
	idle.To(swing).After(12)
	swing.To(greet).AtEnd()
	greet.To(run).After(8)
	chart := b.MustBuild()

	w := g.plugin.World()
	hero := w.Entry(w.Create(chart, component.Sprite, upperBody))
	flag, torch := w.Entry(w.Create(component.Sprite)), w.Entry(w.Create(component.Sprite))
	g.sprites = [...]*component.SpriteData{
		component.Sprite.Get(hero), upperBody.Get(hero), component.Sprite.Get(flag), component.Sprite.Get(torch),
	}
	for i, own := range []*component.Sheet{sheet, sheet, sheet, flame} {
		*g.sprites[i] = component.NewSprite(own)
	}
	g.hero = chart.Get(hero)
	return g
}

// film returns a line for each frame.
func (g *oldGame) film(t *testing.T, frames int) (lines []string) {
	for range frames {
		g.heard = nil
		require.NoError(t, g.plugin.Update())
		line := g.hero.Current().Name()
		for _, s := range g.sprites {
			line += fmt.Sprint(" ", s.Frame().Index)
		}
		lines = append(lines, strings.Join(append([]string{line}, g.sprites[2].TakeEvents(g.heard)...), " "))
	}
	return lines
}

// oldSaves is what the first release drew and heard in each frame of an oldGame, and its saves after some.
type oldSaves struct {
	Film  []string
	Saves []struct {
		After int
		Parts []json.RawMessage // the machine, and then the sprites
	}
}

func (g *oldGame) parts() []any {
	return []any{g.hero, g.sprites[0], g.sprites[1], g.sprites[2], g.sprites[3]}
}

func TestSpritesSavedByTheFirstReleasePlayOnAsTheyDidThere(t *testing.T) {
	data, err := os.ReadFile("testdata/hero.v1.sprites.json")
	require.NoError(t, err)
	var old oldSaves
	require.NoError(t, json.Unmarshal(data, &old))
	require.NotEmpty(t, old.Saves)
	for _, save := range old.Saves {
		for _, order := range [][]int{{0, 1, 2, 3, 4}, {4, 3, 2, 1, 0}, {1, 0, 2, 3, 4}} {
			g := newOldGame(t)
			for _, i := range order {
				require.NoError(t, json.Unmarshal(save.Parts[i], g.parts()[i]))
			}
			want := old.Film[save.After:]
			assert.Equal(t, want, g.film(t, len(want)), "saved after frame %d, loaded in the order %v", save.After, order)

			flag := g.sprites[2]
			assert.Equal(t,
				[]any{true, true, true, float32(0.5), -3, color.RGBA64{R: 65535, A: 65535}, 1.5, -2.0},
				[]any{flag.FlipX, flag.FlipY, flag.Hidden, flag.Flash, flag.Layer, flag.Tint, flag.Offset.X, flag.Offset.Y})
		}
	}
}
