package lens

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/ecs/lens/internal/host"
	"github.com/stance/stance/ecs/lens/internal/record"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/engine"
)

// Options are the choices of [Attach]. The zero value is a closed Lens that F1 opens.
type Options struct {
	// Open starts Lens open.
	Open bool
	// Keys open and close Lens. Nil means F1, and an empty slice no key.
	Keys []ebiten.Key
	// CallConditions starts Lens with "Call conditions" ticked: it then calls the conditions, exit guards and
	// DoneWhen functions of the selected machine in each frame that it explains it. Set it if they have no side
	// effects. By default Lens calls none of them, and works out only expressions over props and active states.
	CallConditions bool
	// Name, if not nil, gives an entity's name for lists and searches. By default, and for "", it is "entity".
	// Lens adds the entity's id.
	Name func(*donburi.Entry) string
	// Pick, if not nil, returns the entity at a point of the game's screen, if there is one.
	// Lens calls it when the user clicks the game while Lens is open, and selects that entity.
	Pick func(x, y float64) (donburi.Entity, bool)
}

// Lens is a debugger attached to one plugin. Call its methods only from the goroutine that updates the plugin.
type Lens struct {
	options  Options
	rt       *engine.Runtime
	recorder *record.Recorder
	host     host.Host
	ui       *ui.UI // nil until Lens first shows

	open, docked, editing bool
	column                float64 // the width that the left column was dragged to, or 0
	hasMouse              bool
	frames                int // in which Lens was open

	pages    map[*engine.Chart]*page
	page     *page // nil while the plugin has met no chart
	heat     heat
	list     list
	timeline timeline
	name     string // of the selected machine, kept for when it is gone
	toast    toast
	pointed  string // the link whose row is under the mouse

	// newEditor, if not nil, returns the editor of a chart, or nil if it has none.
	newEditor func(*component.Chart) view
	closing   closeGuard
}

// Attach starts recording the plugin's machines. Options may be nil. It panics if the plugin already has a Lens.
func Attach(plugin *ecs.Plugin, options *Options) *Lens {
	rt := engine.Of(plugin.World())
	if rt.Observer() != nil {
		panic("lens: this plugin already has a Lens; call Attach once")
	}
	l := &Lens{rt: rt, recorder: record.New(rt), pages: map[*engine.Chart]*page{}}
	if options != nil {
		l.options = *options
	}
	if l.options.Keys == nil {
		l.options.Keys = []ebiten.Key{ebiten.KeyF1}
	}
	l.host.Step, l.newEditor = l.step, l.editorOf
	l.SetOpen(l.options.Open)
	return l
}

// Wrap returns a game for ebiten.RunGame that runs game, and shows Lens over it at the window's own resolution.
// The game keeps its screen size, its cursor coordinates, and its LayoutF and DrawFinalScreen if it has them.
//
// While Lens holds the game, its Update is still called, but the plugin's Update runs no system and no tick.
func (l *Lens) Wrap(game ebiten.Game) ebiten.Game {
	l.host.Game = game
	return &l.host
}

// IsOpen reports whether Lens is showing.
func (l *Lens) IsOpen() bool { return l.open }

// SetOpen opens or closes Lens. It records transitions and breaks on states either way.
func (l *Lens) SetOpen(open bool) {
	if l.open && !open && l.ui != nil {
		l.ui.Reset()
	}
	l.open, l.hasMouse = open, open && !l.docked
	l.recorder.Watch(open)
	if l.page != nil {
		l.page.counted = l.rt.Ticks()
	}
}

// IsPaused reports whether Lens holds the game, by its pause button or a break. Logic that runs outside the
// plugin's Update can ask this to stand still with the rest.
func (l *Lens) IsPaused() bool { return l.rt.Debug.Hold }

// WantsMouse reports whether the mouse is on Lens, so that the game should ignore it.
func (l *Lens) WantsMouse() bool { return l.hasMouse }

// WantsKeyboard reports whether keys are meant for Lens, so that the game should ignore them: while a text
// field, a menu or the editor has them. Otherwise the game can be played with Lens open.
func (l *Lens) WantsKeyboard() bool {
	return l.open && l.ui != nil && (l.ui.Typing() || l.ui.Busy() || l.editing && l.hasMouse)
}

// Select selects a machine of an entity in the plugin's world: that of the chart on show, or else another,
// whose chart is then shown. An entity that is gone or has no machine, such as donburi.Null, selects nothing.
func (l *Lens) Select(entity donburi.Entity) {
	var found *engine.Machine
	for chart := range l.rt.Charts() {
		if m := l.machineOn(entity, chart); m != nil && (found == nil || l.page != nil && l.page.chart == chart) {
			found = m
		}
	}
	l.follow(found)
}

// Selected returns the entity of the selected machine, for the game to highlight.
// It is nil if there is none, if it is gone, or if the machine is shared.
func (l *Lens) Selected() *donburi.Entry {
	if m := l.selected(); m != nil && !m.Gone() {
		return m.Entry()
	}
	return nil
}

func (l *Lens) selected() *engine.Machine { return l.recorder.Track.Machine }

func (l *Lens) machineOn(entity donburi.Entity, chart *engine.Chart) *engine.Machine {
	world, handle := l.rt.ECS().World, (*component.Chart)(chart)
	if entity == donburi.Null || !world.Valid(entity) || !world.Entry(entity).HasComponent(handle) {
		return nil
	}
	return chart.Get(world.Entry(entity), handle)
}

// follow selects m, which may be nil, and shows its chart.
func (l *Lens) follow(m *engine.Machine) {
	if m == l.selected() {
		return
	}
	l.recorder.Follow(m)
	l.timeline.past, l.name = nil, ""
	if m != nil {
		l.showChart(m.Chart())
		l.name = l.nameOf(m)
	}
	if l.page != nil {
		clear(l.page.flashes)
		l.page.flashed = l.transitions().End()
	}
}

// step is Lens's part of an Update. It returns the UI if there is anything to draw.
func (l *Lens) step() (*ui.UI, error) {
	l.recorder.Sync()
	if slices.ContainsFunc(l.options.Keys, inpututil.IsKeyJustPressed) {
		l.SetOpen(!l.open)
	}
	l.answerBreak()
	if err := l.guardClosing(); err != nil {
		return nil, err
	}
	if !l.open && !l.rt.Debug.Hold && l.rt.Debug.Skip == 0 {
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

func (l *Lens) answerBreak() {
	if hit := l.recorder.Hit; hit != nil {
		l.recorder.Hit = nil
		l.SetOpen(true)
		l.follow(hit.Machine)
		l.say(false, "Break: %s entered %v", l.name, hit.State)
	}
}
