package device

import (
	"math"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/system/input"
)

const (
	west  = ebiten.StandardGamepadButtonRightLeft
	south = ebiten.StandardGamepadButtonRightBottom
)

var punch, kick = input.Button(0), input.Button(1)

func bindingsOf(left, p, k ebiten.Key) Bindings {
	return Bindings{"left": {Key(left)}, "P": {Key(p), Pad(west)}, "K": {Key(k), Pad(south)}}.WithGamepadDirections()
}

func twoPlayers(t testing.TB) *Players {
	p, err := NewPlayers([]string{"P", "K"}, bindingsOf(ebiten.KeyA, ebiten.KeyF, ebiten.KeyG), bindingsOf(ebiten.KeyLeft, ebiten.KeyK, ebiten.KeyL))
	require.NoError(t, err)
	return p
}

func (p *Players) typing(keys ...ebiten.Key) []input.Frame {
	var h hardware
	for _, k := range keys {
		h.keys[k] = true
	}
	return p.tick(h)
}

func (p *Players) with(pads ...padReading) []input.Frame { return p.tick(hardware{pads: pads}) }

func (p *Players) tick(h hardware) (held []input.Frame) {
	p.take(&h)
	for i := range p.players {
		held = append(held, p.Held(i))
	}
	return held
}

func padOf(id ebiten.GamepadID, down ...ebiten.StandardGamepadButton) padReading {
	r := padReading{id: id}
	for _, b := range down {
		r.buttons[b] = true
	}
	return r
}

func tilted(degrees, by float64) padReading {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return padReading{sticks: [2]stick{{cos * by, sin * by}}}
}

func TestTwoPlayersShareAKeyboard(t *testing.T) {
	p := twoPlayers(t)
	assert.Equal(t, []input.Frame{input.Left | punch, kick}, p.typing(ebiten.KeyA, ebiten.KeyF, ebiten.KeyL, ebiten.KeyZ))
	assert.Equal(t, []input.Frame{0, 0}, p.typing())
	assert.PanicsWithValue(t, "device: player 2 is not between 0 and 1", func() { p.Held(2) })
}

func TestGamepadsGoToPlayersAsTheyAreUsed(t *testing.T) {
	p := twoPlayers(t)
	assert.Equal(t, []input.Frame{punch, 0}, p.with(padOf(0), padOf(1), padOf(2, west)))
	assert.Equal(t, []input.Frame{0, kick}, p.with(padOf(0), padOf(1, south), padOf(2)))
	assert.Equal(t, []input.Frame{0, 0}, p.with(padOf(0, west), padOf(1), padOf(2)), "a third is nobody's")

	assert.True(t, p.SetGamepad(0, 1))
	assert.False(t, p.SetGamepad(0, 7))
	assert.Equal(t, []input.Frame{kick, punch}, p.with(padOf(1, south), padOf(2, west)))
}

func TestPullingAGamepadOutReleasesItsButtonsAndLeavesTheOtherPlayerAlone(t *testing.T) {
	p := twoPlayers(t)
	first := tilted(0, 1)
	first.buttons[west] = true
	assert.Equal(t, []input.Frame{input.Right | punch, kick}, p.with(first, padOf(1, south)))
	assert.True(t, p.UsesGamepad(0))

	assert.Equal(t, []input.Frame{0, kick}, p.with(padOf(1, south)))
	_, has := p.Gamepad(0)
	assert.False(t, has)
	assert.False(t, p.UsesGamepad(0))

	assert.Equal(t, []input.Frame{punch, 0}, p.with(padOf(1), padOf(5, west)), "it comes back under another id")
}

func TestASinglePlayerHasEveryGamepad(t *testing.T) {
	p, err := NewPlayers([]string{"P", "K"}, bindingsOf(ebiten.KeyA, ebiten.KeyF, ebiten.KeyG))
	require.NoError(t, err)
	assert.Equal(t, []input.Frame{punch | kick}, p.with(padOf(0, west), padOf(1, south)))
	p.with(padOf(0))
	assert.True(t, p.UsesGamepad(0))
	p.tick(hardware{keys: keyboard{ebiten.KeyF: true}, pads: []padReading{padOf(0)}})
	assert.False(t, p.UsesGamepad(0))
}

func TestAStickHasEightEqualDirections(t *testing.T) {
	p := twoPlayers(t)
	for i, want := range []input.Frame{
		input.Right, input.Right | input.Down, input.Down, input.Down | input.Left,
		input.Left, input.Left | input.Up, input.Up, input.Up | input.Right,
	} {
		for _, off := range []float64{-22, 0, 22} {
			assert.Equal(t, want, p.with(tilted(float64(45*i)+off, 0.4))[0], "%d° %+v", 45*i, off)
		}
	}
}

func TestAStickThatTremblesAtTheDeadZoneDoesNotTapTwice(t *testing.T) {
	p := twoPlayers(t)
	require.NoError(t, p.SetDeadZone(0, 0.5))
	var held []input.Frame
	for _, by := range []float64{0.49, 0.51, 0.49, 0.51, 0.39, 0.49} {
		held = append(held, p.with(tilted(0, by))[0])
	}
	assert.Equal(t, []input.Frame{0, input.Right, input.Right, input.Right, 0, 0}, held)
	assert.EqualError(t, p.SetDeadZone(0, math.NaN()), "device: player 0: the dead zone is NaN, not between 0 and 0.95")
}

func TestMutedKeysCountAgainOnceLetGo(t *testing.T) {
	p := twoPlayers(t)
	p.typing(ebiten.KeyF)
	p.MuteKeys()
	assert.Zero(t, p.Held(0))
	assert.Equal(t, kick, p.typing(ebiten.KeyF, ebiten.KeyG)[0])
	p.typing()
	assert.Equal(t, punch, p.typing(ebiten.KeyF)[0])
}

func TestPressedGivesEachControlOnce(t *testing.T) {
	p := twoPlayers(t)
	pressed := func(player int) string {
		c, ok := p.Pressed(player)
		assert.Equal(t, c != Control{}, ok)
		return c.String()
	}
	p.typing(ebiten.KeyShift, ebiten.KeyShiftRight)
	assert.Equal(t, "key:ShiftRight", pressed(0))
	p.typing(ebiten.KeyShift, ebiten.KeyShiftRight)
	assert.Equal(t, "none", pressed(0))
	p.with(tilted(-90, 1))
	assert.Equal(t, "leftStick:up", pressed(0))
	assert.Equal(t, "none", pressed(1))
	p.with(padOf(0, south))
	assert.Equal(t, "pad:RightBottom", pressed(0))
}

func TestBindSwapsWithWhoeverHadTheControl(t *testing.T) {
	p := twoPlayers(t)
	require.NoError(t, p.Bind(0, "P", Key(ebiten.KeyL)))
	require.NoError(t, p.Bind(0, "P", Pad(south)))
	require.NoError(t, p.Bind(0, "P", Pad(south)))
	assert.Equal(t, []Control{Key(ebiten.KeyL), Pad(south)}, p.Bindings(0)["P"])
	assert.Equal(t, []Control{Key(ebiten.KeyG), Pad(west)}, p.Bindings(0)["K"])
	assert.Equal(t, []Control{Key(ebiten.KeyF), Pad(south)}, p.Bindings(1)["K"], "gamepads are each player's own")
	assert.Equal(t, []input.Frame{punch, 0}, p.typing(ebiten.KeyL))
}

func TestBadBindingsAreRefusedAndChangeNothing(t *testing.T) {
	p := twoPlayers(t)
	before := p.Bindings(1)
	assert.EqualError(t, p.Bind(1, "jump", Key(ebiten.KeyK)),
		`device: player 1: there is no direction or button "jump"; the names are ["up" "down" "left" "right" "P" "K"]`)
	for _, c := range []Control{{}, Key(-1), Key(ebiten.KeyMax + 1), Pad(99), LeftStick(input.Up | input.Left), RightStick(punch)} {
		assert.ErrorContains(t, p.Bind(1, "P", c), `control 1 of "P" is no key`)
	}
	assert.Equal(t, before, p.Bindings(1))

	_, err := NewPlayers([]string{"P"})
	assert.ErrorContains(t, err, "there are no players")
	_, err = NewPlayers([]string{"up"}, nil)
	assert.ErrorContains(t, err, "the name of a direction")
}

func TestReadingAllocatesNothing(t *testing.T) {
	p, h := twoPlayers(t), hardware{pads: []padReading{padOf(0, west), padOf(1, south)}}
	assert.Zero(t, testing.AllocsPerRun(10, func() {
		p.hardware.read()
		p.take(&h)
		p.Held(0)
		p.Pressed(1)
	}))
}
