package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
	"github.com/stance/stance/demo/internal/game"
	"github.com/stance/stance/demo/internal/session"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/ecs/rollback"
	"github.com/stance/stance/system/combat"
	"github.com/stance/stance/system/input"
)

// traceCampaign autoplays as fast as it can, and writes a line for each transition.
func traceCampaign(g *game.Game, ticks int, w io.Writer) error {
	out, tick := newTrace(w), 0
	g.Plugin().Subscribe(func(e *donburi.Entry, n component.Notice) {
		if !isArrival(n) || rollback.Of(g.Plugin()).Resimulating() {
			return
		}
		who := n.Machine.Chart().Name()
		if e != nil {
			who += fmt.Sprintf("#%d", game.Actor.Get(e).ID)
		}
		if hit, isHit := n.Data.(combat.Hit); isHit {
			knockback := game.Knockback(hit)
			n.Data = fmt.Sprintf("{X:%v Y:%v}", knockback.X, knockback.Y)
		}
		out.add(tick, who, n)
	})

	var spent time.Duration
	for tick = 1; tick <= ticks; tick++ {
		if err := g.Update(g.Autoplay()); err != nil {
			return errors.Join(err, out.finish())
		}
		out.settle(tick)
		spent += g.TickTime
	}
	if g.Crowd() > 0 {
		fmt.Fprintf(os.Stderr, "demo: %d fighters, mean tick time %v\n", g.Crowd(), spent/time.Duration(ticks))
	}
	return out.finish()
}

// traceVersus does so for a match between two computers. A frame that runs again replaces its
// lines, so the trace has no mispredictions, except in the last frames, which the lag leaves unconfirmed.
func traceVersus(s *session.Session, ticks int, w io.Writer) error {
	out, plugin := newTrace(w), s.Match.World.Plugin()
	plugin.ECS().AddSystem(func(*ecs.ECS) { out.retract(int(plugin.TickCount())) })
	plugin.Subscribe(func(_ *donburi.Entry, n component.Notice) {
		if isArrival(n) {
			out.add(int(plugin.TickCount()), n.Machine.Chart().Name(), n)
		}
	})

	for tick := 1; tick <= ticks; tick++ {
		if err := s.Update([2]input.Frame{}); err != nil {
			return errors.Join(err, out.finish())
		}
		out.settle(tick - session.MaxLag - 1)
	}
	if s.Options().Lag > 0 {
		rollbacks, frames := s.Rollbacks()
		fmt.Fprintf(os.Stderr, "demo: %d rollbacks ran %d frames again\n", rollbacks, frames)
	}
	return out.finish()
}
