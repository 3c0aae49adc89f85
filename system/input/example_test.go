package input_test

import (
	"fmt"
	"log"
	"os"

	"github.com/stance/stance/assets/chartfile"
	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/system/input"
)

func Example() {
	moves, err := input.NewMoves([]string{"P", "K"},
		input.Move{Event: "fireball", Command: "236P"},
		input.Move{Event: "punch", Command: "P"},
	)
	if err != nil {
		log.Fatal(err)
	}

	b := component.NewChart("fighter")
	idle, fireball, punch := b.State("Idle"), b.State("Fireball"), b.State("Punch")
	idle.To(fireball).On("fireball")
	idle.To(punch).On("punch")
	chart := b.MustBuild()

	game := ecs.New()
	game.ECS().AddSystem(input.Update)
	fighter := game.World().Entry(game.World().Create(chart, input.Controller))
	input.Controller.SetValue(fighter, input.NewController(moves))

	for _, held := range []input.Frame{input.Down, input.Down | input.Right, input.Right | input.Button(0)} {
		input.Controller.Get(fighter).Held = held
		if err := game.Update(); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(chart.Get(fighter).Current())
	// Output: Fireball
}

func ExampleNewMoves_error() {
	_, err := input.NewMoves([]string{"P", "K"}, input.Move{Event: "fireball", Command: "236X"})
	fmt.Println(err)
	// Output: input: move "fireball": command "236X", column 4: there is no button "X"; the buttons are ["P" "K"]
}

func ExampleMoves_Declare() {
	moves := input.MustMoves([]string{"P", "K"})

	b := component.NewChart("fighter")
	moves.Declare(b)
	idle, walk := b.State("Idle"), b.State("Walk")
	idle.To(walk).When("forward && !down")
	walk.To(idle).When("!forward")
	_, err := b.Build()
	fmt.Println(err)

	files := os.DirFS("testdata")
	chart, err := chartfile.NewLoader(files, "walker.chart.json").Declare(moves.Declare).Load()
	fmt.Println(chart, err)
	// Output:
	// <nil>
	// walker <nil>
}

func ExampleMoves_WithWindows() {
	moves := input.MustMoves([]string{"P"}, input.Move{Event: "dash", Command: "66"})

	moves, err := moves.WithWindows(input.Windows{Step: 8, Buffer: 3}, "dash")
	fmt.Println(moves.Buttons(), err)
	// Output: [P] <nil>
}

func ExampleControllerData_AppendSpans() {
	game := ecs.New()
	game.ECS().AddSystem(input.Update)
	c := input.Controller.Get(game.World().Entry(game.World().Create(input.Controller)))
	c.SetMoves(input.MustMoves([]string{"P"}, input.Move{Event: "low", Command: "2P"}))
	for _, c.Held = range []input.Frame{input.Down, input.Down, input.Down | input.Left | input.Button(0)} {
		_ = game.Update() // a world with no machine has no error
	}

	for _, span := range c.AppendSpans(nil) {
		fmt.Println(c.Moves().Notation(span.Held), "for", span.Ticks)
	}
	fmt.Println(c.AppendMatches(nil))
	// Output:
	// 1P for 1
	// 2 for 2
	// [{{low 2P} 0}]
}
