package stancetest

import (
	"testing"

	"github.com/stance/stance/ecs/rollback"
)

// syncDepth is the window of a timeline with the default options.
const syncDepth = 8

// SyncTest runs a game for some frames. After each it rolls back up to 8 and runs them again, and
// at the first difference it stops the test with the frame, the entity, the component or state,
// and the field. step runs the frame of a number, from 0: it sets inputs that depend on that
// number alone, and calls Plugin.Update. It runs many times for each number, so draw random inputs
// beforehand, not inside it. If step is nil, a frame is just Plugin.Update.
func SyncTest(t testing.TB, w *rollback.World, frames int, step func(frame int) error) {
	t.Helper()
	if step == nil {
		step = func(int) error { return w.Plugin().Update() }
	}
	test := rollback.NewSyncTest(w, func(frame []int) error { return step(frame[0]) }, syncDepth)
	for frame := range frames {
		if err := test.Advance(frame); err != nil {
			t.Fatal(err)
			return
		}
	}
}
