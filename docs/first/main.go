// Command first is the program in the README: a hero who attacks when Space is pressed.
package main

import (
	"log"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
	"github.com/stance/stance/assets"
	"github.com/stance/stance/assets/aseprite"
	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/system/render"
	"github.com/yohamta/donburi/features/math"
	"github.com/yohamta/donburi/features/transform"
)

func main() {
	b := component.NewChart("hero")
	idle := b.State("Idle") // plays the clip of its name
	attack := b.State("Attack").Animation("attack1")
	idle.To(attack).WhenFunc(spacePressed)
	attack.To(idle).AtEnd() // of the clip
	Hero := b.MustBuild()   // a donburi component

	plugin := ecs.New()
	plugin.ECS().AddRenderer(ecs.LayerDefault, new(render.Renderer).Draw)
	hero := plugin.World().Entry(plugin.World().Create(Hero, component.Sprite, transform.Transform))
	component.Sprite.SetValue(hero, component.NewSprite(aseprite.MustLoad(assets.FS, "hero.json")))
	transform.SetWorldPosition(hero, math.NewVec2(60, 65))

	if err := ebiten.RunGame(game{plugin}); err != nil {
		log.Fatal(err)
	}
}

func spacePressed(*component.Machine) bool { return inpututil.IsKeyJustPressed(ebiten.KeySpace) }

type game struct{ *ecs.Plugin } // the plugin brings Update

func (g game) Draw(screen *ebiten.Image)  { g.Plugin.Draw(screen) }
func (g game) Layout(int, int) (int, int) { return 120, 90 }
