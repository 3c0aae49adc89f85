package window

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/stance/stance/demo/internal/game"
	"github.com/stance/stance/system/input/device"
)

// newPlayer returns the one player, who has the keyboard and every gamepad.
func newPlayer() (*device.Players, error) {
	key, pad := device.Key, device.Pad
	return device.NewPlayers(game.ButtonNames, device.Bindings{
		"left":   {key(ebiten.KeyLeft), key(ebiten.KeyA)},
		"right":  {key(ebiten.KeyRight), key(ebiten.KeyD)},
		"down":   {key(ebiten.KeyDown), key(ebiten.KeyS)},
		"jump":   {key(ebiten.KeySpace), key(ebiten.KeyZ), key(ebiten.KeyUp), key(ebiten.KeyW), pad(ebiten.StandardGamepadButtonRightBottom)},
		"attack": {key(ebiten.KeyX), key(ebiten.KeyJ), pad(ebiten.StandardGamepadButtonRightLeft)},
		"dash":   {key(ebiten.KeyC), key(ebiten.KeyK), pad(ebiten.StandardGamepadButtonRightRight), pad(ebiten.StandardGamepadButtonFrontTopRight)},
		"confirm": {
			key(ebiten.KeyEnter), key(ebiten.KeyNumpadEnter), key(ebiten.KeySpace),
			pad(ebiten.StandardGamepadButtonCenterRight), pad(ebiten.StandardGamepadButtonRightBottom),
		},
		"pause":  {key(ebiten.KeyP), key(ebiten.KeyEscape), pad(ebiten.StandardGamepadButtonCenterRight)},
		"rewind": {key(ebiten.KeyR), pad(ebiten.StandardGamepadButtonFrontTopLeft)},
		"save":   {key(ebiten.KeyF5)},
		"load":   {key(ebiten.KeyF9)},
	}.WithGamepadDirections())
}
