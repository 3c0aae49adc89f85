package layout

import (
	"math"
	"math/rand/v2"
	"slices"
)

// What each flaw of a table costs, against 1 for an arrow one cell long.
const (
	costThrough  = 3.5 // an arrow passes over a box
	costCrossing = 2.5 // two arrows cross
	costStart    = 0.5 // for each cell between the start state and the top left corner
	costRoom     = 3.0 // for each cell's worth of extent
)

// improve moves boxes between cells by simulated annealing. Its work is bounded whatever the table's size;
// effort, at most 1, shares that bound out among the tables of a large chart.
func (t *table) improve(effort float64) {
	n, m := len(t.boxes), len(t.pairs)
	if m == 0 {
		return
	}
	steps := int(min(float64(500*n)*effort, 6e6*effort/float64(8*m+4*m*m/n+4*n)))
	if steps < 4*n {
		return
	}
	t.cols, t.rows = t.cols+1, t.rows+1
	owner := make([]int, t.cols*t.rows) // a box's index plus one
	for i, c := range t.cells {
		owner[c.row*t.cols+c.col] = i + 1
	}
	swap := func(a, b cell) {
		p, q := &owner[a.row*t.cols+a.col], &owner[b.row*t.cols+b.col]
		if *p, *q = *q, *p; *p > 0 {
			t.cells[*p-1] = a
		}
		if *q > 0 {
			t.cells[*q-1] = b
		}
	}
	random := rand.New(rand.NewPCG(uint64(n), uint64(m)))
	scratch := make([]float64, t.cols+t.rows)
	best, drift, bestDrift := slices.Clone(t.cells), 0.0, 0.0
	for step := range steps {
		i := random.IntN(n)
		from, to := t.cells[i], cell{random.IntN(t.cols), random.IntN(t.rows)}
		if n > 16 && step%4 > 0 { // in a large table, near moves are the likely gains
			to = cell{max(0, min(t.cols-1, from.col+random.IntN(5)-2)), max(0, min(t.rows-1, from.row+random.IntN(5)-2))}
		}
		j := owner[to.row*t.cols+to.col] - 1
		before := t.cost(i, j) + t.room(scratch)
		swap(from, to)
		change := t.cost(i, j) + t.room(scratch) - before
		heat := 2 * math.Pow(0.04, float64(step)/float64(steps))
		if change > 0 && random.Float64() >= math.Exp(-change/heat) {
			swap(from, to)
		} else if drift += change; drift < bestDrift-1e-6 {
			bestDrift = drift
			copy(best, t.cells)
		}
	}
	t.cells = best
}

// cost sums the flaws that involve box i or box j; j may be -1.
func (t *table) cost(i, j int) float64 {
	total := 0.0
	moved := [2]int{i, j}
	for _, k := range moved {
		if k >= 0 && t.boxes[k].Start {
			total += costStart * float64(t.cells[k].col+t.cells[k].row)
		}
		if k >= 0 && t.boxes[k].walled {
			total += costThrough * float64(t.cells[k].col)
		}
	}
	involved := func(p pair) bool { return p.a == i || p.a == j || p.b == i || p.b == j }
	for x, p := range t.pairs {
		a, b := t.cells[p.a], t.cells[p.b]
		if !involved(p) {
			for _, k := range moved {
				if k >= 0 && passes(a, b, t.cells[k]) {
					total += costThrough
				}
			}
			continue
		}
		dx, dy := float64(a.col-b.col), float64(a.row-b.row)
		length := math.Sqrt(dx*dx + dy*dy)
		total += length * (0.7 + 0.3*length) * (0.6 + 0.4*float64(min(p.count, 3)))
		if p.count > 1 && dy != 0 { // labels stack more easily than they stand side by side
			total += 0.4 + p.width/100
		}
		for _, c := range t.cells {
			if passes(a, b, c) {
				total += costThrough
			}
		}
		for y, q := range t.pairs {
			if (y > x || !involved(q)) && crosses(a, b, t.cells[q.a], t.cells[q.b]) {
				total += costCrossing
			}
		}
	}
	return total
}

// room is the cost of the table's extent. It favours the shape of a screen, and large boxes sharing rows and columns.
func (t *table) room(scratch []float64) float64 {
	clear(scratch)
	widths, heights := scratch[:t.cols], scratch[t.cols:]
	var w, h, unit float64
	for i, c := range t.cells {
		x, y := t.sizes[i].X+2*rowGap, t.sizes[i].Y+rowGap
		w, h, unit = w+max(0, x-widths[c.col]), h+max(0, y-heights[c.row]), unit+min((x+y)/2, 170)
		widths[c.col], heights[c.row] = max(widths[c.col], x), max(heights[c.row], y)
	}
	return costRoom * extent(w, h) * float64(len(t.cells)) / unit
}

// side is positive or negative as c lies to one side of the line from a to b or the other.
func side(a, b, c cell) int { return (b.col-a.col)*(c.row-a.row) - (b.row-a.row)*(c.col-a.col) }

func crosses(a, b, c, d cell) bool {
	return side(a, b, c)*side(a, b, d) < 0 && side(c, d, a)*side(c, d, b) < 0
}

// passes reports whether an arrow from a to b would run over a box in c.
func passes(a, b, c cell) bool {
	dx, dy := b.col-a.col, b.row-a.row
	along, length, off := (c.col-a.col)*dx+(c.row-a.row)*dy, dx*dx+dy*dy, side(a, b, c)
	return along > 0 && along < length && 7*off*off < length
}

// extent grows as a picture of that size must shrink to fit a screen, and a little with its waste.
func extent(w, h float64) float64 { return max(w/aspect, h) + (w/aspect+h)/4 }
