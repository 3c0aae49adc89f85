package anim

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"sync"
	"testing"
	"time"
	"unsafe"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/stance/stance/internal/seeded"
)

func TestMain(m *testing.M) { seeded.Run(m, 100) }

// runner has the clips run, skid and idle, of three frames of five ticks each.
func runner(t require.TestingT) *Sheet {
	s := &Sheet{}
	require.NoError(t, s.Init(slices.Repeat([]Frame{{Duration: 5 * time.Second / 60}}, 9)))
	for i, name := range []string{"run", "skid", "idle"} {
		require.NoError(t, s.AddClip(Clip{Name: name, Frames: []int{3 * i, 3*i + 1, 3*i + 2}}))
	}
	require.NoError(t, s.AddLink("run", "skid", false))
	require.NoError(t, s.AddLink("skid", "idle", true))
	require.NoError(t, s.AddEvent("run", 1, "step"))
	return s
}

func TestThreeFramesOfFiveTicksAreDoneAfterFifteen(t *testing.T) {
	p := NewPlayer(runner(t))
	require.NoError(t, p.Start("run", Options{Mode: Once}))
	assert.True(t, p.Fresh)
	for tick := range 15 {
		assert.Equal(t, tick/5, p.Frame().Index)
		assert.False(t, p.Done())
		p.Step(60)
	}
	assert.True(t, p.Done())
	assert.Equal(t, 2, p.Frame().Index)
}

func TestTicksDoNotDriftAtAnyRate(t *testing.T) {
	for _, tps := range []int{1, 11, 13, 30, 60, 144, 165} {
		p := NewPlayer(runner(t))
		require.NoError(t, p.Start("idle", Options{Speed: 0.75}))
		p.Step(tps)
		start := p
		for range 3600 * tps {
			p.Step(tps)
		}
		assert.Equal(t, start.at, p.at, tps)
		assert.InDelta(t, start.left, p.left, 3600*9, "%d: a frame of 5/60 s loses at most a flick", tps)
	}
}

func TestPlayingAllocatesNothing(t *testing.T) {
	p := NewPlayer(runner(t))
	var events []string
	var state []byte
	assert.Zero(t, testing.AllocsPerRun(10, func() {
		_, _ = p.Has("Idle"), p.Has("Été manquant")
		for _, clip := range []string{"RUN", "idle"} {
			_ = p.Start(clip, Options{Travel: true, Blend: 3, HasBlend: true})
			for range 40 {
				p.Step(60)
				events, state = p.AppendEvents(events[:0]), p.AppendState(state[:0])
			}
		}
	}))
	assert.True(t, p.Done())
}

func TestTheZeroPlayerIsHarmless(t *testing.T) {
	var p Player
	p.Step(60)
	p.Advance(time.Hour)
	assert.ErrorIs(t, p.Start("run", Options{}), ErrNoSheet)
	assert.False(t, p.Loaded() || p.Has("run") || p.Done())
	assert.Empty(t, p.AppendEvents(nil))
	assert.NoError(t, p.Load(p.Save()))
	assert.Equal(t, Player{}, p)
}

func TestStartAndLoadKeepTheLinkUnlessNoClipWasSaved(t *testing.T) {
	p := NewPlayer(runner(t))
	unplayed := p.Save()
	link := Link{Owner: unsafe.Pointer(t), State: 3, Cued: true}
	p.Link, p.Cue = link, &Cue{Chart: "runner", Cued: true, State: "Run"}
	require.NoError(t, p.Start("run", Options{}))
	require.NoError(t, p.Load(p.Save()))
	assert.Equal(t, link, p.Link)
	require.NoError(t, p.Load(unplayed))
	assert.Zero(t, p.Link)
}

func TestCheckRefusesWhatCannotBePlayed(t *testing.T) {
	for _, o := range []Options{{Speed: math.NaN()}, {Speed: math.Inf(-1)}, {Speed: 1e7}, {Blend: -1}, {Mode: 9}} {
		assert.Error(t, o.Check(), "%+v", o)
	}
}

func TestGoroutinesTravelOnOneSheet(t *testing.T) {
	sheet := runner(t)
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			p := NewPlayer(sheet)
			assert.NoError(t, p.Start("run", Options{}))
			assert.NoError(t, p.Start("idle", Options{Travel: true}))
			assert.Equal(t, 3, p.Frame().Index)
		})
	}
	group.Wait()
}

func anySheet(t *rapid.T) *Sheet {
	s := &Sheet{}
	frames := make([]Frame, 6)
	for i := range frames {
		frames[i].Duration = time.Duration(rapid.IntRange(5, 90).Draw(t, "ms")) * time.Millisecond
	}
	require.NoError(t, s.Init(frames))
	for _, name := range []string{"a", "b", "c", "d"} {
		c := Clip{
			Name: name, Frames: rapid.SliceOfN(rapid.IntRange(0, 5), 1, 4).Draw(t, "frames"),
			Reverse: rapid.Bool().Draw(t, "reverse"), PingPong: rapid.Bool().Draw(t, "pingpong"), Repeat: rapid.IntRange(0, 5).Draw(t, "repeat"),
		}
		require.NoError(t, s.AddClip(c))
		for i := range c.Frames {
			require.NoError(t, s.AddEvent(name, i, fmt.Sprint(name, i)))
		}
	}
	for range 6 {
		ends := rapid.Permutation(s.ClipNames()).Draw(t, "link")
		require.NoError(t, s.AddLink(ends[0], ends[1], rapid.Bool().Draw(t, "atEnd")))
	}
	return s
}

// anyPlayer has been started and stepped a few times.
func anyPlayer(t *rapid.T) Player {
	p := NewPlayer(anySheet(t))
	for range rapid.IntRange(1, 3).Draw(t, "starts") {
		require.NoError(t, p.Start(rapid.SampledFrom(p.sheet.ClipNames()).Draw(t, "clip"), Options{
			Speed: rapid.SampledFrom([]float64{0, -1, 2, -0.5}).Draw(t, "speed"), FromEnd: rapid.Bool().Draw(t, "fromEnd"),
			Mode: Mode(rapid.IntRange(0, 2).Draw(t, "mode")), Travel: rapid.Bool().Draw(t, "travel"),
			Blend: rapid.IntRange(0, 9).Draw(t, "blend"), HasBlend: true,
		}))
		for range rapid.IntRange(0, 12).Draw(t, "ticks") {
			p.Step(60)
		}
	}
	return p
}

func TestOneLongAdvanceEqualsManyShortOnes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		long := anyPlayer(t)
		short, n := long, rapid.IntRange(1, 3000).Draw(t, "ms")
		var events []string
		for range n {
			short.Advance(time.Millisecond)
			events = short.AppendEvents(events)
		}
		long.Advance(time.Duration(n) * time.Millisecond)
		assert.Equal(t, events, long.AppendEvents(nil))
		assert.Equal(t, []any{short.at, short.left, short.done}, []any{long.at, long.left, long.done})
	})
}

func TestALoadedPlayerIsTheSavedOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := anyPlayer(t)
		data, err := json.Marshal(p.Save())
		require.NoError(t, err)
		var save Save
		require.NoError(t, json.Unmarshal(data, &save))
		q := NewPlayer(p.sheet)
		require.NoError(t, q.Load(save))
		q.Due = p.Due
		assert.True(t, p == q, "%+v\n%+v", p, q)
		assert.Equal(t, p.AppendState(nil), q.AppendState(nil))
		if q.Step(60); !p.ended {
			assert.NotEqual(t, p.AppendState(nil), q.AppendState(nil))
		}
	})
}
