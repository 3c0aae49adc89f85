package maze

import (
	"math"

	"github.com/stance/stance/internal/geom"
)

const (
	clearance = 5.9 // no wire runs along a border that is this near
	halo      = 15  // within this distance of a border, a wire had better not run along it or bend
)

// A direction is right, down, left or up. Its lowest bit is its axis.
type direction uint8

const (
	right direction = iota
	down
	left
	up
)

func (d direction) axis() uint8         { return uint8(d & 1) }
func (d direction) opposite() direction { return d ^ 2 }

// The flags of a node. Those that come in pairs are shifted left by an axis.
const (
	shut       = 1 << 0 // no wire may run through the node along that axis
	hugging    = 1 << 2 // a wire along that axis would be close to a border
	shutBoth   = shut | shut<<1
	huggingAny = hugging | hugging<<1
)

// node is a point where the grid's lines meet.
type node struct {
	box    int32     // the innermost box that holds it, plus one
	wires  [2]uint16 // how many run through it along each axis; a bend counts for both
	labels uint8     // how many have reserved it
	flags  uint8
}

// grid is the nodes, row by row. Its rim is shut, so a step from an open node never leaves it.
type grid struct {
	nodes      []node
	origin     geom.Point
	cols, rows int32
	stride     [4]int32 // from a node to its neighbour in each direction
}

// block is a rectangle of nodes, with both its ends included.
type block struct{ left, top, right, bottom int32 }

func (b block) has(col, row int32) bool {
	return col >= b.left && col <= b.right && row >= b.top && row <= b.bottom
}

func (b block) clamp(col, row int32) (int32, int32) {
	return max(b.left, min(col, b.right)), max(b.top, min(row, b.bottom))
}

func newGrid(p Problem) (g *grid, fits bool) {
	var bounds geom.Rect
	for _, b := range p.Boxes {
		bounds = bounds.Union(b.Rect)
	}
	for _, r := range p.Obstacles {
		bounds = bounds.Union(r)
	}
	widest := 0.0
	for _, w := range p.Wires {
		widest = max(widest, w.LabelWidth)
	}
	margin := min(80+2*float64(len(p.Wires)), 240)
	bounds = bounds.Inset(-margin-widest/2, -margin)
	cols, rows := math.Ceil(bounds.W/Pitch)+1, math.Ceil(bounds.H/Pitch)+1
	if cols*rows > maxNodes {
		return nil, false
	}
	g = &grid{nodes: make([]node, int(cols*rows)), cols: int32(cols), rows: int32(rows)}
	g.origin = geom.Pt(math.Floor(bounds.X/Pitch), math.Floor(bounds.Y/Pitch)).Mul(Pitch)
	g.stride = [4]int32{right: 1, down: g.cols, left: -1, up: -g.cols}
	for i, b := range p.Boxes {
		g.addBox(int32(i), b)
	}
	for _, r := range p.Obstacles {
		g.flag(g.within(r.Grow(clearance)), shutBoth)
	}
	lastCol, lastRow := g.cols-1, g.rows-1
	for _, rim := range []block{{0, 0, lastCol, 0}, {0, lastRow, lastCol, lastRow}, {0, 0, 0, lastRow}, {lastCol, 0, lastCol, lastRow}} {
		g.flag(rim, shutBoth)
	}
	return g, true
}

func (g *grid) addBox(index int32, b Box) {
	r, inside := b.Rect, g.within(b.Rect)
	for row := inside.top; row <= inside.bottom; row++ {
		for col := inside.left; col <= inside.right; col++ {
			g.nodes[g.at(col, row)].box = index + 1
		}
	}
	sides := [2][2]geom.Rect{
		{geom.R(r.X, r.Y, r.W, b.Head), geom.R(r.X, r.Max().Y, r.W, 0)},
		{geom.R(r.X, r.Y, 0, r.H), geom.R(r.Max().X, r.Y, 0, r.H)},
	}
	for axis, pair := range sides {
		for _, side := range pair {
			g.flag(g.within(side.Grow(clearance)), shut<<axis)
			g.flag(g.within(side.Grow(halo)), hugging<<axis)
		}
	}
}

func (g *grid) flag(b block, flags uint8) {
	for row := b.top; row <= b.bottom; row++ {
		for col := b.left; col <= b.right; col++ {
			g.nodes[g.at(col, row)].flags |= flags
		}
	}
}

// within returns the nodes in r or on its border.
func (g *grid) within(r geom.Rect) block {
	lo, hi := r.Min().Sub(g.origin), r.Max().Sub(g.origin)
	return block{
		int32(math.Ceil(lo.X / Pitch)), int32(math.Ceil(lo.Y / Pitch)),
		int32(math.Floor(hi.X / Pitch)), int32(math.Floor(hi.Y / Pitch)),
	}
}

func (g *grid) at(col, row int32) int32 { return row*g.cols + col }

func (g *grid) split(n int32) (col, row int32) { return n % g.cols, n / g.cols }

func (g *grid) point(n int32) geom.Point {
	col, row := g.split(n)
	return g.origin.Add(geom.Pt(float64(col), float64(row)).Mul(Pitch))
}

// heading returns the direction from node a to node b, which share a row or a column.
func (g *grid) heading(a, b int32) direction {
	switch {
	case b-a >= g.cols:
		return down
	case a-b >= g.cols:
		return up
	case b > a:
		return right
	}
	return left
}

func (g *grid) nearest(p geom.Point) (col, row int32) {
	p = p.Sub(g.origin)
	return int32(math.Round(p.X / Pitch)), int32(math.Round(p.Y / Pitch))
}
