package lens_test

import (
	"log"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/math"
	"github.com/yohamta/donburi/filter"

	"github.com/stance/stance/ecs"
	"github.com/stance/stance/ecs/lens"
)

type exampleGame struct{ plugin *ecs.Plugin }

func (g *exampleGame) Update() error            { return g.plugin.Update() }
func (g *exampleGame) Draw(s *ebiten.Image)     { g.plugin.Draw(s) }
func (*exampleGame) Layout(int, int) (int, int) { return 320, 180 }

func ExampleAttach() {
	plugin := ecs.New()
	game := &exampleGame{plugin}

	debugger := lens.Attach(plugin, nil)
	err := ebiten.RunGame(debugger.Wrap(game))
	if err != nil {
		log.Fatal(err)
	}
}

func ExampleOptions() {
	plugin := ecs.New()
	position := donburi.NewComponentType[math.Vec2]()
	placed := donburi.NewQuery(filter.Contains(position))

	debugger := lens.Attach(plugin, &lens.Options{
		CallConditions: true,
		Pick: func(x, y float64) (donburi.Entity, bool) {
			for entry := range placed.Iter(plugin.World()) {
				if position.Get(entry).Distance(math.NewVec2(x, y)) < 8 {
					return entry.Entity(), true
				}
			}
			return donburi.Null, false
		},
	})
	if err := ebiten.RunGame(debugger.Wrap(&exampleGame{plugin})); err != nil {
		log.Fatal(err)
	}
}
