package render

import (
	"cmp"
	"math"
	"reflect"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/anim"
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/ecs"
)

// Renderer draws sprites. The zero value is ready to use. Use renderers only
// from Ebitengine's Update and Draw.
//
// A sheet's image goes to the GPU when it is first drawn. After that, drawing
// allocates nothing, and Ebitengine batches the sprites. The image may be larger
// than the GPU's largest texture.
type Renderer struct {
	// Camera maps the world to the screen. The zero value changes nothing.
	Camera ebiten.GeoM
	// Filter samples scaled and rotated sprites. The default is the nearest pixel.
	// Any other draws from a copy of each frame, so that its neighbours in the sheet
	// never show. After changing a sheet's pixels, call its SetImage again.
	Filter ebiten.Filter

	queue   []queued
	options ebiten.DrawImageOptions
}

type queued struct {
	layer  int
	order  uint64 // the entity's id, then the component's
	sprite *component.SpriteData
	entry  *donburi.Entry
}

// Draw draws all the sprites of a world, and is a donburi renderer. Higher layers
// cover lower ones. Within a layer, two sprites keep their order for as long as
// they live.
func (r *Renderer) Draw(e *ecs.ECS, screen *ebiten.Image) {
	r.DrawLayers(e.World, screen, math.MinInt, math.MaxInt)
}

// DrawLayers draws the sprites whose Layer is from lowest to highest, both
// included, so that a game can draw something else between two calls.
func (r *Renderer) DrawLayers(world donburi.World, screen *ebiten.Image, lowest, highest int) {
	r.collect(world, lowest, highest)
	for _, q := range r.queue {
		r.draw(screen, q.sprite, inner(q.sprite).World(q.entry, component.Sprite))
	}
	clear(r.queue)
}

// DrawSprite draws one sprite, which need not be on an entity, placed by at and
// then by the camera.
func (r *Renderer) DrawSprite(screen *ebiten.Image, sprite *component.SpriteData, at ebiten.GeoM) {
	if visible(sprite) {
		r.draw(screen, sprite, anim.Affine{
			A: at.Element(0, 0), B: at.Element(0, 1), X: at.Element(0, 2),
			C: at.Element(1, 0), D: at.Element(1, 1), Y: at.Element(1, 2),
		})
	}
}

// collect fills the queue, in drawing order, from every component of type SpriteData.
func (r *Renderer) collect(world donburi.World, lowest, highest int) {
	r.queue = r.queue[:0]
	for _, archetype := range world.Archetypes() {
		for _, c := range archetype.ComponentTypes() {
			if c.Typ() != reflect.TypeFor[component.SpriteData]() {
				continue
			}
			for _, entity := range archetype.Entities() {
				entry := world.Entry(entity)
				s := donburi.Get[component.SpriteData](entry, c)
				if visible(s) && lowest <= s.Layer && s.Layer <= highest {
					r.queue = append(r.queue, queued{s.Layer, uint64(entity.Id())<<32 | uint64(c.Id()), s, entry})
				}
			}
		}
	}
	slices.SortFunc(r.queue, func(a, b queued) int {
		if a.layer != b.layer {
			return cmp.Compare(a.layer, b.layer)
		}
		return cmp.Compare(a.order, b.order)
	})
}
