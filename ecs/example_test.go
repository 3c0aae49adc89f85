package ecs_test

import (
	"fmt"
	"strings"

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

func ExampleAdopt() {
	b := component.NewChart("door")
	b.State("Shut").To(b.State("Open")).After(1)
	door, world := b.MustBuild(), donburi.NewWorld()
	gate := world.Entry(world.Create(door))

	err := ecs.Adopt(world).Update()
	fmt.Println(door.Get(gate).Current(), err)
	// Output: Open <nil>
}

func ExamplePlugin_PushScene() {
	b := component.NewChart("bomb")
	b.State("Lit").To(b.State("Burst")).After(90)
	bomb, game := b.MustBuild(), ecs.New()
	m := bomb.Get(game.World().Entry(game.World().Create(bomb)))
	play := func(frames int) {
		for range frames {
			_ = game.Update()
		}
		fmt.Println(m.Current(), m.Age())
	}
	play(30)

	menu := ecs.NewECS(donburi.NewWorld())
	game.PushScene(menu)
	play(600)

	game.PopScene()
	play(30)
	// Output:
	// Lit 30
	// Lit 30
	// Lit 60
}

func ExamplePlugin_DrawScene() {
	game, menu, screen := ecs.New(), ecs.NewECS(donburi.NewWorld()), new(strings.Builder)
	game.ECS().AddRenderer(ecs.LayerDefault, func(_ *ecs.ECS, screen *strings.Builder) { screen.WriteString("level, ") })
	menu.AddRenderer(ecs.LayerDefault, func(_ *ecs.ECS, screen *strings.Builder) { screen.WriteString("menu") })
	game.PushScene(menu)

	for scene := range game.Scenes() {
		game.DrawScene(scene, screen)
	}
	fmt.Println(screen)
	// Output: level, menu
}
