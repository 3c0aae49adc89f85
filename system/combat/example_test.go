package combat_test

import (
	"fmt"
	"log"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/transform"
	"github.com/yohamta/donburi/filter"

	"github.com/stance/stance/assets"
	"github.com/stance/stance/assets/aseprite"
	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/system"
	"github.com/stance/stance/system/combat"
)

// spar has one fighter jab another, who holds a state, and prints what each goes through.
func spar(chart *component.Chart, victimsState string) {
	game, hits := ecs.New(), new(combat.System)
	game.ECS().AddSystem(system.Tick).AddSystem(hits.Update)

	sheet := aseprite.MustLoad(assets.FS, "versus/ember.json")
	if err := sheet.SnapToTicks(60); err != nil {
		log.Fatal(err)
	}
	spawn := func(team combat.Team, x float64) *component.Machine {
		e := game.World().Entry(game.World().Create(chart, component.Sprite, transform.Transform, combat.Fighter))
		component.Sprite.SetValue(e, component.NewSprite(sheet))
		combat.Fighter.Get(e).Team = team
		transform.Transform.Get(e).LocalPosition.X = x
		return chart.Get(e)
	}
	attacker, victim := spawn(1, 0), spawn(2, 30)
	victim.Change(victimsState)
	attacker.Send("punch")

	hits.OnHit = func(hit combat.Hit) {
		fmt.Printf("tick %d: %v, blocked %v, victim in %v\n", game.TickCount(), hit, hit.Blocked, victim.Current())
		fmt.Println("cancel:", attacker.Send("kick").Succeeded())
		hits.OnHit = nil
	}
	for range 10 {
		if err := game.Update(); err != nil {
			log.Fatal(err)
		}
	}
}

func Example() {
	b := component.NewChart("fighter")
	idle, hurt := b.State("Idle"), b.State("Hurt")
	jab := b.State("Jab").Animation("jab", component.ByAge()).Meta("damage", 4).Meta(combat.MetaHitstop, 7)
	idle.To(jab).On("punch")
	jab.To(idle).AtEnd()
	b.Root().To(hurt).On(combat.EventHit)
	hurt.To(idle).After(15)
	component.EnterWith(hurt, func(_ *component.Machine, hit combat.Hit) {
		fmt.Println("damage:", hit.Meta.Int("damage"))
	})

	kick := b.State("Kick").Animation("kick", component.ByAge())
	jab.To(kick).On("kick").IfFunc(combat.HasLanded)
	kick.To(idle).AtEnd()

	spar(b.MustBuild(), "Idle")
	// Output:
	// damage: 4
	// tick 5: Jab: hitbox on hurtbox, blocked false, victim in Hurt
	// cancel: true
}

func Example_blocking() {
	b := component.NewChart("fighter")
	idle, hurt, jab := b.State("Idle"), b.State("Hurt"), b.State("Jab")
	idle.To(jab).On("punch")
	jab.To(idle).On("kick").IfFunc(combat.HasLanded)
	b.Root().To(hurt).On(combat.EventHit)

	guard := b.State("Guard").Tag(combat.TagBlocking)
	guard.To(guard).On(combat.EventHit) // an inner edge comes before the root's
	guard.To(hurt).On("throw")

	spar(b.MustBuild(), "Guard")
	// Output:
	// tick 5: Jab: hitbox on hurtbox, blocked true, victim in Guard
	// cancel: true
}

func ExampleOwnedBy() {
	game, hits := ecs.New(), new(combat.System)
	game.ECS().AddSystem(hits.Update)
	world := game.World()
	body := func() *donburi.Entry {
		e := world.Entry(world.Create(combat.Fighter, combat.Boxes))
		combat.Boxes.Get(e).Hurt = []combat.Box{{X: -8, Y: -8, Width: 16, Height: 16}}
		return e
	}
	archer, target := body(), body()

	arrow := world.Entry(world.Create(transform.Transform, combat.Fighter, combat.Boxes))
	combat.Fighter.SetValue(arrow, combat.OwnedBy(archer))
	combat.Boxes.Get(arrow).Hit = []combat.Box{{Name: "tip", X: 4, Y: -1, Width: 3, Height: 2}}

	hits.OnHit = func(hit combat.Hit) {
		fmt.Println(hit.Hitbox.Name, hit.Victim == target.Entity(), hit.Owner == archer.Entity())
	}
	for range 3 {
		if err := game.Update(); err != nil {
			log.Fatal(err)
		}
	}
	// Output: tip true true
}

func Example_hitstun() {
	b := component.NewChart("fighter").Prop("stun", 0)
	idle, hurt, jab := b.State("Idle"), b.State("Hurt"), b.State("Jab")
	idle.To(jab).On("punch")
	jab.To(idle).On("kick")

	jab.Meta("stun", 3).Meta("push", 2.5)
	b.Root().To(hurt).On(combat.EventHit)
	hurt.To(idle).When("age() >= stun")
	component.EnterWith(hurt, func(m *component.Machine, hit combat.Hit) {
		_ = m.Set("stun", hit.Meta.Int("stun"))
		transform.Transform.Get(m.Entry()).LocalPosition.X += hit.Meta.Float("push") * hit.Facing
		component.Sprite.Get(m.Entry()).FlipX = hit.Facing > 0 // turn to the blow
	})

	hurt.Exit(func(m *component.Machine, _ component.Transition) {
		fmt.Println("free after", m.Age(), "ticks, at", transform.WorldPosition(m.Entry()).X)
	})
	spar(b.MustBuild(), "Idle")
	// Output:
	// tick 5: Jab: hitbox on hurtbox, blocked false, victim in Hurt
	// cancel: true
	// free after 3 ticks, at 32.5
}

func Example_projectile() {
	b := component.NewChart("arrow")
	fly := b.State("Fly").Meta("damage", 3).Update(func(m *component.Machine) {
		transform.Transform.Get(m.Entry()).LocalPosition.X += 3
	})
	spent := b.State("Spent").Enter(func(m *component.Machine, _ component.Transition) { m.Despawn() })
	fly.To(spent).On(combat.EventLanded)
	fly.To(spent).On(combat.EventBlocked)
	fly.To(spent).After(90)
	chart := b.MustBuild()

	game, hits := ecs.New(), new(combat.System)
	game.ECS().AddSystem(system.Tick).AddSystem(hits.Update)
	world := game.World()
	b = component.NewChart("knight")
	b.State("Guard").Tag(combat.TagBlocking)
	knight := world.Entry(world.Create(b.MustBuild(), combat.Fighter, combat.Boxes))
	combat.Boxes.Get(knight).Hurt = []combat.Box{{X: 30, Y: -8, Width: 16, Height: 16}}
	archer := world.Entry(world.Create(combat.Fighter))

	arrow := world.Entry(world.Create(chart, transform.Transform, combat.Fighter, combat.Boxes))
	combat.Fighter.SetValue(arrow, combat.OwnedBy(archer))
	combat.Boxes.Get(arrow).Hit = []combat.Box{{Width: 3, Height: 2}}

	hits.OnHit = func(hit combat.Hit) { fmt.Println("damage:", hit.Meta.Int("damage"), "blocked:", hit.Blocked) }
	for range 20 {
		if err := game.Update(); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println("arrows:", donburi.NewQuery(filter.Contains(chart)).Count(world))
	// Output:
	// damage: 3 blocked: true
	// arrows: 0
}
