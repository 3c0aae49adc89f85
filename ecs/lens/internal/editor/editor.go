// Package editor is the chart editor's window: its canvas, inspector and dialogs. The edits themselves are
// package draft's. Use it from the game's goroutine only.
package editor

import (
	"math"
	"slices"

	"github.com/stance/stance/ecs/lens/internal/canvas"
	"github.com/stance/stance/ecs/lens/internal/draft"
	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/chartdoc"
	"github.com/stance/stance/internal/geom"
	"github.com/stance/stance/internal/graph"
)

// Editor edits one chart file.
type Editor struct {
	u      *ui.UI
	file   *draft.File
	canvas *canvas.Canvas
	game   *game // nil in a window of its own
	frames int

	// These follow the file's document.
	tree     *draft.Tree
	picture  *draft.Picture
	problems []draft.Problem
	checked  *chartdoc.Doc // that the problems are of
	incoming map[string][]draft.EdgeRef
	// spots keeps states that have no position where the layout first put them, so that edits do not shuffle them.
	spots map[string]chartdoc.Position

	selection
	gesture   gesture // nil while the mouse is free
	pointed   *draft.EdgeRef
	clipboard draft.Clipboard
	snap      bool
	more      bool // the inspector shows the rarer settings
	typing    typing
	play      *play // nil unless playing
	toast     toast
	saving
}

// selection is some states, or one edge, or with neither the chart.
type selection struct {
	states []string
	edge   *draft.EdgeRef
}

// New returns an editor of a file, to be shown on u.
func New(u *ui.UI, file *draft.File) *Editor {
	return &Editor{u: u, file: file, canvas: canvas.New(u.Fonts), spots: map[string]chartdoc.Position{}, snap: true}
}

// Show describes the editor in r, with a game's marks, and acts on the user's input.
func (e *Editor) Show(r geom.Rect, live canvas.Marks) {
	e.frames++
	if !e.u.Typing() && e.gesture == nil {
		e.typing = typing{}
		e.file.Commit()
	}
	e.watchDisk()
	e.refresh()
	if r.X == 0 || e.u.Mouse.X >= r.X { // beside a game, the keys go where the mouse is
		e.readKeys()
		e.refresh()
	}
	e.runPlay()

	bar, status := r.CutTop(40), r.CutBottom(24)
	var side geom.Rect
	if r.W < 720 {
		side = r.CutBottom(math.Round(r.H * 0.48))
	} else {
		side = r.CutRight(math.Round(max(300, min(r.W*0.26, 400))))
	}
	e.showCanvas(r, live)
	e.showBanner(r)
	e.showToast(r)
	e.showSide(side)
	e.showToolbar(bar)
	e.showStatus(status)
	e.showDialog()
}

// refresh brings all that follows the document up to date.
func (e *Editor) refresh() {
	d := e.file.Doc()
	if e.tree == nil || e.tree.Doc != d {
		e.tree, e.incoming = draft.NewTree(d), map[string][]draft.EdgeRef{}
		e.redraw()
		e.states = slices.DeleteFunc(slices.Clone(e.states), func(id string) bool { return e.canvas.Layout.Box(id) == nil })
		if e.edge != nil && e.tree.Edge(*e.edge) == nil {
			e.edge = nil
		}
	}
	if _, dragging := e.gesture.(*drag); e.checked != d && !dragging {
		e.checked, e.problems = d, append(draft.Problems(e.tree, e.game.code()), e.game.objections(d)...)
		e.followInPlay()
	}
}

func (e *Editor) redraw() {
	e.picture = draft.NewPicture(e.tree, e.spots)
	if w, ok := e.gesture.(*wire); ok && w.from == graph.Root {
		e.picture.ShowAny = true
	}
	e.canvas.SetGraph(e.picture.Graph)
	for _, b := range e.canvas.Layout.Boxes {
		if b.At == nil {
			e.spots[b.ID] = position(b.Offset())
		}
	}
}

// do makes an edit and reports whether it could. If not, it tells the user why. The tree stays as it was until
// the next refresh, so that a panel can finish describing it.
func (e *Editor) do(commands ...draft.Command) bool {
	e.u.Blur()
	e.canvas.Hold()
	err := e.file.Do(draft.All(commands...))
	if err != nil {
		e.say(true, err.Error())
	}
	return err == nil
}

// pin returns a command that stores the positions of states that have none. It goes before any edit that
// places a state, or the others would be laid out differently when the file is next opened.
func (e *Editor) pin() draft.Command {
	positions := map[string]chartdoc.Position{}
	for _, b := range e.canvas.Layout.Boxes {
		if !e.tree.State(b.ID).At.Placed {
			positions[b.ID] = position(b.Offset())
		}
	}
	return draft.Place(positions)
}

func position(p geom.Point) chartdoc.Position {
	return chartdoc.Position{X: float64(int(math.Round(p.X))), Y: float64(int(math.Round(p.Y))), Placed: true} // and never -0
}

func (e *Editor) selectStates(ids ...string) { e.choose(selection{states: ids}) }

func (e *Editor) selectEdge(ref draft.EdgeRef) { e.choose(selection{edge: &ref}) }

func (e *Editor) choose(s selection) {
	e.u.Blur()
	if s.edge != nil || !slices.Equal(s.states, e.states) || e.edge != nil {
		e.u.ScrollTo("inspector", 0)
		e.u.ScrollTo("problems", 0)
	}
	if e.selection = s; e.play != nil {
		e.play.inspecting = s.edge != nil || len(s.states) > 0
	}
}

// toast is a message that shows for a while.
type toast struct {
	text  string
	bad   bool
	until int // in frames
}

func (e *Editor) say(bad bool, text string) { e.toast = toast{sentence(text), bad, e.frames + 240} }

func (e *Editor) showToast(over geom.Rect) {
	if e.frames >= e.toast.until {
		return
	}
	u, style := e.u, paint.Style{Align: paint.Center}
	if e.toast.bad {
		style.Color = paint.Danger
	}
	lines := u.Wrap(e.toast.text, over.W-56, style)
	height := 17*float64(len(lines)) + 12
	r := geom.Around(geom.Pt(over.Center().X, over.Max().Y-12-height/2), min(over.W-24, u.Width(e.toast.text, style)+32), height)
	u.Card(r)
	r = r.Inset(10, 6)
	for _, line := range lines {
		u.Label(r.CutTop(17), line, style)
	}
}
