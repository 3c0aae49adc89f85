package render_test

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/system/render"
)

func ExampleRenderer() {
	game := ecs.New()
	renderer := new(render.Renderer)
	game.ECS().AddRenderer(0, renderer.Draw)

	// In the game's Draw:
	screen := ebiten.NewImage(320, 180)
	renderer.Camera.Reset()
	renderer.Camera.Translate(-40, 0)
	game.Draw(screen)
}
