package window

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"os"

	"github.com/hajimehoshi/ebiten/v2"
)

// screenshotter keeps a copy of the whole window, Lens included, and writes it when the game ends.
type screenshotter struct {
	wrapped
	path string
	last *ebiten.Image
}

func withScreenshot(game wrapped, path string) ebiten.Game {
	ebiten.SetWindowClosingHandled(true)
	return &screenshotter{wrapped: game, path: path}
}

// Update implements ebiten.Game.
func (s *screenshotter) Update() error {
	err := s.wrapped.Update()
	if !errors.Is(err, ebiten.Termination) && !ebiten.IsWindowBeingClosed() {
		return err
	}
	if s.last == nil {
		return errors.New("no screenshot: the window closed before its first frame")
	}
	var file bytes.Buffer
	if err := png.Encode(&file, pixels(s.last)); err != nil {
		return err
	}
	if err := os.WriteFile(s.path, file.Bytes(), 0o644); err != nil {
		return err
	}
	return ebiten.Termination
}

// DrawFinalScreen implements ebiten.FinalScreenDrawer.
func (s *screenshotter) DrawFinalScreen(screen ebiten.FinalScreen, offscreen *ebiten.Image, geoM ebiten.GeoM) {
	if size := screen.Bounds(); s.last == nil || s.last.Bounds() != size {
		s.last = ebiten.NewImage(size.Dx(), size.Dy())
	}
	s.last.Fill(image.Black)
	s.wrapped.DrawFinalScreen(s.last, offscreen, geoM)
	screen.DrawImage(s.last, nil)
}

func pixels(from *ebiten.Image) *image.RGBA {
	img := image.NewRGBA(from.Bounds())
	from.ReadPixels(img.Pix)
	return img
}
