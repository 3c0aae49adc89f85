package layout

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/stance/stance/internal/geom"
)

// The heat is how much worse a move may make a table, and still have a fair chance.
const (
	hot  = 4.0  // at first, for a new table
	warm = 3.0  // at first, for one that has been improved before
	cold = 0.25 // at last
)

const (
	movesPerBox  = 120
	workPerTable = 8e6 // in tests of one strand against another, or against a box
)

// annealer moves a table's boxes between its cells.
type annealer struct {
	*table
	owner   []int        // of each cell: a box's index plus one
	sizes   []geom.Point // of each box, with its share of the gaps
	lines   []line       // where each strand now runs
	of      [][]int      // the strands of each box
	scratch []float64
}

// improve lowers the table's cost by simulated annealing. Its work is bounded whatever the table's size.
func (t *table) improve(p plan, heat float64) {
	n, m := len(t.boxes), len(t.strands)
	if m == 0 || n == 1 {
		return
	}
	workPerMove := float64(8*m + 4*m*m/n + 4*n)
	steps := int(p.effort * min(movesPerBox*float64(n), workPerTable/workPerMove))
	if steps < 4*n {
		return
	}
	t.cols, t.rows = t.cols+1, t.rows+1
	a := newAnnealer(t)
	random := rand.New(rand.NewPCG(uint64(n)+p.seed<<32, uint64(m)))
	cooling := math.Pow(cold/heat, 1/float64(steps))
	best, drift, bestDrift, room := slices.Clone(t.cells), 0.0, 0.0, a.room()
	for step := range steps {
		heat *= cooling
		i := random.IntN(n)
		from, to := t.cells[i], cell{random.IntN(t.cols), random.IntN(t.rows)}
		if n > 16 && step%4 > 0 { // in a large table, the likely gains are near a box or near its neighbours
			to = a.near(i, random)
		}
		if to == from {
			continue
		}
		j := a.owner[to.row*t.cols+to.col] - 1
		before, tolerated := a.cost(i, j, math.Inf(1))+room, heat*random.ExpFloat64()
		a.swap(from, to)
		newRoom := a.room()
		change := a.cost(i, j, before+tolerated-newRoom) + newRoom - before
		if change > tolerated {
			a.swap(from, to)
			continue
		}
		drift, room = drift+change, newRoom
		if drift < bestDrift-1e-6 {
			bestDrift = drift
			copy(best, t.cells)
		}
	}
	t.cells = best
}

func newAnnealer(t *table) *annealer {
	a := &annealer{
		table: t, owner: make([]int, t.cols*t.rows), scratch: make([]float64, t.cols+t.rows),
		lines: make([]line, len(t.strands)), of: make([][]int, len(t.boxes)),
	}
	for k, s := range t.strands {
		a.of[s.a.box] = append(a.of[s.a.box], k)
		if s.b.box != beyond {
			a.of[s.b.box] = append(a.of[s.b.box], k)
		}
	}
	for i, b := range t.boxes {
		a.sizes = append(a.sizes, geom.Pt(b.footprint().W+2*rowGap, b.footprint().H+rowGap))
		a.put(i+1, t.cells[i])
	}
	return a
}

// near returns a cell close to box i, or to a box that it is linked with.
func (a *annealer) near(i int, random *rand.Rand) cell {
	c := a.cells[i]
	if len(a.of[i]) > 0 && random.IntN(2) == 0 {
		s := a.strands[a.of[i][random.IntN(len(a.of[i]))]]
		if s.b.box != beyond {
			c = a.cells[s.a.box+s.b.box-i]
		}
	}
	return cell{max(0, min(a.cols-1, c.col+random.IntN(3)-1)), max(0, min(a.rows-1, c.row+random.IntN(3)-1))}
}

func (a *annealer) swap(c, d cell) {
	inC, inD := a.owner[c.row*a.cols+c.col], a.owner[d.row*a.cols+d.col]
	a.put(inC, d)
	a.put(inD, c)
}

// put gives cell c to an owner, which is a box's index plus one, or 0 for none.
func (a *annealer) put(owner int, c cell) {
	a.owner[c.row*a.cols+c.col] = owner
	if owner == 0 {
		return
	}
	a.cells[owner-1] = c
	for _, k := range a.of[owner-1] {
		from := a.point(a.strands[k].a)
		a.lines[k] = line{from, a.point(a.strands[k].b).Sub(from)}
	}
}
