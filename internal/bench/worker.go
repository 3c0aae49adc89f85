package main

import (
	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
)

// The worker walks to a tree, fells it and carries the wood home. A hit interrupts it,
// and a deep history then takes it back to where it was, with the time that it had left.
const (
	workerHitEvery = 120
	treeAt         = 60

	fellTicks, swingTicks, breatheTicks, dropTicks = 60, 14, 9, 10
)

func (b *body) goOut()       { b.X++ }
func (b *body) goHome()      { b.X-- }
func (b *body) chop()        { b.Y++ }
func (b *body) atTree() bool { return b.X >= treeAt }
func (b *body) atHome() bool { return b.X <= 0 }

func workerChart() *component.Chart {
	b := component.NewChart("worker")
	b.Condition("at_tree", func(m *component.Machine) bool { return bodyOf(m).atTree() })
	b.Condition("at_home", func(m *component.Machine) bool { return bodyOf(m).atHome() })
	alive := b.State("Alive")
	work, hurt := alive.State("Work"), alive.State("Hurt")
	gather, haul := work.State("Gather"), work.State("Haul")
	seek, fell := gather.State("Seek"), gather.State("Fell")
	swing, breathe := fell.State("Swing"), fell.State("Breathe")
	carry, drop := haul.State("Carry"), haul.State("Drop")

	seek.Update(func(m *component.Machine) { bodyOf(m).goOut() })
	swing.Update(func(m *component.Machine) { bodyOf(m).chop() })
	carry.Update(func(m *component.Machine) { bodyOf(m).goHome() })
	hurt.Update(func(m *component.Machine) { bodyOf(m).slide() })
	component.EnterWith(hurt, func(m *component.Machine, k *knock) { bodyOf(m).knock(k) })

	seek.To(fell).When("at_tree")
	swing.To(breathe).After(swingTicks)
	breathe.To(swing).After(breatheTicks)
	fell.To(haul).After(fellTicks)
	carry.To(drop).When("at_home")
	drop.To(gather).After(dropTicks)
	work.To(hurt).On("hit")
	hurt.To(work.DeepHistory("Resume").StartAt(gather)).After(hurtTicks)
	return b.MustBuild()
}

func workerByStance(n int) *arena {
	chart := workerChart()
	a := withChart(load{entities: n, every: workerHitEvery}, ecs.New(), chart)
	a.spread(treeAt)
	a.state = func(e *donburi.Entry) string { return chart.Get(e).Current().Name() }
	return a
}
