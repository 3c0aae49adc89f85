package layout

import (
	"slices"

	"github.com/stance/stance/internal/graph"
)

// tie is a link seen from the box that holds both its ends: it joins two of that box's children.
type tie struct {
	a, b  *Box
	width float64
}

// grow makes the boxes, and numbers them.
func (l *Layout) grow(g graph.Graph) {
	var all []*Box
	for _, n := range g.Nodes {
		if n.ID != graph.Root && l.boxes[n.ID] == nil {
			l.boxes[n.ID] = &Box{Node: n, first: -1}
			all = append(all, l.boxes[n.ID])
		}
	}
	root := &Box{}
	for _, b := range all {
		b.Up = l.boxes[b.Parent]
		if b.Up != nil {
			b.Up.Kids = append(b.Up.Kids, b)
		} else {
			root.Kids = append(root.Kids, b)
		}
	}
	if g.ShowAny || slices.ContainsFunc(g.Links, func(k graph.Link) bool { return k.From == graph.Root }) {
		l.boxes[graph.Root] = &Box{Node: graph.Node{Name: "Any state", At: g.AnyAt}}
		root.Kids = append(root.Kids, l.boxes[graph.Root])
	}
	for _, b := range root.Kids {
		l.number(b, 0)
	}
	for _, b := range all {
		if b.first < 0 { // its parents form a ring
			b.Up.Kids = slices.DeleteFunc(b.Up.Kids, func(k *Box) bool { return k == b })
			b.Up, root.Kids = nil, append(root.Kids, b)
			l.number(b, 0)
		}
	}
	l.root = root
}

func (l *Layout) number(b *Box, depth int) {
	b.first, b.Depth = len(l.Boxes), depth
	l.Boxes = append(l.Boxes, b)
	for _, kid := range b.Kids {
		l.number(kid, depth+1)
	}
	b.last = len(l.Boxes) - 1
}

// connect makes the arrows, and tells each box of those that it must leave room for.
func (l *Layout) connect(links []graph.Link, measure Measure, limit int) {
	for _, k := range links {
		a := &Arrow{Link: k, Text: shortenLabel(k.Label, limit), from: l.boxes[k.From]}
		if k.To != "" {
			a.to = l.boxes[k.To]
		}
		if a.from == nil || k.To != "" && a.to == nil || l.arrows[k.ID] != nil {
			continue
		}
		if a.Text != "" {
			a.width = measure(a.Text, false) + 12
		}
		l.Arrows, l.arrows[k.ID] = append(l.Arrows, a), a
		if a.joinsTwo() {
			a.from.degree++
			a.to.degree++
		}
		switch {
		case a.to == nil:
			a.from.stays = append(a.from.stays, a)
		case a.to == a.from:
			a.from.loops = append(a.from.loops, a)
		case a.from.Holds(a.to):
			a.from.makeWay(a.to, a.width)
		case a.to.Holds(a.from):
			a.to.makeWay(a.from, a.width)
		default:
			from, to := siblings(a.from, a.to)
			holder := l.root
			if from.Up != nil {
				holder = from.Up
			}
			holder.ties = append(holder.ties, tie{from, to, a.width})
		}
	}
}

func (a *Arrow) joinsTwo() bool { return a.to != nil && a.to != a.from }

// siblings returns the ancestors of a and b, or themselves, that share a parent. Neither may hold the other.
func siblings(a, b *Box) (*Box, *Box) {
	for a.Up != b.Up {
		if a.Depth >= b.Depth {
			a = a.Up
		} else {
			b = b.Up
		}
	}
	return a, b
}

// makeWay leaves room for a link between b's border and a descendant.
func (b *Box) makeWay(inner *Box, width float64) {
	for inner.Up != b {
		inner = inner.Up
	}
	b.lead, inner.walled = max(b.lead, width+labelMargin-Padding), true
}
