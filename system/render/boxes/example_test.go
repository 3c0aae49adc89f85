package boxes_test

import (
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/system/render"
	"github.com/stance/stance/system/render/boxes"
)

func ExampleRenderer() {
	game := ecs.New()
	sprites, outlines := new(render.Renderer), new(boxes.Renderer)
	game.ECS().AddRenderer(ecs.LayerDefault, sprites.Draw).AddRenderer(ecs.LayerDefault, outlines.Draw)

	// Whenever the camera moves:
	sprites.Camera.Translate(-40, 0)
	outlines.Camera = sprites.Camera
}
