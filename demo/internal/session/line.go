package session

import (
	"fmt"

	"github.com/stance/stance/demo/internal/versus"
	"github.com/stance/stance/ecs/rollback"
	"github.com/stance/stance/system/input"
)

// MaxLag is the longest delay, in frames.
const MaxLag = 60

// line stands in for a network, over which the second player's buttons come late.
// A real game would send what AddLocal takes, and give what it receives to Add.
type line struct {
	timeline *rollback.Timeline[input.Frame]
	lag      int
	onTheWay []input.Frame // oldest first
	witness  *witness      // or nil
}

func newLine(m *versus.Match, options Options) *line {
	l := &line{lag: options.Lag}
	l.timeline = rollback.NewTimeline(m.World, m.Step, rollback.TimelineOptions{Window: l.lag + 1})
	if options.SyncTest {
		l.witness = newWitness()
	}
	return l
}

func (l *line) advance(held ...input.Frame) error {
	frame, _ := l.timeline.AddLocal(0, held[0]) // the window is wider than the lag, so it never waits
	l.onTheWay = append(l.onTheWay, held[1])
	if frame >= l.lag {
		if err := l.timeline.Add(1, frame-l.lag, l.onTheWay[0]); err != nil {
			return err
		}
		l.onTheWay = l.onTheWay[1:]
	}
	if _, err := l.timeline.Advance(); err != nil || l.witness == nil {
		return err
	}
	return l.witness.follow(l.timeline)
}

// witness is a second match that never predicts. It plays a timeline's confirmed frames under the
// sync test, and must come to the same checksums.
type witness struct {
	world *rollback.World
	test  *rollback.SyncTest[input.Frame]
	frame int
}

func newWitness() *witness {
	m := versus.New()
	return &witness{world: m.World, test: rollback.NewSyncTest(m.World, m.Step, syncDepth)}
}

func (w *witness) follow(timeline *rollback.Timeline[input.Frame]) error {
	for ; w.frame < timeline.Confirmed(); w.frame++ {
		first, _ := timeline.Input(0, w.frame)
		second, _ := timeline.Input(1, w.frame)
		if err := w.test.Advance(first, second); err != nil {
			return err
		}
		if sum, _ := timeline.Checksum(w.frame); sum != w.world.Checksum() {
			return fmt.Errorf("desync in frame %d: the match with lag differs from the same match without", w.frame)
		}
	}
	return nil
}
