package world

import (
	"github.com/stance/stance/internal/anim"
	"github.com/stance/stance/internal/engine/machine"
)

// This file gives a machine's tick to its sprites, and sends it the events of their frames.

// frameEvent is an event that waits to be sent.
type frameEvent struct {
	name string
	from *anim.Player
}

func (g *group) StepClips(m *machine.Machine) {
	work := &g.rt.sprites
	only, kind := g.rt.scene.onlySprite(m)
	g.rt.noteSprite(m, only)
	work.events = work.events[:0]
	if only != nil && driverOf(only) == m && only.Loaded() && !only.Restored {
		g.stepClip(m, sprite{Player: only, kind: kind.kind, leads: true})
	} else {
		g.stepEachClip(m)
	}
	if len(work.events) > 0 {
		work.sendEvents(m)
	}
}

// stepEachClip also ties sprites that the game has replaced.
func (g *group) stepEachClip(m *machine.Machine) {
	sc, anyToStep := g.rt.scene, false
	for s := range sc.spritesOf(m) {
		if (driverOf(s.Player) != m || s.Restored) && !sc.checkLink(s) {
			sc.tie(s)
			// A clip that has just caught up with its state's age has had this tick.
			s.Fresh = s.Fresh || s.ByAge() && !s.Restored
		}
		// A sprite that is tied is not tied anew when it gets a sheet, so its machine keeps it even with none.
		anyToStep = anyToStep || s.Loaded() || driverOf(s.Player) == m
		if driverOf(s.Player) == m {
			g.stepClip(m, s)
		}
	}
	if !anyToStep {
		m.Mark(machine.Animates, false)
	}
}

// stepClip advances a sprite and takes its events. A clip that began in this frame has not been drawn yet, so it waits.
func (g *group) stepClip(m *machine.Machine, s sprite) {
	work := &g.rt.sprites
	switch {
	case s.Fresh && s.ByAge() && m.Age(g.cuedState(s.Player)) == 0:
		return
	case s.Fresh:
		s.Fresh = false
		work.names = s.AppendEvents(work.names[:0])
	case !s.Done() && g.awaitsEnd(m, s.Player):
		work.names = s.StepToEnd(g.TPS, work.names[:0])
		if s.CameRound {
			m.Mark(machine.CameRound, true)
		}
	case s.QuickBeat(g.TPS, false):
		return
	default:
		s.Step(g.TPS)
		work.names = s.AppendEvents(work.names[:0])
	}
	if len(work.names) > 0 {
		work.queueEvents(s)
	}
}

// queueEvents keeps the names that have just been taken from a sprite, if its machine is to hear them.
func (w *spriteWork) queueEvents(s sprite) {
	if !s.leads || s.Origin() == anim.Abandoned {
		return
	}
	for _, name := range w.names {
		w.events, s.Sending = append(w.events, frameEvent{name, s.Player}), true
	}
}

// sendEvents leaves out the events of a clip that an earlier event has put an end to.
func (w *spriteWork) sendEvents(m *machine.Machine) {
	for _, event := range w.events {
		if event.from.Sending {
			m.SendFrameEvent(event.name)
		}
	}
	for _, event := range w.events {
		event.from.Sending = false
	}
	clear(w.events)
}

func (g *group) GoRound(m *machine.Machine) {
	if m.Has(machine.Gone) {
		return
	}
	work := &g.rt.sprites
	work.events = work.events[:0]
	for s := range g.rt.scene.spritesOf(m) {
		if !s.CameRound || driverOf(s.Player) != m {
			continue
		}
		s.CameRound = false
		switch {
		case g.awaitsEnd(m, s.Player):
			work.names = s.AppendEvents(work.names[:0])
			work.queueEvents(s)
		case isPassingThrough(m):
			s.RestAtEnd()
			s.DropEvents()
		default:
			s.DropEvents()
		}
	}
	work.sendEvents(m)
}

// isPassingThrough reports whether the machine has just entered a state that only leads on to another.
func isPassingThrough(m *machine.Machine) bool {
	for s := range m.Active().All() {
		if m.Age(s) == 0 && (s.Final || s.Awaited) {
			return true
		}
	}
	return false
}

func (g *group) ReleaseClips(m *machine.Machine) {
	for s := range g.rt.scene.spritesOf(m) {
		if driverOf(s.Player) == m {
			s.Release()
		}
	}
}
