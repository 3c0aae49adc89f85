package device

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/stance/stance/system/input"
)

const nobody = -1

// gamepad is one that is connected. One that is pulled out is forgotten, with all that it held.
type gamepad struct {
	id          ebiten.GamepadID
	owner       int
	now, before padState
}

type padState struct {
	buttons [ebiten.StandardGamepadButtonMax + 1]bool
	sticks  [2]input.Frame
}

func (s *padState) holds(c Control) bool {
	switch c.kind {
	case pad:
		return s.buttons[c.code]
	case leftStick, rightStick:
		return s.sticks[c.kind-leftStick].Has(directions[c.code])
	}
	return false
}

func (p *Players) updateGamepads(readings []padReading) {
	p.gamepads = slices.DeleteFunc(p.gamepads, func(g gamepad) bool {
		return !slices.ContainsFunc(readings, func(r padReading) bool { return r.id == g.id })
	})
	for _, r := range readings {
		if p.gamepad(r.id) == nil {
			p.gamepads = append(p.gamepads, gamepad{id: r.id, owner: nobody})
		}
		g := p.gamepad(r.id)
		user := g.owner
		if user == nobody {
			user = p.vacancy()
		}
		if user == nobody {
			g.now, g.before = padState{}, padState{}
			continue
		}
		g.before, g.now.buttons = g.now, r.buttons
		for i, s := range r.sticks {
			g.now.sticks[i] = s.direction(p.players[user].deadZone, g.before.sticks[i])
		}
		if g.now != (padState{}) {
			g.owner = user
		}
	}
}

func (p *Players) gamepad(id ebiten.GamepadID) *gamepad {
	for i := range p.gamepads {
		if p.gamepads[i].id == id {
			return &p.gamepads[i]
		}
	}
	return nil
}

// vacancy returns the player who gets the next gamepad that is used. One who is alone gets them all.
func (p *Players) vacancy() int {
	for i := range p.players {
		if _, has := p.Gamepad(i); !has || len(p.players) == 1 {
			return i
		}
	}
	return nobody
}

// Gamepad returns a player's gamepad, if they have one. A gamepad goes, when it is first pressed or
// pushed, to the first player who has none, and is theirs until it is pulled out. A single player
// has all that are used, and this returns the first.
func (p *Players) Gamepad(player int) (id ebiten.GamepadID, ok bool) {
	p.player(player)
	for _, g := range p.gamepads {
		if g.owner == player {
			return g.id, true
		}
	}
	return 0, false
}

// SetGamepad gives a player a gamepad. If another player had it, the two swap. It reports whether
// the gamepad was connected at the last Update, and changes nothing if not.
func (p *Players) SetGamepad(player int, id ebiten.GamepadID) bool {
	p.player(player)
	wanted := p.gamepad(id)
	if wanted == nil {
		return false
	}
	giver := wanted.owner
	for i := range p.gamepads {
		if p.gamepads[i].owner == player {
			p.gamepads[i].owner = giver
		}
	}
	wanted.owner = player
	return true
}

// UsesGamepad reports whether the last thing that a player held was on a gamepad, for a game's prompts.
func (p *Players) UsesGamepad(player int) bool { return p.player(player).usesGamepad }
