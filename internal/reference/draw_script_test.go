package reference_test

import (
	"fmt"

	"pgregory.net/rapid"

	"github.com/stance/stance/internal/reference"
)

// drawScript draws the operations. They name the states of the last chart, which the other may not have.
func (d *drawer) drawScript(charts []*reference.Chart) {
	g := d.game
	if d.inPlugin && d.uses(subscribers, 50) {
		hear := d.listener("the plugin's subscriber")
		d.script = append(d.script, operation{"subscribe to the plugin", func() { g.world.Listen(hear) }})
	}
	d.script = append(d.script, d.drawSpawn(charts))
	if d.inPlugin {
		more := d.between(1, 4)
		if d.isWide() { // the interpreter is slow on these
			more = 1
		}
		for range more {
			d.script = append(d.script, d.drawSpawn(charts))
		}
	}
	// Each stretch has a drawer of its own, so that rapid can take any of them out.
	stretches := rapid.Custom(func(t *rapid.T) (ops []operation) {
		inner := *d
		inner.t = t
		for range inner.between(1, 8) {
			ops = append(ops, inner.drawOperation(charts))
		}
		return ops
	})
	for _, ops := range rapid.SliceOfN(stretches, 1, 20).Draw(d.t, "script") {
		d.script = append(d.script, ops...)
	}
}

// drawDetour spawns and subscribes nothing, since a restore leaves that as it is.
func (d *drawer) drawDetour() {
	for range d.between(1, 4) {
		d.detour = append(d.detour, d.onAll(d.drawAction()), operation{"a frame", func() { d.frame() }})
	}
}

func (g *game) onAll(act action) operation {
	return operation{"all machines: " + act.text, func() {
		for _, h := range g.machines {
			act.do(h)
		}
	}}
}

func (d *drawer) drawSpawn(charts []*reference.Chart) operation {
	g, i := d.game, d.below(len(charts))
	if !d.uses(subscribers, 40) {
		return operation{fmt.Sprint("spawn chart ", i), func() { g.spawn(charts[i]) }}
	}
	hear := d.listener("a machine's subscriber")
	return operation{fmt.Sprint("spawn and subscribe to chart ", i), func() { g.spawn(charts[i]).Listen(hear) }}
}

func (d *drawer) drawOperation(charts []*reference.Chart) operation {
	g := d.game
	switch {
	case d.chance(35):
		return d.drawFrames()
	case d.inPlugin && d.chance(3):
		return d.drawSpawn(charts)
	case d.inPlugin && d.uses(timeControl, 4):
		paused := d.chance(35)
		return operation{fmt.Sprint("pause the world: ", paused), func() { g.world.SetPaused(paused) }}
	case d.inPlugin && d.uses(timeControl, 4):
		scale := pick(d, timeScales...)
		return operation{fmt.Sprint("scale the world by ", scale), func() { g.world.SetTimeScale(scale) }}
	}
	act := d.drawAction()
	if d.uses(furtherHandlers, 4) {
		act = action{"Step", reference.Handle.Step}
	}
	if d.uses(askingAhead, 10) {
		act = d.drawCanThenSend()
	}
	// Machines that are all asked the same meet what the first has left in the engine's store.
	if d.inPlugin && d.chance(30) {
		return g.onAll(act)
	}
	i := d.below(8)
	return operation{fmt.Sprintf("machine %d, counted round: %s", i, act.text), func() { act.do(g.machines[i%len(g.machines)]) }}
}

// drawFrames draws a stretch of frames. Most go unobserved until their end, so that nothing wakes a machine.
func (d *drawer) drawFrames() operation {
	g, frames, watched := d.game, pick(d, 1, 1, 1, 1, 2, 2, 3, 5, 12), d.chance(25)
	if d.chance(4) {
		frames, watched = 80, false
	}
	return operation{fmt.Sprintf("%d frames, watched: %t", frames, watched), func() {
		for range frames {
			g.frame()
			if watched {
				g.observe()
			}
		}
	}}
}
