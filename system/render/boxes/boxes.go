package boxes

import (
	"image/color"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"
	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/system/combat"
)

var (
	red   = color.NRGBA{0xff, 0x40, 0x40, 0xff}
	green = color.NRGBA{0x40, 0xe0, 0x70, 0xff}
	white = color.NRGBA{0xff, 0xff, 0xff, 0xff}
)

// fillOpacity lets the art show through a box.
const fillOpacity = 0x38

// Renderer draws hitboxes in red over hurtboxes in green, or in white while their entity is
// invulnerable. The zero value is ready to use. Use it only from Ebitengine's Draw.
type Renderer struct {
	// Camera maps the world to the screen, as that of the sprites' renderer does.
	Camera ebiten.GeoM
	// Hidden stops the drawing.
	Hidden bool

	boxes []component.NamedSlice
}

// Draw draws the boxes of each entity that has a [combat.Fighter], and is a donburi renderer.
func (r *Renderer) Draw(e *ecs.ECS, screen *ebiten.Image) {
	if !r.Hidden {
		r.drawKind(e.World, screen, combat.Hurtbox)
		r.drawKind(e.World, screen, combat.Hitbox)
	}
}

func (r *Renderer) drawKind(world donburi.World, screen *ebiten.Image, kind combat.Kind) {
	for _, archetype := range world.Archetypes() {
		if !slices.Contains(archetype.ComponentTypes(), donburi.IComponentType(combat.Fighter)) {
			continue
		}
		for _, entity := range archetype.Entities() {
			e := world.Entry(entity)
			r.boxes = combat.AppendBoxes(r.boxes[:0], e, kind)
			for _, box := range r.boxes {
				r.drawBox(screen, box.Slice, colorOf(e, kind))
			}
		}
	}
}

func colorOf(e *donburi.Entry, kind combat.Kind) color.NRGBA {
	switch {
	case kind == combat.Hitbox:
		return red
	case combat.IsInvulnerable(e):
		return white
	}
	return green
}

// drawBox draws the outline one pixel of the screen wide, and within the box, at any zoom.
func (r *Renderer) drawBox(screen *ebiten.Image, box component.Slice, outline color.NRGBA) {
	onScreen := func(x, y float64) (float32, float32) {
		x, y = r.Camera.Apply(x, y)
		return float32(x), float32(y)
	}
	ax, ay := onScreen(box.Min.X, box.Min.Y)
	bx, by := onScreen(box.Max.X, box.Min.Y)
	cx, cy := onScreen(box.Max.X, box.Max.Y)
	dx, dy := onScreen(box.Min.X, box.Max.Y)
	if r.Camera.Element(0, 1) != 0 || r.Camera.Element(1, 0) != 0 { // the camera is turned
		for _, side := range [...][4]float32{{ax, ay, bx, by}, {bx, by, cx, cy}, {cx, cy, dx, dy}, {dx, dy, ax, ay}} {
			vector.StrokeLine(screen, side[0], side[1], side[2], side[3], 1, outline, false)
		}
		return
	}
	left, top := min(ax, cx), min(ay, cy)
	width, height := max(ax, cx)-left, max(ay, cy)-top
	fill := outline
	fill.A = fillOpacity
	vector.FillRect(screen, left, top, width, height, fill, false)
	vector.StrokeRect(screen, left+0.5, top+0.5, width-1, height-1, 1, outline, false)
}
