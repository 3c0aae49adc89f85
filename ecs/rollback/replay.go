package rollback

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unsafe"

	"github.com/stance/stance/internal/values"
)

// Replay plays back what a [Recorder] wrote, and holds each frame against its checksum.
type Replay[I any] struct {
	world  *World
	step   func(inputs []I) error
	layout *values.Layout

	lines       *bufio.Scanner
	line, frame int
	head        replayHead
	differences []string
	verifies    bool
}

// otherRules is a cause that no fingerprint shows. Rules that a component holds differ from the
// start, and others at their first effect.
const otherRules = "it is likely that the game's rules have changed, such as its moves, input windows or speeds"

// NewReplay begins to read a replay. The world must be as it was when the recording began: set it
// up in the same way, or load a save from then. If it is not, the error says what differs between
// the two builds. step runs one frame, as for [NewTimeline].
func NewReplay[I any](w *World, from io.Reader, step func(inputs []I) error) (*Replay[I], error) {
	r := &Replay[I]{world: w, step: step, layout: inputsLayout[I](w), lines: bufio.NewScanner(asUTF8(from))}
	r.lines.Buffer(nil, maxReplayLine)
	if err := r.readHead(); err != nil {
		return nil, fmt.Errorf("stance: cannot play the replay: %w", err)
	}
	r.differences = differences(r.head.Fingerprints, w.fingerprints())
	r.verifies = r.head.ChecksumVersion == checksumVersion
	if !r.verifies {
		r.differences = append(r.differences, "its checksums are those of another release of Stance, and are not compared")
	}
	if err := r.verify(r.head.Start, "before its first frame", otherRules+", or the world was set up in another way"); err != nil {
		return nil, err
	}
	return r, nil
}

func (r *Replay[I]) readHead() error {
	found, err := r.next(&r.head)
	switch {
	case r.head.Format == replayFormat && r.head.Version > replayVersion:
		return errNewer(r.head.Version, replayVersion)
	case err != nil:
		return err
	case !found || r.head.Format != replayFormat:
		return fmt.Errorf(`its first line has no "format" of %q, so it is no replay`, replayFormat)
	case r.head.Version < 1 || r.head.ChecksumVersion < 1 || r.head.Players < 1 || r.head.Players > maxPlayers:
		return fmt.Errorf(`its first line lacks "version", "checksumVersion" or 1 to %d "players"`, maxPlayers)
	}
	return nil
}

// next reads the next line that is not blank.
func (r *Replay[I]) next(into any) (found bool, err error) {
	for r.lines.Scan() {
		r.line++
		if len(bytes.TrimSpace(r.lines.Bytes())) > 0 {
			return true, r.damaged(json.Unmarshal(r.lines.Bytes(), into))
		}
	}
	if errors.Is(r.lines.Err(), bufio.ErrTooLong) {
		return false, errLongLine
	}
	return false, r.lines.Err()
}

func (r *Replay[I]) damaged(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("it is damaged at line %d: %w", r.line, err)
}

// Advance runs the next frame, and reports whether there was one. If the world then differs from
// the recording, the error names the frame and what differs between the two builds. That is
// said once: the replay may go on, with no more comparing.
func (r *Replay[I]) Advance() (ran bool, err error) {
	inputs, checksum, err := r.readFrame()
	if err != nil {
		return false, fmt.Errorf("stance: cannot play the replay: %w", err)
	}
	if inputs == nil {
		return false, nil
	}
	err = r.step(inputs)
	r.frame++
	return true, errors.Join(err, r.verify(checksum, fmt.Sprintf("in frame %d", r.frame-1), otherRules+", or its code has changed or is not deterministic"))
}

// readFrame returns no inputs at the end of the replay.
func (r *Replay[I]) readFrame() (inputs []I, checksum hash, err error) {
	var frame replayFrame
	found, err := r.next(&frame)
	if !found || err != nil {
		return nil, 0, err
	}
	if frame.Inputs == nil || frame.Checksum == nil {
		return nil, 0, r.damaged(errors.New(`a frame needs "in" and "sum"`))
	}
	err = new(values.Decoder).Decode(r.layout, unsafe.Pointer(&inputs), frame.Inputs, "in")
	if err == nil && len(inputs) != r.head.Players {
		err = fmt.Errorf("it has %d inputs for %d players", len(inputs), r.head.Players)
	}
	return inputs, *frame.Checksum, r.damaged(err)
}

// verify holds the world against a checksum. otherwise is the cause if the fingerprints give none.
func (r *Replay[I]) verify(recorded hash, when, otherwise string) error {
	if r.world.Checksum() == uint64(recorded) || !r.verifies {
		return nil
	}
	r.verifies = false
	cause := "the charts, components and sheets are the same, so " + otherwise
	if len(r.differences) > 0 {
		cause = strings.Join(r.differences[:min(len(r.differences), 20)], ", ")
	}
	return fmt.Errorf("stance: the replay differs from its recording %s: %s", when, cause)
}

// Frame returns the number of frames that have been played.
func (r *Replay[I]) Frame() int { return r.frame }

// Differences lists what differs between this build and the one that recorded the replay, such as
// `chart "fighter" has changed`. The replay may still play as it was recorded.
func (r *Replay[I]) Differences() []string { return slices.Clone(r.differences) }
