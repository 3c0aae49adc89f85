package render_test

import (
	"image"
	"image/color"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stance/stance/component"
	"github.com/stance/stance/system/render"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/ecs"
	"github.com/yohamta/donburi/features/math"
	"github.com/yohamta/donburi/features/transform"
)

var (
	red, green, blue = color.RGBA{255, 0, 0, 255}, color.RGBA{0, 255, 0, 255}, color.RGBA{0, 0, 255, 255}
	letters          = map[color.RGBA]string{{}: ".", red: "r", green: "g", blue: "b", {255, 255, 255, 255}: "w", {A: 255}: "k"}
	torso            = donburi.NewComponentType[component.SpriteData]()
)

// scene is a 5×3 screen, and a sheet whose image does not start at the origin.
// On a 4×2 canvas, its clip "rg" is "....", ".rg." and its clip "b" is "....", ".b..".
type scene struct {
	*testing.T
	render.Renderer
	game   *ecs.ECS
	sheet  *component.Sheet
	screen *ebiten.Image
}

func newScene(t *testing.T) *scene {
	if startErr != nil {
		t.Skipf("Ebitengine did not start: %v", startErr)
	}
	img := image.NewRGBA(image.Rect(10, 10, 13, 11))
	for i, c := range []color.RGBA{red, green, blue} {
		img.SetRGBA(10+i, 10, c)
	}
	sheet, err := component.NewSheet(img, []component.Frame{
		{Rect: image.Rect(10, 10, 12, 11), Offset: image.Pt(1, 1), Canvas: image.Pt(4, 2), Duration: time.Second},
		{Rect: image.Rect(12, 10, 13, 11), Offset: image.Pt(1, 1), Canvas: image.Pt(4, 2), Duration: time.Second},
	})
	require.NoError(t, err)
	require.NoError(t, sheet.AddClip(component.Clip{Name: "rg", Frames: []int{0}}))
	require.NoError(t, sheet.AddClip(component.Clip{Name: "b", Frames: []int{1}}))
	s := &scene{T: t, game: ecs.NewECS(donburi.NewWorld()), sheet: sheet, screen: ebiten.NewImage(5, 3)}
	s.game.AddRenderer(0, s.Draw)
	return s
}

func (s *scene) spawn(clip string, more ...donburi.IComponentType) (*donburi.Entry, *component.SpriteData) {
	entry := s.game.World.Entry(s.game.World.Create(append(more, component.Sprite, transform.Transform)...))
	component.Sprite.SetValue(entry, component.NewSprite(s.sheet))
	sprite := component.Sprite.Get(entry)
	require.NoError(s, sprite.Play(clip))
	return entry, sprite
}

func (s *scene) redraw() {
	s.screen.Clear()
	s.game.Draw(s.screen)
}

func (s *scene) pixel(x, y int) color.RGBA {
	if !inGame {
		s.Skip("reading pixels needs a display")
	}
	return s.screen.At(x, y).(color.RGBA)
}

func (s *scene) picture() string {
	rows := make([]string, 3)
	for i := range 15 {
		rows[i/5] += letters[s.pixel(i%5, i/5)]
	}
	return strings.Join(rows, " ")
}

func (s *scene) expect(want string) {
	s.Helper()
	s.redraw()
	assert.Equal(s, want, s.picture())
}

func (s *scene) expectPixel(x, y int, want ...uint8) {
	s.Helper()
	s.redraw()
	got := s.pixel(x, y)
	assert.InDeltaSlice(s, want, []uint8{got.R, got.G, got.B, got.A}, 2)
}

func TestASpriteIsPlacedByTrimPivotFlipTransformAndCamera(t *testing.T) {
	s := newScene(t)
	entry, sprite := s.spawn("rg")
	s.expect("..... .rg.. .....")
	sprite.FlipX, sprite.FlipY = true, true
	s.expect(".gr.. ..... .....")

	s.sheet.SetPivot(1, 1)
	place := transform.Transform.Get(entry)
	sprite.FlipY, place.LocalPosition = false, math.NewVec2(2, 1)
	s.expect("..... gr... .....")
	sprite.FlipX, place.LocalRotation = false, 90
	s.expect("..... .r... .g...")
	place.LocalRotation, place.LocalScale = 0, math.NewVec2(1, 2)
	s.expect("..... ..rg. ..rg.")
	s.Camera.Translate(1, -1)
	s.expect("...rg ...rg .....")
	sprite.Offset.X = -3
	s.expect("rg... rg... .....")
	sprite.Hidden = true
	s.expect("..... ..... .....")
}

func TestTintAndFlashColourOnlyTheSpritesPixels(t *testing.T) {
	s := newScene(t)
	_, sprite := s.spawn("rg")
	sprite.Tint = red
	s.expect("..... .rk.. .....")
	sprite.Flash = 1
	s.expect("..... .ww.. .....")
	sprite.Flash = 0.5
	s.expectPixel(1, 1, 255, 128, 128, 255)
	sprite.Flash, sprite.Tint = 0, color.NRGBA{255, 255, 255, 128}
	s.expectPixel(1, 1, 128, 0, 0, 128)
}

func TestABlendFadesWithoutShowingTheBackground(t *testing.T) {
	s := newScene(t)
	_, sprite := s.spawn("rg")
	sprite.Advance(time.Second / 60)
	sprite.SetBlend(3)
	require.NoError(t, sprite.Play("b"))
	s.expectPixel(1, 1, 128, 0, 128, 255)
	sprite.Advance(2 * time.Second / 60)
	s.expectPixel(2, 1, 0, 128, 0, 128)
	sprite.Advance(time.Second / 60)
	s.expect("..... .b... .....")
	require.NoError(t, sprite.Play("rg", component.Blend(0)))
	s.expect("..... .rg.. .....")
}

func TestLayersOrderTheDrawingAndTiesStayPut(t *testing.T) {
	s := newScene(t)
	first, under := s.spawn("rg")
	s.spawn("b")
	s.expect("..... .bg.. .....")
	first.AddComponent(donburi.NewTag())
	s.expect("..... .bg.. .....")
	under.Layer = 1
	s.expect("..... .rg.. .....")

	s.screen.Clear()
	s.DrawLayers(s.game.World, s.screen, -5, 0)
	assert.Equal(t, "..... .b... .....", s.picture())
}

func TestEverySpriteOfAnEntityIsDrawn(t *testing.T) {
	s := newScene(t)
	entry, _ := s.spawn("rg", torso)
	s.expect("..... .rg.. .....") // the second has no sheet yet
	torso.SetValue(entry, component.NewSprite(s.sheet))
	require.NoError(t, torso.Get(entry).Play("b"))
	s.expect("..... .bg.. .....")
}

func TestOverlaysAndANewImageAreDrawn(t *testing.T) {
	s := newScene(t)
	s.spawn("rg")
	s.redraw()
	require.NoError(t, s.sheet.AddOverlay([]component.Frame{{Rect: image.Rect(12, 10, 13, 11), Offset: image.Pt(2, 1)}, {}}))
	s.expect("..... .rb.. .....")
	img := ebiten.NewImage(16, 16)
	img.Fill(green)
	require.NoError(t, s.sheet.SetImage(img))
	s.expect("..... .gg.. .....")
	require.NoError(t, s.sheet.SetImage(nil))
	s.expect("..... ..... .....")
}

func TestDrawSpriteNeedsNoEntity(t *testing.T) {
	s := newScene(t)
	sprite := component.NewSprite(s.sheet)
	var at ebiten.GeoM
	at.Translate(2, 1)
	s.DrawSprite(s.screen, &sprite, at)
	assert.Equal(t, "..... ..... ...rg", s.picture())
}
