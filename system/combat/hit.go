package combat

import (
	"fmt"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/math"

	"github.com/stance/stance/component"
)

// Hit is a blow that has landed, and the payload of this package's events. It says how things
// stood when the frame's hits were found: by the time that it is told, the attacker may itself
// have been hit or removed.
type Hit struct {
	// Attacker has the hitbox, and Victim the hurtbox.
	Attacker, Victim donburi.Entity
	// Owner is the attacker's owner, or else the attacker: whom to give the points.
	Owner donburi.Entity
	// Hitbox and Hurtbox are in the world. Of several that overlap, they are the first in their sheets.
	Hitbox, Hurtbox component.NamedSlice
	// Facing is -1 if the hitbox is mirrored, and otherwise 1. Multiply a knockback by it.
	Facing float64
	// State is the id of the attacking state, or "" for an attacker with none.
	State string
	// Meta is that state's, with what it inherits from its ancestors.
	Meta Meta
	// Hitstop is for how many frames both have been frozen.
	Hitstop int
	// Blocked is true if the victim blocked. That is not yet known in the victim's own event.
	Blocked bool
}

// Point returns the middle of where the two boxes overlap, which is where a spark belongs.
func (h Hit) Point() math.Vec2 {
	a, b := h.Hitbox, h.Hurtbox
	return math.NewVec2(
		(max(a.Min.X, b.Min.X)+min(a.Max.X, b.Max.X))/2,
		(max(a.Min.Y, b.Min.Y)+min(a.Max.Y, b.Max.Y))/2)
}

// String describes the hit for a log, as in "jab: hitbox on hurtbox".
func (h Hit) String() string {
	boxes := fmt.Sprintf("%s on %s", h.Hitbox.Name, h.Hurtbox.Name)
	if h.State == "" {
		return boxes
	}
	return h.State + ": " + boxes
}
