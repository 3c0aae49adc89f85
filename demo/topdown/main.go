// Command topdown is a small game seen from above: the arrows walk, Space swings the sword, and R starts again.
// The rules are in game.go, and the clips and hitboxes in sheets.go.
package main

import (
	"fmt"
	"image/color"
	"log"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/ebitenutil"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
	"github.com/stance/stance/system/render"
	"github.com/yohamta/donburi/features/math"
)

func main() {
	ebiten.SetWindowTitle("Stance: top-down")
	ebiten.SetWindowSize(3*width, 3*height)
	if err := ebiten.RunGame(&window{game: newGame()}); err != nil {
		log.Fatal(err)
	}
}

type window struct {
	game     *game
	renderer render.Renderer
}

func (w *window) Update() error {
	if inpututil.IsKeyJustPressed(ebiten.KeyR) {
		w.game = newGame()
	}
	stick := math.NewVec2(held(ebiten.KeyRight)-held(ebiten.KeyLeft), held(ebiten.KeyDown)-held(ebiten.KeyUp))
	return w.game.step(stick, inpututil.IsKeyJustPressed(ebiten.KeySpace))
}

func held(key ebiten.Key) float64 {
	if ebiten.IsKeyPressed(key) {
		return 1
	}
	return 0
}

func (w *window) Draw(screen *ebiten.Image) {
	screen.Fill(color.RGBA{86, 148, 96, 255})
	w.renderer.Draw(w.game.ECS(), screen)
	ebitenutil.DebugPrint(screen, fmt.Sprintf(" HP %d    Arrows, Space; R starts again", w.game.hero.Int("hp")))
}

func (w *window) Layout(int, int) (int, int) { return width, height }
