package window

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/math"

	"github.com/stance/stance/component"
	"github.com/stance/stance/demo/internal/game"
	"github.com/stance/stance/ecs/lens"
)

func (c *campaign) attachLens() {
	c.lens = lens.Attach(c.game.Plugin(), &lens.Options{
		Open:           c.options.Lens && !c.options.Versus,
		CallConditions: true, // none of the game's conditions changes anything
		Name:           func(e *donburi.Entry) string { return game.Actor.Get(e).Kind.String() },
		Pick:           c.pick,
		Boxes:          &c.scene.boxes,
		RewindFrames:   lensRewind(c.options.SyncTest),
	})
}

// lensRewind returns Lens's RewindFrames. It must not rewind a world that something else rolls back.
func lensRewind(rolledBack bool) int {
	if rolledBack {
		return -1
	}
	return 0 // the default
}

// pick returns the fighter nearest to a click, if one is near.
func (c *campaign) pick(x, y float64) (picked donburi.Entity, ok bool) {
	click, nearest := math.NewVec2(x, y).DivScalar(float64(c.scene.zoom)), 26.0
	for e := range c.game.Actors() {
		box, has := component.Sprite.Get(e).Slice(e, "hurtbox")
		if d := box.Pivot.Distance(click); has && d < nearest {
			picked, ok, nearest = e.Entity(), true, d
		}
	}
	return picked, ok
}

// followHero selects the hero of each new scene.
func (c *campaign) followHero() {
	if world := c.game.Plugin().World(); world != c.world {
		c.world = world
		c.lens.Select(c.game.Hero().Entity())
	}
}

// markSelected draws an arrow over the entity that Lens shows.
func (c *campaign) markSelected(screen *ebiten.Image) {
	e := c.lens.Selected()
	if e == nil || !c.lens.IsOpen() {
		return
	}
	if box, ok := component.Sprite.Get(e).Slice(e, "hurtbox"); ok {
		for row := range 3 {
			fill(screen, int(game.Position(e).X)-row, int(box.Min.Y)-10-row, 2*row+1, 1, gold)
		}
	}
}
