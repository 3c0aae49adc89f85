package ecs_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/stancetest"
)

// move is something that the game does: an act on one machine, or a frame.
type move struct {
	Who   int
	Frame bool
	Act   act
}

func drawMoves(t *rapid.T, maxKind int) []move {
	return rapid.SliceOfN(rapid.Custom(func(t *rapid.T) move {
		return move{rapid.IntRange(0, 1).Draw(t, "who"), oneIn(t, 3), drawAct(t, maxKind)}
	}), 5, 50).Draw(t, "moves")
}

// trial is a world of two machines of a random chart.
type trial struct {
	t        *rapid.T
	game     *ecs.Plugin
	chart    *component.Chart
	ids      []string
	machines []*machine
	trace    []string // of Enter and Exit handlers
	notices  []string
	looped   bool
}

func newTrial(t *rapid.T, p plan) *trial {
	tr := &trial{t: t, game: ecs.New()}
	tr.chart, tr.ids = p.build(tr.moved)
	for range 2 {
		tr.machines = append(tr.machines, tr.chart.Get(spawn(tr.game.World(), "x", tr.chart)))
	}
	tr.game.Subscribe(func(_ *entry, n component.Notice) {
		sign := map[bool]string{true: "+", false: "-"}[n.Entered]
		tr.notices = append(tr.notices, fmt.Sprint(slices.Index(tr.machines, n.Machine), sign, n.State.ID()))
	})
	return tr
}

func (tr *trial) moved(m *machine, line string) {
	tr.trace = append(tr.trace, fmt.Sprint(slices.Index(tr.machines, m), line))
}

func (tr *trial) frame() {
	err := tr.game.Update()
	require.True(tr.t, err == nil || errors.Is(err, component.ErrEndlessLoop), "%v", err)
	tr.looped = tr.looped || err != nil
}

func (tr *trial) play(moves []move) {
	for _, mv := range moves {
		m := tr.machines[mv.Who]
		if mv.Frame {
			require.NoError(tr.t, m.Set("fuel", 5))
			tr.frame()
		} else {
			tr.request(m, mv.Act)
		}
		for _, m := range tr.machines {
			require.NoError(tr.t, stancetest.Legal(m))
		}
	}
}

func (tr *trial) request(m *machine, a act) {
	sum, lines, fuel, started := m.Checksum(), len(tr.trace), m.Int("fuel"), m.Current() != nil
	if res := a.do(m, tr.ids); res.Blocked() && started && m.Int("fuel") == fuel { // and so no Event handler acted
		require.Equal(tr.t, sum, m.Checksum(), "a blocked request changes nothing: %v", res)
		require.Len(tr.t, tr.trace, lines)
	}
}

// checkAlternation also checks that the states left entered are the active ones.
func (tr *trial) checkAlternation() {
	inside := map[string]bool{}
	for _, line := range tr.trace {
		key, entered := line[:1]+line[2:], line[1] == '+'
		require.NotEqual(tr.t, entered, inside[key], "%s in %v", line, tr.trace)
		inside[key] = entered
	}
	for who, m := range tr.machines {
		for _, id := range tr.ids {
			require.Equal(tr.t, inside[fmt.Sprint(who, id)], m.In(id), "%s in %v", id, tr.trace)
		}
	}
}

func (tr *trial) checkIn() {
	for _, id := range tr.ids {
		var want []*entry
		for _, m := range tr.machines {
			if m.In(id) && m.Entry().HasComponent(tr.chart) {
				want = append(want, m.Entry())
			}
		}
		require.True(tr.t, slices.Equal(want, slices.Collect(tr.game.In(tr.chart, id))), id)
	}
}

func TestRandomChartsStayLegalAndTheirNoticesRepeatTheirHandlers(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, moves := drawPlan(t, lastKind), drawMoves(t, lastKind)
		first, second := newTrial(t, p), newTrial(t, p)
		for _, tr := range []*trial{first, second} {
			tr.checkIn()
			tr.play(moves)
			tr.frame()
			tr.checkAlternation()
			tr.checkIn()
		}
		require.Equal(t, first.trace, second.trace)
		if !first.looped {
			require.Equal(t, first.trace, first.notices)
		}
	})
}

func TestReplayAfterARestoreGivesTheSameTrace(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, before, after := drawPlan(t, lastKeeping), drawMoves(t, lastKeeping), drawMoves(t, lastKeeping)
		tr := newTrial(t, p)
		tr.play(before)
		var snapshot ecs.Snapshot
		tr.game.Snapshot(&snapshot)
		replay := func() (trace, notices []string, sums [2]uint64) {
			tr.trace, tr.notices, sums[0] = nil, nil, tr.game.Checksum()
			tr.play(after)
			tr.checkIn()
			sums[1] = tr.game.Checksum()
			return tr.trace, tr.notices, sums
		}
		trace, notices, sums := replay()
		require.NoError(t, tr.game.Restore(&snapshot))
		traceAgain, noticesAgain, sumsAgain := replay()
		require.Equal(t, trace, traceAgain)
		require.Equal(t, notices, noticesAgain)
		require.Equal(t, sums, sumsAgain)
	})
}

func TestReplayAfterALoadGivesTheSameTrace(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, before, after := drawPlan(t, lastKeeping), drawMoves(t, lastKeeping), drawMoves(t, lastKeeping)
		first, second := newTrial(t, p), newTrial(t, p)
		first.play(before)
		first.frame() // waiting notices are no part of a save
		for i, m := range first.machines {
			save, err := json.Marshal(m)
			require.NoError(t, err)
			require.NoError(t, json.Unmarshal(save, second.machines[i]), "%s", save)
			again, err := json.Marshal(second.machines[i])
			require.NoError(t, err)
			require.Equal(t, string(save), string(again))
			require.Equal(t, m.Checksum(), second.machines[i].Checksum(), "%s", save)
		}
		first.trace, first.notices = nil, nil
		first.play(after)
		second.play(after)
		require.Equal(t, first.trace, second.trace)
		require.Equal(t, first.notices, second.notices)
	})
}

func TestReloadOfAnyChartWithAnyOtherLeavesMachinesLegal(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tr := newTrial(t, drawPlan(t, lastKind))
		tr.checkIn()
		tr.play(drawMoves(t, lastKeeping))
		var old ecs.Snapshot
		tr.game.Snapshot(&old)
		next, ids := drawPlan(t, lastKind).build(tr.moved)
		require.NoError(t, tr.game.Reload(tr.chart, next))
		tr.frame()
		tr.ids = ids
		tr.play(drawMoves(t, lastKind))
		tr.checkAlternation()
		tr.checkIn()
		require.NoError(t, tr.game.Restore(&old))
		tr.play(drawMoves(t, lastKind))
		tr.checkIn()
	})
}
