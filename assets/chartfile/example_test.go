package chartfile_test

import (
	"embed"
	"fmt"
	"log"
	"os"

	"github.com/stance/stance/assets/chartfile"
	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
)

//go:embed testdata/slime.chart.json
var files embed.FS

func seesPlayer(*component.Machine) bool { return true }

func leap(*component.Machine) { fmt.Println("leap") }

func Example() {
	slime, err := chartfile.NewLoader(files, "testdata/slime.chart.json").
		Bind(chartfile.Bindings{"sees_player": seesPlayer, "leap": leap}).
		Load()
	if err != nil {
		log.Fatal(err)
	}

	game := ecs.New()
	game.World().Create(slime)
	if err := game.Update(); err != nil {
		log.Fatal(err)
	}
	// Output: leap
}

var (
	slimeFile = chartfile.NewLoader(files, "testdata/slime.chart.json")
	Slime     = slimeFile.Chart() // handlers may name this
)

func init() {
	slimeFile.Bind(chartfile.Bindings{"sees_player": seesPlayer, "leap": leap})
	slimeFile.State("hop", func(s *component.StateBuilder) { s.Update(fall) })
	slimeFile.MustLoad()
}

func fall(m *component.Machine) { fmt.Println("a", Slime.Name(), "falls in", m.Current()) }

func ExampleLoader_State() {
	m := Slime.NewMachine()
	m.Change("hop")
	if err := m.Tick(); err != nil {
		log.Fatal(err)
	}
	// Output:
	// leap
	// a slime falls in Hop
}

func ExampleLoader_Watch() {
	game := ecs.New()
	watcher := slimeFile.Watch(game, os.DirFS("."))
	defer watcher.Stop()

	fmt.Println(game.Update(), watcher.Err())
	// Output: <nil> <nil>
}

// The names that begin with Knight are written by `stance gen`.
func Example_generatedHandles() {
	chart := chartfile.NewLoader(os.DirFS("testdata/v2"), "knight.chart.json").
		Bind(chartfile.Bindings{"armed": seesPlayer, "wound_up": seesPlayer}).
		MustLoad()
	knight := chart.NewMachine()

	KnightProps.Hp.Set(knight, KnightProps.Hp.Get(knight)-3)
	KnightEvents.Hit.Send(knight)
	fmt.Println(KnightProps.Hp.Get(knight), knight.In(KnightStateHurt))
	// Output: 27 true
}

func ExampleMermaid() {
	fmt.Print(chartfile.Mermaid(Slime))
	// Output:
	// stateDiagram-v2
	//   [*] --> s1
	//   state "Wait" as s1
	//   state "Hop" as s2
	//   state "Dead" as s3
	//   s3 --> [*]
	//   state "any state" as s4
	//   s4 --> s3 : always if hp #60;= 0
	//   s1 --> s2 : when sees#95;player
	//   s2 --> s1 : after 500ms
}

func ExampleMarshal() {
	b := component.NewChart("door")
	shut, open := b.State("Shut"), b.State("Open").Update(fall)
	shut.To(open).On("push")
	data, err := chartfile.Marshal(b.MustBuild())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(string(data))
	// Output:
	// {
	//   "version": 1,
	//   "name": "door",
	//   "start": "Shut",
	//   "states": [
	//     {
	//       "id": "Shut",
	//       "name": "Shut",
	//       "edges": [
	//         {"to": "Open", "on": "push"}
	//       ]
	//     },
	//     {
	//       "id": "Open",
	//       "name": "Open",
	//       "update": ["Open_update"]
	//     }
	//   ]
	// }
}
