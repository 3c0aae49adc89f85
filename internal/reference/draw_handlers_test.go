package reference_test

import "github.com/stance/stance/internal/reference"

type transitionHandler = func(reference.Handle, reference.Transition)

// reaction draws what a handler does besides recording its call. So many in a hundred do
// something, now and then, to their own machine or to another.
func (d *drawer) reaction(label string, percent int, draw func() action) func(reference.Handle) {
	var act action
	switch {
	case d.uses(handlersAsk, percent):
		act = draw()
	case d.uses(handlersSet, percent):
		act = d.drawSet()
	default:
		d.note("  %s", label)
		return func(reference.Handle) {}
	}
	g, often, offset := d.game, pick(d, 100, 50, 10), 0
	if d.inPlugin && d.chance(25) {
		offset = d.between(1, 4)
	}
	d.note("  %s: %d times in 100, on the machine %d further: %s", label, often, offset, act.text)
	return func(h reference.Handle) {
		if g.fuel == 0 || g.dice.IntN(100) >= often {
			return
		}
		g.fuel--
		act.do(g.machines[(h.Number()+offset)%len(g.machines)])
		g.called(h, "after its action, "+label)
	}
}

// handler draws a function that records its call with the arguments, and may react.
func (d *drawer) handler(label string) func(h reference.Handle, args ...any) {
	return d.handlerThat(label, d.drawAction)
}

func (d *drawer) handlerThat(label string, draw func() action) func(h reference.Handle, args ...any) {
	g, act := d.game, d.reaction(label, 25, draw)
	return func(h reference.Handle, args ...any) {
		g.called(h, label, args...)
		act(h)
	}
}

func (d *drawer) plainHandler(label string) func(reference.Handle) {
	call := d.handler(label)
	return func(h reference.Handle) { call(h, h.Request()) }
}

func (d *drawer) transitionHandler(label string) transitionHandler {
	return withTransition(d.handler(label))
}

// exitHandler draws a handler whose reaction is most often a redirect.
func (d *drawer) exitHandler(label string) transitionHandler {
	return withTransition(d.handlerThat(label, func() action {
		if d.chance(65) {
			return d.asking(d.drawRequest(reference.Change))
		}
		return d.drawAction()
	}))
}

// withTransition also records what the machine shows in the middle of a step.
func withTransition(call func(reference.Handle, ...any)) transitionHandler {
	return func(h reference.Handle, t reference.Transition) {
		call(h, t, h.Request() == t, h.Leaves(), h.HasTag(tag), h.IsLocked(), h.LastData(), h.Previous())
	}
}

func (d *drawer) listener(label string) reference.Listener {
	call := d.handler(label)
	return func(h reference.Handle, n reference.Notice) { call(h, n) }
}
