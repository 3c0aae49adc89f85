package timers

import (
	"fmt"
	"math"
)

// Lane is a clock that many machines share.
type Lane struct {
	Now  uint32 // the ticks that it has completed
	Step uint32 // 1 during a pass that ticks this lane
}

// Reached reports whether a time has come.
func Reached(due, now uint32) bool { return int32(due-now) <= 0 }

// Age returns the ticks from one time to another. What is entered during a tick counts
// from the end of that tick, and has an age of 0 until then.
func Age(entered, now uint32) uint32 {
	if entered == now+1 {
		return 0
	}
	return now - entered
}

// Scale is a time scale in fixed point, so that it runs whole ticks with no drift.
type Scale int64

const (
	// Unit is a time scale of 1. Thousandths, and fractions up to sixteenths, divide it.
	Unit Scale = 18_018_000
	// MaxScale is the highest time scale.
	MaxScale = 1000
)

// ValidScale reports whether ScaleOf takes a number.
func ValidScale(scale float64) bool { return scale >= 0 && scale <= MaxScale }

// ScaleOf converts a time scale. It panics for one that is not valid.
func ScaleOf(scale float64) Scale {
	if !ValidScale(scale) {
		panic(fmt.Sprintf("stance: time scale %v is not between 0 and %d", scale, MaxScale))
	}
	return Scale(math.Round(scale * float64(Unit)))
}

// Float converts a time scale back.
func (s Scale) Float() float64 { return float64(s) / float64(Unit) }

// Spend adds a scale to what is left over from earlier frames, and takes the whole ticks out of that.
func Spend(credit *Scale, scale Scale) (ticks int) {
	*credit += scale
	ticks = int(*credit / Unit)
	*credit %= Unit
	return ticks
}

// Pace is how a machine's ticks differ from its lane's. The zero value keeps time with the lane.
type Pace struct {
	Paused bool
	Frozen int   // the ticks that are left to skip
	Extra  Scale // its time scale, less 1
	Credit Scale // towards its next tick
}

// KeepsTime reports whether the pace is the lane's own.
func (p *Pace) KeepsTime() bool { return !p.Paused && p.Frozen == 0 && p.Extra == 0 }

// IsHeld reports whether a pause or a freeze is on.
func (p *Pace) IsHeld() bool { return p.Paused || p.Frozen > 0 }

// Scale returns the time scale.
func (p Pace) Scale() Scale { return Unit + p.Extra }
