package boxes_test

import (
	"image/color"
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/system/combat"
	"github.com/stance/stance/system/render/boxes"
)

// once is a game of one frame, since pixels can be read only while a game runs.
type once func()

func (f once) Update() error            { f(); return ebiten.Termination }
func (once) Draw(*ebiten.Image)         {}
func (once) Layout(int, int) (int, int) { return 16, 16 }

var inGame bool

func TestMain(m *testing.M) {
	if runtime.GOOS != "linux" || os.Getenv("DISPLAY") != "" {
		_ = ebiten.RunGame(once(func() { inGame = true; m.Run() })) // if it cannot start, the tests skip
	}
	if !inGame {
		m.Run()
	}
}

// picture gives outlines as capitals, and what is filled as a dash.
func picture(r *boxes.Renderer, game *ecs.Plugin) string {
	screen := ebiten.NewImage(10, 4)
	r.Draw(game.ECS(), screen)
	letters := map[color.Color]string{
		color.RGBA{}: ".", color.RGBA{0xff, 0x40, 0x40, 0xff}: "R", color.RGBA{0x40, 0xe0, 0x70, 0xff}: "G", color.RGBA{0xff, 0xff, 0xff, 0xff}: "W",
	}
	var out strings.Builder
	for y := range 4 {
		for x := range 10 {
			letter, isKnown := letters[screen.At(x, y)]
			if !isKnown {
				letter = "-"
			}
			out.WriteString(letter)
		}
		out.WriteString(" ")
	}
	return out.String()
}

func TestBoxesAreDrawnThroughTheCameraInTheColourOfTheirKind(t *testing.T) {
	if !inGame {
		t.Skip("Ebitengine has no display")
	}
	b := component.NewChart("ghost")
	b.State("Solid").To(b.State("Faded").Tag(combat.TagInvulnerable).End()).On("fade")
	chart, game := b.MustBuild(), ecs.New()
	e := game.World().Entry(game.World().Create(chart, combat.Fighter, combat.Boxes))
	donburi.SetValue(e, combat.Boxes, combat.BoxesData{
		Hurt: []combat.Box{{Width: 2, Height: 2}},
		Hit:  []combat.Box{{X: 3, Width: 2, Height: 1.5}},
	})
	var r boxes.Renderer
	r.Camera.Scale(2, 2)

	assert.Equal(t, "GGGG..RRRR G--G..R--R G--G..RRRR GGGG...... ", picture(&r, game))
	require.True(t, chart.Get(e).Send("fade").Succeeded())
	assert.Equal(t, "WWWW..RRRR W--W..R--R W--W..RRRR WWWW...... ", picture(&r, game))
	r.Hidden = true
	assert.Equal(t, strings.Repeat(".......... ", 4), picture(&r, game))
}
