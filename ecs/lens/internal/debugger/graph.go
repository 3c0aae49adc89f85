package debugger

import (
	"fmt"
	"strconv"

	"github.com/stance/stance/ecs/lens/internal/canvas"
	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/ecs/lens/internal/record"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/engine/machine"
	"github.com/stance/stance/internal/geom"
	"github.com/stance/stance/internal/graph"
)

// maxTipLines bounds the meta in a state's tip.
const maxTipLines = 12

// showGraph describes the canvas, under a strip of its own tools.
func (l *Lens) showGraph(u *ui.UI, r geom.Rect) {
	p := l.page
	if p.canvas == nil {
		p.canvas = canvas.New(u.Fonts)
		p.canvas.LeftPans = true
	}
	c := p.canvas
	if p.stale {
		c.SetGraph(p.graph)
		p.stale = false
	}
	l.showTools(u, r.CutTop(36))
	c.Update(u, r)
	marks := l.marks()
	if id := l.pointed; id != "" {
		mark := marks.Links[id]
		mark.Selected = true
		marks.Links[id], l.pointed = mark, ""
	}
	if box := c.Hover.Box; box != nil && box.ID != graph.Root && box.Head.Has(c.ToCanvas(u.Mouse)) {
		mark, s := marks.Nodes[box.ID], p.tables.ByID(box.ID)
		mark.Tip = fmt.Sprintf("%s\nheld by %s of %s", s.Path(), canvas.Count(p.counts[s.Place()]), canvas.Count(p.total))
		for _, line := range metaLines(s)[:min(len(s.Meta), maxTipLines)] {
			mark.Tip += "\n" + line
		}
		marks.Nodes[box.ID] = mark
	}
	c.Show(u, marks)
	switch box := c.Hover.Box; {
	case u.RightClicked(r):
		u.OpenMenu(u.Mouse, l.graphMenu()...)
	case c.OverFold:
	case u.DoubleClicked(r) && box != nil:
		c.Hold()
		c.Frame(box.Rect)
	case u.DoubleClicked(r):
		c.Fit()
	}
}

func (l *Lens) showTools(u *ui.UI, r geom.Rect) {
	p := l.page
	u.Fill(r, paint.Backdrop)
	bar := r.Inset(8, 6)
	if u.ButtonRight("fit", &bar, ui.Look{Icon: paint.IconFit, Flat: true, Tip: "Fit the chart. The wheel zooms, a drag pans, and a double click frames a state."}) {
		p.canvas.Fit()
	}
	if bar.W > 520 {
		u.Label(bar.CutRight(40), strconv.Itoa(int(p.canvas.Zoom*100+0.5))+"%", paint.Style{Size: 12, Color: paint.Faint, Align: paint.Right})
	}
	l.showBreaks(u, &bar)
	if bar.W > 250 {
		tabs := bar.CutLeft(156)
		l.heat = heat(u.Tabs("heat", tabs, int(l.heat), "Live", "Time", "Visits"))
		u.Tip(tabs, "Live counts the machines in each state. Time and Visits are heat views over all machines, gathered while Lens shows this chart.")
		bar.CutLeft(8)
	}
	p.canvas.Find(u, bar.CutRight(min(180, max(110, bar.W/2))), canvas.Finder{More: l.propChoices})
	switch {
	case bar.W < 56:
	case l.lookingBack() != nil:
		u.Label(bar, "The past: "+tickText(l.timeline.past.tick), paint.Style{Font: paint.Bold, Color: paint.Violet})
	case l.heat != heatOff && u.ButtonLeft("reset", &bar, ui.Look{Text: "Reset", Flat: true}):
		clear(p.time)
		clear(p.log.Visits)
	case l.heat == heatOff && bar.W > 220:
		u.Label(bar, "Right-click a state or an arrow", paint.Style{Size: 12, Color: paint.Faint})
	}
}

// graphMenu returns the menu for what is under the mouse.
func (l *Lens) graphMenu() []ui.Item {
	p, hover := l.page, l.page.canvas.Hover
	var items []ui.Item
	if hover.Box != nil && hover.Box.ID != graph.Root {
		s := p.tables.ByID(hover.Box.ID)
		items = append(items, ui.Item{Text: "Jump to " + s.Name(), Do: l.requester(machine.Jump, s.ID())})
		if !s.Kind.IsHistory() {
			items = append(items, l.breakItems(record.Break{On: record.OnEnter, Name: s.ID()}, "enters")...)
			items = append(items, ui.Item{Text: "List the machines here", Do: func() { l.search(s.Path()); l.pane = paneMachines }})
		}
	}
	for e, id := range p.links {
		if hover.Arrow != nil && hover.Arrow.ID == id {
			items = append(items, l.edgeMenu(e)...)
		}
	}
	return append(items, ui.Item{Text: "Fit the chart", Divide: len(items) > 0, Do: p.canvas.Fit},
		ui.Item{Text: "Fold all", Do: p.canvas.FoldAll}, ui.Item{Text: "Unfold all", Do: p.canvas.UnfoldAll})
}
