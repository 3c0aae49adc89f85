package rollback

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
)

const (
	maxPlayers = 64
	maxWindow  = 120
	// horizon is how many frames a timeline holds on either side of the last that is confirmed.
	horizon = 512
)

// TimelineOptions are the choices of [NewTimeline]. All peers must make the same, but for Window.
type TimelineOptions struct {
	// Players is their number, up to 64. The default is 2.
	Players int
	// Window is how many frames may run on predicted input, up to 120. The default is 8.
	Window int
	// Delay is how many frames after it was read a local input takes effect, up to 120. Each
	// frame of it hides one of the network's lag. In the first Delay frames, all inputs are zero.
	Delay int
}

// Timeline runs a game whose players' inputs arrive late, twice or out of order. It predicts that
// a player holds what they held before, and when that proves wrong it rolls back and
// resimulates. It has no network code. Frames and players count from 0.
//
// I is one player's input for one frame. Nothing but the timeline's step may change the world.
type Timeline[I comparable] struct {
	world   *World
	step    func(inputs []I) error
	options TimelineOptions

	frame     int   // the next to run
	wrong     int   // the first that ran on a wrong prediction, or else frame
	confirmed int   // the first that may yet change
	received  []int // for each player, the first frame whose input is missing

	moments   []moment[I] // a ring
	snapshots []Snapshot  // a ring: the world before each frame that ran on a prediction
	scratch   []I
	recorder  *Recorder[I]

	rollbacks, resimulated int
}

// NewTimeline returns a timeline that begins with the world as it is. step runs one frame: it
// hands each player's input to the game and calls Plugin.Update. It must not keep the slice.
// NewTimeline panics at options that are out of range.
func NewTimeline[I comparable](w *World, step func(inputs []I) error, options TimelineOptions) *Timeline[I] {
	options.Players, options.Window = cmp.Or(options.Players, 2), cmp.Or(options.Window, 8)
	mustBeWithin("Players", options.Players, 1, maxPlayers)
	mustBeWithin("Window", options.Window, 1, maxWindow)
	mustBeWithin("Delay", options.Delay, 0, maxWindow)
	t := &Timeline[I]{
		world: w, step: step, options: options, received: make([]int, options.Players),
		moments: newMoments[I](options.Players), snapshots: make([]Snapshot, options.Window),
	}
	var none I
	for frame := range options.Delay {
		for player := range options.Players {
			t.put(player, frame, none)
		}
	}
	return t
}

func mustBeWithin(what string, n, least, most int) {
	if n < least || n > most {
		panic(fmt.Sprintf("stance: rollback: %s is %d, not between %d and %d", what, n, least, most))
	}
}

// Advance calls Correct, and then runs the next frame unless it must wait. Call it once for
// each of the game's own updates. A frame whose step returns an error counts as run.
func (t *Timeline[I]) Advance() (ran bool, err error) {
	err = t.Correct()
	if t.MustWait() {
		return false, err
	}
	err = errors.Join(err, t.run(t.frame))
	t.frame++
	t.wrong = t.frame
	return true, errors.Join(err, t.confirm())
}

// MustWait reports whether the next frame would be more than Window past some player's inputs.
func (t *Timeline[I]) MustWait() bool { return t.frame-slices.Min(t.received) >= t.options.Window }

// Correct rolls back and resimulates if an input has shown a prediction to be wrong, and runs
// no new frame. A game calls it in place of Advance when a match has had its last frame.
func (t *Timeline[I]) Correct() error {
	var err error
	if first := t.wrong; first < t.frame {
		t.rollbacks, t.resimulated = t.rollbacks+1, t.resimulated+t.frame-first
		err = t.world.Resimulate(t.snapshotBefore(first), t.runAgain)
	}
	return errors.Join(err, t.confirm())
}

func (t *Timeline[I]) runAgain() (err error) {
	for ; t.wrong < t.frame; t.wrong++ {
		err = errors.Join(err, t.run(t.wrong))
	}
	return err
}

func (t *Timeline[I]) snapshotBefore(frame int) *Snapshot {
	return &t.snapshots[frame%len(t.snapshots)]
}

func (t *Timeline[I]) run(frame int) error {
	m := t.moment(frame)
	if slices.Contains(m.known, false) {
		t.predict(m)
		t.world.Snapshot(t.snapshotBefore(frame))
	}
	t.scratch = append(t.scratch[:0], m.inputs...)
	err := t.step(t.scratch)
	m.checksum = t.world.Checksum()
	return err
}

// confirm passes over the frames that have run on all their real inputs.
func (t *Timeline[I]) confirm() (err error) {
	for last := min(t.wrong, slices.Min(t.received)); t.confirmed < last; t.confirmed++ {
		if m := t.moment(t.confirmed); t.recorder != nil && err == nil {
			err = t.recorder.write(m.inputs, m.checksum)
		}
	}
	if err != nil {
		t.recorder = nil
	}
	return err
}

// Frame returns the number of frames that have run, which is that of the next.
func (t *Timeline[I]) Frame() int { return t.frame }

// Confirmed returns the number of frames that have run on real inputs alone, and so are final.
func (t *Timeline[I]) Confirmed() int { return t.confirmed }

// Checksum returns that of the world after a frame, if it is one of the last 512 that are
// confirmed. Peers whose checksums differ have a desync.
func (t *Timeline[I]) Checksum(frame int) (sum uint64, ok bool) {
	if frame >= t.confirmed || !t.holds(frame) {
		return 0, false
	}
	return t.moment(frame).checksum, true
}

// Rollbacks returns how many there have been, and how many frames they ran again in all.
func (t *Timeline[I]) Rollbacks() (rollbacks, frames int) { return t.rollbacks, t.resimulated }

// RecordTo writes a replay of the match, each frame once it is confirmed. Call it before the
// first frame. If a write fails, Advance or Correct returns that error, and the recording ends.
func (t *Timeline[I]) RecordTo(to io.Writer) (err error) {
	if t.frame > 0 {
		return fmt.Errorf("stance: RecordTo must come before the timeline's first frame, and %d have run", t.frame)
	}
	t.recorder, err = NewRecorder[I](t.world, to, t.options.Players)
	return err
}
