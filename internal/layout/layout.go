// Package layout turns a graph into boxes, arrows and labels, and finds what lies under a point.
// It needs no window, and the same graph always gives the same layout.
//
// It works in three stages. The children of each parent go into a table, which is shuffled until few straight lines
// between them would cross (place.go). Package maze then leads the arrows between the boxes and seats their labels
// (route.go). What the maze cannot do, which is all of a very large chart, gets plain curves and the nearest free
// room for each label (curve.go, label.go).
package layout

import (
	"cmp"
	"slices"

	"github.com/stance/stance/internal/geom"
	"github.com/stance/stance/internal/graph"
	"github.com/stance/stance/internal/layout/maze"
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
	labelHeight = maze.LabelHeight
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
	table        *table     // of the children that have no stored position, if they need one
	least        geom.Point // the size that its own text needs
	degree       int        // how many arrows join it to other boxes
	textWidth    float64    // of the widest line in Head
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
	width    float64    // of the label's plate
	route    maze.Route // that Path was made from, if any
}

// Layout is a graph in place. It does not change once made.
type Layout struct {
	Boxes  []*Box // each parent before its children
	Arrows []*Arrow
	Bounds geom.Rect

	root   *Box // is not drawn, and holds the top states
	boxes  map[string]*Box
	arrows map[string]*Arrow
}

// New lays g out. Stored positions are kept, apart from moving a child off its parent's name and border.
// Other boxes overlap nothing, and no label overlaps a box or another label. Where the layout chose all positions,
// and the chart is small enough for the maze, no arrow enters a box that holds neither of its ends.
func New(g graph.Graph, measure Measure) *Layout { return lay(g, measure, nil) }

// Next lays out g, which is an edit of l's graph. If all of g's positions are stored, it keeps the arrows that the
// edit does not touch. That is quick enough for each step of a drag, and the rest of the picture holds still.
// If l is nil, Next is New.
func (l *Layout) Next(g graph.Graph, measure Measure) *Layout { return lay(g, measure, l) }

// BoxesOnly places the boxes as New does, and spares the work of routing: its arrows have no paths or plates.
func BoxesOnly(g graph.Graph, measure Measure) *Layout {
	l := &Layout{boxes: make(map[string]*Box, len(g.Nodes)), arrows: make(map[string]*Arrow, len(g.Links))}
	limit := cmp.Or(g.TextLimit, maxRunes)
	l.grow(g)
	l.connect(g.Links, measure, limit)
	for _, b := range l.Boxes {
		b.sizeHead(measure, limit)
	}
	l.place()
	return l
}

func lay(g graph.Graph, measure Measure, earlier *Layout) *Layout {
	l := BoxesOnly(g, measure)
	if slices.ContainsFunc(l.Boxes, func(b *Box) bool { return b.At == nil }) {
		earlier = nil
	}
	l.route(earlier)
	l.curve()
	l.label()
	for _, b := range l.Boxes {
		l.Bounds = l.Bounds.Union(b.Rect)
	}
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
