package main

import (
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/filter"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
)

// The sentry does nothing until it is hit. It then finds itself wounded, and heals. Its
// conditions read props alone, so their answers stand until one is set.
const (
	sentryHealth = 3
	healTicks    = 12
)

func sentryChart() *component.Chart {
	b := component.NewChart("sentry").Prop("hp", sentryHealth).Prop("max_hp", sentryHealth).Prop("alarm", false)
	idle, hurt, heal, alert := b.State("Idle"), b.State("Hurt"), b.State("Heal"), b.State("Alert")
	component.EnterWith(hurt, func(m *component.Machine, k *knock) { bodyOf(m).knock(k) })
	hurt.Update(func(m *component.Machine) { bodyOf(m).slide() })
	b.Root().To(hurt).On("hit").Do(loseHealth)
	hurt.To(idle).After(hurtTicks)
	idle.To(alert).When("alarm")
	idle.To(heal).When("hp < max_hp")
	alert.To(idle).When("!alarm")
	heal.To(idle).After(healTicks).Do(func(m *component.Machine, _ component.Transition) { must(m.Set("hp", sentryHealth)) })
	return b.MustBuild()
}

func sentryByStance(n int) *arena {
	chart := sentryChart()
	a := withChart(resting(n), ecs.New(), chart)
	// A machine's first Set may allocate, and hits alone would take 1,200 frames to reach all.
	for _, e := range a.entries {
		must(chart.Get(e).Set("hp", sentryHealth))
	}
	a.state = func(e *donburi.Entry) string { return chart.Get(e).Current().Name() }
	return a
}

const (
	sentryIdles = iota
	sentryHurts
	sentryHeals
	sentryIsAlert
)

var sentryLeaves = []string{"Idle", "Hurt", "Heal", "Alert"}

type sentry struct {
	state          uint8
	alarm          bool
	age, hp, maxHP int32
}

var sentries = donburi.NewComponentType[sentry](sentry{hp: sentryHealth, maxHP: sentryHealth})

func (s *sentry) change(state uint8) { s.state, s.age = state, 0 }

func (s *sentry) tick(e *donburi.Entry) {
	switch s.state {
	case sentryIdles:
		if s.alarm {
			s.change(sentryIsAlert)
		} else if s.hp < s.maxHP {
			s.change(sentryHeals)
		}
	case sentryHurts:
		bodies.Get(e).slide()
		s.age++
		if s.age == hurtTicks {
			s.change(sentryIdles)
		}
	case sentryHeals:
		s.age++
		if s.age == healTicks {
			s.hp = sentryHealth
			s.change(sentryIdles)
		}
	case sentryIsAlert:
		if !s.alarm {
			s.change(sentryIdles)
		}
	}
}

func sentryByHand(n int) *arena {
	a := newArena(resting(n), donburi.NewWorld(), sentries)
	query := donburi.NewQuery(filter.Contains(sentries, bodies))
	a.hit = func(e *donburi.Entry, k *knock) {
		s := sentries.Get(e)
		s.hp--
		s.change(sentryHurts)
		bodies.Get(e).knock(k)
	}
	a.tick = func() { query.Each(a.world, func(e *donburi.Entry) { sentries.Get(e).tick(e) }) }
	a.state = func(e *donburi.Entry) string { return sentryLeaves[sentries.Get(e).state] }
	return a
}
