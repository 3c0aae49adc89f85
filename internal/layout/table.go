package layout

import (
	"math"
	"slices"

	"github.com/stance/stance/internal/geom"
)

const (
	aspect      = 1.6 // of the room that a chart is usually shown in
	rowGap      = 60  // between rows that an arrow joins
	bareGap     = 20  // between stacked boxes; twice that between other rows and columns
	maxStacked  = 8   // boxes with no links between them, such as regions, are stacked up to this many
	labelMargin = 50  // the length of an arrow that its label leaves in sight

)

// cell is a place in a table.
type cell struct{ col, row int }

func (c cell) point() geom.Point { return geom.Pt(float64(c.col), float64(c.row)) }

// table puts sibling boxes in rows and columns, each as large as its largest box.
type table struct {
	boxes      []*Box
	strands    []strand
	cells      []cell
	cols, rows int
}

// tabulate places some of b's children in a table whose top left corner is origin.
// It makes the table unless b has one.
func (b *Box) tabulate(boxes []*Box, origin geom.Point, plan plan) {
	if len(boxes) == 0 {
		return
	}
	if len(b.ties) == 0 && len(boxes) <= maxStacked && !slices.ContainsFunc(boxes, func(kid *Box) bool { return kid.degree > 0 }) {
		stack(boxes, origin)
		return
	}
	if b.table == nil {
		b.table = newTable(boxes, b.ties)
		b.table.improve(plan, hot)
	}
	b.table.place(origin)
}

func newTable(boxes []*Box, ties []tie) *table {
	index := make(map[*Box]int, len(boxes))
	for i, b := range boxes {
		index[b] = i
	}
	var found strands
	for _, k := range ties {
		a, okA := index[k.a]
		b, okB := index[k.b]
		if okA && okB {
			found.add(end{box: a}, end{box: b}, k.width)
		}
	}
	t := &table{boxes: boxes, strands: found.list, cells: make([]cell, len(boxes))}
	t.seed()
	return t
}

// seed fills the table to and fro in the boxes' own order, so that a chain of states stays unbroken.
func (t *table) seed() {
	var sum geom.Point
	for _, b := range t.boxes {
		sum = sum.Add(geom.Pt(b.footprint().W+rowGap, b.footprint().H+rowGap))
	}
	n := len(t.boxes)
	t.cols = max(1, min(n, int(math.Round(math.Sqrt(float64(n)*aspect*sum.Y/sum.X)))))
	t.rows = (n + t.cols - 1) / t.cols
	for i := range t.cells {
		c := cell{i % t.cols, i / t.cols}
		if c.row%2 == 1 && len(t.strands) > 0 {
			c.col = t.cols - 1 - c.col
		}
		t.cells[i] = c
	}
}

// compact takes the empty rows and columns out.
func (t *table) compact() {
	var cols, rows []int
	for _, c := range t.cells {
		cols, rows = append(cols, c.col), append(rows, c.row)
	}
	slices.Sort(cols)
	slices.Sort(rows)
	cols, rows = slices.Compact(cols), slices.Compact(rows)
	for i, c := range t.cells {
		t.cells[i].col, _ = slices.BinarySearch(cols, c.col)
		t.cells[i].row, _ = slices.BinarySearch(rows, c.row)
	}
	t.cols, t.rows = len(cols), len(rows)
}

// place sizes the rows and columns, and sets each box's position.
func (t *table) place(origin geom.Point) {
	t.compact()
	width, height, above := make([]float64, t.cols), make([]float64, t.rows), make([]float64, t.rows)
	for i, b := range t.boxes {
		c := t.cells[i]
		width[c.col] = max(width[c.col], b.footprint().W)
		height[c.row], above[c.row] = max(height[c.row], b.Rect.H), max(above[c.row], b.above)
	}
	right, below := t.gaps()
	xs, ys := offsets(origin.X, width, make([]float64, t.cols), right), offsets(origin.Y, height, above, below)
	for i, b := range t.boxes {
		c := t.cells[i]
		b.at = geom.Pt(onGrid(xs[c.col]+(width[c.col]-b.Rect.W)/2), onGrid(ys[c.row]+(height[c.row]-b.Rect.H)/2))
	}
}

// offsets returns where each row or column starts.
func offsets(start float64, sizes, before, after []float64) []float64 {
	starts := make([]float64, len(sizes))
	for i, size := range sizes {
		starts[i] = onGrid(start + before[i])
		start = starts[i] + size + after[i]
	}
	return starts
}
