// Package host shows a UI over a game at the window's own resolution, and leaves the game its screen size and
// its cursor coordinates.
package host

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/geom"
)

// A window smaller than this gets smaller units, down to minShrink of their size, so that the panels still fit.
const (
	roomyWidth, roomyHeight = 900, 500
	minShrink               = 0.7
)

// Host is an ebiten.Game that runs another and draws over it. Set its exported fields before running it.
type Host struct {
	// Game is the game underneath. It is nil when the UI has the window to itself.
	Game ebiten.Game
	// Step is called in each Update, after the game's. It returns the UI to draw, or nil for none.
	Step func() (*ui.UI, error)
	// Drawn, if not nil, is called with the UI's picture each time it has been drawn.
	Drawn func(*ebiten.Image)
	// Covered is the share of the window's width on the right, or of its height at the bottom, that the game
	// must keep clear of.
	Covered geom.Point

	screen   image.Rectangle // the game's part of the offscreen, or empty for all of it
	showing  *ui.UI
	window   geom.Point // in device-independent pixels
	pixels   image.Point
	toWindow ebiten.GeoM
	picture  *ebiten.Image
	overlay  *ebiten.Image
	dot      *ebiten.Image
}

// Frame returns the state of the window, for ui.UI.Begin.
func (h *Host) Frame() ui.Frame {
	size := geom.Pt(float64(h.pixels.X), float64(h.pixels.Y))
	if h.pixels == (image.Point{}) { // nothing has been drawn yet
		size = h.window
	}
	// Eighths keep the scale steady while the window is resized.
	scale := size.X / max(1, h.window.X) * max(minShrink, min(1, h.window.X/roomyWidth, h.window.Y/roomyHeight))
	scale = max(0.5, math.Round(scale*8)/8)
	mouse := geom.Pt(h.toWindow.Apply(ebiten.CursorPositionF()))
	if math.IsNaN(mouse.X + mouse.Y) {
		mouse = geom.Pt(-1, -1)
	}
	return ui.Frame{Size: size.Mul(1 / scale), Scale: scale, Mouse: mouse.Mul(1 / scale)}
}

// Picture returns the game's screen as last drawn, or nil before that.
func (h *Host) Picture() *ebiten.Image { return h.picture }

// Update implements ebiten.Game.
func (h *Host) Update() (err error) {
	if h.Game != nil {
		if err := h.Game.Update(); err != nil {
			return err
		}
	}
	h.showing, err = h.Step()
	return err
}

// Draw implements ebiten.Game.
func (h *Host) Draw(screen *ebiten.Image) {
	if h.Game != nil {
		h.Game.Draw(h.gamePart(screen))
	}
	if h.showing == nil && h.overlay == nil {
		return
	}
	// Ebitengine skips the final screen while a game draws nothing, so draw one clear pixel.
	if h.dot == nil {
		h.dot = ebiten.NewImage(1, 1)
	}
	screen.DrawImage(h.dot, nil)
}

// DrawFinalScreen implements ebiten.FinalScreenDrawer.
func (h *Host) DrawFinalScreen(screen ebiten.FinalScreen, offscreen *ebiten.Image, geoM ebiten.GeoM) {
	offscreen = h.gamePart(offscreen)
	h.pixels, h.toWindow, h.picture = screen.Bounds().Size(), geoM, offscreen
	if game, ok := h.Game.(ebiten.FinalScreenDrawer); ok {
		game.DrawFinalScreen(screen, offscreen, geoM)
	} else if h.Game != nil {
		ebiten.DefaultDrawFinalScreen(screen, offscreen, geoM)
	}
	if h.overlay != nil && (h.showing == nil || h.overlay.Bounds().Size() != h.pixels) {
		h.overlay.Deallocate()
		h.overlay = nil
	}
	if h.showing == nil {
		return
	}
	if h.overlay == nil {
		h.overlay = ebiten.NewImageWithOptions(image.Rectangle{Max: h.pixels}, &ebiten.NewImageOptions{Unmanaged: true})
	}
	h.overlay.Clear()
	h.showing.Draw(h.overlay)
	screen.DrawImage(h.overlay, nil)
	if h.Drawn != nil {
		h.Drawn(h.overlay)
	}
}

// Layout implements ebiten.Game. Ebitengine calls LayoutF instead.
func (h *Host) Layout(width, height int) (int, int) {
	w, ht := h.LayoutF(float64(width), float64(height))
	return int(w), int(ht)
}

// LayoutF implements ebiten.LayoutFer, with the game's own answer for the room that it has.
//
// For a covered part it makes the offscreen larger than the game's screen, which keeps its top left corner.
// Ebitengine then fits the game into the rest, and the cursor and touches are still in the game's coordinates.
func (h *Host) LayoutF(width, height float64) (float64, float64) {
	h.window, h.screen = geom.Pt(width, height), image.Rectangle{}
	covered := geom.Pt(width*h.Covered.X, height*h.Covered.Y)
	rest := h.window.Sub(covered)
	w, ht := h.gameLayout(rest.X, rest.Y)
	if h.Covered == (geom.Point{}) {
		return w, ht
	}
	h.screen = image.Rect(0, 0, int(math.Ceil(w)), int(math.Ceil(ht)))
	scale := min(rest.X/w, rest.Y/ht)
	return w + covered.X/scale, ht + covered.Y/scale
}

func (h *Host) gamePart(offscreen *ebiten.Image) *ebiten.Image {
	if h.screen.Empty() {
		return offscreen
	}
	return offscreen.SubImage(h.screen).(*ebiten.Image)
}

func (h *Host) gameLayout(width, height float64) (float64, float64) {
	if game, ok := h.Game.(ebiten.LayoutFer); ok {
		return game.LayoutF(width, height)
	}
	w, ht := max(1, int(width)), max(1, int(height))
	if h.Game != nil {
		w, ht = h.Game.Layout(w, ht)
	}
	return float64(w), float64(ht)
}

// Cursor returns the mouse's position on the game's screen.
func (h *Host) Cursor() geom.Point { return geom.Pt(ebiten.CursorPositionF()) }
