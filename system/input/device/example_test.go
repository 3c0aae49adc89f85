package device_test

import (
	"bytes"
	"fmt"
	"log"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/yohamta/donburi"

	"github.com/stance/stance/system/input"
	"github.com/stance/stance/system/input/device"
)

func Example() {
	var fighters []*donburi.Entry // one for each player, with a controller

	players, err := device.NewPlayers([]string{"P", "K"},
		device.Bindings{
			"left": {device.Key(ebiten.KeyA)}, "right": {device.Key(ebiten.KeyD)},
			"up": {device.Key(ebiten.KeyW)}, "down": {device.Key(ebiten.KeyS)},
			"P": {device.Key(ebiten.KeyF), device.Pad(ebiten.StandardGamepadButtonRightLeft)},
			"K": {device.Key(ebiten.KeyG), device.Pad(ebiten.StandardGamepadButtonRightBottom)},
		}.WithGamepadDirections(),
		// and so on for each further player
	)
	if err != nil {
		log.Fatal(err)
	}

	// In the game's Update, before the plugin's:
	players.Update()
	for i, fighter := range fighters {
		input.Controller.Get(fighter).Held = players.Held(i)
	}

	fmt.Println(players.Bindings(0)["down"])
	// Output: [key:S pad:LeftBottom leftStick:down]
}

func ExamplePlayers_Bind() {
	defaults := device.Bindings{"P": {device.Key(ebiten.KeyF)}, "K": {device.Key(ebiten.KeyG)}}
	players, err := device.NewPlayers([]string{"P", "K"}, defaults)
	if err != nil {
		log.Fatal(err)
	}

	// While the screen says "press a key for P":
	if control, ok := players.Pressed(0); ok {
		err = players.Bind(0, "P", control)
	}

	var file bytes.Buffer
	fmt.Println(err, players.Bind(0, "P", device.Key(ebiten.KeyG)), players.Save(&file), players.Load(&file))
	fmt.Println(players.Bindings(0)["P"], players.Bindings(0)["K"])
	// Output:
	// <nil> <nil> <nil> <nil>
	// [key:G] [key:F]
}
