package ecs_test

import (
	"fmt"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
)

// Day and night: one machine that the whole scene shares, and that each lamp hears.
func ExamplePlugin_Shared() {
	Name := donburi.NewComponentType[string]()
	b := component.NewChart("sky").Scope(component.Scene)
	day, night := b.State("Day"), b.State("Night")
	day.To(night).After(2)
	night.To(day).After(2)
	night.OnEntered(func(lamp *donburi.Entry, _ component.Notice) { fmt.Println(*Name.Get(lamp), "lights up") })
	Sky := b.MustBuild()

	game := ecs.New()
	for _, name := range []string{"the porch", "the tower"} {
		Name.SetValue(game.World().Entry(game.World().Create(Sky, Name)), name)
	}
	for range 2 {
		if err := game.Update(); err != nil {
			panic(err)
		}
	}
	fmt.Println(game.Shared(Sky).Current())
	game.LoadScene(ecs.NewECS(donburi.NewWorld()))
	fmt.Println(game.Shared(Sky).Start())
	// Output:
	// the porch lights up
	// the tower lights up
	// Night
	// changed from (none) to Day
}

func ExampleInstall() {
	readInput := func(*ecs.ECS) { fmt.Println("input") }
	collide := func(*ecs.ECS) { fmt.Println("collisions") }
	b := component.NewChart("crate")
	b.State("Whole").
		Update(func(*component.Machine) { fmt.Println("tick") }).
		OnEntered(func(*donburi.Entry, component.Notice) { fmt.Println("callback") })

	e := ecs.NewECS(donburi.NewWorld())
	e.AddSystem(readInput)
	game := ecs.Install(e) // machines tick here
	e.AddSystem(collide)

	e.World.Create(b.MustBuild())
	fmt.Println(game.Update())
	// Output:
	// input
	// tick
	// collisions
	// callback
	// <nil>
}

func ExamplePlugin_In() {
	b := component.NewChart("fighter")
	b.State("Idle")
	b.State("Hurt")
	Fighter, game := b.MustBuild(), ecs.New()
	crowd := game.World().CreateMany(100, Fighter)
	Fighter.Get(game.World().Entry(crowd[7])).Change("Hurt")

	for e := range game.In(Fighter, "Hurt") {
		fmt.Println(Fighter.Get(e).Change("Idle")) // the loop may change anything
	}
	// Output: changed from Hurt to Idle
}
