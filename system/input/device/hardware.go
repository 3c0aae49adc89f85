package device

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/stance/stance/system/input"
)

// hardware is the keyboard and the connected gamepads in one tick.
type hardware struct {
	keys keyboard
	pads []padReading
	ids  []ebiten.GamepadID // scratch
}

type keyboard [ebiten.KeyMax + 1]bool

type padReading struct {
	id      ebiten.GamepadID
	buttons [ebiten.StandardGamepadButtonMax + 1]bool
	sticks  [2]stick // left and right
}

type stick struct{ x, y float64 }

// read is all that asks Ebitengine.
func (h *hardware) read() {
	for k := range ebiten.KeyMax + 1 {
		// The second half counts a key that went down and up again within one tick.
		h.keys[k] = ebiten.IsKeyPressed(k) || inpututil.IsKeyJustPressed(k)
	}
	h.ids, h.pads = ebiten.AppendGamepadIDs(h.ids[:0]), h.pads[:0]
	for _, id := range h.ids {
		axis := func(a ebiten.StandardGamepadAxis) float64 { return ebiten.StandardGamepadAxisValue(id, a) }
		reading := padReading{id: id, sticks: [2]stick{
			{axis(ebiten.StandardGamepadAxisLeftStickHorizontal), axis(ebiten.StandardGamepadAxisLeftStickVertical)},
			{axis(ebiten.StandardGamepadAxisRightStickHorizontal), axis(ebiten.StandardGamepadAxisRightStickVertical)},
		}}
		for b := range ebiten.StandardGamepadButtonMax + 1 {
			reading.buttons[b] = ebiten.IsStandardGamepadButtonPressed(id, b)
		}
		h.pads = append(h.pads, reading)
	}
}

const (
	// A stick that has left the dead zone must come back to this part of it. Otherwise one that
	// trembles at the edge would tap twice.
	returnZone = 0.8
	// sin 22.5° cuts the circle into eight equal parts.
	sectorEdge = 0.3826834323650898
)

// direction returns where a stick points, given where it pointed in the last tick.
func (s stick) direction(deadZone float64, last input.Frame) (f input.Frame) {
	if last != 0 {
		deadZone *= returnZone
	}
	tilt := math.Hypot(s.x, s.y)
	if tilt <= deadZone {
		return 0
	}
	for i, part := range [...]float64{-s.y, s.y, -s.x, s.x} {
		if part > tilt*sectorEdge {
			f |= directions[i]
		}
	}
	return f
}
