package game

import (
	"iter"
	"math/rand/v2"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/math"
	"github.com/yohamta/donburi/features/transform"
	"github.com/yohamta/donburi/filter"

	"github.com/stance/stance/assets"
	"github.com/stance/stance/assets/aseprite"
	"github.com/stance/stance/component"
	"github.com/stance/stance/system/combat"
	"github.com/stance/stance/system/input"
)

// Kind says what an entity is.
type Kind int

// The kinds, from the back of the picture to the front.
const (
	Turret Kind = iota
	Brute
	Imp
	Heart
	Hero
	Bullet
	Effect
	kinds
)

// String returns the kind's name, which is also that of its files.
func (k Kind) String() string {
	return [kinds]string{"turret", "brute", "imp", "heart", "hero", "bullet", "effect"}[k]
}

// ActorData says who an entity is.
type ActorData struct {
	ID   int // names it in a trace
	Kind Kind
}

// Actor is on every entity of the game, along with a transform, a sprite and a body.
var Actor = donburi.NewComponentType[ActorData]().SetName("Actor")

var actors = filter.Contains(Actor)

func (g *Game) loadSheets() (err error) {
	for kind := range kinds {
		name := kind.String()
		if kind == Heart || kind == Bullet || kind == Effect {
			name = "effects"
		}
		g.sheets[kind], err = aseprite.Load(assets.FS, name+".json")
		if err != nil {
			return err
		}
	}
	if err := g.sheets[Hero].AddLink("run", "skid", component.SwitchAtOnce); err != nil {
		return err
	}
	return g.sheets[Hero].AddLink("skid", "idle", component.SwitchAtEnd)
}

// NewSprite returns a sprite of a kind that plays a clip. It panics if there is no such clip.
func (g *Game) NewSprite(kind Kind, clip string) component.SpriteData {
	sprite := component.NewSprite(g.sheets[kind])
	sprite.Layer = int(kind)
	if err := sprite.Play(clip); err != nil {
		panic(err)
	}
	return sprite
}

// spawn adds an actor. One that has a chart needs no clip, since its states choose them.
func (g *Game) spawn(kind Kind, clip string, at math.Vec2) *donburi.Entry {
	e := g.create(ActorData{ID: g.serial(), Kind: kind})
	component.Sprite.SetValue(e, g.NewSprite(kind, clip))
	body.SetValue(e, bodyData{Floor: GroundY, Pace: 1})
	*Position(e) = at
	return e
}

func (g *Game) create(actor ActorData) *donburi.Entry {
	components := []donburi.IComponentType{Actor, transform.Transform, component.Sprite, body}
	if chart := g.charts[actor.Kind]; chart != nil {
		components = append(components, chart, combat.Fighter)
	}
	switch actor.Kind {
	case Hero:
		components = append(components, input.Controller)
	case Imp, Brute:
		components = append(components, Enemy)
	case Bullet:
		components = append(components, combat.Boxes)
	}
	world := g.plugin.World()
	e := world.Entry(world.Create(components...))
	Actor.SetValue(e, actor)
	if actor.Kind == Hero {
		g.hero = e
		input.Controller.SetValue(e, input.NewController(g.moves))
	} else if e.HasComponent(combat.Fighter) {
		combat.Fighter.Get(e).Team = enemyTeam
	}
	return e
}

// Actors yields the entities in order of creation. The loop may add and remove them.
func (g *Game) Actors() iter.Seq2[*donburi.Entry, Kind] {
	return func(yield func(*donburi.Entry, Kind) bool) {
		for e := range g.world.Each(actors) {
			if !yield(e, Actor.Get(e).Kind) {
				return
			}
		}
	}
}

// Machine returns an actor's machine, or nil if its kind has none.
func (g *Game) Machine(e *donburi.Entry) *component.Machine {
	if chart := g.charts[Actor.Get(e).Kind]; chart != nil {
		return chart.Get(e)
	}
	return nil
}

// Position returns where an actor is. For a fighter that is between its feet.
func Position(e *donburi.Entry) *math.Vec2 { return &transform.Transform.Get(e).LocalPosition }

// facing returns -1 for left and 1 for right.
func facing(e *donburi.Entry) float64 {
	if component.Sprite.Get(e).FlipX {
		return -1
	}
	return 1
}

// face turns an actor to the side of dx, unless that is 0.
func face(e *donburi.Entry, dx float64) {
	if dx != 0 {
		component.Sprite.Get(e).FlipX = dx < 0
	}
}

func (g *Game) serial() int {
	g.Round.Serial++
	return g.Round.Serial
}

// roll returns a number from 0 to n-1. A rewind brings the same numbers back.
func (g *Game) roll(n int) int {
	g.Round.Rolls++
	return int(rand.NewPCG(g.Round.Rolls, g.Round.Rolls).Uint64() % uint64(n))
}
