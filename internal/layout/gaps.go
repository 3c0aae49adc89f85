package layout

// What a gap grows by for each arrow that is likely to run along it, and at most. Many run elsewhere.
const (
	uprightLane = 5
	levelLane   = 8
	widestLanes = 300
)

// gaps returns the room after each column and each row: enough for the labels, and a lane for each arrow
// that is likely to run along the gap.
func (t *table) gaps() (right, below []float64) {
	right, below = make([]float64, t.cols), make([]float64, t.rows)
	upright, level := make([]float64, t.cols), make([]float64, t.rows)
	for _, s := range t.strands {
		a, count := t.cells[s.a.box], float64(s.count)
		if s.b.box == beyond {
			share(upright, a.col, a.col, count/2)
			share(level, a.row, a.row, count/2)
			continue
		}
		b := t.cells[s.b.box]
		col, row := min(a.col, b.col), min(a.row, b.row)
		across, along := max(a.col, b.col)-col, max(a.row, b.row)-row
		if across == 1 {
			right[col] = max(right[col], s.width+labelMargin)
		}
		if along == 1 {
			below[row] = max(below[row], rowGap+(min(count, 4)-1)*labelHeight)
		}
		if across+along > 1 || s.a.at != s.b.at {
			share(upright, col, col+across, count*float64(max(along, 1))/float64(t.rows))
			share(level, row, row+along, count*float64(max(across, 1))/float64(t.cols))
		}
	}
	for col := range right {
		right[col] = max(right[col], 2*bareGap) + min(upright[col]*uprightLane, widestLanes)
	}
	for row := range below {
		below[row] = max(below[row], 2*bareGap) + min(level[row]*levelLane, widestLanes)
	}
	return right, below
}

// share spreads traffic over the gaps between two rows or columns, or if they are the same over those on both sides.
func share(gaps []float64, from, to int, traffic float64) {
	if from == to {
		from, to = max(0, from-1), from+1
	}
	for i := from; i < to; i++ {
		gaps[i] += traffic / float64(to-from)
	}
}
