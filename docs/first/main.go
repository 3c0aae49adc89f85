// Command first is the program in the README.
package main

import (
	"fmt"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	"github.com/yohamta/donburi"
)

func main() {
	X := donburi.NewComponentType[float64]()

	b := component.NewChart("fighter")
	idle, hurt := b.State("Idle"), b.State("Hurt")
	b.Root().To(hurt).On("hit") // from any state
	hurt.To(idle).After(12)     // ticks
	hurt.Update(func(m *component.Machine) { *X.Get(m.Entry()) += m.Data().(float64) })
	hurt.OnExited(func(e *donburi.Entry, _ component.Notice) { fmt.Println("recovered at", *X.Get(e)) })
	Fighter := b.MustBuild()

	game := ecs.New()
	player := game.World().Entry(game.World().Create(X, Fighter))
	fmt.Println(Fighter.Get(player).Send("hit", component.Data(2.0)))
	for range 12 {
		if err := game.Update(); err != nil { // in a game, from ebiten.Game's Update
			panic(err)
		}
	}
}
