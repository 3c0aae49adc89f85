package anim

import (
	"math/bits"
	"time"
)

// Clip time is counted in flicks, in which a millisecond and a tick at every
// common rate are whole numbers.
const (
	second   = 705_600_000
	fadeTick = second / 60
	forever  = 1 << 60
)

// scale returns n*num/den for operands that are not negative, rounded up and
// at most forever.
func scale(n, num, den int64) int64 {
	hi, lo := bits.Mul64(uint64(n), uint64(num))
	if hi >= uint64(den) {
		return forever
	}
	q, r := bits.Div64(hi, lo, uint64(den))
	if q >= forever {
		return forever
	}
	return int64(q + min(r, 1))
}

// length is how long a frame lasts. It rounds down and elapsed time rounds up,
// so that a Duration's lost fraction of a nanosecond never costs a tick.
func length(d time.Duration) int64 {
	return max(1, int64(d)*(second/100_000)/(int64(time.Second)/100_000))
}
