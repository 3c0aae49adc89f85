// Package debugger is all that Lens shows and does. Package lens is its public surface.
package debugger

import (
	"cmp"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/ecs/lens/internal/host"
	"github.com/stance/stance/ecs/lens/internal/record"
	"github.com/stance/stance/ecs/lens/internal/rewind"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/engine/machine"
	"github.com/stance/stance/internal/engine/world"
	"github.com/stance/stance/internal/geom"
	"github.com/stance/stance/system/render/boxes"
)

// Options are those of package lens, which documents them.
type Options struct {
	Open           bool
	Keys           []ebiten.Key
	CallConditions bool
	Name           func(*donburi.Entry) string
	Pick           func(x, y float64) (donburi.Entity, bool)
	RewindFrames   int
	Boxes          *boxes.Renderer
}

const usualRewindFrames = 600

// Lens is a debugger attached to one plugin. Call its methods only from the goroutine that updates the plugin.
type Lens struct {
	options  Options
	rt       *world.Runtime
	recorder *record.Recorder
	tape     *rewind.Tape
	clock    clock
	host     host.Host
	ui       *ui.UI // nil until Lens first shows

	open, docked, editing bool
	column                float64 // the width that the left column was dragged to, or 0
	pane                  pane
	hasMouse              bool
	frames                int // in which Lens was open

	pages    map[*world.Chart]*page
	page     *page // nil while the plugin has met no chart
	heat     heat
	list     list
	timeline timeline
	name     string // of the selected machine, kept for when it is gone
	toast    toast
	later    func() // what a click asked for, once the panel that it would change has been described
	pointed  string // the link whose row is under the mouse
	found    foundProp

	// newEditor, if not nil, returns the editor of a chart, or nil if it has none.
	newEditor func(*component.Chart) view
	closing   closeGuard
}

// Attach starts recording the plugin's machines. It panics if the plugin already has a Lens.
func Attach(plugin *ecs.Plugin, options Options) *Lens {
	rt := world.Of(plugin.World())
	if rt.Observer() != nil {
		panic("lens: this plugin already has a Lens; call Attach once")
	}
	l := &Lens{options: options, rt: rt, recorder: record.New(rt), pages: map[*world.Chart]*page{}}
	if l.options.Keys == nil {
		l.options.Keys = []ebiten.Key{ebiten.KeyF1}
	}
	l.tape = rewind.New(plugin, l.recorder, cmp.Or(options.RewindFrames, usualRewindFrames))
	l.timeline.span = usualSpan
	l.host.Step, l.newEditor = l.step, l.editorOf
	l.SetOpen(l.options.Open)
	return l
}

// Wrap returns a game that runs game, and shows Lens over it.
func (l *Lens) Wrap(game ebiten.Game) ebiten.Game {
	l.host.Game = game
	return &l.host
}

// IsOpen reports whether Lens is showing.
func (l *Lens) IsOpen() bool { return l.open }

// SetOpen opens or closes Lens. It records transitions and answers breaks either way.
func (l *Lens) SetOpen(open bool) {
	if l.open && !open && l.ui != nil {
		l.ui.Reset()
	}
	if !open && l.tape.At() == nil {
		l.toNow()
	}
	l.open, l.hasMouse = open, open && !l.docked
	l.recorder.Watch(open)
	if l.page != nil {
		l.page.counted = l.rt.Ticks()
	}
}

// IsPaused reports whether Lens holds the game in this Update.
func (l *Lens) IsPaused() bool { return l.rt.Debug.Hold }

// WantsMouse reports whether the mouse is on Lens, so that the game should ignore it.
func (l *Lens) WantsMouse() bool { return l.hasMouse }

// WantsKeyboard reports whether a text field, a menu or the editor has the keys.
func (l *Lens) WantsKeyboard() bool {
	return l.open && l.ui != nil && (l.ui.Typing() || l.ui.Busy() || l.editing && l.hasMouse)
}

// Select selects a machine of an entity, that of the chart on show if it has one.
func (l *Lens) Select(entity donburi.Entity) {
	var found *machine.Machine
	for chart := range l.rt.Charts() {
		if m := l.machineOn(entity, chart); m != nil && (found == nil || l.page != nil && l.page.chart == chart) {
			found = m
		}
	}
	l.follow(found)
}

// Selected returns the entity of the selected machine, or nil.
func (l *Lens) Selected() *donburi.Entry {
	if m := l.selected(); m != nil && !m.Has(machine.Gone) {
		return m.Entry()
	}
	return nil
}

func (l *Lens) selected() *machine.Machine { return l.recorder.Track.Machine }

func (l *Lens) machineOn(entity donburi.Entity, chart *world.Chart) *machine.Machine {
	world, handle := l.rt.ECS().World, (*component.Chart)(chart)
	if entity == donburi.Null || !world.Valid(entity) || !world.Entry(entity).HasComponent(handle) {
		return nil
	}
	return chart.Get(world.Entry(entity), handle)
}

// follow selects m, which may be nil, and shows its chart.
func (l *Lens) follow(m *machine.Machine) {
	if m == l.selected() {
		return
	}
	l.recorder.Follow(m)
	l.name = ""
	if m != nil {
		l.showChart(world.ChartOf(m))
		l.name = l.nameOf(m)
	}
	if l.page != nil {
		l.changeRecord()
		clear(l.page.flashes)
		l.page.flashed = l.transitions().End()
	}
}

// step is Lens's part of an Update, which follows the game's. It returns the UI if there is anything to draw.
func (l *Lens) step() (*ui.UI, error) {
	if slices.ContainsFunc(l.options.Keys, inpututil.IsKeyJustPressed) {
		l.SetOpen(!l.open)
	}
	l.catchUp()
	defer l.decideHold()
	if err := l.guardClosing(); err != nil {
		return nil, err
	}
	l.host.Covered = geom.Point{}
	if !l.open && !l.clock.paused && l.clock.skip == 0 {
		return nil, nil
	}
	if l.ui == nil {
		l.ui = ui.New()
	}
	l.ui.Begin(l.host.Frame())
	defer l.ui.End()
	if l.open {
		l.show(l.ui)
	} else {
		l.showReminder(l.ui)
	}
	return l.ui, nil
}

// catchUp takes in what the game's Update has done.
func (l *Lens) catchUp() {
	l.checkPast()
	if !l.rt.Debug.Hold {
		l.recorder.Ran()
		l.tape.Keep(l.open || l.recorder.Hit != nil)
	}
	l.recorder.Sync()
	l.answerBreak()
}

// decideHold settles whether the plugin runs in the game's next Update.
func (l *Lens) decideHold() { l.rt.Debug.Hold = l.clock.holdNext() }
