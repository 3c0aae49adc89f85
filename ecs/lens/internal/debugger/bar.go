package debugger

import (
	"fmt"

	"github.com/stance/stance/ecs/lens/internal/canvas"
	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/engine"
	"github.com/stance/stance/internal/geom"
)

// showBar describes the top bar: the chart, the view, and the controls of time.
func (l *Lens) showBar(u *ui.UI, r geom.Rect) {
	u.Panel(r)
	bar := r.Inset(8, 7)
	if !l.docked {
		logo := bar.CutLeft(24).Center()
		u.Paint(func(p *paint.Painter) { p.Icon(paint.IconLens, logo, paint.Live) })
		u.Label(bar.CutLeft(50), "Lens", paint.Style{Font: paint.Bold, Size: 15})
	}
	if u.ButtonRight("close", &bar, ui.Look{Icon: paint.IconClose, Flat: true, Tip: "Close Lens" + l.keyHint()}) {
		l.SetOpen(false)
	}
	if u.ButtonRight("dock", &bar, ui.Look{Icon: paint.IconDock, Flat: true, On: l.docked, Tip: "Dock to the side, and show the game at full size"}) {
		l.docked = !l.docked
	}
	if l.page != nil {
		u.Dropdown("chart", bar.CutLeft(min(170, bar.W*0.26)), l.page.chart.Name(), l.chartMenu)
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
	counts := map[*engine.Chart]int{}
	for m := range l.rt.Machines() {
		counts[m.Chart()]++
	}
	for chart := range l.rt.Charts() {
		items = append(items, ui.Item{Text: chart.Name(), Hint: canvas.Count(counts[chart]), Checked: chart == l.page.chart, Do: func() {
			var sibling *engine.Machine
			if m := l.selected(); m != nil && !m.Gone() {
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

func (l *Lens) showClock(u *ui.UI, bar geom.Rect) {
	debug := &l.rt.Debug
	pause := ui.Look{Icon: paint.IconPause, Tip: "Pause the game"}
	if debug.Hold {
		pause = ui.Look{Icon: paint.IconPlay, Tip: "Resume the game", On: true}
	}
	if u.ButtonLeft("pause", &bar, pause) {
		debug.Hold, l.timeline.past = !debug.Hold, nil
	}
	if u.ButtonLeft("step", &bar, ui.Look{Icon: paint.IconStep, Tip: "Run one tick"}) {
		debug.Hold, debug.Steps, l.timeline.past = true, 1, nil
	}
	u.Dropdown("speed", bar.CutLeft(66), speedName(debug.Skip), func() (items []ui.Item) {
		for _, skip := range []int{0, 1, 3, 9, 29} {
			items = append(items, ui.Item{Text: speedName(skip), Checked: skip == debug.Skip, Do: func() { debug.Skip = skip }})
		}
		return items
	})
	style, text := paint.Style{Size: 12, Color: paint.Muted}, "tick "+canvas.Count(int(l.rt.Ticks()))
	if debug.Hold {
		style.Color, text = paint.Warning, text+", paused"
	}
	if bar.CutLeft(10); bar.W > 50 {
		u.Label(bar, text, style)
	}
}

func speedName(skip int) string {
	if skip == 0 {
		return "1×"
	}
	return fmt.Sprintf("1/%d×", skip+1)
}

// showReminder tells why the game is slow or still while Lens is closed.
func (l *Lens) showReminder(u *ui.UI) {
	text, style := "Paused by Lens", paint.Style{Color: paint.Warning, Align: paint.Center}
	if !l.rt.Debug.Hold {
		text = "Slowed to " + speedName(l.rt.Debug.Skip) + " by Lens"
	}
	text += l.keyHint()
	r := geom.Around(geom.Pt(u.Size.X/2, 22), u.Width(text, style)+28, 26)
	u.Card(r)
	u.Label(r, text, style)
}
