package debugger

import (
	"github.com/stance/stance/ecs/lens/internal/canvas"
	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/engine/explain"
	"github.com/stance/stance/internal/engine/machine"
	"github.com/stance/stance/internal/geom"
)

// showEdges lists the edges out of the selected machine's states, each with what stands in its way.
func (l *Lens) showEdges(u *ui.UI, c *ui.Column, edges []explain.EdgeStatus) {
	head := c.Heading("Why not?")
	call, box := &l.options.CallConditions, head.CutRight(122)
	if u.Check("call", box, "Call conditions", *call) {
		*call = !*call
	}
	u.Tip(box, "While this is ticked, Lens calls this machine's conditions, guards and DoneWhen functions "+
		"in every frame. Leave it off if they have side effects.")
	c.Row(4)
	if len(edges) == 0 {
		c.Text("No edge leaves its states. Only a request from code can move it.", small(paint.Muted))
	}
	for _, status := range edges[:min(len(edges), maxRows)] {
		l.showEdge(u, c, status, odds(status, edges))
	}
	if len(edges) > maxRows {
		c.Text("and "+canvas.Count(len(edges)-maxRows)+" more", small(paint.Muted))
	}
}

type line struct {
	text  string
	color paint.Color
}

// verdict returns what to say of an edge, and the colour that sums it up.
func verdict(status explain.EdgeStatus) (lines []line, color paint.Color) {
	for _, text := range status.Blocks {
		lines = append(lines, line{text, paint.Danger})
	}
	for _, text := range status.Unknown {
		lines = append(lines, line{text, paint.Warning})
	}
	if status.Waits != "" {
		lines = append(lines, line{status.Waits, paint.Muted})
	}
	if lines == nil {
		lines = []line{{"nothing is in its way", paint.Live}}
	}
	color = lines[0].color
	if color == paint.Muted {
		color = paint.Live
	}
	return lines, color
}

func (l *Lens) showEdge(u *ui.UI, c *ui.Column, status explain.EdgeStatus, odds string) {
	e, width := status.Edge, c.Row(0).W-18
	reasons, color := verdict(status)
	if odds != "" {
		reasons = append(reasons, line{odds, paint.Muted})
	}
	var lines []line
	for _, reason := range reasons {
		for _, text := range u.Wrap(reason.text, width, small(0)) {
			lines = append(lines, line{text, reason.color})
		}
	}
	card := c.Row(30+15*float64(len(lines))).Inset(0, 2)
	u.Round(card, 5, paint.Panel.Mix(paint.Raised, 0.8))
	if delay, ok := l.selected().Delay(e); ok {
		done := card
		u.Round(done.CutLeft(card.W*float64(delay.Total-delay.Remaining)/float64(max(1, delay.Total))), 5, paint.Live.Fade(0.13))
	}
	u.Round(geom.R(card.X, card.Y, 3, card.H), 1.5, color)
	r := card.Inset(10, 3)
	head := r.CutTop(19)
	if e.Event != "" {
		send := head.CutRight(24).Move(geom.Pt(6, 0))
		if u.Button("send/"+l.page.links[e], send, ui.Look{Icon: paint.IconPlay, Flat: true, Tip: "Send " + e.Event + ", with no payload"}) {
			l.later = l.requester(machine.Send, e.Event)
		}
		card.CutRight(28)
	}
	if u.RightClicked(card) {
		u.OpenMenu(u.Mouse, l.edgeMenu(e)...)
	}
	if u.Hover(card) {
		l.pointed = l.page.links[e]
	}
	if view := l.page.canvas; u.Clicked(card) && view != nil && view.Layout.Arrow(l.pointed) != nil {
		view.Reveal(view.Layout.Arrow(l.pointed).Bounds.Grow(60))
	}
	title, bold := edgeTitle(e), paint.Style{Font: paint.Bold, Size: 12}
	u.Label(head.CutLeft(u.Width(title, bold)+8), title, bold)
	if head.W > 24 {
		u.Label(head, e.Label(), small(paint.Faint))
		u.Tip(head, e.Label()) // A priority, cooldown or weight comes last, and may not fit.
	}
	for _, line := range lines {
		u.Label(r.CutTop(15), line.text, small(line.color))
	}
}
