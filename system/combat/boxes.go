package combat

import (
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/math"

	"github.com/stance/stance/component"
)

// Boxes gives a [Fighter] boxes that come from no sheet, as for spikes, a blast or a crate.
// They count beside those of its sprites, if it has any.
var Boxes = donburi.NewComponentType[BoxesData]().SetName("combat.Boxes")

// BoxesData is boxes about an entity's position. They are moved and scaled by its transform,
// and not rotated. With no transform they are in the world.
type BoxesData struct {
	// Hit are the hitboxes, and Hurt the hurtboxes.
	Hit, Hurt []Box
	// FlipX mirrors them about the position.
	FlipX bool
}

// Box is a rectangle of [BoxesData]. An empty one touches nothing.
type Box struct {
	// Name is for a [Hit] to show. It may be "".
	Name string
	// X and Y are the top left corner.
	X, Y          float64
	Width, Height float64
}

// Kind is a sort of box.
type Kind uint8

// The kinds.
const (
	Hitbox  Kind = iota // deals blows; a slice whose name begins with "hit", in any letter case
	Hurtbox             // takes them; a slice whose name begins with "hurt"
)

var prefixes = [...]string{Hitbox: "hit", Hurtbox: "hurt"}

// AppendBoxes appends an entity's boxes of one kind, as they are in the world now. They are the slices
// of the frames that its sprites show, and its [Boxes]. A clip that plays on after its state has
// left has no hitboxes. It allocates nothing if dst has room.
func AppendBoxes(dst []component.NamedSlice, e *donburi.Entry, kind Kind) []component.NamedSlice {
	var room [4]donburi.IComponentType
	for _, c := range appendBoxComponents(room[:0], e.Archetype().ComponentTypes()) {
		dst, _ = appendBoxesOf(dst, e, c, kind)
	}
	return dst
}

// IsInvulnerable reports whether a state of the entity has [TagInvulnerable].
func IsInvulnerable(e *donburi.Entry) bool { return hasTag(e, TagInvulnerable) }

// appendBoxesOf is AppendBoxes for one of appendBoxComponents, whose value it returns if that is a sprite.
func appendBoxesOf(dst []component.NamedSlice, e *donburi.Entry, c donburi.IComponentType, kind Kind) ([]component.NamedSlice, *component.SpriteData) {
	if sprites, isSprite := c.(*donburi.ComponentType[component.SpriteData]); isSprite {
		sprite := sprites.Get(e)
		if kind == Hitbox && sprite.IsAbandoned() { // the attack is over, though its picture plays on
			return dst, sprite
		}
		return sprite.AppendSlicesWithPrefix(dst, e, prefixes[kind]), sprite
	}
	return Boxes.Get(e).appendPlaced(dst, e, kind), nil
}

func (b *BoxesData) appendPlaced(dst []component.NamedSlice, e *donburi.Entry, kind Kind) []component.NamedSlice {
	boxes := b.Hit
	if kind == Hurtbox {
		boxes = b.Hurt
	}
	if len(boxes) == 0 {
		return dst
	}
	at, scale := placeOf(e)
	if b.FlipX {
		scale.X = -scale.X
	}
	for _, box := range boxes {
		if box.Width > 0 && box.Height > 0 {
			left, right := span(at.X, scale.X, box.X, box.Width)
			top, bottom := span(at.Y, scale.Y, box.Y, box.Height)
			dst = append(dst, component.NamedSlice{Name: box.Name, Slice: component.Slice{
				Min: math.NewVec2(left, top), Max: math.NewVec2(right, bottom),
				Pivot: math.NewVec2((left+right)/2, (top+bottom)/2),
			}})
		}
	}
	return dst
}

// span places a box along one axis.
func span(origin, scale, start, length float64) (low, high float64) {
	// The conversions keep a processor from fusing these steps, which would part it from its peers.
	low, high = origin+float64(scale*start), origin+float64(scale*(start+length))
	if scale < 0 {
		return high, low
	}
	return low, high
}
