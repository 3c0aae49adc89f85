package record_test

import (
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/ecs/lens/internal/record"
	"github.com/stance/stance/internal/engine/machine"
	"github.com/stance/stance/internal/engine/world"
	"github.com/stance/stance/stancetest"
)

type rig struct {
	*record.Recorder
	game  *ecs.Plugin
	chart *component.Chart
}

// newRig has a chart of two regions, whose legs change every 3 ticks and whose arms change on "swing".
func newRig() rig {
	b := component.NewChart("body")
	body := b.Parallel("Body")
	legs, arms := body.State("Legs"), body.State("Arms")
	left, right, down, up := legs.State("Left"), legs.State("Right"), arms.State("Down"), arms.State("Up")
	left.To(right).After(3)
	right.To(left).After(3)
	down.To(up).On("swing")
	up.To(down).On("swing")
	game := ecs.New()
	return rig{record.New(world.Of(game.World())), game, b.MustBuild()}
}

func (r rig) spawn() *component.Machine {
	return r.chart.Get(r.game.World().Entry(r.game.World().Create(r.chart)))
}

func (r rig) run(t *testing.T, frames int) {
	for range frames {
		require.NoError(t, r.game.Update())
	}
}

func (r rig) leavesAt(tick int64) (names []string) {
	if n, ok := r.Track.At(tick); ok {
		for _, leaf := range r.Track.Transitions.At(n).Leaves() {
			names = append(names, leaf.Name())
		}
	}
	return names
}

func TestTheTrackHasTheConfigurationAtEveryTickEvenBeforeItWasFollowed(t *testing.T) {
	r := newRig()
	r.spawn()
	m := r.spawn()
	want := map[int64][]string{0: nil}
	for tick := int64(1); tick <= 40; tick++ {
		if r.run(t, 1); tick%7 == 0 {
			m.Send("swing")
		}
		if tick == 20 {
			r.Follow((*machine.Machine)(m))
		}
		for leaf := range m.Leaves() {
			want[tick] = append(want[tick], leaf.Name())
		}
	}
	for tick, leaves := range want {
		assert.Equal(t, leaves, r.leavesAt(tick), "tick %d", tick)
	}
}

func TestACrowdDoesNotPushOutTheFollowedMachinesPast(t *testing.T) {
	r := newRig()
	r.Follow((*machine.Machine)(r.spawn()))
	for range 1000 {
		r.spawn()
	}
	r.run(t, 240)
	assert.Positive(t, r.Log((*world.Chart)(r.chart)).Transitions.Start())
	assert.Equal(t, []string{"Left", "Down"}, r.leavesAt(1))
}

func TestATrackDoesNotStartBeforeTransitionsThatWereLeftOut(t *testing.T) {
	r := newRig()
	m := r.spawn()
	r.run(t, 1)
	for range 1001 {
		m.Send("swing")
	}
	r.run(t, 3)
	r.Follow((*machine.Machine)(m))
	assert.Nil(t, r.leavesAt(1))
	assert.Equal(t, []string{"Right", "Up"}, r.leavesAt(4))
}

func TestARestoreShowsInTheTrack(t *testing.T) {
	r := newRig()
	m := r.spawn()
	r.Follow((*machine.Machine)(m))
	r.run(t, 1)
	var saved component.Snapshot
	m.Snapshot(&saved)
	r.run(t, 3)
	require.Equal(t, []string{"Right", "Down"}, r.leavesAt(4))
	require.NoError(t, m.Restore(&saved))
	r.Sync()
	assert.Equal(t, []string{"Left", "Down"}, r.leavesAt(4))
}

func TestARollbackTakesTheUndoneTicksOutOfTheRecord(t *testing.T) {
	r := newRig()
	m := r.spawn()
	r.Follow((*machine.Machine)(m))
	r.run(t, 30_001) // enough to wrap the rings
	var saved ecs.Snapshot
	r.game.Snapshot(&saved)
	r.run(t, 4)
	m.Send("swing")
	r.run(t, 20)
	require.NoError(t, r.game.Restore(&saved))
	r.run(t, 10)
	assert.Equal(t, []string{"Right", "Down"}, r.leavesAt(30_005))
	for n := r.Track.Transitions.Start() + 1; n < r.Track.Transitions.End(); n++ {
		require.Equal(t, r.Track.Transitions.At(n-1).Tick+3, r.Track.Transitions.At(n).Tick)
	}
}

func TestRepeatedRefusalsAreFolded(t *testing.T) {
	r := newRig()
	m, other := r.spawn(), r.spawn()
	m.Change("Left")
	other.Change("Left")
	r.Follow((*machine.Machine)(m))
	m.Lock("stuck")
	for range 1000 {
		m.Change("Left")
		m.Change("Right")
	}
	require.Len(t, r.Track.Refusals, 2)
	locked, same := r.Track.Refusals[0], r.Track.Refusals[1]
	assert.Equal(t, []any{machine.ExitLocked, "stuck", 1000}, []any{locked.Reason, locked.Detail, locked.Count})
	assert.Equal(t, []any{machine.SameState, 1001}, []any{same.Reason, same.Count})
}

func TestABreakForTheFollowedMachineWaitsUntilThereIsOne(t *testing.T) {
	r := newRig()
	m := r.spawn()
	r.SetBreak((*world.Chart)(r.chart), record.Break{On: record.OnEnter, Name: "Body/Legs/Right"}, record.Followed)
	r.run(t, 6)
	require.Nil(t, r.Hit)
	r.Follow((*machine.Machine)(m))
	r.run(t, 2)
	require.Nil(t, r.Hit)
	r.run(t, 1)
	assert.Equal(t, "Body/Legs/Right", r.Hit.Name)
}

func TestAMillionTransitionsTakeNoMoreMemory(t *testing.T) {
	r := newRig()
	m := r.spawn()
	r.Follow((*machine.Machine)(m))
	r.Watch(true)
	after := func(transitions int) runtime.MemStats {
		for range transitions {
			m.Send("swing")
		}
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		return stats
	}
	warm := after(20_000)
	assert.Less(t, after(1_000_000).TotalAlloc-warm.TotalAlloc, uint64(16<<10))
	assert.Greater(t, r.Track.Transitions.End(), 1_000_000)
}

func TestATraceGoesOnWhenTheRecorderStopsWatching(t *testing.T) {
	r := newRig()
	m := r.spawn()
	m.Start()
	trace := stancetest.Record(m)
	r.Watch(false)
	m.Send("swing")
	trace.Expect(t, "-Body/Arms/Down", "+Body/Arms/Up")
}
