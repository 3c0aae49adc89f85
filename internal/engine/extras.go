package engine

import "slices"

// extras is the part of rare that snapshots and saves hold. It has no absolute times.
type extras struct {
	props     []propValue // empty until one is set
	locks     []lock
	stack     []memory
	histories []memory // sorted by owner
	queued    queued
	buffers   []buffer
	trail     []Transition // a ring, oldest at trailHead
	trailHead int

	paused bool
	frozen int
	scale  int64
	credit int64 // of scale, towards the next tick
}

// copyFrom makes x a deep copy of from, in the memory that x already has.
func (x *extras) copyFrom(from *extras) {
	old := *x
	*x = *from
	x.props = append(old.props[:0], from.props...)
	x.locks = append(old.locks[:0], from.locks...)
	x.buffers = append(old.buffers[:0], from.buffers...)
	x.trail = append(old.trail[:0], from.trail...)
	x.stack = copyMemories(old.stack, from.stack)
	x.histories = copyMemories(old.histories, from.histories)
}

func copyMemories(into, from []memory) []memory {
	into = slices.Grow(into[:0], len(from))[:len(from)]
	for i := range from {
		into[i].owner = from[i].owner
		into[i].states = append(into[i].states[:0], from[i].states...)
		into[i].timers = append(into[i].timers[:0], from[i].timers...)
	}
	return into
}

func (m *Machine) addToTrail(t *Transition) {
	x := m.more()
	if len(x.trail) < m.group.Trail {
		x.trail = append(x.trail, *t)
		return
	}
	x.trail[x.trailHead] = *t
	x.trailHead = (x.trailHead + 1) % len(x.trail)
}

// Trail returns the latest transitions, oldest first, in two parts.
func (m *Machine) Trail() (older, newer []Transition) {
	if x := m.rare; x != nil {
		return x.trail[x.trailHead:], x.trail[:x.trailHead]
	}
	return nil, nil
}
