package device

import (
	"errors"
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/stance/stance/system/input"
)

// Players reads the keyboard and the gamepads for some players. They count from 0, and a method
// panics at one who is not there.
type Players struct {
	names   []string // the directions and then the buttons, in the order of a frame's bits
	players []player

	hardware         hardware
	keys, keysBefore keyboard
	muted            keyboard // down since a MuteKeys
	gamepads         []gamepad
}

type player struct {
	controls    [][]Control // for each name; the inner lists are replaced and never changed
	deadZone    float64
	usesGamepad bool
}

// NewPlayers returns one player for each of the bindings. buttons[i] is the name of input.Button(i),
// as for [input.NewMoves]. It returns an error for a name or a control that does not exist.
func NewPlayers(buttons []string, bindings ...Bindings) (*Players, error) {
	if _, err := input.NewMoves(buttons); err != nil {
		return nil, err
	}
	if len(bindings) == 0 {
		return nil, errors.New("device: there are no players; pass Bindings for each")
	}
	p := &Players{names: slices.Concat(directionNames, buttons)}
	for i, b := range bindings {
		p.players = append(p.players, player{controls: make([][]Control, len(p.names)), deadZone: defaultDeadZone})
		if err := p.SetBindings(i, b); err != nil {
			return nil, err
		}
	}
	return p, nil
}

func (p *Players) player(i int) *player {
	if i < 0 || i >= len(p.players) {
		panic(fmt.Sprintf("device: player %d is not between 0 and %d", i, len(p.players)-1))
	}
	return &p.players[i]
}

// Update reads the devices. Call it once at the start of the game's Update, and never in a frame
// that is resimulated. It allocates nothing once warm.
func (p *Players) Update() {
	p.hardware.read()
	p.take(&p.hardware)
}

func (p *Players) take(h *hardware) {
	p.keysBefore, p.keys = p.keys, h.keys
	for k, down := range p.keys {
		p.muted[k] = p.muted[k] && down
	}
	p.updateGamepads(h.pads)
	for i := range p.players {
		byKeys, byPads := p.held(i)
		_, hasGamepad := p.Gamepad(i)
		p.players[i].usesGamepad = byPads != 0 || p.players[i].usesGamepad && hasGamepad && byKeys == 0
	}
}

// MuteKeys makes the keys that are down count as up until they are let go. Call it after Update
// while something else has the keyboard, and the Escape that closes a menu does not reach the game.
func (p *Players) MuteKeys() { p.muted = p.keys }

// Held returns what a player held at the last Update.
func (p *Players) Held(player int) input.Frame {
	byKeys, byPads := p.held(player)
	return byKeys | byPads
}

func (p *Players) held(player int) (byKeys, byPads input.Frame) {
	for i, controls := range p.player(player).controls {
		for _, c := range controls {
			if c.IsKey() && p.keys[c.code] && !p.muted[c.code] {
				byKeys |= bitOf(i)
			}
			if slices.ContainsFunc(p.gamepads, func(g gamepad) bool { return g.owner == player && g.now.holds(c) }) {
				byPads |= bitOf(i)
			}
		}
	}
	return byKeys, byPads
}

func bitOf(name int) input.Frame {
	if name < len(directions) {
		return directions[name]
	}
	return input.Button(name - len(directions))
}

// Pressed returns a control that went down at the last Update, on the keyboard or on the player's
// gamepad, whether it is bound or not. It is for a screen that says "press a key".
func (p *Players) Pressed(player int) (c Control, ok bool) {
	p.player(player)
	// Keys such as ShiftLeft come before the Shift that stands for both sides.
	for k := range ebiten.KeyMax + 1 {
		if p.keys[k] && !p.keysBefore[k] && !p.muted[k] {
			return Key(k), true
		}
	}
	for _, g := range p.gamepads {
		for _, k := range [...]kind{pad, leftStick, rightStick} {
			for code := range k.codeNames() {
				c = Control{k, code}
				if g.owner == player && g.now.holds(c) && !g.before.holds(c) {
					return c, true
				}
			}
		}
	}
	return Control{}, false
}
