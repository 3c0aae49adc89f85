// Command platformer is a small game on Stance. The arrows run, Space jumps, Escape pauses,
// F5 saves and F9 loads, also in a later run.
//
// hero.go has the hero's chart, game.go the level, the pause and the saves, and this file the window.
package main

import (
	"fmt"
	"image/color"
	"log"
	"os"
	"path/filepath"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/ebitenutil"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
	"github.com/hajimehoshi/ebiten/v2/vector"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/system/render"
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/transform"
	"github.com/yohamta/donburi/filter"
)

func main() {
	config, err := os.UserConfigDir()
	if err != nil {
		log.Fatal(err)
	}
	w := &window{game: newGame(), savePath: filepath.Join(config, "stance", "platformer.json")}
	w.level.AddRenderer(ecs.LayerDefault, w.drawLevel).AddRenderer(ecs.LayerDefault, new(render.Renderer).Draw)
	w.menu.AddRenderer(ecs.LayerDefault, drawMenu)
	ebiten.SetWindowSize(3*screenWidth, 3*screenHeight)
	if err := ebiten.RunGame(w); err != nil {
		log.Fatal(err)
	}
}

type window struct {
	*game
	savePath string
	status   string // the outcome of the last save or load
}

func (w *window) Update() error {
	w.controls = controls{jump: inpututil.IsKeyJustPressed(ebiten.KeySpace)}
	if ebiten.IsKeyPressed(ebiten.KeyLeft) {
		w.controls.stick--
	}
	if ebiten.IsKeyPressed(ebiten.KeyRight) {
		w.controls.stick++
	}
	switch {
	case inpututil.IsKeyJustPressed(ebiten.KeyEscape):
		w.togglePause()
	case inpututil.IsKeyJustPressed(ebiten.KeyF5):
		w.report("Saved", w.save(w.savePath))
	case inpututil.IsKeyJustPressed(ebiten.KeyF9):
		w.report("Loaded", w.load(w.savePath))
	}
	return w.plugin.Update()
}

func (w *window) report(done string, err error) {
	w.status = done
	if err != nil {
		w.status = "Failed: see the log"
		log.Print(err)
	}
}

// Draw draws every scene. The plugin's own Draw would leave out the level while the menu covers it.
func (w *window) Draw(screen *ebiten.Image) {
	for scene := range w.plugin.Scenes() {
		w.plugin.DrawScene(scene, screen)
	}
}

func (*window) Layout(int, int) (int, int) { return screenWidth, screenHeight }

var allCoins = donburi.NewQuery(filter.Contains(coinChart))

func (w *window) drawLevel(level *ecs.ECS, screen *ebiten.Image) {
	screen.Fill(color.RGBA{52, 72, 112, 255})
	for _, p := range platforms {
		vector.FillRect(screen, float32(p.left), float32(p.top), float32(p.right-p.left), 6, color.RGBA{96, 168, 96, 255}, false)
	}
	for coin := range allCoins.Iter(level.World) {
		at := transform.WorldPosition(coin)
		vector.FillCircle(screen, float32(at.X), float32(at.Y), 4, color.RGBA{255, 212, 64, 255}, false)
	}
	ebitenutil.DebugPrint(screen, fmt.Sprintf("Arrows, Space; Esc pauses, F5 saves, F9 loads\nCoins %d/%d  %s",
		playerComponent.Get(w.hero()).Coins, len(coins), w.status))
}

func drawMenu(_ *ecs.ECS, screen *ebiten.Image) {
	vector.FillRect(screen, 0, 0, screenWidth, screenHeight, color.RGBA{A: 128}, false)
	ebitenutil.DebugPrintAt(screen, "PAUSED", screenWidth/2-18, 48)
}
