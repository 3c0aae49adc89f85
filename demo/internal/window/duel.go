package window

import (
	"fmt"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/yohamta/donburi"

	"github.com/stance/stance/demo/internal/session"
	"github.com/stance/stance/demo/internal/sound"
	"github.com/stance/stance/demo/internal/versus"
	"github.com/stance/stance/ecs/lens"
	"github.com/stance/stance/system/input"
	"github.com/stance/stance/system/input/device"
	"github.com/stance/stance/system/render"
	"github.com/stance/stance/system/render/boxes"
)

// duel is the versus mode. Nothing that it keeps is part of the match.
type duel struct {
	session *session.Session
	match   *versus.Match
	players *device.Players
	lens    *lens.Lens
	leave   func()

	stage    *ebiten.Image
	font     font
	renderer render.Renderer
	boxes    boxes.Renderer
	effects  *effects
	gauges   [2]gauge

	menuHeld input.Frame // the buttons beyond the fighters', by either player
	paused   bool
}

func newDuel(s *session.Session, speaker *sound.Speaker, options Options, leave func()) (d *duel, err error) {
	d = &duel{session: s, match: s.Match, leave: leave, font: newFont()}
	d.boxes.Hidden = !options.Boxes
	d.players, err = newDuelists()
	if err != nil {
		return nil, err
	}
	d.stage, err = loadImage("versus/stage.png")
	if err != nil {
		return nil, err
	}
	d.effects, err = newEffects(d.match, speaker)
	if err != nil {
		return nil, err
	}
	d.lens = lens.Attach(d.match.World.Plugin(), &lens.Options{
		Open:           options.Lens,
		CallConditions: true, // none of the match's conditions changes anything
		Name:           d.nameOf,
		Pick:           d.pick,
		Boxes:          &d.boxes,
		RewindFrames:   lensRewind(options.SyncTest || s.Options().Lag > 0),
	})
	d.lens.Select(d.match.Fighters[0].Entry().Entity())
	return d, nil
}

func (d *duel) nameOf(e *donburi.Entry) string {
	for side, f := range d.match.Fighters {
		if f.Entry() == e {
			return fmt.Sprint("player ", side+1)
		}
	}
	return ""
}

// pick returns the fighter who is nearer to a click.
func (d *duel) pick(x, _ float64) (donburi.Entity, bool) {
	nearer, other := d.match.Fighters[0], d.match.Fighters[1]
	if math.Abs(versus.Position(other).X-x) < math.Abs(versus.Position(nearer).X-x) {
		nearer = other
	}
	return nearer.Entry().Entity(), true
}

func (d *duel) update() error {
	d.players.Update()
	if d.lens.WantsKeyboard() {
		d.players.MuteKeys()
	}
	first, second := d.players.Held(0), d.players.Held(1)
	d.useMenu((first | second) & menuButtons)
	// A timeline and a sync test count each call as a frame, so none is made while Lens holds the game.
	if d.paused || d.lens.IsPaused() && (d.session.Options().Lag > 0 || d.session.Options().SyncTest) {
		return nil
	}
	err := d.session.Update([2]input.Frame{first &^ menuButtons, second &^ menuButtons})
	if !d.lens.IsPaused() {
		d.effects.update()
		for side, f := range d.match.Fighters {
			d.gauges[side].follow(f)
		}
	}
	return err
}

func (d *duel) useMenu(held input.Frame) {
	pressed := held &^ d.menuHeld
	d.menuHeld = held
	switch {
	case pressed.Has(pauseButton):
		d.paused = !d.paused
	case pressed.Has(boxesButton):
		d.boxes.Hidden = !d.boxes.Hidden
	case pressed.Has(muteButton):
		d.effects.speaker.Muted = !d.effects.speaker.Muted
	case pressed.Has(leaveButton):
		d.leave()
	}
}

func (d *duel) draw(screen *ebiten.Image) {
	screen.DrawImage(d.stage, nil)
	for _, f := range d.match.Fighters {
		drawShadow(screen, int(versus.Position(f).X), int(versus.Floor-versus.Position(f).Y))
	}
	scene := d.match.World.Plugin().ECS()
	d.renderer.Camera, d.boxes.Camera = d.effects.camera(), d.effects.camera()
	d.renderer.Draw(scene, screen)
	d.effects.draw(screen, &d.renderer)
	d.boxes.Draw(scene, screen)
	d.drawHUD(screen)
}

// drawShadow shows where one who is in the air will land.
func drawShadow(screen *ebiten.Image, x, height int) {
	half := max(14-height/8, 6)
	fill(screen, x-half, versus.Floor-1, 2*half, 2, shade)
	fill(screen, x-half+3, versus.Floor+1, 2*half-6, 1, shade)
}

func (*duel) zoom() int { return 1 }
