// Package anim plays the clips of a sheet. It counts time in whole numbers and
// draws nothing.
package anim

import (
	"fmt"
	"math"

	"github.com/yohamta/donburi"
)

// Limits of Options.
const (
	MaxSpeed = 1_000_000
	MaxBlend = 1_000_000
)

// Mode says what a clip does at its end.
type Mode uint8

// The modes.
const (
	AsSheet Mode = iota // what the clip's repeat count says
	Loop
	Once
)

// Options say how to play a clip. The zero value plays it as its sheet says.
type Options struct {
	// Speed multiplies time, and plays backwards when negative. Zero means 1.
	Speed float64
	// Still holds the starting frame: it is a speed that really is zero.
	Still bool
	// FromEnd starts on the last frame, as a negative Speed always does.
	FromEnd bool
	Mode    Mode
	// Blend is the ticks of cross-fade if HasBlend; else the sprite's default holds.
	Blend    int
	HasBlend bool
	// Travel reaches the clip along the sheet's links.
	Travel bool
	// Resume has a state go on with its clip after a Pop or a history.
	Resume bool
	// ByAge keeps the clip's time one tick behind its state's age.
	ByAge bool
	// Loan is the state's own sheet, or nil.
	Loan *Loan
	// Sprite is the component that plays the clip, or nil for the usual one.
	Sprite donburi.IComponentType
}

// Check reports options that cannot be played.
func (o Options) Check() error {
	switch {
	case math.IsNaN(o.Speed) || math.Abs(o.Speed) > MaxSpeed:
		return fmt.Errorf("clip speed %v is not between -%d and %d", o.Speed, MaxSpeed, MaxSpeed)
	case o.Blend < 0 || o.Blend > MaxBlend:
		return fmt.Errorf("blend of %d ticks is not between 0 and %d", o.Blend, MaxBlend)
	case o.Mode > Once:
		return fmt.Errorf("unknown clip mode %d", o.Mode)
	case o.Loan != nil && (o.Loan.Sheet == nil || o.Loan.Sheet.clips == nil):
		return ErrNoSheet
	}
	return nil
}

// manner is what a player keeps of Options, in a third of the space.
type manner struct {
	speed        float64
	blendPlusOne int32 // 0 where the sprite's default holds
	mode         Mode
	still        bool
	fromEnd      bool
	travel       bool
}

func (m *manner) set(o *Options) {
	m.speed, m.mode, m.still, m.fromEnd, m.travel = o.Speed, o.Mode, o.Still, o.FromEnd, o.Travel
	m.blendPlusOne = 0
	if o.HasBlend {
		m.blendPlusOne = int32(o.Blend) + 1
	}
}

func (m *manner) loops(c *clip) bool { return m.mode == Loop || m.mode == AsSheet && c.Repeat == 0 }

func (m *manner) hasBlend() bool { return m.blendPlusOne > 0 }

func (m *manner) blend() int32 { return max(0, m.blendPlusOne-1) }

// rate is the flicks of clip time in one second.
func (m *manner) rate() int64 {
	switch {
	case m.still:
		return 0
	case m.speed == 0:
		return second
	}
	return int64(math.Ceil(math.Abs(m.speed) * second))
}
