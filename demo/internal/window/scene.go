package window

import (
	"image/color"
	"image/png"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"github.com/stance/stance/assets"
	"github.com/stance/stance/component"
	"github.com/stance/stance/demo/internal/game"
	"github.com/stance/stance/system/render"
	"github.com/stance/stance/system/render/boxes"
)

var (
	white  = color.RGBA{0xf0, 0xf4, 0xff, 0xff}
	silver = color.RGBA{0xbc, 0xc6, 0xe4, 0xff}
	gold   = color.RGBA{0xff, 0xbc, 0x3c, 0xff}
	red    = color.RGBA{0xff, 0x62, 0x62, 0xff}
	blue   = color.RGBA{0x62, 0xc4, 0xf5, 0xff}
	slate  = color.RGBA{0x56, 0x60, 0x84, 0xff}
	ink    = color.RGBA{0x15, 0x0f, 0x24, 0xff}
	shade  = color.RGBA{0x0e, 0x0a, 0x18, 0xa8}
)

// scene draws the arena and all that is in it.
type scene struct {
	game               *game.Game
	renderer           render.Renderer
	boxes              boxes.Renderer
	backdrop, platform *ebiten.Image
	heart, lostHeart   component.SpriteData
	font               font
	zoom               int // pixels of the screen for each of the arena
}

func newScene(g *game.Game) (s *scene, err error) {
	s = &scene{
		game: g, font: newFont(), zoom: 1,
		heart: g.NewSprite(game.Heart, "heart"), lostHeart: g.NewSprite(game.Heart, "heart_empty"),
	}
	if g.Crowd() > 0 {
		s.zoom = 4 // its fighters may be a quarter of the size
	}
	s.backdrop, err = loadImage("backdrop.png")
	if err != nil {
		return nil, err
	}
	s.platform, err = loadImage("platform.png")
	return s, err
}

func loadImage(name string) (*ebiten.Image, error) {
	file, err := assets.FS.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	img, err := png.Decode(file)
	if err != nil {
		return nil, err
	}
	return ebiten.NewImageFromImage(img), nil
}

// draw shakes what is in the arena, and leaves the far backdrop still.
func (s *scene) draw(screen *ebiten.Image) {
	s.cover(screen, s.backdrop)

	round := s.game.Round
	shake, side := int(round.Shake/2+0.5), round.Ticks/2%2*2-1
	camera := at(shake*side, shake/2)
	camera.Scale(float64(s.zoom), float64(s.zoom))
	for _, p := range game.Platforms() {
		for x := int(p.Left); x < int(p.Right); x += s.platform.Bounds().Dx() {
			op := &ebiten.DrawImageOptions{GeoM: at(x, int(p.Y))}
			op.GeoM.Concat(camera)
			screen.DrawImage(s.platform, op)
		}
	}
	s.renderer.Camera, s.boxes.Camera = camera, camera
	s.renderer.Draw(s.game.Plugin().ECS(), screen)
	s.boxes.Draw(s.game.Plugin().ECS(), screen)
	s.renderer.Camera.Reset()
}

// cover draws a picture of the arena's size over the whole screen.
func (s *scene) cover(screen, picture *ebiten.Image) {
	var op ebiten.DrawImageOptions
	op.GeoM.Scale(float64(s.zoom), float64(s.zoom))
	screen.DrawImage(picture, &op)
}

func at(x, y int) (g ebiten.GeoM) {
	g.Translate(float64(x), float64(y))
	return g
}

func fill(screen *ebiten.Image, x, y, width, height int, c color.Color) {
	vector.FillRect(screen, float32(x), float32(y), float32(width), float32(height), c, false)
}

// bar draws a gauge that is full at 1, centred on x.
func bar(screen *ebiten.Image, x, y, width int, part float64, c color.Color) {
	fill(screen, x-width/2-1, y-1, width+2, 4, ink)
	fill(screen, x-width/2, y, int(float64(width)*part+0.5), 2, c)
}
