// Package editor is the chart editor's window: its canvas, inspector and dialogs. The edits themselves are
// package draft's. Use it from the game's goroutine only.
package editor

import (
	"math"
	"slices"

	"github.com/stance/stance/ecs/lens/internal/canvas"
	"github.com/stance/stance/ecs/lens/internal/draft"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/chartdoc"
	"github.com/stance/stance/internal/geom"
	"github.com/stance/stance/internal/graph"
	"github.com/stance/stance/internal/layout"
	"github.com/stance/stance/system/render"
)

// Editor edits one chart file.
type Editor struct {
	u        *ui.UI
	file     *draft.File
	canvas   *canvas.Canvas
	game     *game // nil in a window of its own
	frames   int
	sheets   draft.Sheets
	renderer render.Renderer
	preview  preview
	recovery *draft.Recovery // nil if no copy is kept
	// recoveryFolder is where the copies of all files are, or "".
	recoveryFolder string
	lostWork       []draft.Problem // about copies of the base and the parts
	visit

	// These follow the file's document.
	tree      *draft.Tree
	picture   *draft.Picture
	problems  []draft.Problem
	overrides []draft.Override
	checked   *chartdoc.Doc // that the problems are of
	incoming  map[string][]draft.EdgeRef
	// names are those of the settled document, so that a half-typed name is not offered as its own completion.
	names draft.Names
	named *chartdoc.Doc
	board draft.Board

	selection
	gesture gesture // nil while the mouse is free
	pointed *draft.EdgeRef
	snap    bool
	more    bool // the inspector shows the rarer settings
	typing  typing
	play    *play // nil unless playing
	toast   toast
	saving
}

// New returns an editor of a file, to be shown on u.
func New(u *ui.UI, file *draft.File) *Editor {
	e := &Editor{u: u, file: file, canvas: canvas.New(u.Fonts), snap: true}
	e.board = draft.Board{Spots: map[string]chartdoc.Position{}, Boxes: e.canvas.Boxes}
	e.canvas.OnFold = e.refolded
	return e
}

// Show describes the editor in r, with a game's marks, and acts on the user's input.
func (e *Editor) Show(r geom.Rect, live canvas.Marks) {
	if e.inner != nil {
		e.inner.SetSheets(e.sheets)
		e.inner.Show(r, canvas.Marks{})
		return
	}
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

	bar, status := e.cutToolbar(&r), r.CutBottom(24)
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
	e.keepRecovery()
}

// refresh brings all that follows the document up to date.
func (e *Editor) refresh() {
	d := e.file.Doc()
	if e.tree == nil || e.tree.Doc != d {
		e.tree, e.incoming = draft.NewTree(d), map[string][]draft.EdgeRef{}
		e.overrides = draft.Overrides(d)
		e.redraw()
		e.pruneSelection()
	}
	if settled := e.file.Settled(); e.named != settled {
		e.named, e.names = settled, draft.NamesOf(draft.NewTree(settled), e.outermost().game.code(), e.sheets)
	}
	if _, dragging := e.gesture.(*drag); e.checked != d && !dragging {
		e.checked, e.problems = d, e.check()
		e.followInPlay()
	}
}

// check returns the errors, and then the warnings.
func (e *Editor) check() []draft.Problem {
	problems, code := draft.Problems(e.tree, e.game.code()), e.outermost().game.code()
	if e.outer != nil {
		problems = draft.ProblemsWithin(e.openFiles(), code, problems)
	}
	return slices.Concat(problems, e.lostWork, draft.ClipWarnings(e.tree, code, e.sheets), e.game.objections(e.tree.Doc))
}

// refolded makes room for a state that has been unfolded over others, and drops the hidden from the selection.
func (e *Editor) refolded(before *layout.Layout) {
	e.u.Blur()
	e.pruneSelection()
	_ = e.file.Do(e.board.MakeRoom(before)) // only positions change, which nothing refuses
}

// startAfresh forgets what belonged to a document that another has replaced.
func (e *Editor) startAfresh() {
	e.edges = nil
	clear(e.board.Spots)
	e.refresh()
	e.canvas.UnfoldAll()
}

func (e *Editor) redraw() {
	e.picture = draft.NewPicture(e.tree, e.board.Spots)
	if w, ok := e.gesture.(*wire); ok && w.fixed == graph.Root {
		e.picture.ShowAny = true
	}
	e.canvas.SetGraph(e.picture.Graph)
	for _, b := range e.canvas.Layout.Boxes {
		if b.At == nil {
			e.board.Spots[b.ID] = draft.Position(b.Offset())
		}
	}
}

// do makes an edit and reports whether it could. If not, it tells the user why. The tree stays as it was until
// the next refresh, so that a panel can finish describing it.
func (e *Editor) do(commands ...draft.Command) bool {
	e.u.Blur()
	e.canvas.Hold()
	err := e.file.Do(e.withRoom(draft.All(commands...)))
	if err != nil {
		e.say(true, err.Error())
	}
	return err == nil
}

// withRoom makes an edit push aside what it would cover, also with states that it brings in from another file.
func (e *Editor) withRoom(command draft.Command) draft.Command {
	return e.board.WithRoom(e.file.Whole(command))
}
