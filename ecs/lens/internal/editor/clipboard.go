package editor

import (
	"github.com/stance/stance/ecs/lens/internal/draft"
	"github.com/stance/stance/internal/chartdoc"
	"github.com/stance/stance/internal/geom"
	"github.com/stance/stance/internal/layout"
)

func (e *Editor) copied() draft.Clipboard {
	pinned := e.tree.Doc.Clone() // so that what the copies hold keeps its arrangement
	_ = e.board.Pin(pinned)      // which cannot fail
	return draft.Copy(draft.NewTree(pinned), e.states, func(id string) chartdoc.Position {
		return draft.Position(e.canvas.Layout.Box(id).Rect.Min())
	})
}

func (e *Editor) copySelection() { e.copyOut() }

// copyOut puts the selected states on the clipboard, and reports whether it did.
func (e *Editor) copyOut() bool {
	c := e.copied()
	if c.Empty() {
		return false
	}
	text, err := c.Text()
	if err != nil {
		e.say(true, err.Error())
		return false
	}
	told := "Copied " + count(len(e.tree.Outermost(e.states)), "state")
	if !e.u.Copy(text) {
		told += ", for this window only: no system clipboard was found"
	}
	e.say(false, told)
	return true
}

func (e *Editor) cutSelection() {
	if e.copyOut() {
		e.do(draft.DeleteStates(e.states))
	}
}

// pasteClipboard pastes the states on the system's clipboard.
func (e *Editor) pasteClipboard(parent *layout.Box, near geom.Point) {
	c, err := draft.ParseClipboard(e.u.Pasted())
	if err != nil {
		e.say(true, err.Error())
		return
	}
	e.paste(c, parent, near)
}

func (e *Editor) paste(c draft.Clipboard, parent *layout.Box, near geom.Point) {
	if c.Empty() {
		return
	}
	e.unfold(parent)
	command, ids := c.Paste(e.tree, idOf(parent), draft.Position(e.spot(parent, near.Sub(halfBox()))))
	before := len(e.tree.Doc.Edges())
	if !e.do(e.board.Pin, command) {
		return
	}
	e.selectStates(ids...)
	if dropped := before + c.Edges() - len(e.file.Doc().Edges()); dropped > 0 {
		e.say(true, "Left out "+count(dropped, "edge")+" to states that this chart lacks")
	}
}

// pasteAtMouse pastes under the mouse, or else in the middle, into the parent that is there.
func (e *Editor) pasteAtMouse() {
	at, l := e.canvas.Center, e.canvas.Layout
	if e.canvas.View.Has(e.u.Mouse) {
		at = e.canvas.ToCanvas(e.u.Mouse)
	}
	parent := l.BoxAt(at, func(b *layout.Box) bool { return len(b.Kids) == 0 || b.Head.Has(at) })
	for under := l.BoxAt(at, nil); under != nil && under != parent && (parent == nil || parent.Holds(under)); under = l.BoxAt(at, nil) {
		at.Y = under.Rect.Max().Y + draft.Grid + halfBox().Y // rather than hide what is there
	}
	e.pasteClipboard(parent, at)
}

// duplicate pastes a copy of the selection below it.
func (e *Editor) duplicate() {
	var bounds geom.Rect
	boxes := e.selectedBoxes()
	for _, b := range boxes {
		bounds = bounds.Union(b.Rect)
	}
	if len(boxes) > 0 {
		e.paste(e.copied(), boxes[0].Up, geom.Pt(bounds.X, bounds.Max().Y+2*draft.Grid).Add(halfBox()))
	}
}
