// Package window shows the demo's game with Ebitengine, and gives it the keyboard and
// gamepads.
package window

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/yohamta/donburi"

	"github.com/stance/stance/demo/internal/game"
	"github.com/stance/stance/ecs/lens"
	"github.com/stance/stance/system/input/device"
)

// Options are the choices of [Run]. The zero value plays until the window is closed.
type Options struct {
	Autoplay   bool   // take the game's scripted input
	Lens       bool   // start with Lens open
	Ticks      int    // if above 0, stop after that many
	Screenshot string // if not "", a PNG file for the window's last frame
	GIF        string // if not "", a file for a recording of the game
}

// window is the ebiten.Game.
type window struct {
	options Options
	game    *game.Game
	lens    *lens.Lens
	scene   *scene
	hud     *ebiten.Image
	player  *device.Players
	film    film

	ticks      int
	drawn      bool          // since the last tick
	world      donburi.World // of the scene whose hero Lens was last given
	tickTime   time.Duration // smoothed
	updateTime time.Duration
}

// Run opens the window, and returns when the game is over.
func Run(g *game.Game, options Options) error {
	s, err := newScene(g)
	if err != nil {
		return err
	}
	w := &window{options: options, game: g, scene: s, hud: ebiten.NewImage(game.Width, game.Height)}
	w.player, err = newPlayer()
	if err != nil {
		return err
	}
	w.attachLens()

	ebiten.SetWindowTitle("Stance")
	ebiten.SetWindowSize(4*game.Width, 4*game.Height)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)

	whole := w.lens.Wrap(w)
	if options.Screenshot != "" {
		whole = withScreenshot(whole, options.Screenshot)
	}
	if err := ebiten.RunGame(whole); err != nil || options.GIF == "" {
		return err
	}
	return w.film.write(options.GIF)
}

// Update implements ebiten.Game.
func (w *window) Update() error {
	over := w.options.Ticks > 0 && w.ticks >= w.options.Ticks
	switch {
	case over && w.drawn:
		return ebiten.Termination
	case over, w.options.GIF != "" && w.ticks%gifStep == 0 && !w.drawn:
		return nil // this frame must be drawn first
	}

	w.player.Update()
	if w.lens.WantsKeyboard() {
		w.player.MuteKeys()
	}
	buttons := w.player.Held(0)
	if w.options.Autoplay {
		buttons = w.game.Autoplay() | buttons&(game.Pause|game.Rewind)
	}
	if w.lens.IsPaused() {
		buttons &^= game.Rewind
	}

	start := time.Now()
	err := w.game.Update(buttons)
	w.updateTime += (time.Since(start) - w.updateTime) / 16
	w.tickTime += (w.game.TickTime - w.tickTime) / 16
	w.ticks, w.drawn = w.ticks+1, false
	w.followHero()
	return err
}

// Draw implements ebiten.Game.
func (w *window) Draw(screen *ebiten.Image) {
	w.scene.draw(screen)
	w.hud.Clear()
	w.markSelected(w.hud)
	w.drawHUD(w.hud)
	w.scene.cover(screen, w.hud)
	if w.options.GIF != "" && w.ticks%gifStep == 0 && w.ticks > 0 && !w.drawn {
		w.film.add(screen)
	}
	w.drawn = true
}

// Layout implements ebiten.Game.
func (w *window) Layout(int, int) (width, height int) {
	return game.Width * w.scene.zoom, game.Height * w.scene.zoom
}
