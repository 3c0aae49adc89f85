package reference_test

import (
	"fmt"
	"math/rand/v2"
	"strconv"

	"github.com/stance/stance/internal/reference"
)

// props are those of every chart, one of each type.
var props = []reference.Prop{{Name: "hp", Value: 2}, {Name: "on", Value: false}, {Name: "speed", Value: 0.5}, {Name: "mode", Value: "calm"}}

func hp(h reference.Handle) int { return h.Prop("hp").(int) }

func isOn(h reference.Handle) bool { return h.Prop("on").(bool) }

func (d *drawer) drawProp() (name string, value any) {
	switch d.below(6) {
	case 0, 1:
		return "on", d.chance(50)
	case 2:
		return "speed", pick(d, 0.5, 0, 2.25)
	case 3:
		return "mode", pick(d, "calm", "wild")
	}
	return "hp", d.below(5)
}

// goCondition returns a function that records its calls, and holds so many times in a hundred.
func (d *drawer) goCondition(label string, percent int) func(reference.Handle) bool {
	g, act := d.game, d.reaction(label, 10, d.drawAction)
	asksMachine, own := d.uses(chance, 15), uint64(len(d.notes))
	return func(h reference.Handle) bool {
		dice := g.dice
		if g.steadySeed != 0 {
			dice = rand.New(rand.NewPCG(g.steadySeed, own))
		} else if asksMachine {
			dice = h.Rand()
		}
		holds := dice.IntN(100) < percent
		g.called(h, label, h.Request(), holds)
		act(h)
		return holds
	}
}

// doneWhen does not look at Request, which means nothing there.
func (d *drawer) doneWhen(state string) func(reference.Handle) bool {
	g, period := d.game, d.between(1, 4)
	d.note("  DoneWhen, by turns of %d ticks", period)
	return func(h reference.Handle) bool {
		g.called(h, "DoneWhen "+state)
		return h.Age()/period%2 == 1
	}
}

func (d *drawer) drawNamedConditions() {
	if !d.has(goConditions) {
		return
	}
	for i, percent := range []int{10, 50} {
		name := "c" + strconv.Itoa(i)
		d.chart.Conditions = append(d.chart.Conditions, reference.Condition{Text: name, Holds: d.goCondition(name, percent)})
	}
}

// condition draws an expression, or a Go function that holds so many times in a hundred.
func (d *drawer) condition(label string, percent int) reference.Condition {
	if d.uses(goConditions, 35) {
		return reference.Condition{Holds: d.goCondition(label, percent)}
	}
	return d.expression(2)
}

// expression draws the text of an expression, with a Go function that means the same.
func (d *drawer) expression(depth int) reference.Condition {
	if depth == 0 || !d.chance(40) {
		return d.term()
	}
	a, b := d.expression(depth-1), d.expression(depth-1)
	switch d.below(4) {
	case 0:
		return meaning(func(h reference.Handle) bool { return a.Holds(h) || b.Holds(h) }, "(%s) || (%s)", a.Text, b.Text)
	case 1:
		return meaning(func(h reference.Handle) bool { return !a.Holds(h) && b.Holds(h) }, "!(%s) && (%s)", a.Text, b.Text)
	}
	return meaning(func(h reference.Handle) bool { return a.Holds(h) && b.Holds(h) }, "(%s) && (%s)", a.Text, b.Text)
}

func (d *drawer) term() reference.Condition {
	if d.uses(goConditions, 25) {
		return pick(d, d.chart.Conditions...)
	}
	n := d.below(5)
	if d.uses(ages, 25) {
		if d.chance(50) {
			return meaning(func(h reference.Handle) bool { return h.Age() >= n }, "age() >= %d", n)
		}
		s, name := d.stateInExpression()
		return meaning(func(h reference.Handle) bool { return h.AgeOf(s.ID) == n }, "age(%q) == %d", name, n)
	}
	switch d.below(9) {
	case 0:
		return meaning(isOn, "on")
	case 1:
		return meaning(func(h reference.Handle) bool { return !isOn(h) }, "!on")
	case 2:
		return meaning(func(h reference.Handle) bool { return hp(h) == n }, "hp == %d", n)
	case 3:
		return meaning(func(h reference.Handle) bool { return hp(h) < n }, "hp < %d", n)
	case 4:
		return meaning(func(h reference.Handle) bool { return h.Prop("speed").(float64)*float64(hp(h)) > float64(n) }, "speed * hp > %d", n)
	case 5:
		return meaning(func(h reference.Handle) bool { return h.Prop("mode") == "wild" }, `mode == "wild"`)
	case 6:
		return meaning(func(h reference.Handle) bool { return h.Prop("speed").(float64) > 0.5 }, "speed > 0.5")
	}
	s, name := d.stateInExpression()
	return meaning(func(h reference.Handle) bool { return h.In(s.ID) }, "active(%q)", name)
}

// stateInExpression draws a state, with a name that means it at the source of the edge.
func (d *drawer) stateInExpression() (*reference.State, string) {
	s := d.stateWhere(func(s *reference.State) bool { return !s.IsHistory() })
	name := d.drawName(s)
	if d.chart.Resolve(name, d.source) != s {
		name = s.ID
	}
	return s, name
}

func meaning(holds func(reference.Handle) bool, format string, args ...any) reference.Condition {
	return reference.Condition{Text: fmt.Sprintf(format, args...), Holds: holds}
}
