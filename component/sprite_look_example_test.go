package component_test

import (
	"errors"
	"fmt"
	"image"
	"log"
	"time"

	"github.com/stance/stance/assets"
	"github.com/stance/stance/assets/aseprite"
	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/transform"
)

func ExampleSpriteData_SetVariant() {
	sheet, err := component.NewGridSheet(image.Rect(0, 0, 64, 16), 16, 16, 100*time.Millisecond)
	if err != nil {
		log.Fatal(err)
	}
	err = errors.Join(
		sheet.AddClip(component.Clip{Name: "walk_left", Frames: []int{0, 1}}),
		sheet.AddClip(component.Clip{Name: "walk_right", Frames: []int{2, 3}}),
	)
	sprite := component.NewSprite(sheet)
	sprite.SetVariant("right")
	if err := errors.Join(err, sprite.Play("walk")); err != nil {
		log.Fatal(err)
	}
	sprite.Advance(150 * time.Millisecond)

	sprite.SetVariant("left") // the state Walk now plays walk_left
	fmt.Println(sprite.Clip(), sprite.ClipFrame())
	// Output: walk_left 1
}

func ExampleSpriteData_SetSpeed() {
	sprite := component.NewSprite(aseprite.MustLoad(assets.FS, "hero.json"))
	if err := sprite.Play("run"); err != nil {
		log.Fatal(err)
	}
	velocity, topSpeed := 1.5, 3.0

	sprite.SetSpeed(velocity / topSpeed) // the feet keep pace with the ground
	sprite.Seek(2)                       // the clip's third frame
	fmt.Println(sprite.Speed(), sprite.ClipFrame())
	// Output: 0.5 2
}

func ExampleSpriteData_AppendSlicesWithPrefix() {
	sprite := component.NewSprite(aseprite.MustLoad(assets.FS, "hero.json"))
	var hero *donburi.Entry // with none, the sprite is at the origin
	var boxes []component.NamedSlice

	boxes = sprite.AppendSlicesWithPrefix(boxes[:0], hero, "hurt")
	for _, box := range boxes {
		fmt.Println(box.Name)
	}
	// Output: hurtbox
}

func ExampleSpriteData_followParent() {
	world := donburi.NewWorld()
	spawn := func(x float64) *donburi.Entry {
		entry := world.Entry(world.Create(component.Sprite, transform.Transform))
		component.Sprite.SetValue(entry, component.NewSprite(aseprite.MustLoad(assets.FS, "hero.json")))
		transform.Transform.Get(entry).LocalPosition.X = x
		return entry
	}
	knight, sword := spawn(100), spawn(30)

	transform.AppendChild(knight, sword, false)
	component.Sprite.Get(sword).FollowParent = true

	component.Sprite.Get(knight).FlipX = true
	box, _ := component.Sprite.Get(sword).Slice(sword, "hurtbox")
	fmt.Println(box.Max.X < 100)
	// Output: true
}

// heroOf runs a chart on an entity with the hero's sprite.
func heroOf(b *component.Builder) (*ecs.Plugin, *component.Machine, *component.SpriteData) {
	game, chart := ecs.New(), b.MustBuild()
	hero := game.World().Entry(game.World().Create(chart, component.Sprite))
	component.Sprite.SetValue(hero, component.NewSprite(aseprite.MustLoad(assets.FS, "hero.json")))
	return game, chart.Get(hero), component.Sprite.Get(hero)
}

func ExampleStateBuilder_AnimationFunc() {
	b := component.NewChart("hero").Prop("combo", 2)
	b.State("Attack").AnimationFunc(func(m *component.Machine) string {
		return fmt.Sprint("attack", m.Int("combo"))
	})

	_, m, sprite := heroOf(b)
	m.Start()
	fmt.Println(sprite.Clip())
	// Output: attack2
}

func ExampleFromSheet() {
	blast, err := component.NewGridSheet(image.Rect(0, 0, 256, 64), 64, 64, 50*time.Millisecond)
	if err != nil {
		log.Fatal(err)
	}
	b := component.NewChart("hero")
	b.State("Explode").Animation("", component.FromSheet(blast), component.Once())

	_, m, sprite := heroOf(b)
	m.Start()
	fmt.Println(sprite.Frame().Rect)
	// Output: (0,0)-(64,64)
}

func ExampleByAge() {
	b := component.NewChart("hero")
	b.State("Jab").Animation("attack1", component.ByAge())

	game, m, sprite := heroOf(b)
	for active := false; !active; _, active = sprite.Slice(nil, "hitbox") {
		if err := game.Update(); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println("first active at the age of", m.Age())
	// Output: first active at the age of 4
}
