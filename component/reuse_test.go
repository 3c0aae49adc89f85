package component_test

import (
	"maps"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
)

func TestAPartThatIsUsedTwiceNamesItsOwnStates(t *testing.T) {
	toWindup := func(m *machine) { m.Change("Swing/Windup") }
	for kind, attach := range map[string]func(ready, windup *state){
		"Update": func(ready, _ *state) { ready.Update(func(m *machine) { m.Change("Windup") }) },
		"Enter":  func(ready, _ *state) { ready.Enter(inChange(toWindup)) },
		"Do":     func(ready, _ *state) { ready.Stay().After(1).Do(inChange(toWindup)) },
		"OnEntered": func(ready, _ *state) {
			ready.OnEntered(func(_ *donburi.Entry, n component.Notice) { toWindup(n.Machine) })
		},
		"active": func(ready, windup *state) { ready.To(windup).When(`active("Ready") && age("Ready") == 1`) },
		"In":     func(ready, windup *state) { ready.To(windup).WhenFunc(func(m *machine) bool { return m.In("Ready") }) },
	} {
		chart := component.NewChart("test")
		chart.State("Idle")
		for _, hand := range []*state{chart.State("Left"), chart.State("Right")} {
			attach(hand.State("Ready"), hand.State("Swing").State("Windup"))
		}
		m, _ := started(t, chart)
		m.Change("Right")
		tick(t, m, 1)
		assert.Equal(t, "Right/Swing/Windup", m.Current().Path(), kind)
		captureLog(t)
		assertBlocked(t, m.Change("Ready"), component.Ambiguous, "Ready")
	}
}

func TestAgeIsACallSoAPropAndAConditionOfThatNameStillWork(t *testing.T) {
	chart, a, b, c := abc()
	chart.Prop("age", 3)
	a.To(b).When("age() >= age")
	b.Condition("age", always).To(c).When("age()")
	m, _ := started(t, chart)
	tick(t, m, 2)
	assert.Contains(t, m.Explain().String(), "age() = 2")
	tick(t, m, 1)
	assert.True(t, m.In("B"))
	tick(t, m, 1)
	assert.True(t, m.In("C"))
}

func TestASequenceGoesOnAsEachChildIsDoneAndIsDoneWithItsLast(t *testing.T) {
	chart := component.NewChart("test")
	swing := chart.Sequence("Swing")
	for _, name := range []string{"Windup", "Strike", "Recover"} {
		swing.State(name).DoneWhen(func(m *machine) bool { return m.Age() >= 2 })
	}
	swing.To(chart.State("Idle").End()).AtEnd()
	m, trace := started(t, chart)
	assert.Empty(t, m.Chart().Warnings())
	tick(t, m, 5)
	trace.Expect(t, "-Swing/Windup", "+Swing/Strike", "-Swing/Strike", "+Swing/Recover")
	tick(t, m, 1)
	assert.True(t, m.In("Idle"))
}

func TestAnEdgesPayloadServesWhereTheRequestHasNone(t *testing.T) {
	chart, a, b, c := abc()
	a.To(b).After(1).Payload("timeout")
	b.To(c).On("go").Payload("usual")
	m, _ := started(t, chart)
	tick(t, m, 1)
	assert.Equal(t, "timeout", m.Data())
	assert.Equal(t, "usual", m.Send("go").Data)
	m.Change("B")
	assert.Equal(t, "own", m.Send("go", component.Data("own")).Data)
}

func TestMetaIsLookedUpFromTheHandlersStateOutwards(t *testing.T) {
	chart, a, _, _ := abc()
	var inUpdate any
	chart.Root().Meta("team", "red")
	a.Meta("damage", 1).Update(func(m *machine) { inUpdate = m.Meta("damage") })
	a.State("Heavy").Meta("damage", 9)
	m, _ := started(t, chart)
	tick(t, m, 1)
	assert.Equal(t, []any{1, 9, "red", nil}, []any{inUpdate, m.Meta("damage"), m.Meta("team"), m.Meta("other")})
	assert.Equal(t, []string{"damage", "team"}, m.Current().MetaKeys())
}

func TestMetaInAnUpdateIsOfItsStateAfterAChangeToo(t *testing.T) {
	chart, a, b, _ := abc()
	var got any
	b.Meta("damage", 0)
	a.Meta("damage", 9).Update(func(m *machine) { m.Change("B"); got = m.Meta("damage") })
	m, _ := started(t, chart)
	tick(t, m, 1)
	assert.Equal(t, 9, got)
}

func TestOnceIsTrueOnceForEachEntryAndIsSaved(t *testing.T) {
	chart, _, _, _ := abc()
	m, _ := started(t, chart)
	assert.Equal(t, []bool{true, false, false}, []bool{m.FirstTime("A", "hit"), m.FirstTime("A", "hit"), m.FirstTime("B", "hit")})
	saved, err := m.MarshalJSON()
	assert.NoError(t, err)
	m.Reenter()
	assert.True(t, m.FirstTime("A", "hit"))
	m.Reenter()
	assert.NoError(t, m.UnmarshalJSON(saved))
	assert.False(t, m.FirstTime("A", "hit"))
}

func TestAChartCanBeRead(t *testing.T) {
	builder, a, b, _ := abc()
	a.Tag("calm").State("Inner")
	a.To(b).On("go").If("hp > 0")
	chart := builder.Prop("hp", 3).MustBuild()
	first := chart.Root().Children()[0]
	assert.Same(t, first, chart.State("Inner").Parent())
	assert.Equal(t, []string{"calm"}, first.Tags())
	assert.Equal(t, []component.Edge{{From: first, To: chart.State("B"), Event: "go", Label: "go if hp > 0"}}, first.Edges())
	assert.Equal(t, []string{"go"}, chart.Events())
	assert.Equal(t, map[string]any{"hp": 3}, maps.Collect(chart.Props()))
	assert.Nil(t, chart.State("None").Parent().Children())
}

func TestHandlesServeAnyChartThatHasTheirNameAndType(t *testing.T) {
	hp, speed := component.NewProp[int]("hp"), component.NewProp[float64]("speed")
	angry, mode, hit := component.NewProp[bool]("angry"), component.NewProp[string]("mode"), component.NewEvent("hit")
	chart, a, b, c := abc()
	hp.Declare(chart, 3)
	chart.Prop("speed", 1.0).Prop("angry", false).Prop("mode", "calm")
	a.To(b).On(hit.Name())
	b.To(c).Always().If("hp < 0")
	m, _ := started(t, chart)
	assert.True(t, hit.Send(m).Succeeded())
	hp.Set(m, -1)
	speed.Set(m, 2.5)
	angry.Set(m, true)
	mode.Set(m, "wild")
	assert.Equal(t, []any{"C", -1, 2.5, true, "wild"}, []any{m.Current().Name(), hp.Get(m), speed.Get(m), angry.Get(m), mode.Get(m)})
	assert.Zero(t, testing.AllocsPerRun(10, func() { hp.Set(m, hp.Get(m)) }))

	log := captureLog(t)
	assert.Zero(t, component.NewProp[bool]("hp").Get(m))
	assert.Contains(t, log.String(), "is of type int, not bool")
	assertBlocked(t, component.NewEvent("hti").Send(m), component.UnknownEvent, "hti")
}
