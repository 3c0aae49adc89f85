package device

import (
	"fmt"
	"maps"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/stance/stance/system/input"
)

// Bindings gives one player's controls for "up", "down", "left", "right" and each button, by its name.
// Any one of a name's controls holds it, and a control under two names holds both.
type Bindings map[string][]Control

// WithGamepadDirections returns a copy in which the directional pad and the left stick steer too.
func (b Bindings) WithGamepadDirections() Bindings {
	next := Bindings{}
	maps.Copy(next, b)
	for direction, button := range map[input.Frame]ebiten.StandardGamepadButton{
		input.Up: ebiten.StandardGamepadButtonLeftTop, input.Down: ebiten.StandardGamepadButtonLeftBottom,
		input.Left: ebiten.StandardGamepadButtonLeftLeft, input.Right: ebiten.StandardGamepadButtonLeftRight,
	} {
		stick := LeftStick(direction)
		next[stick.name()] = slices.Concat(b[stick.name()], []Control{Pad(button), stick})
	}
	return next
}

// Bindings returns a copy of a player's bindings, with every name.
func (p *Players) Bindings(player int) Bindings {
	b := Bindings{}
	for i, controls := range p.player(player).controls {
		b[p.names[i]] = slices.Clone(controls)
	}
	return b
}

// SetBindings replaces all of a player's bindings. It returns an error, and changes nothing, for a
// name or a control that does not exist.
func (p *Players) SetBindings(player int, b Bindings) error {
	controls := make([][]Control, len(p.names))
	for _, name := range slices.Sorted(maps.Keys(b)) {
		i := slices.Index(p.names, name)
		if i < 0 {
			return fmt.Errorf("device: player %d: %w", player, p.errNoName(name))
		}
		if bad := slices.IndexFunc(b[name], func(c Control) bool { return c.name() == "" }); bad >= 0 {
			return fmt.Errorf("device: player %d: control %d of %q is no key, button or single direction of a stick", player, bad, name)
		}
		controls[i] = slices.Clone(b[name])
	}
	p.player(player).controls = controls
	return nil
}

func (p *Players) errNoName(name string) error {
	return fmt.Errorf("there is no direction or button %.40q; the names are %q", name, p.names)
}

// Bind is what a screen of options does with the control that a player has pressed. It takes the place
// of the name's others on its device, keyboard or gamepad. A name that had it gets those in exchange, so
// two keys swap; a key is also taken from the other players.
func (p *Players) Bind(player int, name string, c Control) error {
	b := p.Bindings(player)
	var replaced []Control
	b[name] = slices.DeleteFunc(b[name], func(old Control) bool {
		if old.IsKey() == c.IsKey() && old != c {
			replaced = append(replaced, old)
		}
		return old.IsKey() == c.IsKey()
	})
	b[name] = append(b[name], c)
	if err := p.SetBindings(player, b); err != nil {
		return err
	}
	for other := range p.players {
		for i, controls := range p.players[other].controls {
			isRival := other == player && p.names[i] != name || other != player && c.IsKey()
			if at := slices.Index(controls, c); at >= 0 && isRival {
				p.players[other].controls[i] = slices.Concat(controls[:at], replaced, controls[at+1:])
			}
		}
	}
	return nil
}

const defaultDeadZone = 0.35

// DeadZone returns how far a player's sticks must be pushed to count, from 0 to 1. The default is 0.35.
func (p *Players) DeadZone(player int) float64 { return p.player(player).deadZone }

// SetDeadZone changes that. It returns an error for a value that is not from 0 to 0.95.
func (p *Players) SetDeadZone(player int, deadZone float64) error {
	if err := checkDeadZone(deadZone); err != nil {
		return fmt.Errorf("device: player %d: %w", player, err)
	}
	p.player(player).deadZone = deadZone
	return nil
}

func checkDeadZone(deadZone float64) error {
	if deadZone >= 0 && deadZone <= 0.95 {
		return nil
	}
	return fmt.Errorf("the dead zone is %v, not between 0 and 0.95", deadZone)
}
