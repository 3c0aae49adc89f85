package world

import (
	"slices"

	"github.com/stance/stance/internal/engine/machine"
)

// Observe sets the observer, which may be nil. Without moves it is spared its calls of Moved.
func (rt *Runtime) Observe(o machine.Observer, moves bool) {
	rt.observer, rt.observesMoves = o, moves && o != nil
	rt.countFollowers()
}

// Observer returns what Observe has set.
func (rt *Runtime) Observer() machine.Observer { return rt.observer }

// countFollowers tells the crowd of each scene who listens to it.
func (c *common) countFollowers() {
	c.top.noteFollowers()
	for _, rt := range c.covered {
		rt.noteFollowers()
	}
}

func (rt *Runtime) noteFollowers() {
	rt.crowd.Observer = rt.observer
	rt.crowd.Followed = rt.observesMoves || len(rt.subscribers.All()) > 0 ||
		slices.ContainsFunc(rt.families, func(f *family) bool { return f.group.holders != nil })
}

// Debug holds whole frames back, the game's systems included. Notices are still delivered.
type Debug struct {
	Hold  bool // run no frame
	Steps int  // frames to run in spite of Hold
	Skip  int  // frames to leave out after each that runs, for slow motion

	// Ran is set in each frame that runs, for a debugger to clear.
	Ran bool

	skipped int
}

func (d *Debug) allows() bool {
	switch {
	case d.Steps > 0:
		d.Steps--
	case d.Hold:
		return false
	case d.skipped < d.Skip:
		d.skipped++
		return false
	}
	d.skipped = 0
	return true
}
