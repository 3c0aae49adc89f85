package layout

import (
	"math"

	"github.com/stance/stance/internal/geom"
)

const (
	aspect      = 1.6 // of the room that a chart is usually shown in
	rowGap      = 56  // between rows that an arrow joins
	bareGap     = 20  // between stacked boxes; twice that between other rows and columns
	maxStacked  = 8   // boxes with no links between them, such as regions, are stacked up to this many
	labelMargin = 40  // the length of an arrow that its label leaves in sight
)

// cell is a place in a table.
type cell struct{ col, row int }

// pair is all the links between two boxes of a table.
type pair struct {
	a, b  int
	count int
	width float64 // of the widest label
}

// table puts sibling boxes in rows and columns, each as large as its largest box.
type table struct {
	boxes      []*Box
	sizes      []geom.Point
	pairs      []pair
	cells      []cell
	cols, rows int
}

// tabulate places boxes in a table whose top left corner is origin.
func tabulate(boxes []*Box, ties []tie, origin geom.Point, effort float64) {
	if len(boxes) == 0 {
		return
	}
	t := &table{boxes: boxes, cells: make([]cell, len(boxes))}
	index := make(map[*Box]int, len(boxes))
	for i, b := range boxes {
		index[b] = i
		t.sizes = append(t.sizes, geom.Pt(b.footprint().W, b.footprint().H))
	}
	known := map[[2]int]int{}
	for _, k := range ties {
		a, okA := index[k.a]
		b, okB := index[k.b]
		if !okA || !okB {
			continue
		}
		key := [2]int{min(a, b), max(a, b)}
		if _, ok := known[key]; !ok {
			known[key], t.pairs = len(t.pairs), append(t.pairs, pair{a: a, b: b})
		}
		p := &t.pairs[known[key]]
		p.count, p.width = p.count+1, max(p.width, k.width)
	}
	if len(t.pairs) == 0 && len(boxes) <= maxStacked {
		stack(boxes, origin)
		return
	}
	t.seed()
	t.improve(effort)
	t.place(origin)
}

// seed fills the table to and fro in the boxes' own order, so that a chain of states stays unbroken.
func (t *table) seed() {
	var sum geom.Point
	for _, s := range t.sizes {
		sum = sum.Add(s).Add(geom.Pt(rowGap, rowGap))
	}
	n := len(t.boxes)
	t.cols = max(1, min(n, int(math.Round(math.Sqrt(float64(n)*aspect*sum.Y/sum.X)))))
	t.rows = (n + t.cols - 1) / t.cols
	for i := range t.cells {
		c := cell{i % t.cols, i / t.cols}
		if c.row%2 == 1 && len(t.pairs) > 0 {
			c.col = t.cols - 1 - c.col
		}
		t.cells[i] = c
	}
}

// place sizes the rows, the columns and the gaps that labels need, and sets each box's position.
func (t *table) place(origin geom.Point) {
	width, height, above := make([]float64, t.cols), make([]float64, t.rows), make([]float64, t.rows)
	for i, b := range t.boxes {
		c := t.cells[i]
		width[c.col] = max(width[c.col], t.sizes[i].X)
		height[c.row], above[c.row] = max(height[c.row], b.Rect.H), max(above[c.row], b.above)
	}
	right, below := make([]float64, t.cols), make([]float64, t.rows)
	for _, p := range t.pairs {
		a, b := t.cells[p.a], t.cells[p.b]
		col, row := min(a.col, b.col), min(a.row, b.row)
		if a.col != b.col {
			right[col] = max(right[col], p.width+labelMargin)
		}
		if a.row != b.row {
			below[row] = max(below[row], rowGap+float64(min(p.count, 4)-1)*labelHeight)
		}
	}
	xs, ys := offsets(origin.X, width, nil, right), offsets(origin.Y, height, above, below)
	for i, b := range t.boxes {
		c := t.cells[i]
		b.at = geom.Pt(math.Round(xs[c.col]+(width[c.col]-b.Rect.W)/2), math.Round(ys[c.row]+(height[c.row]-b.Rect.H)/2))
	}
}

// offsets returns where each row or column starts. Empty ones take no room.
func offsets(start float64, sizes, before, after []float64) []float64 {
	starts := make([]float64, len(sizes))
	for i, size := range sizes {
		if size == 0 {
			continue
		}
		if before != nil {
			start += before[i]
		}
		starts[i] = start
		start += size + max(after[i], 2*bareGap)
	}
	return starts
}
