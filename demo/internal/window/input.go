package window

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/stance/stance/demo/internal/game"
)

type (
	keys = []ebiten.Key
	pad  = []ebiten.StandardGamepadButton
)

var bindings = []struct {
	button game.Buttons
	keys   keys
	pad    pad
}{
	{game.Left, keys{ebiten.KeyLeft, ebiten.KeyA}, pad{ebiten.StandardGamepadButtonLeftLeft}},
	{game.Right, keys{ebiten.KeyRight, ebiten.KeyD}, pad{ebiten.StandardGamepadButtonLeftRight}},
	{game.Down, keys{ebiten.KeyDown, ebiten.KeyS}, pad{ebiten.StandardGamepadButtonLeftBottom}},
	{game.Jump, keys{ebiten.KeySpace, ebiten.KeyZ, ebiten.KeyUp, ebiten.KeyW}, pad{ebiten.StandardGamepadButtonRightBottom}},
	{game.Attack, keys{ebiten.KeyX, ebiten.KeyJ}, pad{ebiten.StandardGamepadButtonRightLeft}},
	{game.Dash, keys{ebiten.KeyC, ebiten.KeyK}, pad{ebiten.StandardGamepadButtonRightRight, ebiten.StandardGamepadButtonFrontTopRight}},
	{game.Confirm, keys{ebiten.KeyEnter, ebiten.KeyNumpadEnter, ebiten.KeySpace}, pad{ebiten.StandardGamepadButtonCenterRight, ebiten.StandardGamepadButtonRightBottom}},
	{game.Pause, keys{ebiten.KeyP, ebiten.KeyEscape}, pad{ebiten.StandardGamepadButtonCenterRight}},
	{game.Rewind, keys{ebiten.KeyR}, pad{ebiten.StandardGamepadButtonFrontTopLeft}},
	{game.Save, keys{ebiten.KeyF5}, nil},
	{game.Load, keys{ebiten.KeyF9}, nil},
}

// input reads the keyboard and all gamepads as one player.
type input struct {
	gamepads []ebiten.GamepadID
	muted    game.Buttons // were meant for Lens and are still down, as the Escape that closed a menu is
	onPad    bool         // the last press was on a gamepad
}

func (in *input) read(withKeyboard bool) game.Buttons {
	var byKeys, byPads game.Buttons
	for _, b := range bindings {
		if slices.ContainsFunc(b.keys, isDown) {
			byKeys |= b.button
		}
	}
	if in.muted &= byKeys; !withKeyboard {
		in.muted = byKeys
	}
	byKeys &^= in.muted

	in.gamepads = ebiten.AppendGamepadIDs(in.gamepads[:0])
	for _, id := range in.gamepads {
		byPads |= readPad(
			func(b ebiten.StandardGamepadButton) bool { return ebiten.IsStandardGamepadButtonPressed(id, b) },
			ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal),
			ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical))
	}
	in.onPad = byPads != 0 || in.onPad && byKeys == 0
	return byKeys | byPads
}

// isDown also counts a key that went down and up again within one tick.
func isDown(key ebiten.Key) bool { return ebiten.IsKeyPressed(key) || inpututil.IsKeyJustPressed(key) }

func readPad(pressed func(ebiten.StandardGamepadButton) bool, stickX, stickY float64) (held game.Buttons) {
	for _, b := range bindings {
		if slices.ContainsFunc(b.pad, pressed) {
			held |= b.button
		}
	}
	switch {
	case stickX < -0.35:
		held |= game.Left
	case stickX > 0.35:
		held |= game.Right
	}
	if stickY > 0.7 {
		held |= game.Down
	}
	return held
}
