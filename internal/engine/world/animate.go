package world

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"unsafe"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/anim"
	"github.com/stance/stance/internal/engine/machine"
	"github.com/stance/stance/internal/hierarchy"
	"github.com/stance/stance/internal/locate"
	"github.com/stance/stance/internal/values"
)

// usualSpriteTPS is the rate at which a sprite with no machine plays, until the game sets another.
const usualSpriteTPS = 60

// spriteWork is what a runtime keeps for its sprites.
type spriteWork struct {
	tps    int    // of those with no machine, or 0 for the usual rate
	tied   *scene // whose sprites were tied last
	rows   []int
	names  []string
	events []frameEvent
}

// SetSpriteTPS sets the rate of the sprites that no machine drives.
func (rt *Runtime) SetSpriteTPS(tps int) {
	if tps < 1 {
		panic(fmt.Sprintf("stance: SetSpriteTPS is given %d; the rate must be at least 1", tps))
	}
	rt.sprites.tps = tps
}

// spriteColumn is a column of sprites, with what it was like when it was last walked.
type spriteColumn struct {
	column
	storage    *locate.Storage
	hasParents bool
	seen       []donburi.Entity
	// waits says that a sprite in it has a machine that does not drive it yet, as one with no sheet has.
	waits bool
}

func (sc *scene) newSpriteColumn(col column) spriteColumn {
	kinds := sc.world.Archetypes()[col.index].ComponentTypes()
	return spriteColumn{
		column: col, storage: locate.StorageIn(sc.world, col.kind), hasParents: slices.Contains(kinds, hierarchy.ParentLink),
	}
}

// takeNote reports whether an entity has come or gone since the last call. It compares all rows,
// since one that has just come may take the row of one that goes.
func (col *spriteColumn) takeNote() (changed bool) {
	entities := col.Entities()
	if bytes.Equal(bytesOf(entities), bytesOf(col.seen)) {
		return false
	}
	col.seen = append(col.seen[:0], entities...)
	return true
}

// bytesOf lets a comparison take many entities at a time.
func bytesOf(entities []donburi.Entity) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(entities))), len(entities)*int(unsafe.Sizeof(donburi.Null)))
}

// eachSprite calls f for all the sprites of the world. f must not change the world.
func (sc *scene) eachSprite(f func(sprite)) {
	for _, col := range sc.spriteColumns {
		for entity, value := range sc.values(col.column, 0, len(col.Entities())) {
			f(sprite{Player: (*anim.Player)(value), kind: col.kind, entity: entity})
		}
	}
}

// tieNewSprites ties sprites to the machines of their entities before a tick, so that AtEnd waits
// for them. It walks only columns that may have new ones. A sprite that was replaced in its
// place is noticed by the machine that drove it.
func (sc *scene) tieNewSprites() {
	all := sc.tiedEpoch != sc.rt.Epoch
	sc.tiedEpoch = sc.rt.Epoch
	sc.greetSprites()
	for i := range sc.spriteColumns {
		col := &sc.spriteColumns[i]
		changed := col.takeNote()
		if changed || col.waits || all {
			sc.tieColumn(col)
		}
	}
}

func (sc *scene) tieColumn(col *spriteColumn) {
	col.waits = false
	for entity, value := range sc.values(col.column, 0, len(col.seen)) {
		s := sprite{Player: (*anim.Player)(value), kind: col.kind, entity: entity}
		if !sc.checkLink(s) {
			sc.tie(s)
		} else if !driverOf(s.Player).Has(machine.Animates) && s.Loaded() {
			drive(driverOf(s.Player), s.Player) // The machine has started anew.
		}
		col.waits = col.waits || s.Link.Owner == nil && sc.firstOn(entity) != nil
	}
}

// greetSprites catches up, in a scene that has come back, with what shared machines have done meanwhile.
func (sc *scene) greetSprites() {
	if sc.rt.sprites.tied == sc {
		return
	}
	sc.rt.sprites.tied = sc
	sc.eachSprite(func(s sprite) {
		if !sc.checkLink(s) {
			return
		}
		m := driverOf(s.Player)
		if s.Cue != nil && groupOf(m).cuedState(s.Player).ID() != s.Cue.State { // There has been a reload.
			refit(m, s)
		} else if !s.Due {
			direct(m, s)
		}
	})
}

// Animate ends the frame for all sprites, so that each is fit to draw. Those that
// have no machine advance by the world's ticks.
func (rt *Runtime) Animate() {
	sc, ticks := rt.scene, rt.frameTicks
	rt.frameTicks = 0
	if sc == nil {
		return
	}
	sc.discover()
	sc.greetSprites()
	for i := range sc.spriteColumns {
		sc.animate(&sc.spriteColumns[i], ticks)
	}
}

func (sc *scene) animate(col *spriteColumn, ticks int) {
	col.takeNote()
	col.waits = false
	entities, players := col.Entities(), col.storage.Column(col.index).Values()
	if len(players) != len(entities) {
		players = values.AppendColumn(nil, sc.world, col.index, col.kind)
	}
	work := &sc.rt.sprites
	work.rows = releaseSettled(work.rows[:0], players, entities, sc.first)
	for _, row := range slices.Backward(work.rows) {
		s := sprite{Player: (*anim.Player)(players[row]), kind: col.kind, entity: entities[row]}
		sc.review(col, s, ticks)
		s.Release()
	}
}

// releaseSettled releases the sprites that play a clip of their entity's first machine, which is nearly all, and
// appends the rows of the others. It goes backwards, since the sprites that ticked last are still in the cache.
func releaseSettled(others []int, players []unsafe.Pointer, entities []donburi.Entity, firstByID []*machine.Machine) []int {
	entities = entities[:len(players)]
	for row := len(players) - 1; row >= 0; row-- {
		p, id := (*anim.Player)(players[row]), uint(entities[row].Id())
		switch {
		case id >= uint(len(firstByID)) || driverOf(p) != firstByID[id] || !p.Link.Cued || p.Due:
			others = append(others, row)
		case p.Fresh:
			p.Release()
		}
	}
	return others
}

// review is for a sprite that is Due, or is not playing a clip of its entity's first machine.
func (sc *scene) review(col *spriteColumn, s sprite, ticks int) {
	tied := sc.checkLink(s)
	if tied && s.Due {
		direct(driverOf(s.Player), s)
	}
	if !s.Link.Cued {
		sc.tie(s)
	}
	switch driver := driverOf(s.Player); {
	case driver == nil:
		col.waits = col.waits || sc.firstOn(s.entity) != nil
		if s.Fresh {
			ticks--
		}
		for range ticks {
			s.Step(cmp.Or(sc.rt.sprites.tps, usualSpriteTPS))
		}
	case !s.Link.Cued && driver.Has(machine.Unstarted) && s.Plays(""):
		groupOf(driver).preview(s)
	case s.Restored:
		recue(driver, s)
	}
	if s.Origin() == anim.JustPlayed {
		sc.notePlay(s)
	}
	if s.Due {
		s.EndFrame()
	}
}
