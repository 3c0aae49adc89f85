package rollback_test

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/math"
	"github.com/yohamta/donburi/features/transform"

	"github.com/stance/stance/assets"
	"github.com/stance/stance/assets/aseprite"
	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/ecs/rollback"
)

type PurseData struct{ Coins int }

var (
	Purse  = donburi.NewComponentType[PurseData]().SetName("Purse")
	Player = donburi.NewTag("Player") // without names, all tags are called "Tag"
)

// newGame sets the game up alike in every run, whether or not a load follows.
func newGame() (*ecs.Plugin, *rollback.World) {
	b := component.NewChart("hero")
	b.State("Idle").To(b.State("Run")).On("run")
	chart, sheet := b.MustBuild(), aseprite.MustLoad(assets.FS, "hero.aseprite")

	game := ecs.New()
	saves := rollback.Track(game, chart, Purse, Player, transform.Transform) // before any entity is made
	saves.NameSheet("hero", sheet)

	world := game.World()
	hero := world.Entry(world.Create(chart, Purse, Player, transform.Transform, component.Sprite))
	component.Sprite.SetValue(hero, component.NewSprite(sheet))
	return game, saves
}

func ExampleWorld_Save() {
	game, saves := newGame()
	hero := Player.MustFirst(game.World())
	Purse.Get(hero).Coins = 3
	transform.SetWorldPosition(hero, math.NewVec2(40, 16))
	check(game.Update())

	var file bytes.Buffer // or any io.Writer
	check(saves.Save(&file))

	game, saves = newGame() // a later run
	check(saves.Load(&file))
	hero = Player.MustFirst(game.World()) // a load may replace an entity
	fmt.Println(Purse.Get(hero).Coins, transform.WorldPosition(hero).X)
	// Output: 3 40
}

func ExampleWorld_LoadMapped() {
	saves, _ := newMatch()
	var saved strings.Builder
	check(saves.Save(&saved))
	file := strings.NewReader(strings.NewReplacer("Ship", "Boat", "Shots", "Salvos").Replace(saved.String()))

	err := saves.LoadMapped(file, map[string]string{
		"Boat":          "Ship",   // a component
		"Boat.Salvos":   "Shots",  // a field
		"Boat.Sails":    "",       // a field that is gone
		"pilot:Waiting": "Reload", // a state
	})
	fmt.Println(err)
	// Output: <nil>
}
