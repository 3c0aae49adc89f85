// Package layout turns a graph into boxes, arrows and labels, and finds what lies under a point.
// It needs no window, and the same graph always gives the same layout.
package layout

import (
	"github.com/stance/stance/internal/geom"
	"github.com/stance/stance/internal/graph"
)

// Sizes that drawing shares with the layout, in canvas units.
const (
	TitleSize  = 14 // the type size of a state's name, which is bold
	LabelSize  = 12 // the type size of labels and notes
	LineHeight = 16 // a note, or a link with no target
	Padding    = 20 // between a parent's border and its children
	Header     = 32 // the least height of the strip that holds a parent's name
)

const (
	labelHeight = 18
	loopStep    = 22
	maxRunes    = 36
)

// Measure returns the width of text: bold at TitleSize if title is set, else regular at LabelSize.
type Measure func(text string, title bool) float64

// Box is a node in its place. The "Any state" box has the id graph.Root.
type Box struct {
	graph.Node
	Title string    // the name as drawn, shortened if it is long
	Rect  geom.Rect // in canvas coordinates
	Head  geom.Rect // the top of Rect, which holds the text; all of it for a box with no children
	Depth int       // 0 for a top state
	Up    *Box      // nil for a top state
	Kids  []*Box

	first, last  int // the range of this box and its descendants in Layout.Boxes
	loops, stays []*Arrow
	ties         []tie      // links between the children, or their descendants
	lead         float64    // room on the left for labels of links between this box and its descendants
	walled       bool       // such a link of its parent's ends in it
	at           geom.Point // relative to Up
	above, aside float64    // room that self-loops need over the box, and on each side of it
}

// Holds reports whether other is b or lies inside it.
func (b *Box) Holds(other *Box) bool { return other.first >= b.first && other.first <= b.last }

// Offset returns the box's position as it would be stored: relative to its parent's top left corner.
func (b *Box) Offset() geom.Point { return b.at }

// Arrow is a link in its place.
type Arrow struct {
	graph.Link
	Text   string    // the label as drawn, shortened if it is long
	Path   geom.Path // from border to border; nil for a link with no target
	Plate  geom.Rect // where the label is; empty if there is none, or no room for it
	Bounds geom.Rect // of Path and Plate

	from, to *Box
	width    float64 // of the label's plate
}

// Layout is a graph in place. It does not change once made.
type Layout struct {
	Boxes  []*Box // each parent before its children
	Arrows []*Arrow
	Bounds geom.Rect

	boxes  map[string]*Box
	arrows map[string]*Arrow
}

// New lays g out. Stored positions are kept, apart from moving a child off its parent's name and border.
// Other boxes overlap nothing, and no label overlaps a box or another label.
func New(g graph.Graph, measure Measure) *Layout {
	l := &Layout{boxes: make(map[string]*Box, len(g.Nodes)), arrows: make(map[string]*Arrow, len(g.Links))}
	root := l.grow(g)
	l.connect(g.Links, root, measure)
	effort := min(1, 150/float64(len(l.Boxes)+1))
	for i := len(l.Boxes) - 1; i >= 0; i-- {
		l.Boxes[i].size(measure, effort)
	}
	arrange(root, geom.Point{}, false, effort)
	if len(l.Arrows) <= maxCareful {
		l.mirror()
	}
	for _, b := range l.Boxes {
		at := b.at
		if b.Up != nil {
			at = at.Add(b.Up.Rect.Min())
		}
		b.Rect, b.Head = b.Rect.Move(at), b.Head.Move(at)
		l.Bounds = l.Bounds.Union(b.Rect)
	}
	l.route()
	l.label()
	for _, a := range l.Arrows {
		a.Bounds = a.Path.Bounds().Union(a.Plate)
		l.Bounds = l.Bounds.Union(a.Bounds)
	}
	return l
}

// Box returns the box of the node with that id, or nil.
func (l *Layout) Box(id string) *Box { return l.boxes[id] }

// Arrow returns the arrow of the link with that id, or nil.
func (l *Layout) Arrow(id string) *Arrow { return l.arrows[id] }

// size works out the box's size, and its children's places in it. The children have their sizes already.
func (b *Box) size(measure Measure, effort float64) {
	b.Title, b.Note = shorten(b.Name), shorten(b.Note)
	w, h := max(84, measure(b.Title, true)+40), 40.0
	if len(b.Kids) > 0 {
		w, h = w+70, Header
	} else if b.Kind != graph.State {
		w += 16
	}
	if b.Note != "" {
		w, h = max(w, measure(b.Note, false)+28), h+LineHeight-4
	}
	for _, a := range b.stays {
		w, h = max(w, a.width+32), h+LineHeight
	}
	w = max(w, 44+14*float64(len(b.loops)))
	b.Head = geom.R(0, 0, roundUp(w), h)
	b.Rect = b.Head
	if len(b.Kids) > 0 {
		corner := arrange(b, geom.Pt(Padding, h+Padding/2), true, effort)
		b.Rect.W, b.Rect.H = roundUp(max(w, corner.X+Padding)), roundUp(corner.Y+Padding)
		b.Head.W = b.Rect.W
	}
	for _, a := range b.loops {
		b.aside = max(b.aside, (a.width-b.Rect.W)/2)
	}
	if n := len(b.loops); n > 0 {
		b.above = float64(n)*loopStep + labelHeight
	}
}

// footprint returns the room that the box and its self-loops take in its parent.
func (b *Box) footprint() geom.Rect {
	return geom.R(b.at.X-b.aside, b.at.Y-b.above, b.Rect.W+2*b.aside, b.Rect.H+b.above)
}

func roundUp(v float64) float64 { return float64(int(v+3.999) / 4 * 4) }

// shorten makes s one line of a length that a box or plate can hold.
func shorten(s string) string {
	runes := make([]rune, 0, maxRunes)
	for _, r := range s {
		if len(runes) == maxRunes {
			return string(runes[:maxRunes-1]) + "…"
		}
		runes = append(runes, max(r, ' '))
	}
	return string(runes)
}
