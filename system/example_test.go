package system_test

import (
	"fmt"
	"log"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/system"
)

func ExampleTick() {
	b := component.NewChart("walker")
	b.State("Walk").Update(func(*component.Machine) { fmt.Println("walk") })

	game := ecs.New()
	game.ECS().
		AddSystem(func(*ecs.ECS) { fmt.Println("read the keys") }).
		AddSystem(system.Tick).
		AddSystem(func(*ecs.ECS) { fmt.Println("resolve collisions") })
	game.World().Create(b.MustBuild())

	if err := game.Update(); err != nil {
		log.Fatal(err)
	}
	// Output:
	// read the keys
	// walk
	// resolve collisions
}
