package plan

import "github.com/stance/stance/internal/engine/chart"

// Walk goes through Choices in the order of precedence. It keeps its memory from one use to the next.
type Walk struct {
	// Leaf is the one whose turn it is, and Order the place of the candidate that Next returned.
	Leaf  *chart.State
	Order int

	choices *Choices
	started int
	next    int32  // a place among the candidates, or in the ranked lists if there are any
	marks   []mark // by candidate; empty while there is only one leaf
}

type mark uint8

const (
	unasked mark = iota
	passed       // its leaf went on to the next
	final        // it ended its leaf's turn
)

// Begin starts a walk.
func (w *Walk) Begin(c *Choices) {
	w.choices, w.started, w.next, w.marks = c, 0, none, w.marks[:0]
	if len(c.starts) > 1 {
		w.marks = append(w.marks, make([]mark, len(c.Candidates))...)
	}
}

// Next returns the next candidate to ask, or nil. No edge is asked twice: for a leaf that
// comes to one which an earlier leaf has asked, that answer stands.
func (w *Walk) Next() *Candidate {
	c := w.choices
	for {
		if w.next == none {
			if w.started == len(c.starts) {
				return nil
			}
			w.Leaf, w.next = c.starts[w.started].leaf, c.starts[w.started].first
			w.started++
		}
		place := w.advance()
		switch {
		case len(w.marks) == 0:
		case w.marks[place] == unasked:
			w.marks[place] = passed
		case w.marks[place] == passed && len(c.ranked) > 0:
			continue
		default: // The rest of a chain is that of the earlier leaf too.
			w.next = none
			continue
		}
		w.Order = int(place)
		return &c.Candidates[place]
	}
}

// advance returns the place of the present leaf's next candidate.
func (w *Walk) advance() (place int32) {
	c := w.choices
	if len(c.ranked) == 0 {
		place, w.next = w.next, c.Candidates[w.next].next
		return place
	}
	place = c.ranked[w.next]
	w.next++
	if c.ranked[w.next] == none {
		w.next = none
	}
	return place
}

// EndTurn passes over the rest of the present leaf's candidates.
func (w *Walk) EndTurn() {
	w.next = none
	if len(w.marks) > 0 {
		w.marks[w.Order] = final
	}
}
