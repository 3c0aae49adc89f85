package lens

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/yohamta/donburi"

	"github.com/stance/stance/ecs"
	"github.com/stance/stance/ecs/lens/internal/debugger"
	"github.com/stance/stance/system/render/boxes"
)

// Options are the choices of [Attach]. The zero value is a closed Lens that F1 opens.
type Options struct {
	// Open starts Lens open.
	Open bool
	// Keys open and close Lens. Nil means F1, and an empty slice no key.
	Keys []ebiten.Key
	// CallConditions starts Lens with "Call conditions" ticked: it then calls the conditions, guards and
	// DoneWhen functions of the selected machine in each frame that it explains it. Set it if they have no side
	// effects. By default Lens calls none of them, and works out only expressions over props and active states.
	CallConditions bool
	// Name, if not nil, gives an entity's name for lists and searches. By default, and for "", it is "entity".
	// Lens adds the entity's id.
	Name func(*donburi.Entry) string
	// Pick, if not nil, returns the entity at a point of the game's screen, if there is one.
	// Lens calls it when the user clicks the game while Lens is open, and selects that entity.
	Pick func(x, y float64) (donburi.Entity, bool)
	// RewindFrames is how many frames the timeline can take the game back, if rollback.Track has been called for
	// the plugin. Lens keeps a snapshot of each. The default is 600, and a negative number keeps none.
	RewindFrames int
	// Boxes, if not nil, is the game's renderer of hitboxes. Lens has a switch that shows and hides them.
	Boxes *boxes.Renderer
}

// Lens is a debugger attached to one plugin. Call its methods only from the goroutine that updates the plugin.
type Lens struct {
	inner *debugger.Lens
}

// Attach starts recording the plugin's machines. Options may be nil. It panics if the plugin already has a Lens.
func Attach(plugin *ecs.Plugin, options *Options) *Lens {
	if options == nil {
		options = &Options{}
	}
	return &Lens{debugger.Attach(plugin, debugger.Options(*options))}
}

// Wrap returns a game for ebiten.RunGame that runs game, and shows Lens over it at the window's own resolution.
// The game keeps its screen size, its cursor coordinates, and its LayoutF and DrawFinalScreen if it has them.
//
// While Lens holds the game, its Update is still called, but the plugin's Update runs no system and no tick.
func (l *Lens) Wrap(game ebiten.Game) ebiten.Game { return l.inner.Wrap(game) }

// IsOpen reports whether Lens is showing.
func (l *Lens) IsOpen() bool { return l.inner.IsOpen() }

// SetOpen opens or closes Lens. It records transitions and answers breaks either way.
func (l *Lens) SetOpen(open bool) { l.inner.SetOpen(open) }

// IsPaused reports whether Lens holds the game in this Update: by its pause button, a break or a rewind, or
// between the frames of slow motion. Logic that runs outside the plugin's Update can ask this to keep step with
// the rest. The answer is the same all through one Update.
func (l *Lens) IsPaused() bool { return l.inner.IsPaused() }

// WantsMouse reports whether the mouse is on Lens, so that the game should ignore it.
func (l *Lens) WantsMouse() bool { return l.inner.WantsMouse() }

// WantsKeyboard reports whether keys are meant for Lens, so that the game should ignore them: while a text
// field, a menu or the editor has them. Otherwise the game can be played with Lens open.
func (l *Lens) WantsKeyboard() bool { return l.inner.WantsKeyboard() }

// Select selects a machine of an entity in the plugin's world: that of the chart on show, or else another,
// whose chart is then shown. An entity that is gone or has no machine, such as donburi.Null, selects nothing.
func (l *Lens) Select(entity donburi.Entity) { l.inner.Select(entity) }

// Selected returns the entity of the selected machine, for the game to highlight.
// It is nil if there is none, if it is gone, or if the machine is shared.
func (l *Lens) Selected() *donburi.Entry { return l.inner.Selected() }
