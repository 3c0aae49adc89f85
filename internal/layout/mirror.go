package layout

import (
	"slices"

	"github.com/stance/stance/internal/geom"
)

// mirror flips the children of a parent, across or upside down, where that shortens the arrows that leave it.
// Tables are made from the inside out, so they could not know where those arrows would go.
func (l *Layout) mirror() {
	for range 2 {
		for _, parent := range l.Boxes {
			if len(parent.ties) == 0 || slices.ContainsFunc(parent.Kids, func(b *Box) bool { return b.At != nil }) {
				continue
			}
			var leaving []*Arrow
			for _, a := range l.Arrows {
				if a.to != nil && parent.Holds(a.from) != parent.Holds(a.to) && !a.from.Holds(a.to) && !a.to.Holds(a.from) {
					leaving = append(leaving, a)
				}
			}
			for _, across := range []bool{true, false} {
				before := length(leaving)
				if parent.flip(across); length(leaving) >= before-1 {
					parent.flip(across)
				}
			}
		}
	}
}

// flip mirrors the children's places. A second flip undoes it.
func (b *Box) flip(across bool) {
	var room geom.Rect
	for _, kid := range b.Kids {
		room = room.Union(kid.footprint())
	}
	for _, kid := range b.Kids {
		shift := room.Center().Sub(kid.footprint().Center()).Mul(2)
		if !across {
			kid.at.Y += shift.Y
		} else if b.lead == 0 { // or they would leave the border that their arrows come from
			kid.at.X += shift.X
		}
	}
}

func length(arrows []*Arrow) (total float64) {
	center := func(b *Box) geom.Point {
		at := b.Rect.Center()
		for ; b != nil; b = b.Up {
			at = at.Add(b.at)
		}
		return at
	}
	for _, a := range arrows {
		total += center(a.from).Sub(center(a.to)).Len()
	}
	return total
}
