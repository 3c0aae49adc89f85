package editor

import (
	"maps"
	"slices"
	"strings"

	"github.com/stance/stance/ecs/lens/internal/canvas"
	"github.com/stance/stance/ecs/lens/internal/draft"
	"github.com/stance/stance/internal/chartdoc"
)

// marks returns the game's marks, or those of play, with the selection and the problems on top.
func (e *Editor) marks(live canvas.Marks) canvas.Marks {
	marks := canvas.Marks{Nodes: map[string]canvas.NodeMark{}, Links: map[string]canvas.LinkMark{}}
	if e.play != nil {
		e.play.mark(marks)
	} else if e.game != nil {
		maps.Copy(marks.Nodes, live.Nodes)
		e.game.markLinks(e.picture, live, marks)
	}
	node := func(id string, change func(*canvas.NodeMark)) {
		mark := marks.Nodes[id]
		change(&mark)
		marks.Nodes[id] = mark
	}
	links := func(ref draft.EdgeRef, change func(*canvas.LinkMark)) (drawn bool) {
		for _, id := range e.picture.LinksOf[ref] {
			mark := marks.Links[id]
			change(&mark)
			marks.Links[id], drawn = mark, drawn || e.canvas.Layout.Arrow(id) != nil
		}
		return drawn
	}
	for _, p := range e.problems[:min(len(e.problems), maxBadges)] {
		flag := func(badge *canvas.Badge, tip *string) {
			*badge, *tip = max(*badge, badgeOf(p)), strings.TrimSpace(*tip+" "+sentence(p.Text)+".")
		}
		onArrow := p.Edge != nil && links(*p.Edge, func(m *canvas.LinkMark) { flag(&m.Badge, &m.Tip) })
		if !onArrow && p.State != draft.Root {
			node(p.State, func(m *canvas.NodeMark) { flag(&m.Badge, &m.Tip) })
		}
	}
	e.markBorrowed(&marks)
	for _, id := range e.states {
		node(id, func(m *canvas.NodeMark) { m.Selected = true })
	}
	for s := range e.tree.Doc.Root.Descendants() {
		if s.Note != "" {
			node(s.ID, func(m *canvas.NodeMark) { m.Noted, m.Tip = true, strings.TrimSpace(m.Tip+"\n"+s.Note) })
		}
	}
	lit := slices.Clone(e.edges)
	if e.pointed != nil {
		lit = append(lit, *e.pointed)
	}
	for _, ref := range lit {
		links(ref, func(m *canvas.LinkMark) { m.Selected = true })
	}
	e.pointed = nil
	return marks
}

// markBorrowed marks the states and edges that come from other files.
func (e *Editor) markBorrowed(marks *canvas.Marks) {
	if e.tree.Doc.Own == nil {
		return
	}
	overridden := map[draft.Override]bool{}
	for _, o := range e.overrides {
		overridden[o] = true
	}
	for s := range e.tree.Doc.Root.Descendants() {
		if s.From == chartdoc.OwnFile {
			continue
		}
		mark := marks.Nodes[s.ID]
		mark.Origin, mark.Tip = canvas.Borrowed, strings.TrimSpace(mark.Tip+"\n"+source(s.Place))
		if overridden[draft.Override{State: s.ID}] {
			mark.Origin, mark.Tip = canvas.Overridden, mark.Tip+", and changed here"
		}
		marks.Nodes[s.ID] = mark
	}
	marks.BorrowedLinks = map[string]bool{}
	for id, ref := range e.picture.Edges {
		edge := e.tree.Edge(ref)
		changed := edge.ID != "" && overridden[edgeOverride(ref, edge)]
		marks.BorrowedLinks[id] = edge.From != chartdoc.OwnFile && !changed
	}
}
