package debugger

import (
	"math"

	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/geom"
)

// Sizes in units. With less room than wide has, the panels share it by tabs.
const (
	wideWidth, wideHeight = 820, 400
	tallHeight            = 760 // from which the graph has a place of its own above the tabs
	dockWidth, dockHeight = 440, 320
)

// pane is one of the panels that share the room of a narrow Lens.
type pane int

const (
	paneGraph pane = iota
	paneMachines
	paneDetails
	paneTransitions
)

var paneNames = []string{"Graph", "Machines", "Details", "Transitions"}

// area returns the part of the window that Lens takes. Docked, that is its right side, or the bottom of a tall one.
func (l *Lens) area(window geom.Rect) geom.Rect {
	switch {
	case !l.docked:
		return window
	case window.W >= window.H:
		return window.CutRight(math.Round(max(window.W*0.42, min(dockWidth, window.W*0.65))))
	}
	return window.CutBottom(math.Round(max(window.H*0.58, min(dockHeight, window.H*0.7))))
}

// show describes all of an open Lens.
func (l *Lens) show(u *ui.UI) {
	l.frames++
	area := l.area(u.Screen())
	if l.docked {
		l.host.Covered = geom.Pt(math.Mod(area.W/u.Size.X, 1), math.Mod(area.H/u.Size.Y, 1)) // a whole side leaves 0
		if u.Clicked(u.Screen()) && !area.Has(u.Mouse) {
			l.pick(l.host.Cursor())
		}
	}
	l.hasMouse = area.Has(u.Mouse) || u.Busy() || u.Left.Down && area.Has(u.Left.From)
	l.refresh()
	u.Panel(area)
	l.showBar(u, &area)
	if l.page == nil {
		u.Label(area, "The plugin has no machines yet.", paint.Style{Color: paint.Muted, Align: paint.Center})
		return
	}
	if editor := l.editor(); l.editing && editor != nil {
		editor.show(u, area, l.marks())
		return
	}
	l.editing = false
	if area.W >= wideWidth && area.H >= wideHeight {
		l.showWide(u, area)
	} else {
		l.showNarrow(u, area)
	}
}

func (l *Lens) showWide(u *ui.UI, area geom.Rect) {
	details := area.CutRight(math.Round(max(256, min(area.W*0.24, 360))))
	timeline := area.CutBottom(math.Round(max(124, min(area.H*0.25, 240))))
	list := area.CutLeft(l.splitter(u, area))
	l.showGraph(u, area)
	l.showToast(u, area)
	l.showMachines(u, list)
	u.Round(geom.Around(geom.Pt(list.Max().X+1, area.Center().Y), 4, 32), 2, paint.Outline)
	transitions := timeline.CutRight(math.Round(timeline.W * 0.42))
	l.showTimeline(u, timeline)
	l.showTransitions(u, transitions)
	l.showDetails(u, details)
}

func (l *Lens) showNarrow(u *ui.UI, area geom.Rect) {
	tall, first := area.H >= tallHeight, paneGraph
	timeline := area.CutBottom(math.Round(max(84, min(area.H*0.22, 170))))
	whole := area
	if tall {
		l.showGraph(u, area.CutTop(math.Round(area.H*0.5)))
		first = paneMachines
	}
	tabs := area.CutTop(34)
	u.Panel(tabs)
	shown := max(l.pane, first)
	if chosen := first + pane(u.Tabs("pane", tabs.Inset(6, 4), int(shown-first), paneNames[first:]...)); chosen != shown {
		l.pane, shown = chosen, chosen
	}
	area.CutTop(1)
	[...]func(*ui.UI, geom.Rect){l.showGraph, l.showMachines, l.showDetails, l.showTransitions}[shown](u, area)
	l.showTimeline(u, timeline)
	l.showToast(u, whole)
}

// showMachines shows the list of machines, with the game unless that has its own part of the window.
func (l *Lens) showMachines(u *ui.UI, r geom.Rect) {
	u.Panel(r)
	switch {
	case l.docked:
	case r.W > r.H*1.3:
		side := r.CutLeft(math.Round(r.W / 2))
		l.showGame(u, &side, side.H)
	default:
		l.showGame(u, &r, r.H*0.62)
	}
	l.showList(u, r)
}
