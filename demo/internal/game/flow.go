package game

import (
	"github.com/yohamta/donburi/features/math"

	"github.com/stance/stance/component"
)

// flowChart is the game's screens. There is one machine, which outlives scenes and ticks
// through a pause. No edge leads to Paused: it is pushed and popped.
func (g *Game) flowChart() *component.Chart {
	b := component.NewChart("flow").Scope(component.Global).Unpausable()

	title := b.State("Title").Enter(g.askFor(g.fillTitle))
	play := b.State("Play")
	b.State("Paused").
		Enter(func(*component.Machine, component.Transition) { g.plugin.ECS().Pause() }).
		Exit(func(*component.Machine, component.Transition) { g.plugin.ECS().Resume() })
	gameOver := b.State("GameOver").LockFor(30) // so that a last, frantic press does not skip it
	victory := b.State("Victory").LockFor(30)

	title.To(play).On("confirm").Do(g.askFor(g.fillRound))
	play.To(gameOver).On("died").After(70)
	play.To(victory).On("won")
	gameOver.To(play).On("confirm").Do(g.askFor(g.fillRound))
	victory.To(title).On("confirm")
	return b.MustBuild()
}

// askFor returns a handler that has a new scene loaded once the frame is over.
func (g *Game) askFor(fill func()) func(*component.Machine, component.Transition) {
	return func(*component.Machine, component.Transition) { g.nextScene = fill }
}

func (g *Game) fillTitle() { g.spawn(Hero, "", math.NewVec2(148, GroundY)) }

func (g *Game) fillRound() {
	g.fillTitle()
	if g.options.Crowd > 0 {
		g.fillCrowd()
		return
	}
	g.spawn(Turret, "", math.NewVec2(12, GroundY))
	face(g.spawn(Turret, "", math.NewVec2(Width-12, GroundY)), -1)
	g.Waves().Start()
}
