package editor

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/stance/stance/ecs/lens/internal/draft"
	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/geom"
)

// Title returns the name of the file, with a mark if there is unsaved work.
func (e *Editor) Title() string {
	if e.inner != nil {
		return e.inner.Title()
	}
	if e.Unsaved() {
		return e.fileName() + " •"
	}
	return e.fileName()
}

func (e *Editor) fileName() string {
	if e.file.Path == "" {
		return e.file.Doc().Name
	}
	return filepath.Base(e.file.Path)
}

const (
	toolsWidth          = 412 // of the toolbar's margins and of all in it that is always there, except the search field
	findLeast, findMost = 120, 200
)

// cutToolbar takes the toolbar off the top of r. It has a second row where one would leave too little of the search field.
func (e *Editor) cutToolbar(r *geom.Rect) geom.Rect {
	need := float64(toolsWidth + findLeast)
	if e.outer != nil {
		need += e.u.ButtonWidth(e.backLook()) + 12
	}
	if r.W < need {
		return r.CutTop(2*ui.RowHeight + 20)
	}
	return r.CutTop(ui.RowHeight + 14)
}

func (e *Editor) showToolbar(r geom.Rect) {
	e.u.Panel(r)
	bar := r.Inset(8, 7)
	var find geom.Rect
	if bar.H > ui.RowHeight {
		tools := bar.CutTop(ui.RowHeight)
		e.showTools(&tools)
		bar = bar.CutBottom(ui.RowHeight)
		find = bar.CutRight(findMost)
		e.showBack(&bar)
	} else {
		e.showBack(&bar)
		e.showTools(&bar)
		find = bar.CutRight(findMost)
	}
	e.canvas.Find(e.u, find, e.finder())
	if bar.W > 120 {
		e.u.Label(bar.Inset(8, 0), e.Title(), paint.Style{Font: paint.Bold, Align: paint.Center})
		e.u.Tip(bar, e.file.Path)
	}
}

func (e *Editor) backLook() ui.Look {
	name, _, _ := strings.Cut(e.outer.fileName(), ".")
	return ui.Look{Text: name, Icon: paint.IconLeft, Tip: "Back to " + e.outer.fileName()}
}

func (e *Editor) showBack(bar *geom.Rect) {
	if e.outer == nil {
		return
	}
	if e.u.ButtonLeft("edit/back", bar, e.backLook()) {
		e.outer.leave(func() {})
	}
	bar.CutLeft(8)
}

// showTools cuts the buttons off both ends of bar.
func (e *Editor) showTools(bar *geom.Rect) {
	u := e.u
	if u.ButtonLeft("edit/save", bar, ui.Look{Text: "Save", On: e.Unsaved(), Tip: "Ctrl+S. Ctrl+Shift+S saves under another name."}) {
		e.save(e.file.Save)
	}
	bar.CutLeft(8)
	if u.ButtonLeft("edit/undo", bar, ui.Look{Text: "Undo", Disabled: !e.file.CanUndo(), Tip: "Ctrl+Z"}) {
		e.travel(e.file.Undo)
	}
	if u.ButtonLeft("edit/redo", bar, ui.Look{Text: "Redo", Disabled: !e.file.CanRedo(), Tip: "Ctrl+Y or Ctrl+Shift+Z"}) {
		e.travel(e.file.Redo)
	}
	bar.CutLeft(8)
	if u.Check("edit/snap", bar.CutLeft(70), "Snap", e.snap) {
		e.snap = !e.snap
	}
	if u.ButtonLeft("edit/fit", bar, ui.Look{Icon: paint.IconFit, Flat: true, Tip: "Fit the chart (F)"}) {
		e.canvas.Fit()
	}
	u.Label(bar.CutLeft(40), strconv.Itoa(int(e.canvas.Zoom*100+0.5))+"%", paint.Style{Size: 12, Color: paint.Faint})

	look := ui.Look{Text: "Play", Icon: paint.IconPlay, Color: paint.Live, Tip: "Run the chart here, with no game"}
	if e.play != nil {
		look = ui.Look{Text: "Stop", Icon: paint.IconStop, On: true}
	}
	if u.ButtonRight("edit/play", bar, look) {
		e.togglePlay()
	}
	bar.CutRight(4)
}

func (e *Editor) showStatus(r geom.Rect) {
	u := e.u
	u.Panel(r)
	r = r.Inset(10, 0)
	tally := func(text string, color paint.Color) {
		style := paint.Style{Size: 12, Color: color, Align: paint.Right}
		cell := r.CutRight(u.Width(text, style) + 14)
		u.Label(cell, text, style)
		if u.Clicked(cell) {
			e.selectStates() // the chart's inspector lists them all
		}
	}
	errors := slices.IndexFunc(e.problems, func(p draft.Problem) bool { return p.Warning })
	if errors < 0 {
		errors = len(e.problems)
	}
	if warnings := len(e.problems) - errors; warnings > 0 {
		tally(count(warnings, "warning"), paint.Warning)
	}
	if errors > 0 {
		tally(count(errors, "error"), paint.Danger)
	}
	if len(e.problems) == 0 {
		tally("No problems", paint.Muted)
	}
	if e.game != nil && e.game.runs(e.tree.Doc) {
		tally("The game runs this chart", paint.Live)
	} else if e.game != nil {
		tally("The game runs another version", paint.Muted)
	}
	hint, style := e.grip().hint(), paint.Style{Size: 12, Color: paint.Accent}
	if e.gesture != nil {
		hint = e.gesture.hint()
	}
	if hint == "" {
		hint, style.Color = "Right-click to add  •  Drag from a rim to connect  •  Wheel zooms  •  Right-drag pans", paint.Faint
	}
	u.Label(r, hint, style)
}
