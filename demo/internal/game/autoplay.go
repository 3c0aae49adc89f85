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

	hero, goal := *Position(g.hero), g.nearestEnemy()
	for e, kind := range g.Actors() {
		gap := Position(e).Sub(hero)
		switch {
		case kind == Bullet && !parried(e) && gap.X*facing(e) < 0 && abs(gap.X) < 36 && abs(gap.Y+12) < 14:
			if g.Machine(g.hero).In("Combo") {
				return toward(gap.X) | g.tap(Dash)
			}
			return toward(gap.X) | g.tap(Attack)
		case kind == Brute && abs(gap.X) < 60 && abs(gap.Y) < 40 && g.Machine(e).Current().ID() == "windup":
			return g.dodge(e)
		case kind == Heart && g.Machine(g.hero).Int("hp") < MaxHealth && (goal == nil || hero.Distance(*Position(goal)) > 50):
			goal = e
		}
	}
	if goal == nil {
		return 0
	}
	return g.approach(goal)
}

// dodge waits out a brute's windup, and dashes through it at the end.
func (g *Game) dodge(brute *donburi.Entry) Buttons {
	gap := Position(brute).X - Position(g.hero).X
	if gap*facing(brute) > 0 { // its back is turned
		return g.approach(brute)
	}
	if g.Machine(brute).Age() < 26 {
		if near := g.nearestEnemy(); near != brute {
			return g.approach(near)
		}
		return 0
	}
	return toward(gap) | g.tap(Dash)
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
	case abs(gap.X) < 34 && g.Machine(e) != nil:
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
