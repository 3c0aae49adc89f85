package game

import (
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/math"

	"github.com/stance/stance/component"
)

// WaveCount is the waves to beat.
const WaveCount = 7

// lineUp returns the enemies of a wave, counted from 1, in the order that they come.
func lineUp(wave int) []Kind {
	return [WaveCount][]Kind{
		{Imp, Imp},
		{Brute, Imp},
		{Imp, Imp, Imp, Imp, Imp},
		{Imp, Imp, Brute, Imp, Imp, Imp},
		{Brute, Imp, Imp, Brute, Imp, Imp},
		{Imp, Imp, Imp, Imp, Imp, Imp, Imp, Imp, Imp, Imp},
		{Imp, Imp, Brute, Imp, Imp, Brute, Imp, Imp, Brute, Imp},
	}[max(1, min(wave, WaveCount))-1]
}

// wavesChart sends the enemies in. There is one machine, which each scene has anew.
func (g *Game) wavesChart() *component.Chart {
	b := component.NewChart("waves").Scope(component.Scene).NoStart().
		Prop("wave", 0).
		Prop("sent", 0).
		Condition("all_sent", func(m *component.Machine) bool { return m.Int("sent") >= len(lineUp(m.Int("wave"))) }).
		Condition("last_wave", func(m *component.Machine) bool { return m.Int("wave") >= WaveCount }).
		Condition("arena_clear", func(*component.Machine) bool { return g.nearestEnemy() == nil })

	announce := b.State("Announce").Enter(nextWave)
	send := b.State("Send").Enter(g.sendEnemy)
	fight := b.State("Fight")
	won := b.State("Won").End().Enter(g.win)

	announce.To(send).After(100)
	send.To(fight).Always().If("all_sent")
	send.To(send).After(70)
	fight.To(won).When("arena_clear && last_wave").After(70)
	fight.To(announce).When("arena_clear && !last_wave").After(40).Do(g.dropHeart)
	return b.MustBuild()
}

func nextWave(m *component.Machine, _ component.Transition) {
	_ = m.Set("wave", m.Int("wave")+1)
	_ = m.Set("sent", 0)
}

// sendEnemy drops the next enemy from the sky, on each side in turn.
func (g *Game) sendEnemy(m *component.Machine, _ component.Transition) {
	wave, sent := lineUp(m.Int("wave")), m.Int("sent")
	x := float64(28 + g.roll(60))
	if sent%2 == 0 {
		x = Width - x
	}
	g.spawnEnemy(wave[max(sent, 0)%len(wave)], math.NewVec2(x, -10))
	_ = m.Set("sent", sent+1)
}

// win blows the turrets up, and tells the flow.
func (g *Game) win(*component.Machine, component.Transition) {
	for e, kind := range g.Actors() {
		if kind == Turret || kind == Bullet {
			g.spawnSparks(e, component.Notice{})
			e.Remove()
		}
	}
	g.Flow().Send("won")
}

// dropHeart lets a heart fall on one of the two low platforms.
func (g *Game) dropHeart(*component.Machine, component.Transition) {
	if g.Machine(g.hero).Int("hp") < MaxHealth {
		p := Platforms()[2*g.roll(2)]
		heart := g.spawn(Heart, "heart", math.NewVec2((p.Left+p.Right)/2, -10))
		component.Sprite.Get(heart).Offset.Y = -7 // its pivot is in its middle
	}
}

// nearestEnemy returns the living imp or brute that is closest to the hero, or nil.
func (g *Game) nearestEnemy() (nearest *donburi.Entry) {
	hero := *Position(g.hero)
	for e, kind := range g.Actors() {
		if kind != Imp && kind != Brute || g.Machine(e).Int("hp") <= 0 {
			continue
		}
		if nearest == nil || hero.Distance(*Position(e)) < hero.Distance(*Position(nearest)) {
			nearest = e
		}
	}
	return nearest
}
