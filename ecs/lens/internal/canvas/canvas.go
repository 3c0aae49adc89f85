// Package canvas shows a graph with marks on it, through a camera that the mouse pans and zooms.
package canvas

import (
	"math"

	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/geom"
	"github.com/stance/stance/internal/graph"
	"github.com/stance/stance/internal/layout"
)

// Badge flags a problem.
type Badge uint8

// The badges. The zero Badge is none.
const (
	Warning Badge = iota + 1
	Error
)

// Origin says whether a state comes from another file than the one shown. The zero Origin is that one.
type Origin uint8

// The origins of states from other files.
const (
	Borrowed   Origin = iota + 1
	Overridden        // borrowed, and changed by the file that is shown
)

// NodeMark is what is shown on a box beyond the graph itself. The zero NodeMark is nothing.
type NodeMark struct {
	Count    int     // machines that hold the state; above 0 it is marked weakly
	Strong   bool    // the selected machine holds it
	Past     bool    // Strong is a matter of record, not of now
	Heat     float64 // above 0, up to 1, colours the box
	Caption  string  // shown in place of the count
	Break    bool
	Selected bool
	Noted    bool // someone has left a note on it
	Origin   Origin
	Badge    Badge
	Tip      string // shown on hovering
}

// LinkMark is what is shown on an arrow beyond the graph itself. The zero LinkMark is nothing.
type LinkMark struct {
	Flash    float64 // 1 when just taken, fading to 0
	Progress float64 // of a running delay, above 0 and up to 1
	Strong   bool    // it leaves a state of the selected machine
	Break    bool
	Selected bool
	Badge    Badge
	Tip      string
}

// Marks holds marks by id. Each map may be nil.
type Marks struct {
	Nodes map[string]NodeMark
	Links map[string]LinkMark
	// BorrowedLinks come from another file than the one shown, unchanged. Unlike marked ones, they stand back.
	BorrowedLinks map[string]bool
}

// Canvas is a view of one graph.
type Canvas struct {
	Camera
	// Layout is that of the latest graph, without what is folded away. It is never nil.
	Layout *layout.Layout
	// Hover is what is under the mouse, as of the last Update.
	Hover layout.Hit
	// LeftPans lets a drag with the left button pan, as the middle and right ones always do.
	LeftPans bool
	// OverFold tells that the mouse is on a chevron that folds or unfolds, so that a click is the canvas's own.
	OverFold bool
	// OnFold, if not nil, is called after each change of what is folded, with the layout from before it.
	OnFold func(before *layout.Layout)

	graph  graph.Graph
	folded map[string]bool
	shown  folding
	query  string
	found  found

	fonts   *paint.Fonts
	fitted  bool // the camera keeps the whole graph in view
	panning bool
}

// New returns an empty canvas that will fit its first graph.
func New(fonts *paint.Fonts) *Canvas {
	c := &Canvas{Camera: Camera{Zoom: 1}, fonts: fonts, folded: map[string]bool{}, fitted: true}
	c.SetGraph(graph.Graph{})
	return c
}

// SetGraph lays g out and shows it.
func (c *Canvas) SetGraph(g graph.Graph) {
	c.graph, c.shown, c.Hover = g, fold(g, c.folded), layout.Hit{}
	c.Layout = c.Layout.Next(c.shown.Graph, c.Measure)
	c.setQuery(c.query)
}

// Boxes returns where the boxes of g would be, folded as the canvas is now.
func (c *Canvas) Boxes(g graph.Graph) *layout.Layout {
	return layout.BoxesOnly(fold(g, c.folded).Graph, c.Measure)
}

// Measure is the canvas's layout.Measure.
func (c *Canvas) Measure(text string, title bool) float64 {
	if title {
		return c.fonts.Width(text, paint.Style{Font: paint.Bold, Size: layout.TitleSize})
	}
	return c.fonts.Width(text, paint.Style{Size: layout.LabelSize})
}

// Fit keeps the whole graph in view, through changes of graph and of size, until the user pans or zooms.
func (c *Canvas) Fit() { c.fitted = true }

// Hold keeps the camera where it is, as an editor needs before it moves a box.
func (c *Canvas) Hold() { c.fitted = false }

// Reveal brings r, on the canvas, into view at a size that can be read, unless it already is.
func (c *Canvas) Reveal(r geom.Rect) {
	if c.Zoom >= 0.6 && c.Visible().Holds(r) {
		return
	}
	zoom := max(c.Zoom, 0.9)
	c.Frame(r)
	c.Zoom, c.fitted = min(c.Zoom, zoom), false
}

// Update puts the canvas in r, pans, zooms and folds it by the mouse, and sets Hover.
func (c *Canvas) Update(u *ui.UI, r geom.Rect) {
	c.place(r)
	over := u.Hover(r)
	if over && u.Wheel != 0 {
		c.ZoomAt(u.Mouse, math.Pow(1.15, u.Wheel))
		c.fitted = false
	}
	buttons := []ui.Button{u.Middle, u.Right, u.Left}
	if !c.LeftPans {
		buttons = buttons[:2]
	}
	held, dragged := false, false
	for _, b := range buttons {
		c.panning = c.panning || b.Pressed && over
		held, dragged = held || b.Down, dragged || b.Down && b.Dragged
	}
	c.panning = c.panning && held
	if c.panning && dragged {
		c.Pan(u.Moved)
		c.fitted = false
	}
	if c.fitted {
		c.Frame(c.Layout.Bounds)
	}
	c.Hover, c.OverFold = layout.Hit{}, false
	if over {
		c.point(u)
	}
}

// place puts the canvas in r. A graph that was all in view is fitted if r would cut it off.
func (c *Canvas) place(r geom.Rect) {
	whole := c.Visible().Holds(c.Layout.Bounds)
	c.View = r
	if whole && !c.Visible().Holds(c.Layout.Bounds) {
		c.Fit()
	}
}

// point sets Hover, and folds or unfolds the box whose chevron is clicked.
func (c *Canvas) point(u *ui.UI) {
	at := c.ToCanvas(u.Mouse)
	c.Hover = c.Layout.At(at, 6/c.Zoom)
	b := c.Layout.BoxAt(at, nil)
	if b == nil {
		return
	}
	chevron := c.scene(Marks{}).foldSwitch(b)
	if chevron.Has(u.Mouse) {
		c.Hover, c.OverFold = layout.Hit{Box: b}, true
	}
	if u.Clicked(chevron) {
		c.SetFolded(b.ID, !c.Folded(b.ID))
	}
}

func (c *Canvas) scene(marks Marks) scene {
	return scene{c.Camera, c.Layout, c.Hover, c.OverFold, c.shown.raise(marks), c.shown, c.found}
}

// Show draws the graph with those marks, which must not change before the next frame.
func (c *Canvas) Show(u *ui.UI, marks Marks) {
	s := c.scene(marks)
	u.Clip(c.View, func() { u.Paint(s.draw) })
	u.Tip(c.View, s.tip())
}

// tip returns the text for what is hovered: its mark's, or else its own if that cannot be read in full.
func (s scene) tip() string {
	if b := s.hover.Box; b != nil {
		if tip := s.marks.Nodes[b.ID].Tip; tip != "" {
			return tip
		}
		if b.Title != b.Name || s.Zoom < 0.6 {
			return b.Name
		}
	}
	if a := s.hover.Arrow; a != nil {
		if tip := s.marks.Links[a.ID].Tip; tip != "" {
			return tip
		}
		if a.Text != a.Label || a.Plate.Empty() || s.Zoom < 0.7 {
			return a.Label
		}
	}
	return ""
}
