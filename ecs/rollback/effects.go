package rollback

import (
	"errors"
	"slices"

	"github.com/yohamta/donburi"
)

// rememberedEffects is how many of the latest effects can at least be recognised and cancelled.
const rememberedEffects = 4096

// effects lists what was emitted. It needs no frame numbers: a snapshot holds the count, so
// all that came after it is what a resimulation should emit again.
type effects struct {
	emitted int
	latest  []effect

	resimulating bool
	doubtful     []effect // emitted in the frames that are being run again, and not yet in this run
	forgotten    int      // such effects that had left latest
}

type effect struct {
	source int64 // the Number of its entity
	name   string
	cancel func()
}

// Emit plays an effect that lies outside the game's state, such as a sound, sparks or rumble,
// once, however often its frame runs. source and name tell effects apart. source is an entity of
// the current scene, or donburi.Null; one that is gone counts as Null.
//
// Ordinarily it calls play. In a resimulation it does so only if the frames did not emit that
// effect before; one that has merely moved to another of those frames does not play again. If
// they did and no longer do, the function that play returned is called, unless it is nil.
// Neither function may change what the World covers.
func (w *World) Emit(source donburi.Entity, name string, play func() (cancel func())) {
	e := effect{name: name}
	if m := w.current().Member(source); m != nil {
		e.source = max(m.Number, 0) // only those above 0 are the same in each run
	}
	w.effects.emit(e, play)
}

func (all *effects) emit(e effect, play func() (cancel func())) {
	i := slices.IndexFunc(all.doubtful, func(d effect) bool { return d.source == e.source && d.name == e.name })
	switch {
	case all.forgotten > 0:
		all.forgotten--
	case i >= 0:
		e = all.doubtful[i]
		all.doubtful = slices.Delete(all.doubtful, i, i+1)
	default:
		e.cancel = play()
	}
	if len(all.latest) == 2*rememberedEffects {
		all.latest = slices.Delete(all.latest, 0, rememberedEffects)
	}
	all.latest = append(all.latest, e)
	all.emitted++
}

// rewind goes back to a count, and returns the effects since then that are remembered.
// They hold until the next is emitted.
func (all *effects) rewind(emitted int) (undone []effect) {
	kept := min(max(len(all.latest)-(all.emitted-emitted), 0), len(all.latest))
	if emitted > all.emitted { // the snapshot is of a later moment, whose effects are unknown
		kept = 0
	}
	all.latest, undone = all.latest[:kept], all.latest[kept:]
	all.emitted = emitted
	return undone
}

// Resimulating reports whether the frame under way has run before and was rolled back.
func (w *World) Resimulating() bool { return w.effects.resimulating }

// Resimulate is a rollback, for a game with netcode of its own. It restores a snapshot and calls
// frames, which runs all the frames since then again. Meanwhile Resimulating is true, and at the
// end the effects that were mispredicted are cancelled. It returns the error of either step.
func (w *World) Resimulate(from *Snapshot, frames func() error) error {
	all := &w.effects
	if all.resimulating {
		return errors.New("stance: a resimulation cannot begin inside another")
	}
	if err := w.restore(from); err != nil {
		return err
	}
	since := all.emitted - from.emitted
	all.doubtful = append(all.doubtful, all.rewind(from.emitted)...)
	all.forgotten, all.resimulating = since-len(all.doubtful), true
	defer all.cancelDoubtful()
	return frames()
}

func (all *effects) cancelDoubtful() {
	mispredicted := all.doubtful
	all.doubtful, all.forgotten, all.resimulating = all.doubtful[:0], 0, false
	for _, e := range mispredicted {
		if e.cancel != nil {
			e.cancel()
		}
	}
}

// confirmDoubtful lets the effects of the first run stand, when a resimulation is given up.
func (all *effects) confirmDoubtful() { all.doubtful = all.doubtful[:0] }
