package device

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/stance/stance/system/input"
)

// Control is a key, a button of a gamepad, or a direction of one of its sticks. Controls can be
// compared with ==. The zero value is none.
type Control struct {
	kind kind
	code int // the key, the button, or the place in directions
}

type kind uint8

const (
	key kind = iota + 1
	pad
	leftStick
	rightStick
)

// Key returns the control of a key, which is a place on the keyboard whatever its layout.
func Key(k ebiten.Key) Control { return Control{key, int(k)} }

// Pad returns the control of a button, on gamepads that have Ebitengine's standard layout.
func Pad(b ebiten.StandardGamepadButton) Control { return Control{pad, int(b)} }

// LeftStick returns the control of pushing that stick to input.Up, Down, Left or Right, or to a diagonal beside it.
func LeftStick(direction input.Frame) Control {
	return Control{leftStick, slices.Index(directions, direction)}
}

// RightStick is [LeftStick] for the other stick.
func RightStick(direction input.Frame) Control {
	return Control{rightStick, slices.Index(directions, direction)}
}

// These names are stored in files, so they never change.
var (
	directions     = []input.Frame{input.Up, input.Down, input.Left, input.Right}
	directionNames = []string{"up", "down", "left", "right"}
	kindNames      = []string{key: "key", pad: "pad", leftStick: "leftStick", rightStick: "rightStick"}
	padNames       = []string{
		ebiten.StandardGamepadButtonRightBottom:      "RightBottom",
		ebiten.StandardGamepadButtonRightRight:       "RightRight",
		ebiten.StandardGamepadButtonRightLeft:        "RightLeft",
		ebiten.StandardGamepadButtonRightTop:         "RightTop",
		ebiten.StandardGamepadButtonFrontTopLeft:     "FrontTopLeft",
		ebiten.StandardGamepadButtonFrontTopRight:    "FrontTopRight",
		ebiten.StandardGamepadButtonFrontBottomLeft:  "FrontBottomLeft",
		ebiten.StandardGamepadButtonFrontBottomRight: "FrontBottomRight",
		ebiten.StandardGamepadButtonCenterLeft:       "CenterLeft",
		ebiten.StandardGamepadButtonCenterRight:      "CenterRight",
		ebiten.StandardGamepadButtonLeftStick:        "LeftStick",
		ebiten.StandardGamepadButtonRightStick:       "RightStick",
		ebiten.StandardGamepadButtonLeftTop:          "LeftTop",
		ebiten.StandardGamepadButtonLeftBottom:       "LeftBottom",
		ebiten.StandardGamepadButtonLeftLeft:         "LeftLeft",
		ebiten.StandardGamepadButtonLeftRight:        "LeftRight",
		ebiten.StandardGamepadButtonCenterCenter:     "CenterCenter",
	}
)

// codeNames returns the names of a kind that is not key.
func (k kind) codeNames() []string {
	if k == pad {
		return padNames
	}
	return directionNames
}

// name returns "" for a control that does not exist.
func (c Control) name() string {
	switch {
	case c.kind == key:
		return ebiten.Key(c.code).String()
	case c.kind == 0 || c.code < 0 || c.code >= len(c.kind.codeNames()):
		return ""
	}
	return c.kind.codeNames()[c.code]
}

// String returns the control as files have it, such as "key:Space", "pad:RightBottom" or
// "leftStick:up". It is "none" for one that does not exist.
func (c Control) String() string {
	if c.name() == "" {
		return "none"
	}
	return kindNames[c.kind] + ":" + c.name()
}

// IsKey reports whether the control is on the keyboard.
func (c Control) IsKey() bool { return c.kind == key }

func parseControl(text string) (Control, error) {
	prefix, name, _ := strings.Cut(text, ":")
	name = strings.TrimSpace(name)
	found := indexFold(kindNames, strings.TrimSpace(prefix))
	if found < int(key) {
		return Control{}, fmt.Errorf(`%.40q does not begin with "key:", "pad:", "leftStick:" or "rightStick:"`, text)
	}
	k := kind(found)
	if k == key {
		var named ebiten.Key
		if named.UnmarshalText([]byte(name)) != nil {
			return Control{}, fmt.Errorf(`there is no key %.40q; keys have Ebitengine's names, such as "A", "Space" and "ArrowUp"`, name)
		}
		return Key(named), nil
	}
	code := indexFold(k.codeNames(), name)
	if code < 0 {
		return Control{}, fmt.Errorf("%.40q is no control; after %q comes one of %s", text, kindNames[k]+":", strings.Join(k.codeNames(), ", "))
	}
	return Control{k, code}, nil
}

// indexFold looks for a name exactly, and then in any letter case.
func indexFold(names []string, name string) int {
	if i := slices.Index(names, name); i >= 0 {
		return i
	}
	return slices.IndexFunc(names, func(other string) bool { return strings.EqualFold(other, name) })
}
