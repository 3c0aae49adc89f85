package rollback_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/ecs/rollback"
	"github.com/stance/stance/internal/seeded"
)

// tally is a game whose state is all the inputs that it has had, in order.
func tally(options rollback.TimelineOptions) (timeline *rollback.Timeline[int], total *int, calls *[]bool) {
	p, w := tracked(number)
	total, calls = number.Get(numbered(p, 0)), new([]bool)
	return rollback.NewTimeline(w, func(inputs []int) error {
		*total = *total*10 + inputs[1]
		*calls = append(*calls, w.Resimulating())
		return p.Update()
	}, options), total, calls
}

func advance[I comparable](t *testing.T, timeline *rollback.Timeline[I]) bool {
	t.Helper()
	ran, err := timeline.Advance()
	require.NoError(t, err)
	return ran
}

func TestTimelinePredictsWaitsAndRollsBackOnlyWhenItWasWrong(t *testing.T) {
	timeline, total, calls := tally(rollback.TimelineOptions{Window: 3})
	require.NoError(t, timeline.Add(1, 0, 1))
	for want := range 6 {
		frame, ok := timeline.AddLocal(0, 0)
		assert.Equal(t, want < 5, ok, "the input for the frame that waits is there already")
		assert.Equal(t, want%5, frame)
		assert.Equal(t, want < 4, advance(t, timeline))
	}
	assert.Equal(t, []any{1111, 4, 1, true}, []any{*total, timeline.Frame(), timeline.Confirmed(), timeline.MustWait()})

	require.NoError(t, errors.Join(timeline.Add(1, 1, 1), timeline.Correct()))
	assert.Len(t, *calls, 4, "the prediction was right")
	_, confirmed := timeline.Checksum(1)
	_, predicted := timeline.Checksum(2)
	assert.True(t, confirmed && !predicted)

	require.NoError(t, timeline.Add(1, 2, 7))
	assert.True(t, advance(t, timeline))
	assert.Equal(t, 11777, *total)
	assert.Equal(t, []bool{true, true, false}, (*calls)[4:])
	rollbacks, frames := timeline.Rollbacks()
	assert.Equal(t, []int{1, 2}, []int{rollbacks, frames})
}

func TestTimelineRefusesInputsThatCannotBeRight(t *testing.T) {
	timeline, _, _ := tally(rollback.TimelineOptions{Delay: 2})
	require.NoError(t, timeline.Add(1, 5, 3))
	assert.NoError(t, timeline.Add(1, 5, 3))
	assert.ErrorContains(t, timeline.Add(1, 5, 4), "two inputs for frame 5, 3 and 4")
	assert.ErrorContains(t, timeline.Add(1, 0, 4), "two inputs for frame 0")
	assert.ErrorContains(t, timeline.Add(2, 0, 0), "no player 2")
	assert.ErrorContains(t, timeline.Add(0, -1, 0), "frame -1")
	assert.ErrorContains(t, timeline.Add(0, 1<<30, 0), "between 0 and 511")
	input, known := timeline.Input(1, 5)
	assert.Equal(t, []any{3, true, 2}, []any{input, known, timeline.Received(1)})
	assert.Contains(t, panicOf(func() { tally(rollback.TimelineOptions{Window: -1}) }), "Window is -1")
}

type packet struct {
	arrives, first, received int
	inputs                   []buttons
}

// peer sends, in each packet, all its inputs that the other has not said it has.
type peer struct {
	*duel
	timeline             *rollback.Timeline[buttons]
	player, acked, waits int
	inbox                []packet
	sums                 []uint64
}

func (p *peer) update(t *testing.T, now, frames int, to *peer, network *rand.Rand) {
	p.inbox = slices.DeleteFunc(p.inbox, func(in packet) bool {
		for i := 0; in.arrives <= now && i < len(in.inputs); i++ {
			require.NoError(t, p.timeline.Add(to.player, in.first+i, in.inputs[i]))
			p.acked = max(p.acked, in.received)
		}
		return in.arrives <= now
	})
	p.timeline.AddLocal(p.player, delayed(p.player, p.timeline.Received(p.player)))
	if p.timeline.Frame() == frames {
		require.NoError(t, p.timeline.Correct())
	} else if !advance(t, p.timeline) {
		p.waits++
	}
	for len(p.sums) < p.timeline.Confirmed() {
		sum, _ := p.timeline.Checksum(len(p.sums))
		p.sums = append(p.sums, sum)
	}

	out := packet{first: p.acked, received: p.timeline.Received(to.player)}
	for frame := p.acked; frame < p.timeline.Received(p.player); frame++ {
		input, _ := p.timeline.Input(p.player, frame)
		out.inputs = append(out.inputs, input)
	}
	for range []int{0, 0, 1, 1, 1, 2}[network.IntN(6)] { // lost, sent, or sent twice
		out.arrives = now + 2 + network.IntN(14)
		to.inbox = append(to.inbox, out)
	}
}

const delay = 2

func delayed(player, frame int) buttons {
	if frame < delay {
		return 0
	}
	return held(player, frame)
}

func TestTwoPeersOnABadNetworkAgreeWithAGameThatNeverRolledBack(t *testing.T) {
	frames := 5_000
	if seeded.IsLong() {
		frames = 100_000
	}
	var peers [2]peer
	for i := range peers {
		d := newDuel()
		for range 5 * i {
			spawn(d.plugin, label) // so that the two have different ids
		}
		peers[i] = peer{duel: d, player: i, timeline: rollback.NewTimeline(d.World, d.step, rollback.TimelineOptions{Delay: delay, Window: 6 + 3*i})}
	}
	network := rand.New(rand.NewPCG(1, 1))
	for now := 0; min(len(peers[0].sums), len(peers[1].sums)) < frames; now++ {
		require.Less(t, now, 3*frames, "the peers are stuck")
		peers[0].update(t, now, frames, &peers[1], network)
		peers[1].update(t, now, frames, &peers[0], network)
	}

	straight := newDuel()
	for frame := range frames {
		require.NoError(t, straight.step([]buttons{delayed(0, frame), delayed(1, frame)}))
		sum := straight.Checksum()
		require.True(t, sum == peers[0].sums[frame] && sum == peers[1].sums[frame], "frame %d", frame)
	}
	for _, p := range peers {
		rollbacks, _ := p.timeline.Rollbacks()
		assert.Greater(t, rollbacks, frames/20)
		assert.Positive(t, p.waits)
		assert.Positive(t, p.cancelled)
		assert.Equal(t, straight.played, p.played-p.cancelled, "each sound that stands has played once")
	}
}
