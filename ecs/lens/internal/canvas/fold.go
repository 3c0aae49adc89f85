package canvas

import (
	"fmt"
	"maps"

	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/internal/geom"
	"github.com/stance/stance/internal/graph"
	"github.com/stance/stance/internal/layout"
)

// folding is a graph as it is shown, with what its folded nodes hide.
type folding struct {
	graph.Graph
	hiddenIn map[string]string // for each hidden node, the folded one that stands for it
	holds    map[string]int    // for each folded node in sight, how many it hides
}

// fold leaves out what is inside the folded nodes. A link that crosses the border of one ends on it.
func fold(g graph.Graph, folded map[string]bool) folding {
	f := folding{g, map[string]string{}, map[string]int{}}
	if len(folded) == 0 {
		return f
	}
	kids := map[string][]string{}
	for _, n := range g.Nodes {
		kids[n.Parent] = append(kids[n.Parent], n.ID)
	}
	var walk func(parent, cover string)
	walk = func(parent, cover string) {
		if cover == "" && folded[parent] {
			cover = parent
		}
		inside := kids[parent]
		delete(kids, parent) // a graph that repeats an id may have a ring
		for _, id := range inside {
			if cover != "" {
				f.hiddenIn[id] = cover
				f.holds[cover]++
			}
			walk(id, cover)
		}
	}
	walk(graph.Root, "")

	f.Nodes, f.Links = nil, nil
	for _, n := range g.Nodes {
		if count := f.holds[n.ID]; count == 1 {
			n.Note = "1 state"
		} else if count > 1 {
			n.Note = fmt.Sprint(count, " states")
		}
		if f.hiddenIn[n.ID] == "" {
			f.Nodes = append(f.Nodes, n)
		}
	}
	for _, link := range g.Links {
		shown := link
		shown.From, shown.To = f.shownAs(link.From), f.shownAs(link.To)
		if inside := shown.From == shown.To || shown.To == ""; shown == link || !inside {
			f.Links = append(f.Links, shown)
		}
	}
	return f
}

// shownAs returns the id of the node, or of the folded one that hides it.
func (f folding) shownAs(id string) string {
	if cover := f.hiddenIn[id]; cover != "" {
		return cover
	}
	return id
}

// raise returns marks in which each folded node shows the problems and breaks that it hides.
func (f folding) raise(marks Marks) Marks {
	if len(f.hiddenIn) == 0 || len(marks.Nodes) == 0 {
		return marks
	}
	nodes := maps.Clone(marks.Nodes)
	for id, hidden := range marks.Nodes {
		if cover := f.hiddenIn[id]; cover != "" {
			mark := nodes[cover]
			mark.Badge, mark.Break = max(mark.Badge, hidden.Badge), mark.Break || hidden.Break
			nodes[cover] = mark
		}
	}
	marks.Nodes = nodes
	return marks
}

// Folded reports whether the node is shown without what it holds.
func (c *Canvas) Folded(id string) bool { return c.shown.holds[id] > 0 }

// AnyFolded reports whether Layout lacks some of the graph's nodes.
func (c *Canvas) AnyFolded() bool { return len(c.shown.hiddenIn) > 0 }

// SetFolded hides or shows what a node holds.
func (c *Canvas) SetFolded(id string, folded bool) {
	if folded == c.folded[id] {
		return
	}
	c.folded[id] = true
	if !folded {
		delete(c.folded, id)
	}
	c.refold()
}

// FoldAll folds each node that holds others, so that they open a level at a time.
func (c *Canvas) FoldAll() {
	for _, b := range c.Layout.Boxes {
		if len(b.Kids) > 0 {
			c.folded[b.ID] = true
		}
	}
	c.refold()
}

// UnfoldAll shows every node.
func (c *Canvas) UnfoldAll() {
	if len(c.folded) > 0 {
		clear(c.folded)
		c.refold()
	}
}

// Uncover unfolds all that hides a node.
func (c *Canvas) Uncover(id string) {
	for c.shown.hiddenIn[id] != "" {
		c.SetFolded(c.shown.hiddenIn[id], false)
	}
}

func (c *Canvas) refold() {
	before := c.Layout
	c.SetGraph(c.graph)
	if c.OnFold != nil {
		c.OnFold(before)
	}
}

// foldSwitch returns where the chevron that folds or unfolds a box is, on the screen. It is empty for a box with none.
func (s scene) foldSwitch(b *layout.Box) geom.Rect {
	if len(b.Kids) == 0 && s.shown.holds[b.ID] == 0 || s.Zoom < 0.3 {
		return geom.Rect{}
	}
	corner, side := s.ToScreen(geom.Pt(b.Rect.Max().X, b.Rect.Y)), max(14, 20*s.Zoom)
	return geom.R(corner.X-side-2*s.Zoom, corner.Y+max(0, titleHeight(b)*s.Zoom-side)/2, side, side)
}

func (s scene) drawFoldSwitch(p *paint.Painter, b *layout.Box) {
	r := s.foldSwitch(b)
	if r.Empty() {
		return
	}
	icon, color := paint.IconDown, paint.Muted
	if len(b.Kids) == 0 {
		icon = paint.IconRight
	}
	if s.overFold && b == s.hover.Box {
		color = paint.Text
		p.Round(r, 4, paint.Hovered)
	}
	p.Icon(icon, r.Center(), color)
}
