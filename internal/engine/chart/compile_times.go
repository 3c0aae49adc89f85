package chart

import (
	"fmt"

	"github.com/stance/stance/internal/expression"
)

// declareTimes compiles an edge's delay, cooldown and HeldFor.
func (c *compiler) declareTimes(e *Edge) {
	if e.Delay != nil {
		c.declareDelay(e)
	}
	if e.HeldFor != nil {
		c.declareHold(e)
	}
	e.CooldownTicks = c.ticksOf(e, e.Cooldown, "cooldown", "Cooldown", "cooldown")
	if e.CooldownTicks > 0 {
		c.declareCooldown(e)
	}
}

// ticksOf converts a length. what, method and key name it in the error for one that is out of range.
func (c *compiler) ticksOf(e *Edge, length Length, what, method, key string) int {
	ticks := length.Ticks
	if length.Duration < 0 {
		ticks = min(c.Ticks(length.Duration), -1)
	} else if length.Duration > 0 {
		ticks = c.Ticks(length.Duration)
	}
	if ticks < 0 || ticks > MaxTicks {
		c.failEdge(e.Spec, "a %s of %d ticks", what, ticks).of(key).
			advise("give %[1]s a number from 0 to %[3]d", "give %[2]q a number from 0 to %[3]d", method, key, MaxTicks)
	}
	return ticks
}

func (c *compiler) declareDelay(e *Edge) {
	switch d := e.Delay; {
	case d.Func != nil:
	case d.Text != "":
		at := Mention{e.Spec, "after"}
		var err error
		e.TicksExpr, err = expression.ParseTicks(d.Text, c.env(e.Source, at))
		if err != nil {
			c.failExpression(at, err)
		}
	case d.Max != nil:
		e.Ticks = c.ticksOf(e, Length{d.Ticks, d.Duration}, "delay", "AfterBetween", "after")
		e.MaxTicks = c.ticksOf(e, *d.Max, "delay", "AfterBetween", "after")
		if e.MaxTicks < e.Ticks {
			c.failEdge(e.Spec, "a delay between %d and %d ticks; put the lesser first", e.Ticks, e.MaxTicks).of("after")
		}
	default:
		e.Ticks = c.ticksOf(e, Length{d.Ticks, d.Duration}, "delay", "After", "after")
	}
}

func (c *compiler) declareHold(e *Edge) {
	switch {
	case e.When == nil:
		c.failEdge(e.Spec, "it has no condition to hold").of("heldFor").advise("add one with When", `add one with "when"`)
	case e.Delay != nil:
		c.failEdge(e.Spec, "it has both a hold and a delay").of("heldFor").advise("remove HeldFor or After", `remove "heldFor" or "after"`)
	default:
		e.Ticks = max(c.ticksOf(e, *e.HeldFor, "hold", "HeldFor", "heldFor"), 1)
	}
}

// declareCooldown gives all the edges of one tag the same cooldown, since they are one edge to the game.
func (c *compiler) declareCooldown(e *Edge) {
	if last := len(c.Cooldowns) - 1; last < 0 || c.Cooldowns[last].Spec != e.Spec {
		c.Cooldowns = append(c.Cooldowns, e)
	}
	e.Cooler, e.CooldownName = len(c.Cooldowns)-1, fmt.Sprintf("Cooldown(%d)", e.CooldownTicks)
}
