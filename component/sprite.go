package component

import (
	"fmt"
	"image/color"
	"time"
	"unsafe"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/math"

	"github.com/stance/stance/internal/anim"
)

// Sprite is the component on which an entity's states play their clips.
//
// For a second sprite on one entity, declare another component type of
// [SpriteData] and name it with [OnSprite].
var Sprite = donburi.NewComponentType[SpriteData]().SetName("Sprite")

// SpriteData plays the clips of a sheet and says how to draw them. It is a plain
// value, so a copy is a full snapshot. The zero value has no sheet and shows
// nothing. It is not safe for use by several goroutines at once.
type SpriteData struct {
	player anim.Player // first: the engine knows a sprite by it

	// FlipX and FlipY mirror the picture and its slices. See [Frame.Pivot].
	FlipX, FlipY bool
	// Hidden stops the drawing. The clip still plays.
	Hidden bool
	// FollowParent ties the sprite to its entity's parent in the transform
	// hierarchy, as a sword is tied to a knight. It is mirrored with the parent's
	// [Sprite], place and all, and holds still while that is paused or frozen.
	FollowParent bool
	// Flash whitens the picture: 0 not at all, 1 to a silhouette.
	Flash float32
	// Layer orders the drawing: a higher layer covers a lower one.
	Layer int
	// Offset moves the picture and its slices away from the entity's position.
	// It is mirrored with a frame that has a pivot.
	Offset math.Vec2
	// Tint multiplies the picture's colours and opacity. Nil leaves them alone.
	Tint color.Color

	_ anim.Padding
}

// inner gives the sprite as package anim knows it. A test compares the layouts.
func (s *SpriteData) inner() *anim.Sprite { return (*anim.Sprite)(unsafe.Pointer(s)) }

// current returns the player, once it has caught up with a [Sheet.Replace].
func (s *SpriteData) current() *anim.Player {
	s.player.Refresh()
	return &s.player
}

// NewSprite returns a sprite that rests on the sheet's first frame until a clip
// is played. If the sheet has no clips, it loops all the frames.
func NewSprite(sheet *Sheet) SpriteData {
	return SpriteData{player: anim.NewPlayer(sheet.inner())}
}

// Play starts a clip from its beginning, even if it is playing already. The clip
// "" is all the sheet's frames. After an error the sprite is as it was.
func (s *SpriteData) Play(clip string, opts ...ClipOption) error {
	if err := s.player.Start(clip, clipOptions(opts)); err != nil {
		return fmt.Errorf("stance: sprite: %w", err)
	}
	return nil
}

// Advance moves the clip on by d, if d is above 0. The plugin advances the
// sprites of its world, so this is for others. A blend counts 60 ticks a second.
func (s *SpriteData) Advance(d time.Duration) { s.player.Advance(d) }

// Done reports whether the clip last asked for has played through. A looping
// clip is done after its first round, and stays so.
func (s *SpriteData) Done() bool { return s.player.Done() }

// IsAbandoned reports whether the clip is a state's that plays on without it, because no
// active state has a clip to take its place. Such a clip sends no frame events.
func (s *SpriteData) IsAbandoned() bool { return s.current().Origin() == anim.Abandoned }

// Frame returns the frame on show, as its sheet has it, or with no sheet the
// zero Frame.
func (s *SpriteData) Frame() Frame {
	if !s.current().Loaded() {
		return Frame{}
	}
	return Frame(*s.player.Frame())
}

// Clip returns the name of the clip on show, which during a travel is an
// in-between one, and with a variant has that in it. It is "" before any clip is played.
func (s *SpriteData) Clip() string {
	clip, _ := s.current().Showing()
	return clip
}

// ClipFrame returns the place of the frame on show in its clip's Frames, from 0.
func (s *SpriteData) ClipFrame() int {
	_, frame := s.current().Showing()
	return frame
}

// Sheet returns the sprite's sheet, or nil.
func (s *SpriteData) Sheet() *Sheet {
	if !s.current().Loaded() {
		return nil
	}
	return s.player.Sheet().Public.(*Sheet)
}

// SetBlend sets the ticks of cross-fade for clips played without [Blend], kept
// between 0 and a million. The default is 0: a cut.
func (s *SpriteData) SetBlend(ticks int) { s.player.SetBlend(ticks) }

// TakeEvents appends the events of the frames reached since the last call or
// Play, in order, for up to 4,096 frames. A machine takes the events of its
// sprites itself, so this is for a sprite without one.
func (s *SpriteData) TakeEvents(events []string) []string { return s.player.AppendEvents(events) }
