package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
	"github.com/stance/stance/demo/internal/game"
)

// runHeadless autoplays as fast as it can, and writes a line for each transition.
func runHeadless(g *game.Game, ticks int, w io.Writer) error {
	ticks = cmp.Or(ticks, 3600)
	out, tick := bufio.NewWriter(w), 0
	g.Plugin().Subscribe(func(e *donburi.Entry, n component.Notice) {
		if n.Entered && n.State == n.To { // a transition may enter several states
			_, _ = out.WriteString(describe(tick, e, n)) // Flush reports a failure
		}
	})

	var spent time.Duration
	for tick = 1; tick <= ticks; tick++ {
		if err := g.Update(g.Autoplay()); err != nil {
			return errors.Join(err, out.Flush())
		}
		spent += g.TickTime
	}
	if g.Crowd() > 0 {
		fmt.Fprintf(os.Stderr, "demo: %d fighters, mean tick time %v\n", g.Crowd(), spent/time.Duration(ticks))
	}
	return out.Flush()
}

// describe returns a line such as "tick 146 hero#1: Idle -> Hurt (hit {X:6 Y:-3})".
func describe(tick int, e *donburi.Entry, n component.Notice) string {
	who := n.Machine.Chart().Name()
	if e != nil {
		who += fmt.Sprintf("#%d", game.Actor.Get(e).ID)
	}
	why := cmp.Or(n.Event, n.Cause.String())
	if n.Data != nil {
		why += fmt.Sprintf(" %+v", n.Data)
	}
	return fmt.Sprintf("tick %d %s: %s -> %s (%s)\n", tick, who, cmp.Or(n.From.Name(), "(none)"), n.To.Name(), why)
}
