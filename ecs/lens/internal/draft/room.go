package draft

import (
	"cmp"
	"math"
	"slices"

	"github.com/stance/stance/internal/chartdoc"
	"github.com/stance/stance/internal/geom"
	"github.com/stance/stance/internal/graph"
	"github.com/stance/stance/internal/layout"
)

const (
	// Grid is the step that states snap to, and by which they are pushed.
	Grid = 20
	// pushGap is left between a box and one that it has pushed, so that an arrow fits between them.
	pushGap = 40
)

// Board knows where states are drawn, which a document alone does not say.
type Board struct {
	// Spots keeps states that have no position where the layout first put them, so that edits do not shuffle them.
	Spots map[string]chartdoc.Position
	// Boxes places the boxes of a graph as the canvas would.
	Boxes func(graph.Graph) *layout.Layout
}

// Position returns a point as a file stores it.
func Position(p geom.Point) chartdoc.Position {
	return chartdoc.Position{X: float64(int(math.Round(p.X))), Y: float64(int(math.Round(p.Y))), Placed: true} // and never -0
}

// Pin is a command that stores the positions of states that have none. It goes with any edit that places a
// state, or the others would be laid out differently when the file is next opened.
func (b Board) Pin(d *chartdoc.Doc) error {
	if len(d.Root.Edges) > 0 && !d.Root.At.Placed {
		d.Root.At = b.Spots[Root]
	}
	for s := range d.Root.Descendants() {
		if !s.At.Placed {
			s.At = b.Spots[s.ID]
		}
	}
	return nil
}

func (b Board) boxes(d *chartdoc.Doc) *layout.Layout {
	return b.Boxes(NewPicture(NewTree(d), b.Spots).Graph)
}

// WithRoom returns a command that makes an edit, and then pushes aside the neighbours of each box that has
// grown, moved or appeared, so that none is covered.
func (b Board) WithRoom(edit Command) Command {
	return func(d *chartdoc.Doc) error {
		before := b.boxes(d)
		return All(edit, b.MakeRoom(before))(d)
	}
}

// MakeRoom returns a command that pushes aside the neighbours of each box that differs from an earlier layout.
func (b Board) MakeRoom(before *layout.Layout) Command {
	return func(d *chartdoc.Doc) error {
		// A push can make a parent grow, whose own neighbours are pushed in the next round.
		was := before
		for range chartdoc.MaxDepth + 1 {
			now := b.boxes(d)
			pushed := pushes(was, now)
			if len(pushed) == 0 {
				break
			}
			if err := All(b.Pin, Place(pushed))(d); err != nil {
				return err
			}
			was = now
		}
		return nil
	}
}

// pushes returns new positions for the boxes that are in the way of those that have changed.
func pushes(was, now *layout.Layout) map[string]chartdoc.Position {
	families, changed := map[*layout.Box][]*layout.Box{}, map[*layout.Box]bool{}
	for _, box := range now.Boxes {
		old := was.Box(box.ID)
		families[box.Up] = append(families[box.Up], box)
		changed[box] = old == nil || old.Parent != box.Parent || old.Offset() != box.Offset() ||
			box.Rect.W > old.Rect.W || box.Rect.H > old.Rect.H
	}
	pushed := map[string]chartdoc.Position{}
	for _, siblings := range families {
		for box, by := range separate(siblings, changed) {
			pushed[box.ID] = Position(box.Offset().Add(by))
		}
	}
	return pushed
}

// separate returns how far some siblings must move. The changed ones take their places first, from the top
// left, and then each that they cover, and so on. The rest stay, even if they overlap each other.
func separate(siblings []*layout.Box, changed map[*layout.Box]bool) map[*layout.Box]geom.Point {
	slices.SortStableFunc(siblings, func(a, b *layout.Box) int { return cmp.Compare(a.Rect.X+a.Rect.Y, b.Rect.X+b.Rect.Y) })
	var queue, resting []*layout.Box
	for _, box := range siblings {
		if changed[box] {
			queue = append(queue, box)
		} else {
			resting = append(resting, box)
		}
	}
	var taken []geom.Rect
	moves := map[*layout.Box]geom.Point{}
	for i := 0; i < len(queue); i++ {
		box := queue[i]
		r := clearOf(box.Rect, taken)
		if r != box.Rect {
			moves[box] = r.Min().Sub(box.Rect.Min())
		}
		taken = append(taken, r)
		resting = slices.DeleteFunc(resting, func(other *layout.Box) bool {
			covered := other.Rect.Overlaps(r)
			if covered {
				queue = append(queue, other)
			}
			return covered
		})
	}
	return moves
}

// clearOf moves r until it overlaps none of the others. It goes only right and down, where a parent has no
// border to stop it, and so comes to an end.
func clearOf(r geom.Rect, others []geom.Rect) geom.Rect {
	for {
		i := slices.IndexFunc(others, r.Overlaps)
		if i < 0 {
			return r
		}
		past := others[i].Max().Sub(r.Min())
		if past.X <= past.Y {
			r.X += math.Ceil((past.X+pushGap)/Grid) * Grid
		} else {
			r.Y += math.Ceil((past.Y+pushGap)/Grid) * Grid
		}
	}
}
