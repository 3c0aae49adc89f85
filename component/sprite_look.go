package component

import "fmt"

// SetVariant sets the sprite's facing, stance or weapon. With the variant "left",
// the name walk stands for the clip walk_left, WalkLeft or left-walk: the two
// joined in either order, ignoring case and separators. If the sheet has no such
// clip, a name stands for itself. The variant "" is none.
//
// The clip that is playing goes on from the same place in its new variant, or
// from the last frame of a shorter one, and no frame event is repeated. If the
// sheet has it neither in that variant nor alone, that is logged once and the
// old one plays on. Setting the same variant again costs next to nothing.
func (s *SpriteData) SetVariant(variant string) { s.player.SetVariant(variant) }

// Variant returns what [SpriteData.SetVariant] has set, at first "".
func (s *SpriteData) Variant() string { return s.player.Variant() }

// SetSheet gives the sprite another skin. It goes on from the same place in the
// new sheet's clip of the same name, with that sheet's slices and events, and
// keeps its variant and speed. A sheet that lacks the clip is refused, and leaves
// the sprite as it was.
func (s *SpriteData) SetSheet(sheet *Sheet) error {
	if err := s.player.SetSheet(sheet.inner()); err != nil {
		return fmt.Errorf("stance: sprite: %w", err)
	}
	return nil
}

// SetSpeed multiplies the pace of this clip and of later ones, on top of their
// own [Speed], until it is set again. 0 holds the frame. The factor is kept
// within a million either way, and NaN is ignored.
//
// A change of sign turns the clip round where it is, and one that does not loop
// is then done when it is back at its other end. While the factor is below 0,
// new clips play backwards from their ends.
func (s *SpriteData) SetSpeed(factor float64) { s.player.SetSpeed(factor) }

// Speed returns what [SpriteData.SetSpeed] has set, at first 1.
func (s *SpriteData) Speed() float64 { return s.player.Speed() }

// Seek goes to the start of a frame of the clip on show, counted as
// [SpriteData.ClipFrame] counts, or to the nearest frame that the clip has. That
// frame sends its events unless it was on show already; those in between do not.
// A clip that had ended plays on from there, and is done when it ends again.
func (s *SpriteData) Seek(frame int) { s.player.Seek(frame) }
