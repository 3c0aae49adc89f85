package stancetest_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/component"
	"github.com/stance/stance/stancetest"
)

func fighter() *component.Chart {
	b := component.NewChart("fighter")
	idle, hurt, dead, ghost := b.State("Idle"), b.State("Hurt"), b.State("Dead"), b.State("Ghost")
	b.Root().To(hurt).On("hit")
	hurt.To(idle).After(12)
	hurt.To(dead).On("finish")
	ghost.To(idle).On("revive")
	return b.MustBuild()
}

func TestHurtEndsAfterTwelveTicks(t *testing.T) {
	m := fighter().NewMachine()
	trace := stancetest.Record(m)
	m.Send("hit")
	stancetest.Run(t, 12, m.Tick)
	trace.Expect(t, "+Idle", "-Idle", "+Hurt", "-Hurt", "+Idle")
}

func ExampleExplore() {
	report := stancetest.Explore(fighter(), stancetest.ExploreOptions{
		Invariant: func(m *component.Machine) error {
			if m.Previous().Name() == "Dead" {
				return errors.New("the dead rose")
			}
			return nil
		},
	})
	fmt.Println(report)
	// Output:
	// failed after ["hit" "finish" "hit"]: the dead rose
	// states never entered: Ghost
	// edges never taken: Ghost → Idle on "revive"
}

type failures struct {
	testing.TB
	messages []string
}

func (f *failures) Errorf(format string, args ...any) {
	f.messages = append(f.messages, fmt.Sprintf(format, args...))
}

func TestExpectShowsBothTraces(t *testing.T) {
	m, log := fighter().NewMachine(), &failures{TB: t}
	first, second := stancetest.Record(m), stancetest.Record(m)
	m.Start()
	first.Expect(log, "+Hurt")
	require.Len(t, log.messages, 1)
	assert.Regexp(t, `(?s)\+Idle.*\+Hurt`, log.messages[0])
	assert.Equal(t, []string{"+Idle"}, second.Lines())
	assert.Empty(t, first.Lines())
}

func TestExploreShrinksWaitsAndReportsPanics(t *testing.T) {
	b := component.NewChart("bomb").Prop("armed", false)
	idle, lit := b.State("Idle"), b.State("Lit")
	idle.To(lit).On("light").If("armed")
	lit.To(b.State("Boom").Enter(func(*component.Machine, component.Transition) { panic("boom") })).After(7)
	options := stancetest.ExploreOptions{Seed: 3, Actions: map[string]func(*component.Machine){
		"arm": func(m *component.Machine) { require.NoError(t, m.Set("armed", true)) },
	}}
	chart := b.MustBuild()
	report := stancetest.Explore(chart, options)
	require.EqualError(t, report.Err, "panic: boom")
	assert.Equal(t, []string{"arm", "light", "7 ticks"}, report.Steps)
	assert.Equal(t, report, stancetest.Explore(chart, options))
}

func TestExploreFindsEndlessLoops(t *testing.T) {
	b := component.NewChart("loop")
	idle, ping, pong := b.State("Idle"), b.State("Ping"), b.State("Pong")
	idle.To(ping).On("serve")
	ping.To(pong).Always()
	pong.To(ping).Always()
	report := stancetest.Explore(b.MustBuild(), stancetest.ExploreOptions{Runs: 3})
	require.ErrorIs(t, report.Err, component.ErrEndlessLoop)
	assert.Equal(t, []string{"serve"}, report.Steps)
}

func TestExploreOfASoundChartFindsNothing(t *testing.T) {
	report := stancetest.Explore(fighter(), stancetest.ExploreOptions{Runs: 5})
	require.NoError(t, report.Err)
	assert.Empty(t, report.Steps)
}
