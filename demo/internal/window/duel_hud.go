package window

import (
	"fmt"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/stance/stance/component"
	"github.com/stance/stance/demo/internal/game"
	"github.com/stance/stance/demo/internal/versus"
)

// gauge is what the HUD remembers of a fighter, so that a combo can be read after it is over.
type gauge struct {
	trail     int // the health before the combo that it is taking
	combo     int // the blows of that combo
	comboLeft int // frames for which they still show
}

func (g *gauge) follow(f *component.Machine) {
	combo := f.Int("combo")
	if combo == 0 || f.Int("hp") == 0 { // one who is knocked out never recovers, so its combo stays
		g.trail--
	}
	g.trail = max(g.trail, f.Int("hp"))
	g.comboLeft--
	if combo > 1 {
		g.combo, g.comboLeft = combo, 45
	}
}

// side places things from a player's own edge of the screen.
type side int

func (s side) fill(screen *ebiten.Image, inset, y, width, height int, c color.Color) {
	if s == 1 {
		inset = game.Width - inset - width
	}
	fill(screen, inset, y, width, height, c)
}

func (s side) write(screen *ebiten.Image, f font, text string, inset, y int, st style) {
	if s == 1 {
		inset, st.align = game.Width-inset, right
	}
	f.draw(screen, text, inset, y, st)
}

func (d *duel) drawHUD(screen *ebiten.Image) {
	d.drawFighter(screen, 0)
	d.drawFighter(screen, 1)
	d.font.draw(screen, fmt.Sprint(d.match.Referee.Int("clock")), middle, 6, style{color: white, scale: 2, align: centre})
	if lag := d.session.Options().Lag; lag > 0 {
		rollbacks, _ := d.session.Rollbacks()
		d.font.centred(screen, 26, blue, fmt.Sprintf("lag %d   rollbacks %d", lag, rollbacks))
	}
	d.drawKeys(screen)
	if d.paused {
		d.drawMoves(screen)
	} else {
		d.drawCall(screen)
	}
}

func (d *duel) drawFighter(screen *ebiten.Image, s side) {
	const inset, width = 8, 136
	f := d.match.Fighters[s]
	s.fill(screen, inset-1, 6, width+2, 9, ink)
	health := func(hp int, c color.Color) {
		filled := (hp*width + versus.FullHealth - 1) / versus.FullHealth
		s.fill(screen, inset+width-filled, 7, filled, 7, c)
	}
	health(d.gauges[s].trail, red)
	health(f.Int("hp"), gold)

	for round := range versus.RoundsToWin {
		s.fill(screen, inset+width-5-8*round, 17, 6, 6, ink)
		pip := slate
		if round < f.Int("wins") {
			pip = gold
		}
		s.fill(screen, inset+width-4-8*round, 18, 4, 4, pip)
	}
	name := f.Chart().Name()
	if d.session.IsComputer(int(s)) {
		name += " (computer)"
	}
	s.write(screen, d.font, name, inset, 18, style{color: white})
	s.write(screen, d.font, fmt.Sprint(f.Current().Name(), " ", f.Age()), inset, 26, style{color: silver})
	if rival := d.gauges[1-s]; rival.comboLeft > 0 {
		s.write(screen, d.font, fmt.Sprint(rival.combo, " hits"), inset, 40, style{color: gold, scale: 2})
	}
}

// drawCall shows what the referee has to say.
func (d *duel) drawCall(screen *ebiten.Image) {
	referee, leader := d.match.Referee, d.match.Leader()
	call := func(text string, c color.Color) {
		d.font.draw(screen, text, middle, 56, style{color: c, scale: 4, align: centre})
	}
	switch {
	case referee.In("ready"):
		call(fmt.Sprint("Round ", referee.Int("round")), white)
	case referee.In("fight"):
		if referee.Age() < 35 {
			call("Fight!", gold)
		}
	case referee.In("knockout"):
		call("K.O.", red)
	case referee.In("time"):
		call("Time", white)
	case leader == nil:
		call("Draw", white)
	default:
		call(leader.Chart().Name()+" wins", gold)
	}
	if referee.In("over") {
		d.font.centred(screen, 84, white, "[Punch] for a rematch   [Esc] for the title")
	}
}

func (d *duel) drawKeys(screen *ebiten.Image) {
	fill(screen, 0, game.Height-18, game.Width, 18, shade)
	for s, keys := range [2]string{"[WASD] move  [F] punch  [G] kick", "[Arrows] move  [K] punch  [L] kick"} {
		switch {
		case d.session.IsComputer(s):
			keys = [2]string{"[F] or a gamepad to join", "[K] or a second gamepad to join"}[s]
		case d.players.UsesGamepad(s):
			keys = "[Stick] move  [X] punch  [A] kick"
		}
		side(s).write(screen, d.font, keys, 5, game.Height-15, style{color: silver})
	}
	d.font.centred(screen, game.Height-8, silver, "[P] pause and moves   [B] boxes   [M] mute   [Esc] title   [F1] Lens")
}

func (d *duel) drawMoves(screen *ebiten.Image) {
	fill(screen, 0, 36, game.Width, 104, shade)
	fill(screen, 0, 36, game.Width, 104, shade)
	d.font.draw(screen, "Paused", middle, 42, style{color: white, scale: 2, align: centre})
	for i, move := range [][2]string{
		{"Block", "hold back; with down against a sweep"},
		{"Dash, hop", "forward twice, back twice"},
		{"Throw", "[punch] + [kick], up close"},
		{"Fireball", "down, down and forward, forward, [punch]"},
		{"Ember: rising kick", "hold down, then up + [kick]"},
		{"Frost: rush", "hold back, then forward + [punch]"},
		{"Combo", "[punch], [kick], fireball: each once the last hits"},
	} {
		d.font.draw(screen, move[0], 92, 62+10*i, style{color: blue, align: right})
		d.font.draw(screen, move[1], 100, 62+10*i, style{color: white})
	}
}
