package editor

import (
	"maps"
	"slices"
	"strings"

	"github.com/stance/stance/ecs/lens/internal/canvas"
	"github.com/stance/stance/ecs/lens/internal/draft"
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
