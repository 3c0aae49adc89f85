package world

import (
	"iter"
	"math/bits"
)

// bitset is a set of places in the roster.
type bitset []uint64

// put grows the set as it needs to. add and remove are for a place that was put before.
func (b *bitset) put(place uint32, member bool) {
	for int(place/64) >= len(*b) {
		*b = append(*b, 0)
	}
	if member {
		b.add(place)
	} else {
		b.remove(place)
	}
}

func (b bitset) add(place uint32) { b[place/64] |= 1 << (place % 64) }

func (b bitset) remove(place uint32) { b[place/64] &^= 1 << (place % 64) }

func (b bitset) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range b {
			for ; word != 0; word &= word - 1 {
				if !yield(i*64 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

// nextStretch returns the first members in a row, at most stretch of them, that lie at or
// after from and before end. The range is empty if there are none.
func (b bitset) nextStretch(from, end uint32) (first, after uint32) {
	for ; from < end; from = from&^63 + 64 {
		if word := b[from/64] >> (from % 64); word != 0 {
			gap := uint32(bits.TrailingZeros64(word))
			length := uint32(bits.TrailingZeros64(^(word >> gap) | 1<<stretch))
			return from + gap, min(from+gap+length, end)
		}
	}
	return end, end
}
