package component_test

import (
	"bytes"
	"log/slog"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/component"
	"github.com/stance/stance/stancetest"
)

type (
	machine    = component.Machine
	transition = component.Transition
	state      = component.StateBuilder
)

type blow struct{ X, Y float64 }

// abc begins a chart of three states.
func abc() (chart *component.Builder, a, b, c *state) {
	chart = component.NewChart("test")
	return chart, chart.State("A"), chart.State("B"), chart.State("C")
}

// started builds a chart, starts a machine and traces what it does next.
func started(t *testing.T, b *component.Builder) (*machine, *stancetest.Trace) {
	t.Helper()
	chart, err := b.Build()
	require.NoError(t, err)
	m := chart.NewMachine()
	require.True(t, m.Start().Succeeded())
	return m, stancetest.Record(m)
}

func tick(t *testing.T, m *machine, n int) {
	t.Helper()
	stancetest.Run(t, n, m.Tick)
}

// inChange adapts a function to Enter, Exit and Do.
func inChange(f func(*machine)) func(*machine, transition) {
	return func(m *machine, _ transition) { f(m) }
}

func always(*machine) bool { return true }
func never(*machine) bool  { return false }

func assertBlocked(t *testing.T, res component.Result, reason component.Reason, detail string) {
	t.Helper()
	assert.True(t, res.Blocked(), "%v", res)
	assert.Equal(t, reason.String(), res.Reason.String())
	assert.Contains(t, res.Detail, detail)
	assert.Nil(t, res.To)
}

func captureLog(t *testing.T) *bytes.Buffer {
	var log bytes.Buffer
	old := slog.Default()
	slog.SetDefault(slog.New(slog.NewTextHandler(&log, nil)))
	t.Cleanup(func() { slog.SetDefault(old) })
	return &log
}
