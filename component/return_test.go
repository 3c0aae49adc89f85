package component_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/component"
)

func TestHistoryResumesItsParentsDelayUnlessThatIsOnlyReentered(t *testing.T) {
	for name, c := range map[string]struct {
		events []string
		left   int
	}{
		"by an edge to it":       {[]string{"noise", "resume"}, 4},
		"as the parent's start":  {[]string{"noise", "return"}, 4},
		"past it":                {[]string{"noise", "east"}, 10},
		"in a step that left it": {[]string{"again"}, 10},
	} {
		for _, history := range []func(*state, string) *state{(*state).History, (*state).DeepHistory} {
			b := component.NewChart("guard")
			patrol, search := b.State("Patrol"), b.State("Search")
			east := patrol.State("East")
			resume := history(patrol, "Resume").StartAt(east)
			patrol.StartAt(resume).To(b.State("Rest")).After(10)
			patrol.To(search).On("noise")
			patrol.To(patrol).On("again")
			search.To(resume).On("resume")
			search.To(patrol).On("return")
			search.To(east).On("east")
			m, _ := started(t, b)
			tick(t, m, 6)
			for _, event := range c.events {
				save, err := json.Marshal(m)
				require.NoError(t, err)
				m = m.Chart().NewMachine()
				require.NoError(t, json.Unmarshal(save, m))
				require.True(t, m.Send(event).Succeeded())
			}
			delay, _ := m.DelayOf("Patrol")
			assert.Equal(t, c.left, delay.Remaining, name)
		}
	}
}

func TestBackNeverCrossesAStop(t *testing.T) {
	for _, restart := range []func(*machine){
		func(*machine) {}, func(m *machine) { m.Start() }, func(m *machine) { m.Change("C") },
	} {
		b, _, _, _ := abc()
		m, _ := started(t, b)
		m.Change("B")
		m.Stop()
		restart(m)
		assert.Nil(t, m.Previous())
		assertBlocked(t, m.Back(), component.NoPrevious, "")
	}
}

func TestForcedRedirectPassesALockAndLeavesTheChangeOrdinary(t *testing.T) {
	b := component.NewChart("hero")
	var forced []bool
	note := func(_ *machine, tr transition) { forced = append(forced, tr.Forced) }
	ground := b.State("Ground").Exit(note)
	ground.State("Idle").Exit(inChange(func(m *machine) { m.Change("Fall", component.Force()) }))
	ground.State("Run")
	b.State("Fall").Enter(note)
	m, _ := started(t, b)
	m.LockState("Ground", "glue")
	res := m.Change("Run")
	assert.Equal(t, "Fall", res.To.Name())
	assert.Equal(t, []bool{false, false, false}, append(forced, res.Forced))
}

func TestRegionThatTwoRedirectsHaveExitedInPartsComesBackAsItWas(t *testing.T) {
	b := component.NewChart("hero")
	both := b.Parallel("Both")
	arms, legs := both.State("Arms"), both.State("Legs")
	arms.State("Rest")
	arms.State("Punch")
	legs.State("Stand")
	moving := legs.State("Moving").Exit(inChange(func(m *machine) { m.Change("Punch") }))
	moving.State("Walk")
	moving.State("Run").Exit(inChange(func(m *machine) { m.Change("Dead") }))
	both.State("Head")
	b.State("Dead")
	m, trace := started(t, b)
	m.Change("Run")
	trace.Clear()
	m.Change("Stand")
	trace.Expect(t, "-Both/Legs/Moving/Run", "-Both/Head", "-Both/Legs/Moving", "-Both/Arms/Rest",
		"+Both/Arms/Punch", "+Both/Legs/Moving", "+Both/Legs/Moving/Run", "+Both/Head")
}

func TestAnOuterHistoryResumesTheDelayOfAStateThatStartsAtItsOwn(t *testing.T) {
	b := component.NewChart("guard")
	duty := b.State("Duty")
	patrol := duty.State("Patrol")
	east := patrol.State("East")
	patrol.StartAt(patrol.History("Route").StartAt(east)).To(b.State("Rest")).After(10)
	duty.To(duty.History("Job").StartAt(patrol)).On("again").Reenter()
	m, _ := started(t, b)
	tick(t, m, 6)
	m.Send("again")
	tick(t, m, 4)
	assert.True(t, m.In("Rest"))
}
