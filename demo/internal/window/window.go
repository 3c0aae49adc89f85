// Package window shows the demo's two modes with Ebitengine, and gives them the keyboard and
// gamepads.
package window

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/stance/stance/demo/internal/game"
	"github.com/stance/stance/demo/internal/session"
	"github.com/stance/stance/demo/internal/sound"
)

// Options are the choices of [Run]. The zero value plays until the window is closed.
type Options struct {
	Autoplay   bool   // take the campaign's scripted input
	Versus     bool   // start in a match
	Lens       bool   // start with Lens open
	Boxes      bool   // start with the hitboxes on show
	SyncTest   bool   // the modes run under the sync test, so Lens must not rewind them
	Ticks      int    // if above 0, stop after that many
	Screenshot string // if not "", a PNG file for the window's last frame
	GIF        string // if not "", a file for a recording of the game
}

// mode is the campaign or a match.
type mode interface {
	update() error
	draw(screen *ebiten.Image)
	// zoom returns the pixels of the screen for each of the arena.
	zoom() int
}

// wrapped is what Lens's Wrap returns.
type wrapped interface {
	ebiten.Game
	ebiten.LayoutFer
	ebiten.FinalScreenDrawer
}

// window is the ebiten.Game. Each mode has a plugin, and so a Lens, of its own.
type window struct {
	wrapped         // the mode on show, in its Lens
	next    wrapped // the one that has been asked for, or nil

	options    Options
	campaign   wrapped
	newSession func() *session.Session
	speaker    *sound.Speaker // nil before the first match
	film       film

	ticks int
	drawn bool // since the last tick
}

// Run opens the window, and returns when the game is over. It calls newSession for each match.
func Run(g *game.Game, newSession func() *session.Session, options Options) error {
	w := &window{options: options, newSession: newSession}
	c, err := newCampaign(g, options, w.startVersus)
	if err != nil {
		return err
	}
	w.campaign = c.lens.Wrap(timed{w, c}).(wrapped)
	w.wrapped = w.campaign
	if options.Versus {
		if err := w.startVersus(); err != nil {
			return err
		}
	}

	ebiten.SetWindowTitle("Stance")
	ebiten.SetWindowSize(4*game.Width, 4*game.Height)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)

	var whole ebiten.Game = w
	if options.Screenshot != "" {
		whole = withScreenshot(w, options.Screenshot)
	}
	if err := ebiten.RunGame(whole); err != nil || options.GIF == "" {
		return err
	}
	return w.film.write(options.GIF)
}

func (w *window) startVersus() error {
	if w.speaker == nil {
		w.speaker = sound.Open()
	}
	d, err := newDuel(w.newSession(), w.speaker, w.options, func() { w.next = w.campaign })
	if err == nil {
		w.next = d.lens.Wrap(timed{w, d}).(wrapped)
	}
	return err
}

// LayoutF implements ebiten.LayoutFer. Modes change here, so that none is drawn before it has its size.
func (w *window) LayoutF(outsideWidth, outsideHeight float64) (width, height float64) {
	if w.next != nil {
		w.wrapped, w.next = w.next, nil
	}
	return w.wrapped.LayoutF(outsideWidth, outsideHeight)
}

// timed runs a mode for the window's ticks, and films it.
type timed struct {
	window *window
	mode   mode
}

// Update implements ebiten.Game.
func (t timed) Update() error {
	w := t.window
	over := w.options.Ticks > 0 && w.ticks >= w.options.Ticks
	switch {
	case w.next != nil:
		return nil
	case over && w.drawn:
		return ebiten.Termination
	case over, w.options.GIF != "" && w.ticks%gifStep == 0 && !w.drawn:
		return nil // this frame must be drawn first
	}
	w.ticks, w.drawn = w.ticks+1, false
	return t.mode.update()
}

// Draw implements ebiten.Game.
func (t timed) Draw(screen *ebiten.Image) {
	w := t.window
	t.mode.draw(screen)
	if w.options.GIF != "" && w.ticks%gifStep == 0 && w.ticks > 0 && !w.drawn {
		w.film.add(screen)
	}
	w.drawn = true
}

// Layout implements ebiten.Game.
func (t timed) Layout(int, int) (width, height int) {
	return game.Width * t.mode.zoom(), game.Height * t.mode.zoom()
}
