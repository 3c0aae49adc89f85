package debugger

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/ecs/lens/internal/record"
)

func TestLogicThatAsksIsPausedKeepsStepWithThePlugin(t *testing.T) {
	g := newGuards(t)
	outside := g.game.TickCount()
	play := func(frames int) {
		for range frames {
			g.run(1)
			if !g.IsPaused() {
				outside++
			}
			require.Equal(t, outside, g.game.TickCount())
		}
	}
	g.clock.skip = 3
	play(40)
	assert.EqualValues(t, 11, outside)
	g.resume(true)
	play(10)
	assert.EqualValues(t, 12, outside)
}

func TestBreaksOnEdgesEventsAndBlockedRequests(t *testing.T) {
	back, hit := record.Break{On: record.OnEdge, Name: "Hurt → Idle [after 10]"}, record.Break{On: record.OnEvent, Name: "hit"}
	for _, c := range []struct {
		at     record.Break
		locked bool
		tick   int64
		says   string
	}{
		{back, false, 11, "took Hurt → Idle [after 10]"},
		{hit, false, 2, "took event hit"},
		{hit, true, 2, `was refused Send hit: lock "stiff" holds Idle`},
		{record.Break{On: record.OnBlocked}, true, 2, `was refused Send hit: lock "stiff" holds Idle`},
		{record.Break{On: record.OnBlocked, Name: "Send hit"}, true, 2, `was refused Send hit: lock "stiff" holds Idle`},
		{record.Break{On: record.OnBlocked, Name: "Change Hurt"}, true, 31, ""},
		{record.Break{On: record.OnBlocked}, false, 31, ""},
	} {
		g := newGuards(t)
		g.SetOpen(false)
		g.recorder.SetBreak(g.page.chart, c.at, record.Anybody)
		require.NoError(t, g.game.Reload(g.chart, guardChart("Hurt", g.asked)))
		if c.locked {
			g.machine(1).Lock("stiff")
		}
		g.machine(1).Send("hit")
		g.run(30)
		assert.Equal(t, c.tick, g.game.TickCount(), c.at)
		assert.Equal(t, c.says, strings.TrimPrefix(g.toast.text, "Break: "+g.name+" "))
	}
}

func TestThePastHasItsProps(t *testing.T) {
	g := newGuards(t)
	hp := func() any {
		props, _ := g.pastProps(g.lookingBack())
		return props.Values[0]
	}
	require.NoError(t, g.machine(0).Set("hp", 5))
	g.machine(0).Send("hit")
	g.run(3)
	g.Select(g.entities[0])
	for value := 10; value < 20; value++ {
		require.NoError(t, g.machine(0).Set("hp", value))
		g.run(1)
	}
	g.scrub(2)
	assert.Equal(t, 5, hp(), "from before it was selected")
	g.scrub(7)
	assert.Equal(t, 12, hp())
	g.visitTransition(2)
	assert.Equal(t, 16, hp())
}
