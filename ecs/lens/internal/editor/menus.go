package editor

import (
	"slices"

	"github.com/stance/stance/ecs/lens/internal/draft"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/chartdoc"
	"github.com/stance/stance/internal/engine/machine"
	"github.com/stance/stance/internal/geom"
	"github.com/stance/stance/internal/graph"
	"github.com/stance/stance/internal/layout"
)

// openMenu opens the menu of what is under the mouse, and selects that.
func (e *Editor) openMenu() {
	hit, at := e.canvas.Hover, e.canvas.ToCanvas(e.u.Mouse)
	var items []ui.Item
	switch {
	case hit.Arrow != nil:
		if ref, isEdge := e.picture.Edges[hit.Arrow.ID]; !isEdge || !slices.Contains(e.edges, ref) {
			e.selectArrow(hit.Arrow)
		}
		items = e.arrowMenu(hit.Arrow)
	case hit.Box == nil:
		items = e.canvasMenu(at)
	case hit.Box.ID == graph.Root:
		e.selectStates(graph.Root)
		items = e.wireItems(&e.tree.Doc.Root)
	default:
		if !slices.Contains(e.states, hit.Box.ID) {
			e.selectStates(hit.Box.ID)
		}
		items = e.stateMenu(hit.Box, at)
	}
	if item, borrowed := e.sourceItem(); borrowed && hit != (layout.Hit{}) {
		items = append(items, item)
	}
	e.u.OpenMenu(e.u.Mouse, items...)
}

// when returns do, or nil to grey an item out.
func when(allowed bool, do func()) func() {
	if allowed {
		return do
	}
	return nil
}

func (e *Editor) canvasMenu(at geom.Point) []ui.Item {
	some := len(e.picture.Nodes) > 0
	return []ui.Item{
		{Text: "Add state", Do: func() { e.addState(nil, at) }},
		{Text: "Make transition from any state", Do: when(some, func() {
			if e.canvas.Layout.Box(graph.Root) == nil {
				e.board.Spots[graph.Root] = draft.Position(e.spot(nil, at.Sub(halfBox())))
			}
			e.startWire(graph.Root, "")
		})},
		{Text: "Paste", Hint: "Ctrl+V", Divide: true, Do: func() { e.pasteClipboard(nil, at) }},
		{Text: "Select all", Hint: "Ctrl+A", Do: when(some, e.selectAll)},
		{Text: "Arrange", Divide: true, Do: when(some, e.arrange)},
		{Text: "Fit the chart", Hint: "F", Do: e.canvas.Fit},
		{Text: "Fold all", Do: when(some, e.canvas.FoldAll)},
		{Text: "Unfold all", Do: when(e.canvas.AnyFolded(), e.canvas.UnfoldAll)},
	}
}

func (e *Editor) wireItems(s *chartdoc.State) []ui.Item {
	if s.IsHistory() {
		return []ui.Item{{Text: "Choose default", Do: func() { e.startWire(s.ID, "") }}}
	}
	items := []ui.Item{{Text: "Make transition", Hint: "T", Do: func() { e.startWire(s.ID, "") }}}
	for _, tag := range s.Tags {
		if s.ID != draft.Root {
			items = append(items, ui.Item{Text: "Make transition from all #" + tag, Do: func() { e.startWire(s.ID, tag) }})
		}
	}
	return append(items, ui.Item{Text: "Add an edge that stays", Do: func() { e.connect(s.ID, "", "") }})
}

func (e *Editor) stateMenu(b *layout.Box, at geom.Point) []ui.Item {
	s := e.tree.State(b.ID)
	inside := at
	if b.Head.Has(at) { // below what it holds
		inside = b.Rect.Min()
		if len(b.Kids) > 0 {
			inside.Y = b.Rect.Max().Y + halfBox().Y
		}
	}
	items := append(e.wireItems(s),
		e.startItem(s),
		ui.Item{Text: "Rename", Hint: "F2", Do: func() { e.selectStates(s.ID); e.rename() }},
		ui.Item{Text: "Add state inside", Divide: true, Do: when(canHold(b), func() { e.addState(b, inside) })},
		ui.Item{Text: "Paste inside", Do: when(canHold(b), func() { e.pasteClipboard(b, inside) })},
		ui.Item{Text: "Copy", Hint: "Ctrl+C", Divide: true, Do: e.copySelection},
		ui.Item{Text: "Duplicate", Hint: "Ctrl+D", Do: e.duplicate},
		ui.Item{Text: "Delete", Hint: "Del", Do: e.deleteSelection},
	)
	if len(s.States) > 0 {
		folded := e.canvas.Folded(s.ID)
		items = append(items, ui.Item{Text: "Folded", Checked: folded, Divide: true, Do: func() { e.canvas.SetFolded(s.ID, !folded) }})
	}
	if e.play != nil {
		items = append(items, ui.Item{Text: "Jump here", Divide: true, Do: func() { e.play.Ask(machine.Jump, s.ID) }})
	}
	return items
}

func (e *Editor) startItem(s *chartdoc.State) ui.Item {
	toggle := func() { e.do(draft.ToggleStart(s.ID)) }
	if e.tree.IsStart(s) {
		return ui.Item{Text: "Remove start state", Divide: true, Do: toggle}
	}
	return ui.Item{Text: "Set as start state", Divide: true, Do: when(e.tree.Parent(s).Kind == chartdoc.Plain, toggle)}
}

func (e *Editor) arrowMenu(a *layout.Arrow) []ui.Item {
	ref, ok := e.picture.Edges[a.ID]
	if !ok {
		return e.wireItems(e.tree.State(a.From))
	}
	sibling := func(by int) func() {
		other := ref
		other.Index += by
		return when(e.tree.Edge(other) != nil, func() {
			if e.do(draft.Reorder(ref, other.Index)) {
				e.selectEdges(other)
			}
		})
	}
	return []ui.Item{
		{Text: "Rename", Hint: "F2", Do: e.rename},
		{Text: "Try earlier", Do: sibling(-1)},
		{Text: "Try later", Do: sibling(1)},
		{Text: "Delete", Hint: "Del", Divide: true, Do: e.deleteSelection},
	}
}
