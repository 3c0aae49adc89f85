package editor

import (
	"math"
	"slices"

	"github.com/stance/stance/ecs/lens/internal/canvas"
	"github.com/stance/stance/ecs/lens/internal/draft"
	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/geom"
)

const (
	maxBadges = 2000 // problems that are marked on the canvas
	maxListed = 50   // problems that are listed at once
)

// showSide describes the panel beside the canvas: the controls of play, or the inspector over its problems.
func (e *Editor) showSide(r geom.Rect) {
	u := e.u
	u.Panel(r)
	if p := e.play; p != nil {
		tab := 0
		if p.inspecting {
			tab = 1
		}
		p.inspecting = u.Tabs("edit/side", r.CutTop(40).Inset(12, 7), tab, "Play", "Inspector") == 1
		if !p.inspecting {
			u.Column("play", r, e.showPlay)
			return
		}
	}
	e.showProblems(&r)
	u.Column("inspector", r, func(c *ui.Column) {
		switch {
		case len(e.edges) > 0:
			e.inspectEdges(c, e.edges)
		case len(e.states) > 1:
			e.inspectSeveral(c)
		case len(e.states) == 0:
			e.inspectChart(c)
		case e.states[0] == draft.Root:
			e.title(c, "", "Any state")
			c.Text("These edges apply in every state, after those of the state itself.", aside())
			e.edgeList(c, "Edges out", e.tree.Out(draft.Root), true)
		default:
			e.inspectState(c, e.tree.State(e.states[0]))
		}
	})
}

// concerns reports whether a problem is about the selection, or an edge that its inspector lists. With no selection, all are.
func (e *Editor) concerns(p draft.Problem) bool {
	if len(e.edges) > 0 {
		return p.Edge != nil && slices.Contains(e.edges, *p.Edge)
	}
	if len(e.states) == 1 && p.Edge != nil && slices.Contains(e.edgesInto(e.states[0]), *p.Edge) {
		return true
	}
	return len(e.states) == 0 || slices.Contains(e.states, p.State)
}

// showProblems lists the selection's problems in a strip that it cuts off the bottom of side, where they can
// come and go without moving the field that is being typed in.
func (e *Editor) showProblems(side *geom.Rect) {
	type entry struct {
		draft.Problem
		lines []string
	}
	u, height := e.u, 42.0
	style := paint.Style{Size: 12, Color: paint.Muted}
	var entries []entry
	for _, p := range e.problems {
		if len(entries) < maxListed && e.concerns(p) {
			if p.Where == "" {
				p.Where = "The chart"
			}
			lines := u.Wrap(sentence(p.Text), side.W-46, style)
			entries, height = append(entries, entry{p, lines}), height+26+16*float64(len(lines))
		}
	}
	if len(entries) == 0 {
		return
	}
	r := side.CutBottom(math.Round(min(height, side.H*0.4)))
	u.Fill(r.CutTop(1), paint.Border)
	u.Column("problems", r, func(c *ui.Column) {
		u.Heading(c.Row(22), "Problems")
		for _, p := range entries {
			row := c.Row(26 + 16*float64(len(p.lines)))
			if u.Row(row.Inset(-6, 1), false) {
				e.goTo(p.Problem)
			}
			color := colorOf(p.Problem)
			row.CutTop(4)
			dot := row.CutLeft(16).Min().Add(geom.Pt(5, 9))
			u.Paint(func(p *paint.Painter) { p.Disc(dot, 4, color) })
			u.Label(row.CutTop(18), p.Where, paint.Style{Font: paint.Bold, Size: 12, Color: color})
			for _, line := range p.lines {
				u.Label(row.CutTop(16), line, style)
			}
		}
	})
}

// goTo selects what a problem is about, and brings it into view.
func (e *Editor) goTo(p draft.Problem) {
	box := e.canvas.RevealNode(p.State)
	switch {
	case p.Edge != nil && e.tree.Edge(*p.Edge) != nil:
		e.selectEdges(*p.Edge)
	case p.State != draft.Root && box != nil:
		e.selectStates(p.State)
	}
}

func badgeOf(p draft.Problem) canvas.Badge {
	if p.Warning {
		return canvas.Warning
	}
	return canvas.Error
}

func colorOf(p draft.Problem) paint.Color {
	if p.Warning {
		return paint.Warning
	}
	return paint.Danger
}
