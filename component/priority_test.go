package component_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/stance/stance/component"
)

func TestHigherPriorityIsTriedFirstWhateverTheDepth(t *testing.T) {
	chart, a, b, c := abc()
	a.State("Inner").To(b).On("go")
	chart.Root().To(c).On("go").If("dead").Priority(1)
	chart.Prop("dead", false)
	b.To(a).On("back")
	m, _ := started(t, chart)
	assert.Equal(t, "B", m.Send("go").To.Name())
	m.Send("back")
	assert.NoError(t, m.Set("dead", true))
	assert.Equal(t, "C", m.Send("go").To.Name())
}

func TestNegativePriorityIsAFallback(t *testing.T) {
	chart, a, b, c := abc()
	a.State("Inner").To(b).WhenFunc(always).Priority(-1)
	a.To(c).WhenFunc(always)
	m, _ := started(t, chart)
	tick(t, m, 1)
	assert.True(t, m.In("C"))
}

func TestPriorityWinsAConflictBetweenRegions(t *testing.T) {
	chart := component.NewChart("test")
	both := chart.Parallel("Both")
	both.State("Legs").To(chart.State("Fallen")).On("hit")
	both.State("Arms").To(chart.State("Blocked")).On("hit").Priority(1)
	m, _ := started(t, chart)
	assert.Contains(t, m.Explain().String(), "Both/Arms → Blocked is taken first")
	assert.Equal(t, "Blocked", m.Send("hit").To.Name())
}

func TestRegionsAskASharedEdgeOfHighPriorityOnceAndGoOnToTheirOwn(t *testing.T) {
	chart := component.NewChart("test")
	both, asked := chart.Parallel("Both"), 0
	for _, name := range []string{"L", "R"} {
		region := both.State(name)
		region.State(name + "1").To(region.State(name + "2")).On("go")
	}
	both.To(chart.State("Out")).On("go").Priority(9).IfFunc(func(*machine) bool { asked++; return false })
	m, trace := started(t, chart)
	m.Send("go")
	trace.Expect(t, "-Both/R/R1", "-Both/L/L1", "+Both/L/L2", "+Both/R/R2")
	assert.Equal(t, 1, asked)
}

func TestExplainNamesASharedEdgeOfHighPriorityInEachRegion(t *testing.T) {
	chart := component.NewChart("test")
	both := chart.Parallel("Both")
	for _, name := range []string{"Left", "Right"} {
		region := both.State(name)
		region.State("Up").To(region.State("Down")).On("hit")
	}
	both.To(chart.State("Dead")).On("hit").Priority(1)
	m, _ := started(t, chart)
	var blocks [][]string
	for _, edge := range m.Explain().Edges {
		blocks = append(blocks, edge.Blocks)
	}
	assert.Equal(t, [][]string{nil, {"Both → Dead is tried first"}, {"Both → Dead is tried first"}}, blocks)
}

func TestPriorityHoldsAmongTheEdgesOfACombo(t *testing.T) {
	chart, a, b, c := abc()
	isDone := func(m *machine) bool { return m.Age() >= 2 }
	jab := a.DoneWhen(isDone).State("Jab").DoneWhen(isDone)
	jab.To(b).On("attack").AtEnd()
	jab.To(a.State("Rest")).AtEnd()
	a.To(c).On("attack").AtEnd().Priority(1)
	m, _ := started(t, chart)
	m.Buffer("attack", 5)
	tick(t, m, 2)
	assert.Equal(t, "C", m.Current().Name())
}
