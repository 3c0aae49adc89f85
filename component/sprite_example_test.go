package component_test

import (
	"errors"
	"fmt"
	"image"
	"log"
	"time"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/transform"

	"github.com/stance/stance/assets"
	"github.com/stance/stance/assets/aseprite"
	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
)

func ExampleNewSprite() {
	sheet := aseprite.MustLoad(assets.FS, "hero.json")

	b := component.NewChart("hero")
	idle := b.State("Idle")                          // plays the clip "idle"
	attack := b.State("Attack").Animation("attack1") // plays the clip it names
	idle.To(attack).On("attack")
	attack.To(idle).AtEnd()
	Hero := b.MustBuild()

	game := ecs.New()
	hero := game.World().Entry(game.World().Create(Hero, component.Sprite, transform.Transform))
	component.Sprite.SetValue(hero, component.NewSprite(sheet))

	Hero.Get(hero).Send("attack")
	for range 2 {
		for range 10 {
			if err := game.Update(); err != nil {
				log.Fatal(err)
			}
		}
		fmt.Println(component.Sprite.Get(hero).Clip())
	}
	// Output:
	// attack1
	// idle
}

func ExampleNewGridSheet() {
	img := image.NewRGBA(image.Rect(0, 0, 64, 32))

	sheet, err := component.NewGridSheet(img, 16, 16, 100*time.Millisecond)
	if err != nil {
		log.Fatal(err)
	}
	sheet.SetPivot(8, 16)
	err = errors.Join(
		sheet.AddClip(component.Clip{Name: "run", Frames: []int{0, 1, 2, 3}}),
		sheet.AddClip(component.Clip{Name: "swing", Frames: []int{4, 5, 6}, PingPong: true, Repeat: 2}),
		sheet.AddEvent("run", 1, "step"),
		sheet.AddSlice("hitbox", component.SliceKey{Frame: 6, Bounds: image.Rect(10, 4, 16, 12)}),
	)

	sprite := component.NewSprite(sheet)
	if err := errors.Join(err, sprite.Play("run")); err != nil {
		log.Fatal(err)
	}
	sprite.Advance(250 * time.Millisecond)
	fmt.Println(sprite.Frame().Rect, sprite.TakeEvents(nil))
	// Output: (32,0)-(48,16) [step]
}

func ExampleTravel() {
	sheet := aseprite.MustLoad(assets.FS, "hero.json")
	err := errors.Join(
		sheet.AddLink("run", "skid", component.SwitchAtOnce),
		sheet.AddLink("skid", "idle", component.SwitchAtEnd),
	)
	if err != nil {
		log.Fatal(err)
	}

	b := component.NewChart("runner")
	run := b.State("Run")
	idle := b.State("Idle").Animation("", component.Travel()) // run → skid → idle
	run.To(idle).After(10)
	Runner := b.MustBuild()

	game := ecs.New()
	runner := game.World().Entry(game.World().Create(Runner, component.Sprite))
	component.Sprite.SetValue(runner, component.NewSprite(sheet))
	for range 3 {
		for range 8 {
			if err := game.Update(); err != nil {
				log.Fatal(err)
			}
		}
		fmt.Println(Runner.Get(runner).Current().Name(), component.Sprite.Get(runner).Clip())
	}
	// Output:
	// Run run
	// Idle skid
	// Idle idle
}

func ExampleOnSprite() {
	var Torso = donburi.NewComponentType[component.SpriteData]()

	b := component.NewChart("hero")
	body := b.Parallel("Body")
	body.State("Legs").State("Run")
	body.State("Arms").State("Swing").Animation("attack1", component.OnSprite(Torso))

	game := ecs.New()
	hero := game.World().Entry(game.World().Create(b.MustBuild(), component.Sprite, Torso))
	sheet := aseprite.MustLoad(assets.FS, "hero.json")
	component.Sprite.SetValue(hero, component.NewSprite(sheet))
	Torso.SetValue(hero, component.NewSprite(sheet))
	if err := game.Update(); err != nil {
		log.Fatal(err)
	}
	fmt.Println(component.Sprite.Get(hero).Clip(), Torso.Get(hero).Clip())
	// Output: run attack1
}

func ExampleSpriteData_Slice() {
	world := donburi.NewWorld()
	spawn := func(file string, x float64) *donburi.Entry {
		entry := world.Entry(world.Create(component.Sprite, transform.Transform))
		component.Sprite.SetValue(entry, component.NewSprite(aseprite.MustLoad(assets.FS, file)))
		transform.Transform.Get(entry).LocalPosition.X = x
		return entry
	}
	hero, imp := spawn("hero.json", 100), spawn("imp.json", 80)
	sprite := component.Sprite.Get(hero)
	if err := sprite.Play("attack1"); err != nil {
		log.Fatal(err)
	}
	sprite.FlipX = true
	sprite.Advance(50 * time.Millisecond)

	blade, swinging := component.Sprite.Get(hero).Slice(hero, "hitbox")
	body, exposed := component.Sprite.Get(imp).Slice(imp, "hurtbox")
	if swinging && exposed && blade.Overlaps(body) {
		fmt.Println("hit at", blade.Pivot.X)
	}
	// Output: hit at 84
}
