package window

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/stance/stance/demo/internal/game"
	"github.com/stance/stance/demo/internal/versus"
	"github.com/stance/stance/system/input"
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
		"versus": {key(ebiten.KeyV), pad(ebiten.StandardGamepadButtonRightTop)},
	}.WithGamepadDirections())
}

// The buttons of a match that come after the fighters' own.
var (
	pauseButton = input.Button(len(versus.Buttons))
	boxesButton = pauseButton << 1
	muteButton  = pauseButton << 2
	leaveButton = pauseButton << 3
	menuButtons = pauseButton | boxesButton | muteButton | leaveButton
)

// newDuelists returns two players, who have half of the keyboard and a gamepad each.
func newDuelists() (*device.Players, error) {
	key, pad := device.Key, device.Pad
	player := func(up, left, down, right, punch, kick ebiten.Key) device.Bindings {
		return device.Bindings{
			"up": {key(up)}, "left": {key(left)}, "down": {key(down)}, "right": {key(right)},
			"P":     {key(punch), pad(ebiten.StandardGamepadButtonRightLeft)},
			"K":     {key(kick), pad(ebiten.StandardGamepadButtonRightBottom)},
			"pause": {key(ebiten.KeyP), pad(ebiten.StandardGamepadButtonCenterRight)},
			"boxes": {key(ebiten.KeyB)},
			"mute":  {key(ebiten.KeyM)},
			"leave": {key(ebiten.KeyEscape), pad(ebiten.StandardGamepadButtonCenterLeft)},
		}.WithGamepadDirections()
	}
	return device.NewPlayers(slices.Concat(versus.Buttons, []string{"pause", "boxes", "mute", "leave"}),
		player(ebiten.KeyW, ebiten.KeyA, ebiten.KeyS, ebiten.KeyD, ebiten.KeyF, ebiten.KeyG),
		player(ebiten.KeyUp, ebiten.KeyLeft, ebiten.KeyDown, ebiten.KeyRight, ebiten.KeyK, ebiten.KeyL))
}
