package window

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/math"

	"github.com/stance/stance/component"
	"github.com/stance/stance/demo/internal/game"
	"github.com/stance/stance/ecs/lens"
)

func (w *window) attachLens() {
	w.lens = lens.Attach(w.game.Plugin(), &lens.Options{
		Open:           w.options.Lens,
		CallConditions: true, // none of the game's conditions changes anything
		Name:           func(e *donburi.Entry) string { return game.Actor.Get(e).Kind.String() },
		Pick:           w.pick,
	})
}

// pick returns the fighter nearest to a click, if one is near.
func (w *window) pick(x, y float64) (picked donburi.Entity, ok bool) {
	click, nearest := math.NewVec2(x, y).DivScalar(float64(w.scene.zoom)), 26.0
	for e := range w.game.Actors() {
		box, has := component.Sprite.Get(e).Slice(e, "hurtbox")
		if d := box.Pivot.Distance(click); has && d < nearest {
			picked, ok, nearest = e.Entity(), true, d
		}
	}
	return picked, ok
}

// followHero selects the hero of each new scene.
func (w *window) followHero() {
	if world := w.game.Plugin().World(); world != w.world {
		w.world = world
		w.lens.Select(w.game.Hero().Entity())
	}
}

// markSelected draws an arrow over the entity that Lens shows.
func (w *window) markSelected(screen *ebiten.Image) {
	e := w.lens.Selected()
	if e == nil || !w.lens.IsOpen() {
		return
	}
	if box, ok := component.Sprite.Get(e).Slice(e, "hurtbox"); ok {
		for row := range 3 {
			fill(screen, int(game.Position(e).X)-row, int(box.Min.Y)-10-row, 2*row+1, 1, gold)
		}
	}
}
