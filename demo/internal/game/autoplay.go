package game

import (
	"github.com/yohamta/donburi"

	"github.com/stance/stance/system/input"
)

// Autoplay returns the buttons of a scripted player for the next frame. It opens each
// round by standing in the turrets' crossfire, to show hitstun, and then fights.
func (g *Game) Autoplay() input.Frame {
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
		case kind == Bullet && g.Machine(e).In("Fired") && gap.X*facing(e) < 0 && abs(gap.X) < 36 && abs(gap.Y+12) < 14:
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
func (g *Game) dodge(brute *donburi.Entry) input.Frame {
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

func (g *Game) approach(e *donburi.Entry) input.Frame {
	gap := Position(e).Sub(*Position(g.hero))
	switch {
	case gap.Y > 20:
		return toward(gap.X) | input.Down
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
func (g *Game) tap(button input.Frame) input.Frame { return button &^ g.controls.held }

func toward(dx float64) input.Frame {
	if dx < 0 {
		return input.Left
	}
	return input.Right
}
