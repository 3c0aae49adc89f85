package debugger

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/filter"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs/lens/internal/canvas"
	"github.com/stance/stance/ecs/lens/internal/draft"
	"github.com/stance/stance/ecs/lens/internal/editor"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/engine/world"
	"github.com/stance/stance/internal/geom"
)

// editView is the editor of a chart that a game has loaded from a file.
type editView struct {
	*editor.Editor
	rt      *world.Runtime
	chart   *component.Chart
	sprites *donburi.Query // the entities that have the chart and a sprite
}

// editorOf returns the editor of a chart, or nil for one that was built in code.
func (l *Lens) editorOf(chart *component.Chart) view {
	origin := l.rt.TablesOf(chart).Origin
	if origin == nil {
		return nil
	}
	file, err := draft.OpenLoaded(origin.FS, origin.Path, origin.Source)
	if err != nil {
		return nil
	}
	v := &editView{editor.New(l.ui, file), l.rt, chart, donburi.NewQuery(filter.Contains(chart, component.Sprite))}
	v.KeepRecovery(draft.RecoveryFolder())
	return v
}

func (v *editView) show(_ *ui.UI, r geom.Rect, live canvas.Marks) {
	v.SetRunning(v.rt.TablesOf(v.chart).Origin)
	// The last sheet stays when the last such entity goes.
	if entry, ok := v.sprites.First(v.rt.ECS().World); ok && component.Sprite.Get(entry).Sheet() != nil {
		v.SetSheets(draft.Sheets{"": component.Sprite.Get(entry).Sheet()})
	}
	v.Show(r, live)
}

func (v *editView) unsaved() bool { return v.Unsaved() }

// closeGuard holds the window open while an editor has unsaved work.
type closeGuard struct {
	holding bool // Lens has taken over the closing of the window
	closed  bool
}

// guardClosing asks about unsaved work when the window is closed, and returns ebiten.Termination once there is
// none. A game that handles closing itself is left to do so.
func (l *Lens) guardClosing() error {
	g := &l.closing
	if g.closed {
		return ebiten.Termination
	}
	var unsaved []*page
	for _, p := range l.pages {
		if p.editor != nil && p.editor.unsaved() {
			unsaved = append(unsaved, p)
		}
	}
	if g.holding && ebiten.IsWindowBeingClosed() {
		l.askToClose(unsaved)
	}
	if hold := len(unsaved) > 0; hold != g.holding && (g.holding || !ebiten.IsWindowClosingHandled()) {
		g.holding = hold
		ebiten.SetWindowClosingHandled(hold)
	}
	return nil
}

// askToClose shows each editor in turn with its question.
func (l *Lens) askToClose(pages []*page) {
	if len(pages) == 0 {
		l.closing.closed = true
		return
	}
	l.SetOpen(true)
	if l.page != pages[0] {
		l.follow(nil)
		l.showChart(pages[0].chart)
	}
	l.editing = true
	pages[0].editor.(*editView).Close(func() { l.askToClose(pages[1:]) })
}
