package combat

import (
	"math"
	"slices"
)

// This file is the broad phase. It halves the hurtboxes by place again and again, and takes into
// each half only the hitboxes that touch its bounds. Unlike a grid it needs no cell size, so
// bullets, a boss and a box far from all others may share a world. Nothing is kept between frames.

// fewBoxes is how many of either kind are cheaper to compare with all the others than to split.
const fewBoxes = 6

// rect is a box that is not empty, with its place in the list of its kind.
type rect struct {
	left, top, right, bottom float64
	index                    uint32
	team                     Team
}

// hostility says whether one team can hit another. The broad phase asks it, since in a crowd most
// overlaps are between friends, and keeping and sorting those would take most of the time.
type hostility func(attacker, victim Team) bool

func differentTeams(attacker, victim Team) bool { return attacker == 0 || attacker != victim }

func (a *rect) overlaps(b *rect) bool {
	return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom
}

// pair is the indices of a hitbox and a hurtbox, which sorts by the first and then the second.
type pair uint64

func pairOf(hit, hurt *rect) pair { return pair(hit.index)<<32 | pair(hurt.index) }

func (p pair) indices() (hit, hurt uint32) { return uint32(p >> 32), uint32(p) }

// overlaps returns the hostile pairs that overlap, in the order of two nested loops and in the memory of
// buffer. It shuffles both lists.
func overlaps(buffer []pair, hits, hurts []rect, hostile hostility) []pair {
	pairs := appendOverlaps(buffer[:0], hits, hurts, hostile)
	slices.Sort(pairs)
	return pairs
}

func appendOverlaps(pairs []pair, hits, hurts []rect, hostile hostility) []pair {
	if len(hits) <= fewBoxes || len(hurts) <= fewBoxes {
		return appendAllPairs(pairs, hits, hurts, hostile)
	}
	bounds, middles := measure(hurts)
	hits = hits[:keepTouching(hits, &bounds)]
	half := split(hurts, &middles)
	// Each hurtbox is in one half, so no pair is found twice.
	pairs = appendOverlaps(pairs, hits, hurts[:half], hostile)
	return appendOverlaps(pairs, hits, hurts[half:], hostile)
}

func appendAllPairs(pairs []pair, hits, hurts []rect, hostile hostility) []pair {
	for i := range hits {
		for j := range hurts {
			if hits[i].overlaps(&hurts[j]) && hostile(hits[i].team, hurts[j].team) {
				pairs = append(pairs, pairOf(&hits[i], &hurts[j]))
			}
		}
	}
	return pairs
}

// measure returns the bounds of some boxes, and those of their middles, doubled.
func measure(boxes []rect) (bounds, middles rect) {
	bounds = rect{left: math.Inf(1), top: math.Inf(1), right: math.Inf(-1), bottom: math.Inf(-1)}
	middles = bounds
	for i := range boxes {
		b := &boxes[i]
		x, y := b.left+b.right, b.top+b.bottom
		bounds.grow(b.left, b.top, b.right, b.bottom)
		middles.grow(x, y, x, y)
	}
	return bounds, middles
}

// grow compares by hand, since min and max would let one NaN spoil the bounds.
func (a *rect) grow(left, top, right, bottom float64) {
	if left < a.left {
		a.left = left
	}
	if top < a.top {
		a.top = top
	}
	if right > a.right {
		a.right = right
	}
	if bottom > a.bottom {
		a.bottom = bottom
	}
}

// keepTouching moves the boxes that overlap bounds to the front, and returns their number.
func keepTouching(boxes []rect, bounds *rect) int {
	return partition(boxes, func(b *rect) bool { return b.overlaps(bounds) })
}

// split parts the boxes across the longer side of their middles, and returns where the second part begins.
func split(boxes []rect, middles *rect) int {
	var first int
	if middles.right-middles.left > middles.bottom-middles.top {
		x := (middles.left + middles.right) / 2
		first = partition(boxes, func(b *rect) bool { return b.left+b.right < x })
	} else {
		y := (middles.top + middles.bottom) / 2
		first = partition(boxes, func(b *rect) bool { return b.top+b.bottom < y })
	}
	if first == 0 || first == len(boxes) { // they are all in one place
		return len(boxes) / 2
	}
	return first
}

func partition(boxes []rect, inFront func(*rect) bool) (count int) {
	for i := range boxes {
		if inFront(&boxes[i]) {
			boxes[i], boxes[count] = boxes[count], boxes[i]
			count++
		}
	}
	return count
}
