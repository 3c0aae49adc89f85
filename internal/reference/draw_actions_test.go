package reference_test

import (
	"fmt"

	"github.com/stance/stance/internal/reference"
)

// action is something that the game, or a handler, does to a machine.
type action struct {
	text string
	do   func(reference.Handle)
}

// timeScales are binary fractions, for which the interpreter's arithmetic is exact.
var timeScales = []float64{1, 1, 1, 0.5, 2, 0.25, 1.5, 3, 0}

func (d *drawer) drawAction() action {
	switch {
	case d.chance(20):
		return d.drawSet()
	case d.uses(askingAhead, 14):
		return pick(d, d.drawCan, d.drawCan, d.drawOpenEvents, d.drawExplain)()
	case d.uses(readings, 15):
		return d.drawPress()
	case d.uses(stateData|sharedNames, 8):
		return d.drawOnce()
	case d.uses(chance, 3):
		return d.drawRoll()
	case d.uses(locks, 12):
		return d.drawLock()
	case d.uses(timeControl, 12):
		return d.drawTimeControl()
	case d.uses(directRequests, 3):
		return pick(d, action{"ClearWaiting", reference.Handle.ClearWaiting}, action{"ClearStack", reference.Handle.ClearStack})
	case d.uses(directRequests, 55):
		return d.asking(d.drawRequest(pick(d, directVerbs...)))
	}
	return d.asking(d.drawRequest(reference.Send))
}

// directVerbs repeats those that should come more often.
var directVerbs = []reference.Verb{
	reference.Change, reference.Change, reference.Change, reference.Change, reference.Take, reference.Take,
	reference.Advance, reference.Buffer, reference.Buffer, reference.Queue, reference.Queue, reference.Reenter,
	reference.Reenter, reference.Push, reference.Push, reference.Push, reference.Pop, reference.Pop, reference.Pop,
	reference.Back, reference.Start, reference.Stop,
}

func (d *drawer) drawEvent() string {
	if d.chance(70) {
		return pick(d, d.events...)
	}
	return pick(d, d.events[:3]...) // which many regions of a wide chart share
}

func (d *drawer) drawRequest(verb reference.Verb) reference.Request {
	q := reference.Request{Verb: verb, Force: d.uses(locks|guards|enterGuards, 15)}
	if d.chance(35) {
		q.Data = pick[any](d, 1, 2, 3, "text")
	}
	switch verb {
	case reference.Send:
		q.Name = d.drawEvent()
	case reference.Take:
		q.Name = pick(d, d.drawEvent(), d.drawEvent(), "")
	case reference.Advance:
		q.Input = d.below(2)
	case reference.Buffer:
		q.Name, q.Ticks = d.drawEvent(), d.below(6)
	case reference.BufferFirstOf:
		q.Ticks = d.below(8)
		for range d.between(1, 3) {
			q.Readings = append(q.Readings, d.drawEvent())
		}
	case reference.Queue:
		q.Name, q.Ticks = d.drawName(pick(d, d.states...)), d.below(4)
	case reference.Reenter:
		q.Name = pick(d, "", d.drawName(pick(d, d.states...)))
	case reference.Change, reference.Push:
		q.Name = d.drawName(pick(d, d.states...))
	}
	return q
}

func (d *drawer) asking(q reference.Request) action {
	g, text := d.game, fmt.Sprintf("%+v", q)
	hasRegions := d.has(regions) || d.isWide()
	return action{text, func(h reference.Handle) {
		// After a second redirect, the engine may bring a region back at its start and not where it
		// was, by the order of the exits. The interpreter does not copy that, so games keep away.
		if hasRegions && q.Verb == reference.Change && h.Request().Redirects > 0 {
			return
		}
		res := h.Ask(q)
		g.log("#%d %s gives %v", h.Number(), text, res)
	}}
}

func (d *drawer) drawPress() action {
	if !d.chance(20) {
		return d.asking(d.drawRequest(reference.BufferFirstOf))
	}
	g, event := d.game, d.drawEvent()
	return action{"DropBuffered " + event, func(h reference.Handle) { g.log("drops: %t", h.DropBuffered(event)) }}
}

func (d *drawer) drawOnce() action {
	g, state, name := d.game, d.drawName(pick(d, d.states...)), pick(d, "x", "y")
	return action{"FirstTime " + state + " " + name, func(h reference.Handle) {
		g.log("in: %t, age: %d, once: %t", h.In(state), h.AgeOf(state), h.FirstTime(state, name))
	}}
}

func (d *drawer) drawRoll() action {
	g := d.game
	return action{"Rand", func(h reference.Handle) { g.log("rolls %d", h.Rand().Uint64()) }}
}

func (d *drawer) drawSet() action {
	name, value := d.drawProp()
	return action{fmt.Sprint("Set ", name, " ", value), func(h reference.Handle) { h.SetProp(name, value) }}
}

func (d *drawer) drawLock() action {
	g, name := d.game, pick(d, "x", "y")
	switch d.below(4) {
	case 0:
		return action{"Lock " + name, func(h reference.Handle) { h.Lock(name) }}
	case 1:
		state := d.drawName(pick(d, d.states...))
		return action{"LockState " + state + " " + name, func(h reference.Handle) { g.log("locks: %t", h.LockState(state, name)) }}
	}
	return action{"Unlock " + name, func(h reference.Handle) { h.Unlock(name) }}
}

func (d *drawer) drawTimeControl() action {
	switch d.below(7) {
	case 0, 1:
		ticks := d.below(5)
		return action{fmt.Sprint("Freeze ", ticks), func(h reference.Handle) { h.Freeze(ticks) }}
	case 2, 3:
		scale := pick(d, timeScales...)
		return action{fmt.Sprint("SetTimeScale ", scale), func(h reference.Handle) { h.SetTimeScale(scale) }}
	case 4:
		return action{"Pause", reference.Handle.Pause}
	}
	return action{"Resume", reference.Handle.Resume}
}
