package main

import (
	"bytes"
	"os"
	"path/filepath"

	"github.com/stance/stance/assets"
	"github.com/stance/stance/assets/aseprite"
	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/ecs/rollback"
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/math"
	"github.com/yohamta/donburi/features/transform"
)

const screenWidth, screenHeight = 320, 180

var (
	platforms = []struct{ left, right, top float64 }{{0, screenWidth, 164}, {80, 130, 132}, {150, 200, 102}, {230, 290, 76}}
	coins     = []math.Vec2{{X: 60, Y: 154}, {X: 105, Y: 122}, {X: 175, Y: 92}, {X: 260, Y: 66}, {X: 290, Y: 154}}
	coinChart = newCoinChart()
)

// newCoinChart returns a coin that floats up when it is taken, and then goes.
func newCoinChart() *component.Chart {
	b := component.NewChart("coin")
	waiting, taken := b.State("Waiting"), b.State("Taken")
	waiting.To(taken).On("take")
	taken.Update(func(m *component.Machine) { transform.Transform.Get(m.Entry()).LocalPosition.Y -= 2 })
	taken.Stay().After(10).Do(func(m *component.Machine, _ component.Transition) { m.Despawn() })
	return b.MustBuild()
}

// controls is what the player does in one frame.
type controls struct {
	stick float64 // -1 is left, and 1 right
	jump  bool    // it went down in this frame
}

type game struct {
	plugin      *ecs.Plugin
	saves       *rollback.World
	level, menu *ecs.ECS // the two scenes
	controls    controls
}

func newGame() *game {
	plugin := ecs.New()
	g := &game{plugin: plugin, level: plugin.ECS(), menu: ecs.NewECS(donburi.NewWorld())}
	g.level.AddSystem(func(*ecs.ECS) { steer(g.hero(), g.controls) }).AddSystem(g.takeCoins)

	// A save has sprites and what is listed here. Without Transform it would have no positions.
	g.saves = rollback.Track(plugin, heroChart, coinChart, playerComponent, transform.Transform)
	sheet := aseprite.MustLoad(assets.FS, "hero.aseprite")
	g.saves.NameSheet("hero", sheet)
	g.saves.NameScene("menu", g.menu) // so that a save made during a pause loads in a later run

	world := g.level.World
	hero := world.Entry(world.Create(heroChart, playerComponent, component.Sprite, transform.Transform))
	component.Sprite.SetValue(hero, component.NewSprite(sheet))
	transform.SetWorldPosition(hero, math.NewVec2(20, platforms[0].top))
	for _, at := range coins {
		transform.SetWorldPosition(world.Entry(world.Create(coinChart, transform.Transform)), at)
	}
	return g
}

// hero looks the entity up each time, since a load may replace it.
func (g *game) hero() *donburi.Entry { return playerComponent.MustFirst(g.level.World) }

func (g *game) takeCoins(*ecs.ECS) {
	hero := g.hero()
	chest := transform.WorldPosition(hero).Sub(math.NewVec2(0, 12))
	for coin := range g.plugin.In(coinChart, "Waiting") {
		if transform.WorldPosition(coin).Distance(chest) < 12 {
			coinChart.Get(coin).Send("take")
			playerComponent.Get(hero).Coins++
		}
	}
}

// togglePause lays the menu over the level, which stands still beneath it, or takes it off.
func (g *game) togglePause() {
	if g.plugin.ECS() == g.menu {
		g.plugin.PopScene()
	} else {
		g.plugin.PushScene(g.menu)
	}
}

func (g *game) save(path string) error {
	var data bytes.Buffer // so that a world which cannot be saved leaves the old file whole
	if err := g.saves.Save(&data); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, data.Bytes(), 0o644)
}

// load also opens or closes the menu, as it was at the save.
func (g *game) load(path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	return g.saves.Load(bytes.NewReader(data))
}
