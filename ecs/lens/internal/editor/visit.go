package editor

import (
	"path/filepath"
	"slices"

	"github.com/stance/stance/ecs/lens/internal/draft"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/chartdoc"
)

// visit links the editors of a chart and of a base or a part that was opened from it. Only the innermost is shown.
// The others keep their work, their history and their view until the user comes back.
type visit struct {
	outer, inner *Editor // either may be nil
}

// outermost returns the editor that the user began in.
func (e *Editor) outermost() *Editor {
	if e.outer == nil {
		return e
	}
	return e.outer.outermost()
}

// openFiles returns the files from the outermost editor's to this one's.
func (e *Editor) openFiles() []*draft.File {
	if e.outer == nil {
		return []*draft.File{e.file}
	}
	return append(e.outer.openFiles(), e.file)
}

// openOther shows another file in place of this one, and returns its editor. If that cannot be, it says why and returns nil.
func (e *Editor) openOther(path string) *Editor {
	e.u.Blur()
	if e.file.Path == "" {
		e.say(true, "The game did not load this chart from a folder, so its other files cannot be opened")
		return nil
	}
	if slices.ContainsFunc(e.openFiles(), func(f *draft.File) bool { return filepath.Clean(f.Path) == path }) {
		e.say(true, filepath.Base(path)+" is open already")
		return nil
	}
	file, err := draft.Open(path)
	if err != nil {
		e.say(true, err.Error())
		return nil
	}
	e.inner = New(e.u, file)
	e.inner.outer, e.inner.snap, e.inner.sheets = e, e.snap, e.sheets
	e.inner.KeepRecovery(e.recoveryFolder)
	e.inner.refresh()
	e.u.ScrollTo("inspector", 0)
	return e.inner
}

// leave closes the inner editor, once its work is saved or given up, and then calls next.
func (e *Editor) leave(next func()) {
	e.inner.Close(func() {
		e.inner = nil
		e.followOthers()
		e.noticeLostWork()
		next()
	})
}

// followOthers takes in changes to the base and the parts.
func (e *Editor) followOthers() {
	if e.file.FollowOthers() {
		e.edges = nil // whose places may be other edges' now
		clear(e.board.Spots)
	}
}

// sourceItem returns the way to the file that declares the selected state or edge, or false if that is this one.
func (e *Editor) sourceItem() (ui.Item, bool) {
	var place chartdoc.Place
	var find func(inner *Editor)
	switch {
	case len(e.edges) == 1:
		place = e.tree.Edge(e.edges[0]).Place
		find = func(inner *Editor) {
			refs := inner.tree.Refs()
			if i := slices.IndexFunc(refs, func(ref draft.EdgeRef) bool { return inner.tree.Edge(ref).Spot == place.Spot }); i >= 0 {
				inner.selectEdges(refs[i])
			}
		}
	case len(e.states) == 1:
		s := e.tree.State(e.states[0])
		place = s.Place
		find = func(inner *Editor) {
			if original := inner.tree.Original(s); original != nil {
				inner.selectStates(original.ID)
			}
		}
	}
	return ui.Item{Text: "Open " + filepath.Base(place.File), Divide: true, Do: func() {
		if inner := e.openOther(place.File); inner != nil {
			find(inner)
		}
	}}, place.From != chartdoc.OwnFile
}
