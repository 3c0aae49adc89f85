package reference_test

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/reference"
)

// withoutFuel keeps handlers from acting during ask, since what they do is no doing of a question.
func (g *game) withoutFuel(ask func()) {
	fuel := g.fuel
	g.fuel = 0
	ask()
	g.fuel = fuel
}

func (d *drawer) drawCan() action {
	g, q := d.game, d.drawRequest(reference.Send)
	text := fmt.Sprintf("Can %+v", q)
	return action{text, func(h reference.Handle) {
		g.withoutFuel(func() { g.log("#%d %s gives %t", h.Number(), text, h.Can(q)) })
	}}
}

// drawOpenEvents lists them with steady conditions, since the two sides may ask the events in another order.
func (d *drawer) drawOpenEvents() action {
	g := d.game
	return action{"OpenEvents", func(h reference.Handle) {
		var open []string
		g.steadily(func() { open = h.AppendOpenEvents(nil) })
		slices.Sort(open)
		g.log("#%d has the open events %v", h.Number(), open)
	}}
}

// steadily calls ask while each Go condition keeps to one answer, does nothing and leaves no trace.
func (g *game) steadily(ask func()) {
	g.steadySeed = g.dice.Uint64() | 1
	traced := len(g.trace)
	g.withoutFuel(ask)
	g.steadySeed, g.trace = 0, g.trace[:traced]
}

// drawCanThenSend gives conditions the same answers both times, and panics unless Send does as Can said.
// It must not be used in a handler, where a Send is only postponed.
func (d *drawer) drawCanThenSend() action {
	g, q := d.game, d.drawRequest(reference.Send)
	return action{fmt.Sprintf("Can, then %+v", q), func(h reference.Handle) {
		g.fuel = 0
		hasStarted, seed := h.Current() != nil, g.dice.Uint64()
		g.dice = rand.New(rand.NewPCG(seed, 0))
		can := h.Can(q)
		g.dice = rand.New(rand.NewPCG(seed, 0))
		res := h.Ask(q)
		g.log("#%d gives %t, then %v", h.Number(), can, res)
		if hasStarted && can != (res.Reason <= component.Pending) {
			panic(fmt.Sprintf("Can gave %t, and Send %v", can, res))
		}
	}}
}

// drawExplain has only the engine explain itself, so the traces part if that changes anything.
func (d *drawer) drawExplain() action {
	g := d.game
	return action{"Explain", func(h reference.Handle) {
		g.steadily(func() {
			if m, isEngine := h.(*engineMachine); isEngine {
				m.checkExplanation()
			}
		})
	}}
}
