package docs_test

import (
	"log"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/stance/stance/ecs"
	"github.com/stance/stance/system/render"
)

type Game struct{ *ecs.Plugin }

func (g Game) Draw(screen *ebiten.Image)  { g.Plugin.Draw(screen) }
func (g Game) Layout(int, int) (int, int) { return 320, 180 }

func run(plugin *ecs.Plugin) error {
	plugin.ECS().AddRenderer(ecs.LayerDefault, new(render.Renderer).Draw)
	return ebiten.RunGame(Game{plugin})
}

func Example_window() {
	plugin := ecs.New()
	spawnFighter(plugin, fullFighter())
	if err := run(plugin); err != nil {
		log.Fatal(err)
	}
}
