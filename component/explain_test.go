package component_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/component"
)

func ExampleMachine_Explain() {
	b := component.NewChart("fighter").Prop("stamina", 3)
	attack := b.State("Attack").LockFor(10)
	idle, dodge := b.State("Idle"), b.State("Dodge")
	attack.To(dodge).On("dodge").If("stamina >= 5")
	attack.To(idle).After(24)
	m := b.MustBuild().NewMachine()
	m.Start()

	fmt.Println(m.Explain())
	// Output:
	// chart "fighter"
	//   in Attack, age 0, locked by LockFor(10)
	//   stamina = 3
	//   Attack → Dodge [dodge if stamina >= 5]: waits for event "dodge"; stamina >= 5 is false (stamina = 3); lock "LockFor(10)" holds Attack
	//   Attack → Idle [after 24]: 24 of 24 ticks left; lock "LockFor(10)" holds Attack
}

func TestExplainNamesWhatStopsAnEdge(t *testing.T) {
	no := func(*component.Machine) bool { return false }
	type states struct{ root, a, b *component.StateBuilder }
	for want, declare := range map[string]func(states){
		"ready is false": func(s states) { s.a.Condition("ready", no).To(s.b).When("ready") },
		"ready || hp < 1 is false (hp = 9, ready = false)": func(s states) { s.a.Condition("ready", no).To(s.b).Always().If("ready || hp < 1") },
		"its condition is false":                           func(s states) { s.a.To(s.b).On("go").IfFunc(no) },
		`exit guard "calm" of A refuses`:                   func(s states) { s.a.ExitGuard("calm", no).To(s.b).On("go") },
		"A is not done: its DoneWhen is false":             func(s states) { s.a.DoneWhen(no).To(s.b).AtEnd() },
		"A is already active":                              func(s states) { s.root.To(s.a).Always() },
		"A → B is tried first":                             func(s states) { s.a.To(s.b).On("go"); s.root.To(s.a).On("go") },
		"its turn has passed until A is entered again": func(s states) {
			s.a.To(s.b).After(1).IfFunc(func(m *component.Machine) bool { return m.Age() > 1 })
		},
		"its condition panicked: no payload": func(s states) {
			s.a.To(s.b).On("go").IfFunc(func(*component.Machine) bool { panic("no payload") })
		},
	} {
		b := component.NewChart("c").Prop("hp", 9)
		declare(states{b.Root(), b.State("A"), b.State("B")})
		m := b.MustBuild().NewMachine()
		for range 3 {
			require.NoError(t, m.Tick())
		}
		edges := m.Explain().Edges
		assert.Equal(t, []string{want}, edges[len(edges)-1].Blocks)
	}
}

func TestExplainSeesNothingInTheWayOfAForcedEdge(t *testing.T) {
	b := component.NewChart("c")
	b.State("A").LockFor(9).To(b.State("B")).On("go").Force()
	m := b.MustBuild().NewMachine()
	m.Start()
	assert.Empty(t, m.Explain().Edges[0].Blocks)
	assert.True(t, m.Send("go").Succeeded())
}

func TestExplainListsWhatWaitsAndWhyTimeStandsStill(t *testing.T) {
	b := component.NewChart("c")
	b.State("A")
	b.State("B").To(b.State("C")).On("go")
	m := b.MustBuild().NewMachine()
	m.Push("B", component.Data(7))
	m.Queue("A")
	m.Buffer("go", 4)
	m.Freeze(2)
	x := m.Explain()
	assert.Equal(t, []string{"frozen for 2 ticks"}, x.Notes)
	assert.Equal(t, []string{"change to A is queued", `event "go" is buffered for 4 ticks`}, x.Waiting)
	assert.Equal(t, "A", x.Stack[0].Name())
	assert.Equal(t, 7, x.LastData)
}

func TestExplainChangesNothing(t *testing.T) {
	b := component.NewChart("c")
	a, other := b.State("A"), b.State("B")
	a.To(other).On("go").IfFunc(func(m *component.Machine) bool { m.Change("B"); return true })
	a.To(other).When("true").After(5)
	m := b.MustBuild().NewMachine()
	assert.Contains(t, m.Explain().Notes[0], "not started")
	assert.Nil(t, m.Current())

	m.Start()
	before, err := m.MarshalJSON()
	require.NoError(t, err)
	m.Explain()
	after, err := m.MarshalJSON()
	require.NoError(t, err)
	assert.JSONEq(t, string(before), string(after))
}

func TestExplainInsideAHandlerLeavesItsRequestsInOrder(t *testing.T) {
	b := component.NewChart("c")
	b.State("A")
	var result component.Result
	b.State("B").Enter(func(m *component.Machine, _ component.Transition) {
		assert.Equal(t, "B", m.Explain().States[0].State.Name())
		result = m.Change("C")
	}).To(b.State("C")).On("go")
	m := b.MustBuild().NewMachine()
	m.Change("B")
	assert.True(t, result.Pending())
	assert.Equal(t, "C", m.Current().Name())
}

func TestExplainPrintsACircularPayloadBriefly(t *testing.T) {
	type link struct{ Next *link }
	ring := &link{}
	ring.Next = ring
	b := component.NewChart("c")
	b.State("A")
	m := b.MustBuild().NewMachine()
	m.Start(component.Data(ring))
	assert.Contains(t, m.Explain().String(), "last payload: &link{Next: &link{…}}")
}
