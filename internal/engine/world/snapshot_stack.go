package world

import (
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/ecs"
)

// StackSnapshot has a snapshot of each scene, the current one last.
type StackSnapshot struct{ Scenes []Snapshot }

// Depth returns the number of scenes.
func (rt *Runtime) Depth() int { return len(rt.covered) + 1 }

// At returns the runtime of a scene, counted from the bottom of the stack.
func (rt *Runtime) At(level int) *Runtime {
	if level < len(rt.covered) {
		return rt.covered[level]
	}
	return rt.top
}

// Stack yields the runtimes of all scenes, the current one last.
func (rt *Runtime) Stack() iter.Seq2[int, *Runtime] {
	return func(yield func(int, *Runtime) bool) {
		for level := range rt.Depth() {
			if !yield(level, rt.At(level)) {
				return
			}
		}
	}
}

// Capture copies the machines of all scenes into s, for ReturnToScenes and Resume.
func (rt *Runtime) Capture(s *StackSnapshot) {
	if err := rt.CheckAtRest(); err != nil {
		panic("stance: Snapshot: " + err.Error())
	}
	s.Scenes = slices.Grow(s.Scenes[:0], rt.Depth())[:rt.Depth()]
	for level, each := range rt.Stack() {
		each.capture(&s.Scenes[level])
	}
}

// Snapshot is Capture for Restore, whose caller does not know what each entry stood for.
func (rt *Runtime) Snapshot(s *StackSnapshot) {
	rt.Capture(s)
	top := &s.Scenes[len(s.Scenes)-1]
	if top.referents == nil {
		top.referents = referents{}
	}
	clear(top.referents)
	rt.Remap(top.referents)
}

// Restore makes the scenes and their machines as they were at s. mapped, which may be nil,
// maps entities of the scene that was current to those that stand for them now.
func (rt *Runtime) Restore(s *StackSnapshot, mapped map[donburi.Entity]donburi.Entity) error {
	if err := rt.CheckAtRest(); err != nil {
		return fmt.Errorf("stance: Restore: %w", err)
	}
	if len(s.Scenes) == 0 {
		return errors.New("stance: the snapshot is empty; fill it with Snapshot first")
	}
	same, last := rt.scenesInCommon(s), len(s.Scenes)-1
	switch {
	case mapped != nil && rt.Depth() == len(s.Scenes) && same >= last: // The game may have built the current scene again.
	case same == 0:
		return errors.New("stance: the snapshot is of another world; map its entities with RestoreMapped")
	default:
		rt.ReturnToScenes(s)
	}
	if top := &s.Scenes[last]; mapped == nil {
		rt.Resume(top, nil)
	} else {
		top.mapping = mapping{mapped, top.referents, top.scene.world, rt.scene.world}
		rt.Resume(top, &top.mapping)
		top.mapping = mapping{}
	}
	for level, covered := range rt.covered {
		covered.Resume(&s.Scenes[level], nil)
	}
	return nil
}

// scenesInCommon counts the scenes, from the bottom, that are in the same place in a snapshot.
func (rt *Runtime) scenesInCommon(s *StackSnapshot) (n int) {
	for n < min(rt.Depth(), len(s.Scenes)) && rt.At(n).scene == s.Scenes[n].scene {
		n++
	}
	return n
}

// ReturnToScenes makes the stack that of a snapshot, with no handler and no notice. The machines
// of a scene that comes back are then yet to start. Resume the current scene before the others,
// since their carriers follow its global machines.
func (rt *Runtime) ReturnToScenes(s *StackSnapshot) {
	rt.Restack(rt.scenesInCommon(s), len(s.Scenes), func(level int) *ecs.ECS { return s.Scenes[level].ecs })
	for level, each := range rt.Stack() {
		each.scene.ecs = s.Scenes[level].ecs
	}
}
