package component_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/stance/stance/component"
)

func afterThreeTicks(m *machine) bool { return m.Age() >= 3 }

func TestBufferedAtEndEdgeKeepsItsPlaceAmongAtEndEdges(t *testing.T) {
	combo := func(jab, cross *state) { jab.To(cross).On("attack").AtEnd() }
	for name, c := range map[string]struct {
		declare func(attack, jab, cross, idle *state)
		want    string
	}{
		"before a plain one":  {func(_, jab, cross, idle *state) { combo(jab, cross); jab.To(idle).AtEnd() }, "Cross"},
		"before a When":       {func(_, jab, cross, idle *state) { combo(jab, cross); jab.To(idle).When("true").AtEnd() }, "Cross"},
		"before an Always":    {func(_, jab, cross, idle *state) { combo(jab, cross); jab.To(idle).Always().AtEnd() }, "Cross"},
		"inside the parent's": {func(attack, jab, cross, idle *state) { attack.To(idle).AtEnd(); combo(jab, cross) }, "Cross"},
		"after a plain one":   {func(_, jab, cross, idle *state) { jab.To(idle).AtEnd(); combo(jab, cross) }, "Idle"},
		"closed": {func(_, jab, cross, idle *state) {
			jab.To(cross).On("attack").AtEnd().IfFunc(never)
			jab.To(idle).AtEnd()
		}, "Idle"},
	} {
		b := component.NewChart("hero")
		attack := b.State("Attack").DoneWhen(afterThreeTicks)
		c.declare(attack, attack.State("Jab").DoneWhen(afterThreeTicks), b.State("Cross"), b.State("Idle"))
		m, _ := started(t, b)
		m.Buffer("attack", 10)
		tick(t, m, 2)
		assert.True(t, m.In("Jab"), name)
		tick(t, m, 1)
		assert.Equal(t, c.want, m.Current().Name(), name)
	}
}

func TestComboSpendsItsBufferOnceAndHoldsUpNoOtherRegion(t *testing.T) {
	b, heard := component.NewChart("hero"), 0
	both := b.Parallel("Both").Event(func(*machine, string, any) { heard++ })
	arms, legs := both.State("Arms"), both.State("Legs")
	jab, cross := arms.State("Jab").DoneWhen(afterThreeTicks), arms.State("Cross")
	jab.Update(func(m *machine) {
		if m.Age() == 2 {
			m.Buffer("attack", 10, component.Data(7))
		}
	})
	jab.To(cross).On("attack").AtEnd()
	jab.To(arms.State("Rest")).AtEnd()
	cross.To(jab).On("attack")
	legs.State("Step").DoneWhen(afterThreeTicks).To(legs.State("Stand")).AtEnd()
	m, trace := started(t, b)
	tick(t, m, 3)
	trace.Expect(t, "-Both/Legs/Step", "-Both/Arms/Jab", "+Both/Arms/Cross", "+Both/Legs/Stand")
	assert.Equal(t, []any{7, 1}, []any{m.Data(), heard})
	tick(t, m, 3)
	trace.Expect(t)
}
