package component

import (
	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/anim"
)

// ClipOption changes how a clip is played. Of two that disagree, the later wins.
// The zero value changes nothing.
type ClipOption struct {
	kind   clipOptionKind
	speed  float64
	ticks  int
	sprite donburi.IComponentType
	sheet  *Sheet
}

type clipOptionKind uint8

const (
	clipSpeed clipOptionKind = iota + 1
	clipFromEnd
	clipLoop
	clipOnce
	clipBlend
	clipTravel
	clipSprite
	clipResume
	clipByAge
	clipSheet
)

// Speed multiplies the clip's pace, by at most a million. The default is 1.
// A negative speed plays backwards from the end, and 0 holds the starting frame.
func Speed(factor float64) ClipOption { return ClipOption{kind: clipSpeed, speed: factor} }

// FromEnd starts the clip on its last frame. With [Once] it suits a door that
// is open already.
func FromEnd() ClipOption { return ClipOption{kind: clipFromEnd} }

// Loop repeats the clip for ever, whatever its sheet says.
func Loop() ClipOption { return ClipOption{kind: clipLoop} }

// Once makes a looping clip stop on its last frame; a ping-pong goes there and
// back. A clip with a repeat count keeps it.
func Once() ClipOption { return ClipOption{kind: clipOnce} }

// Blend cross-fades from the frame on show to the clip over some ticks, at most
// a million. The default is the sprite's: see [SpriteData.SetBlend].
func Blend(ticks int) ClipOption { return ClipOption{kind: clipBlend, ticks: ticks} }

// Travel reaches the clip along the fewest of the sheet's links, and jumps to it
// if there is no path. In-between clips play as the sheet says; of the other
// options, only [Blend] applies to them. See [Sheet.AddLink].
func Travel() ClipOption { return ClipOption{kind: clipTravel} }

// OnSprite makes a state play its clip on another sprite of the entity than
// [Sprite]. [SpriteData.Play] ignores it.
func OnSprite(sprite *donburi.ComponentType[SpriteData]) ClipOption {
	if sprite == nil || sprite == Sprite {
		return ClipOption{kind: clipSprite}
	}
	return ClipOption{kind: clipSprite, sprite: sprite}
}

// Resume has a state go on with its clip from where it was, when [Machine.Pop] or
// a history brings the state back, or when it gets its sprite back from another
// state. Any other entry starts the clip anew. [SpriteData.Play] ignores it.
func Resume() ClipOption { return ClipOption{kind: clipResume} }

// ByAge ties a clip to its state's age, for frame data that must be exact: when
// the age is n, the clip is in its nth tick, however the state was entered. The
// first picture also shows while the age is 0. [SpriteData.Play] ignores it.
func ByAge() ClipOption { return ClipOption{kind: clipByAge} }

// FromSheet has a state take its clip from a sheet of its own, or play all of
// that if it has no clips. The sprite goes back to its own sheet with the next
// clip, and needs none if all its states have one. No [Blend] or [Travel] leads
// from one sheet to another. [SpriteData.Play] ignores it.
func FromSheet(sheet *Sheet) ClipOption { return ClipOption{kind: clipSheet, sheet: sheet} }

func clipOptions(opts []ClipOption) anim.Options {
	var o anim.Options
	for _, opt := range opts {
		switch opt.kind {
		case clipSpeed:
			o.Speed, o.Still = opt.speed, opt.speed == 0
		case clipFromEnd:
			o.FromEnd = true
		case clipLoop:
			o.Mode = anim.Loop
		case clipOnce:
			o.Mode = anim.Once
		case clipBlend:
			o.Blend, o.HasBlend = opt.ticks, true
		case clipTravel:
			o.Travel = true
		case clipSprite:
			o.Sprite = opt.sprite
		case clipResume:
			o.Resume = true
		case clipByAge:
			o.ByAge = true
		case clipSheet:
			o.Loan = &anim.Loan{Sheet: opt.sheet.inner()}
		}
	}
	return o
}
