package component_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/component"
)

func striker(t *testing.T) *machine {
	chart := component.NewChart("test").Prop("meter", 0)
	busy, idle, jab, super := chart.State("Busy"), chart.State("Idle"), chart.State("Jab"), chart.State("Super")
	busy.To(idle).After(2)
	idle.To(super).On("super").If("meter > 0")
	idle.To(jab).On("jab")
	jab.To(super).On("super")
	super.To(jab).On("jab")
	m, _ := started(t, chart)
	return m
}

func TestBufferFirstOfTakesTheBestOpenReadingAndNoOther(t *testing.T) {
	for meter, want := range []string{"Jab", "Super"} {
		m := striker(t)
		require.NoError(t, m.Set("meter", meter))
		assert.True(t, m.BufferFirstOf([]string{"super", "jab"}, 9).Pending())
		tick(t, m, 9)
		assert.Equal(t, want, m.Current().Name())
	}
}

func TestReadingsSurviveASaveAndCanBeDroppedByAnyOfThem(t *testing.T) {
	m := striker(t)
	m.BufferFirstOf([]string{"super", "jab"}, 9)
	m.BufferFirstOf([]string{"super", "jab"}, 5)
	saved, err := m.MarshalJSON()
	require.NoError(t, err)
	loaded := m.Chart().NewMachine()
	require.NoError(t, loaded.UnmarshalJSON(saved))
	assert.Equal(t, []string{`event "super", or else "jab" is buffered for 5 ticks`}, loaded.Explain().Waiting)
	assert.Equal(t, m.Checksum(), loaded.Checksum())

	assert.True(t, m.DropBuffered("jab"))
	assert.False(t, m.DropBuffered("super"))
	tick(t, m, 5)
	assert.True(t, m.In("Idle"))
}

func TestUnknownReadingsAreLoggedAndLeftOut(t *testing.T) {
	log, m := captureLog(t), striker(t)
	assertBlocked(t, m.BufferFirstOf([]string{"supr"}, 9), component.UnknownEvent, "supr")
	assertBlocked(t, m.BufferFirstOf(nil, 9), component.UnknownEvent, "")
	assert.True(t, m.BufferFirstOf([]string{"supr", "jab"}, 9).Pending())
	assert.Contains(t, log.String(), "did you mean")
	tick(t, m, 3)
	assert.True(t, m.In("Jab"))
}

func TestBufferingAKnownListAllocatesNothing(t *testing.T) {
	m, readings := striker(t), []string{"super", "jab"}
	for range 4 {
		m.BufferFirstOf(readings, 9)
	}
	assert.Zero(t, testing.AllocsPerRun(10, func() { m.BufferFirstOf(readings, 9) }))
}

func TestCanSaysWhatSendWouldDoAndChangesNothing(t *testing.T) {
	m := striker(t)
	assert.Empty(t, m.AppendOpenEvents(nil))
	tick(t, m, 2)
	before := m.Checksum()
	assert.Equal(t, []string{"jab"}, m.AppendOpenEvents(nil))
	assert.Equal(t, before, m.Checksum())
	m.Lock("stun")
	assert.False(t, m.Can("jab"))
	assert.True(t, m.Can("jab", component.Force()))
	assert.Zero(t, testing.AllocsPerRun(10, func() { m.Can("jab") }))
}

func TestCanAnswersBeforeTheStartAndInsideAHandler(t *testing.T) {
	chart, a, b, c := abc()
	var inEnter []string
	a.To(b).On("first")
	b.Enter(inChange(func(m *machine) { inEnter = m.AppendOpenEvents(nil) })).To(c).On("second")
	m := chart.MustBuild().NewMachine()
	assert.Equal(t, []string{"first"}, m.AppendOpenEvents(nil))
	assert.Nil(t, m.Current())
	m.Send("first")
	assert.Equal(t, []string{"second"}, inEnter)
}
