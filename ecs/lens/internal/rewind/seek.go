package rewind

import (
	"cmp"
	"slices"
	"sort"

	"github.com/stance/stance/ecs/lens/internal/record"
	"github.com/stance/stance/internal/engine/machine"
	"github.com/stance/stance/internal/engine/world"
)

// AtTick returns the last frame up to the end of a tick, or nil if the tape starts later.
func (t *Tape) AtTick(tick int64) *Frame {
	if i := sort.Search(len(t.frames), func(i int) bool { return t.frames[i].Tick > tick }); i > 0 {
		return t.frames[i-1]
	}
	return nil
}

// After returns the first frame that has what was recorded at some time, or nil if that is before the tape.
func (t *Tape) After(when record.Time) *Frame {
	if len(t.frames) == 0 || when.Tick < t.frames[0].Tick-1 {
		return nil
	}
	i := sort.Search(len(t.frames)-1, func(i int) bool { return t.frames[i].Frame >= when.Frame })
	return t.frames[i]
}

// Seek moves the game to one of the tape's frames. The later ones stay, and so does the record, until PlayOn.
func (t *Tape) Seek(to *Frame) error {
	if to == t.at {
		return nil
	}
	if err := t.world.Restore(&to.snapshot); err != nil {
		return err
	}
	t.at = to
	t.recorder.Park()
	next := successors(to.machines, slices.Collect(world.Of(t.scene).Machines()))
	if len(next) == 0 {
		return nil
	}
	t.recorder.Succeed(next)
	for _, f := range t.frames {
		for i, m := range f.machines {
			f.machines[i] = cmp.Or(next[m], m)
		}
	}
	return nil
}

// successors maps the machines whose entities were made again to those that stand for them.
func successors(then, now []*machine.Machine) map[*machine.Machine]*machine.Machine {
	next := map[*machine.Machine]*machine.Machine{}
	for i := range min(len(then), len(now)) {
		if then[i] != now[i] {
			next[then[i]] = now[i]
		}
	}
	return next
}

// PlayOn makes the frame that the game was moved to the present, and forgets all that came after it.
func (t *Tape) PlayOn() {
	if t.at != nil {
		t.cut(slices.Index(t.frames, t.at) + 1)
		t.recorder.Resume(t.at.Frame)
		t.at = nil
	}
}
