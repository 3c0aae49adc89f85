package game

import (
	"errors"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/component"
	"github.com/stance/stance/stancetest"
	"github.com/stance/stance/system/combat"
	"github.com/stance/stance/system/input"
)

type actions = map[string]func(*component.Machine)

// explore runs random sequences on a fighter in an arena that has only the hero besides.
func explore(t *testing.T, g *Game, kind Kind, invariant func(*component.Machine) error, more actions) stancetest.Report {
	t.Helper()
	report := stancetest.Explore(g.charts[kind], stancetest.ExploreOptions{
		Seed: 1, Runs: 150, Invariant: invariant, Actions: more,
		Setup: func() (*component.Machine, func() error) {
			g.Flow().Change("Play", component.Force())
			g.loadEmptyScene()
			g.fillTitle()
			g.controls.held = 0
			e := g.hero
			if kind != Hero {
				e = spawnAhead(g, kind, 110)
			}
			return g.Machine(e), func() error { return g.Update(g.controls.held) }
		},
	})
	require.NoError(t, report.Err, report.String())
	return report
}

func wound(m *component.Machine) { _ = m.Set("hp", m.Int("hp")-1) }

func hit(m *component.Machine) {
	m.Send("hit", component.Data(combat.Hit{Facing: 1, Meta: combat.Meta{"push": 6, "lift": 3}}))
}

// soundFighter is the invariant of the hero, imps and brutes.
func soundFighter(attack string) func(*component.Machine) error {
	return func(m *component.Machine) error {
		e := m.Entry()
		switch {
		case e == nil:
			return nil
		case m.In("Dead") != (m.Int("hp") <= 0):
			return fmt.Errorf("in %v with %d hp", m.Current(), m.Int("hp"))
		case len(combat.AppendBoxes(nil, e, combat.Hitbox)) > 0 && !m.In(attack):
			return fmt.Errorf("armed in %v", m.Current())
		case Position(e).Y > GroundY:
			return errors.New("under the ground")
		}
		return nil
	}
}

func TestRandomEventsReachAllOfTheHerosChartAndBreakNothing(t *testing.T) {
	g := newGame(t, Options{SkipTitle: true})
	report := explore(t, g, Hero, soundFighter("Combo"), actions{
		"hit":   hit,
		"wound": wound,
		"steer": func(*component.Machine) { g.controls.held ^= input.Right },
		"step off": func(m *component.Machine) {
			if m.In("Ground") {
				m.Change("Fall")
			}
		},
		"mash": func(m *component.Machine) { m.Buffer("attack", 30) },
	})
	assert.Empty(t, report.MissedStates)
	assert.Empty(t, report.MissedEdges)
}

func TestRandomEventsReachAllOfTheEnemiesChartsAndBreakNothing(t *testing.T) {
	g := newGame(t, Options{SkipTitle: true})
	moveHero := func(dx, y float64) func(*component.Machine) {
		return func(m *component.Machine) {
			if e := m.Entry(); e != nil {
				Position(g.hero).X, Position(g.hero).Y = clamp(Position(e).X+dx, wall, Width-wall), y
			}
		}
	}
	for _, kind := range []Kind{Imp, Brute} {
		report := explore(t, g, kind, soundFighter("Attack"), actions{
			"hit": hit, "wound": wound,
			"come near": moveHero(-20, GroundY), "climb": moveHero(-20, 0), "flee": moveHero(-Width, GroundY),
		})
		assert.Empty(t, report.MissedStates, kind)
		assert.Empty(t, report.MissedEdges, kind)
	}
	assert.Empty(t, explore(t, g, Turret, stancetest.Legal, nil).MissedStates)
}

func TestTheFightersChartsHaveNoWarnings(t *testing.T) {
	g := newGame(t, Options{})
	for _, kind := range []Kind{Hero, Imp, Brute, Turret, Bullet} {
		assert.Empty(t, g.charts[kind].Warnings(), kind)
	}
}
