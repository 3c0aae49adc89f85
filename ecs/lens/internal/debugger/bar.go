package debugger

import (
	"github.com/stance/stance/ecs/lens/internal/canvas"
	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/engine/machine"
	"github.com/stance/stance/internal/engine/world"
	"github.com/stance/stance/internal/geom"
)

// showBar describes the bar that it cuts off the top of area: the chart, the view, and the controls of time.
func (l *Lens) showBar(u *ui.UI, area *geom.Rect) {
	twoRows, height := area.W < 440 || area.W < 600 && area.H >= 500, 40.0
	if twoRows {
		height += 32
	}
	r := area.CutTop(height)
	area.CutTop(1)
	u.Panel(r)
	bar := r.CutTop(40).Inset(8, 7)
	if area.W >= wideWidth {
		logo := bar.CutLeft(24).Center()
		u.Paint(func(p *paint.Painter) { p.Icon(paint.IconLens, logo, paint.Live) })
		u.Label(bar.CutLeft(50), "Lens", paint.Style{Font: paint.Bold, Size: 15})
	}
	if u.ButtonRight("close", &bar, ui.Look{Icon: paint.IconClose, Flat: true, Tip: "Close Lens" + l.keyHint()}) {
		l.SetOpen(false)
	}
	dockTip := "Dock Lens, and give the game the rest of the window"
	if l.docked {
		dockTip = "Give Lens the whole window"
	}
	if u.ButtonRight("dock", &bar, ui.Look{Icon: paint.IconDock, Flat: true, On: l.docked, Tip: dockTip}) {
		l.docked = !l.docked
	}
	if renderer := l.options.Boxes; renderer != nil {
		if u.ButtonRight("boxes", &bar, ui.Look{Text: "Boxes", Flat: true, On: !renderer.Hidden, Tip: "Show hitboxes and hurtboxes in the game"}) {
			renderer.Hidden = !renderer.Hidden
		}
	}
	chartWidth := min(170, bar.W*0.26)
	if twoRows {
		chartWidth = min(170, bar.W-124)
	}
	if l.page != nil {
		u.Dropdown("chart", bar.CutLeft(chartWidth), l.page.chart.Name(), l.chartMenu)
		bar.CutLeft(8)
		if editor := l.editor(); editor != nil {
			edit, tab := "Edit", 0
			if editor.unsaved() {
				edit += " •"
			}
			if l.editing {
				tab = 1
			}
			l.editing = u.Tabs("view", bar.CutLeft(108), tab, "Debug", edit) == 1
			bar.CutLeft(8)
		}
	}
	if twoRows {
		l.showClock(u, r.CutTop(26).Inset(8, 0))
		return
	}
	bar.CutLeft(max(0, min(r.Center().X-90-bar.X, bar.W-260)))
	l.showClock(u, bar)
}

func (l *Lens) keyHint() string {
	if len(l.options.Keys) == 0 {
		return ""
	}
	return " (" + l.options.Keys[0].String() + ")"
}

func (l *Lens) chartMenu() (items []ui.Item) {
	counts := map[*world.Chart]int{}
	for m := range l.rt.Machines() {
		counts[world.ChartOf(m)]++
	}
	for chart := range l.rt.Charts() {
		items = append(items, ui.Item{Text: chart.Name(), Hint: canvas.Count(counts[chart]), Checked: chart == l.page.chart, Do: func() {
			var sibling *machine.Machine
			if m := l.selected(); m != nil && !m.Has(machine.Gone) {
				sibling = l.machineOn(m.Entity(), chart)
			}
			if chart != l.page.chart {
				l.follow(sibling)
				l.showChart(chart)
			}
		}})
	}
	return items
}
