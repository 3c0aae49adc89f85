package layout

import (
	"math"

	"github.com/stance/stance/internal/geom"
)

const (
	bucketSize = 160
	maxBuckets = 1024 // a rectangle over more buckets than this is compared one by one
)

// index finds the rectangles near another without looking at them all.
type index struct {
	rects   []geom.Rect
	buckets map[cell][]int32
	large   []int32
}

func bucketsOf(r geom.Rect) (lo, hi cell, few bool) {
	at := func(v float64) int { return int(math.Floor(v / bucketSize)) }
	lo, hi = cell{at(r.X), at(r.Y)}, cell{at(r.X + r.W), at(r.Y + r.H)}
	return lo, hi, (hi.col-lo.col+1)*(hi.row-lo.row+1) <= maxBuckets
}

func (x *index) add(r geom.Rect) {
	id := int32(len(x.rects))
	x.rects = append(x.rects, r)
	lo, hi, few := bucketsOf(r)
	if !few {
		x.large = append(x.large, id)
		return
	}
	if x.buckets == nil {
		x.buckets = map[cell][]int32{}
	}
	for row := lo.row; row <= hi.row; row++ {
		for col := lo.col; col <= hi.col; col++ {
			x.buckets[cell{col, row}] = append(x.buckets[cell{col, row}], id)
		}
	}
}

// each calls visit, perhaps more than once, with the number of each rectangle that overlaps r.
// It stops and returns false when visit does.
func (x *index) each(r geom.Rect, visit func(int) bool) bool {
	try := func(ids []int32) bool {
		for _, id := range ids {
			if x.rects[id].Overlaps(r) && !visit(int(id)) {
				return false
			}
		}
		return true
	}
	lo, hi, few := bucketsOf(r)
	if !few {
		for id, other := range x.rects {
			if other.Overlaps(r) && !visit(id) {
				return false
			}
		}
		return true
	}
	for row := lo.row; row <= hi.row; row++ {
		for col := lo.col; col <= hi.col; col++ {
			if !try(x.buckets[cell{col, row}]) {
				return false
			}
		}
	}
	return try(x.large)
}

func (x *index) free(r geom.Rect) bool { return x.each(r, func(int) bool { return false }) }
