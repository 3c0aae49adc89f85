package game

import "github.com/yohamta/donburi"

// Autoplay returns the buttons of a scripted player for the next frame. It opens each
// round by standing in the turrets' crossfire, to show hitstun, and then fights.
func (g *Game) Autoplay() Buttons {
	switch {
	case !g.Flow().In("Play"):
		if g.Flow().Age() > 120 {
			return g.tap(Confirm)
		}
		return 0
	case g.Round.Ticks < 175:
		return 0
	}

	hero := *Position(g.hero)
	for e, kind := range g.Actors() {
		gap := Position(e).Sub(hero)
		switch {
		case kind == Bullet && !parried(e) && gap.X*facing(e) < 0 && abs(gap.X) < 42 && abs(gap.Y+12) < 14:
			return toward(gap.X) | g.tap(Attack)
		case kind == Brute && abs(gap.X) < 50 && abs(gap.Y) < 30 && g.aboutToStrike(e):
			return toward(gap.X) | g.tap(Dash)
		}
	}
	if enemy := g.nearestEnemy(); enemy != nil {
		return g.approach(enemy)
	}
	for e, kind := range g.Actors() {
		if kind == Heart && g.Machine(g.hero).Int("hp") < MaxHealth {
			return g.approach(e) &^ Attack
		}
	}
	return 0
}

func (g *Game) aboutToStrike(e *donburi.Entry) bool {
	m := g.Machine(e)
	return m.Current().ID() == "windup" && m.Age() > 26
}

func (g *Game) approach(e *donburi.Entry) Buttons {
	gap := Position(e).Sub(*Position(g.hero))
	switch {
	case gap.Y > 20:
		return toward(gap.X) | Down
	case gap.Y < -20 && abs(gap.X) < 100 && body.Get(e).Airborne == 0:
		if g.Machine(g.hero).In("Jump") {
			return toward(gap.X) | Jump
		}
		return toward(gap.X) | g.tap(Jump)
	case abs(gap.X) < 34 && g.Machine(e) != nil && g.Machine(e).Int("hp") > 0:
		return toward(gap.X) | g.tap(Attack)
	case abs(gap.X) > 8:
		return toward(gap.X)
	}
	return 0
}

// tap presses a button in every other frame.
func (g *Game) tap(button Buttons) Buttons { return button &^ g.held }

func toward(dx float64) Buttons {
	if dx < 0 {
		return Left
	}
	return Right
}
