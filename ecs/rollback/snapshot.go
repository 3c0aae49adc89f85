package rollback

import (
	"errors"
	"fmt"
	"slices"

	"github.com/stance/stance/internal/census"
	"github.com/stance/stance/internal/engine/world"
)

// Snapshot is a copy in memory of all that a [World] covers. The zero value is ready to fill,
// and filling it again allocates nothing. It may be restored any number of times, and in any
// order with others. A copy of the struct shares its memory.
type Snapshot struct {
	world    *World
	scenes   []census.Snapshot // the current one last
	machines world.StackSnapshot
	number   int64
	emitted  int // effects
}

// span is the snapshots whose numbers lie after one and up to another.
type span struct{ after, last int64 }

func (s span) has(snapshot *Snapshot) bool {
	return s.after < snapshot.number && snapshot.number <= s.last
}

// MarshalJSON returns an error, since a snapshot has meaning only in its process. Use [World.Save].
func (Snapshot) MarshalJSON() ([]byte, error) {
	return nil, errors.New("stance: a Snapshot lives in memory only; write a game with World.Save")
}

// Snapshot copies the world. Call it between frames or from a system: it panics inside a
// handler or callback.
func (w *World) Snapshot(into *Snapshot) {
	w.settle()
	w.rt.Capture(&into.machines)
	scenes := w.scenes()
	into.scenes = slices.Grow(into.scenes[:0], len(scenes))[:len(scenes)]
	for i, c := range scenes {
		c.Snapshot(&into.scenes[i])
	}
	w.taken++
	into.number = w.taken
	into.world, into.emitted = w, w.effects.emitted
}

// Restore makes the world as the snapshot has it, with no handler and no notice. It removes
// the tracked entities that were made since, and brings back those that were removed, with
// their other components as they last were. Such an entity has a new id, which the covered
// components and the payloads are given; an entity or entry that the game keeps elsewhere is not.
// It undoes LoadScene, PushScene and PopScene too.
//
// Effects that were emitted since will play again, as they should after a rewind. For a
// rollback, see [World.Resimulate].
func (w *World) Restore(from *Snapshot) error {
	if err := w.restore(from); err != nil {
		return err
	}
	w.effects.rewind(from.emitted)
	w.undone = span{from.number, w.taken}
	return nil
}

func (w *World) restore(from *Snapshot) error {
	switch {
	case from == nil || from.world == nil:
		return errors.New("stance: the snapshot is empty; fill it with Snapshot first")
	case from.world != w:
		return errors.New("stance: the snapshot is of another World; carry a game from one to another with Save and Load")
	}
	if err := w.rt.CheckAtRest(); err != nil {
		return fmt.Errorf("stance: Restore: %w", err)
	}
	w.rt.ReturnToScenes(&from.machines)
	for level := range slices.Backward(from.scenes) {
		rt, scene := w.rt.At(level), &from.scenes[level]
		rt.Resume(&from.machines.Scenes[level], scene.Census.Restore(scene, rt.RemoveQuietly))
	}
	return nil
}
