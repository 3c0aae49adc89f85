package world

import (
	"iter"
	"unsafe"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/anim"
	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
)

// sprite is one that a machine can reach.
type sprite struct {
	*anim.Player
	kind   donburi.IComponentType
	entity donburi.Entity
	// leads says that its events and its end reach the machine. Of a shared machine's
	// carriers, only the first that has any sprite leads.
	leads bool
}

// spritesOf yields the sprites on the machine's entity, or on its carriers.
func (sc *scene) spritesOf(m *machine.Machine) iter.Seq[sprite] {
	return func(yield func(sprite) bool) {
		leads := true
		for bearer := range bearers(m) {
			entry, anyLoaded := bearer.Entry(), false
			for _, kind := range sc.spriteKinds {
				if !entry.HasComponent(kind) {
					continue
				}
				p := (*anim.Player)(entry.Component(kind))
				if !yield(sprite{p, kind, bearer.Entity(), leads}) {
					return
				}
				anyLoaded = anyLoaded || p.Loaded()
			}
			leads = leads && !anyLoaded
		}
	}
}

// drive has the machine's ticks advance a sprite.
func drive(m *machine.Machine, p *anim.Player) {
	p.Link.Owner = m
	m.Mark(machine.Animates, true)
	m.Wake()
}

func driverOf(p *anim.Player) *machine.Machine {
	m, _ := p.Link.Owner.(*machine.Machine)
	return m
}

func (g *group) Cue(m *machine.Machine) {
	for s := range g.rt.scene.spritesOf(m) {
		g.direct(m, s.kind, s.Player)
	}
}

// direct starts the clip that the machine wants on a sprite.
func (g *group) direct(m *machine.Machine, kind donburi.IComponentType, p *anim.Player) {
	active := m.Active()
	s, clip := g.winner(active, kind, p)
	drives := driverOf(p) == m
	if s == nil {
		p.Link.Cued = p.Link.Cued && !drives
		return
	}
	slot := &active.Slots[s.Slot]
	switch {
	case drives && p.Link.Cued && p.Link.State == s.Index && p.Link.Serial == slot.Serial:
		return
	case p.Link.Cued && !drives && slot.Shown: // Another chart has started a clip since.
		return
	case p.Link.Owner == nil && slot.Shown && (p.Restored || p.Plays(clip.name)): // After a load, it goes on.
	default:
		p.StartClip(clip.id, &clip.options)
	}
	p.Link, slot.Shown = anim.Link{State: s.Index, Serial: slot.Serial, Cued: true}, true
	drive(m, p)
}

func (g *group) ClipProgress(m *machine.Machine, state *chart.State) (playing, done bool) {
	plays := func(p *anim.Player) bool { return driverOf(p) == m && p.Link.Cued && p.Link.State == state.Index }
	if p := g.onlySprite(m); p != nil {
		return plays(p), p.Done()
	}
	done = true
	if g.rt.scene != nil {
		for s := range g.rt.scene.spritesOf(m) {
			if s.leads && plays(s.Player) {
				playing, done = true, done && s.Done()
			}
		}
	}
	return playing, done
}

// onlySprite returns the sprite of a machine whose entity has exactly one, and otherwise nil.
func (g *group) onlySprite(m *machine.Machine) *anim.Player {
	entry := m.Entry()
	if entry == nil {
		return nil
	}
	if unsafe.Pointer(entry.Archetype()) != g.clips.archetype {
		kinds := g.rt.scene.spritesIn[entry.Archetype()]
		if len(kinds) != 1 {
			return nil
		}
		g.clips.archetype, g.clips.kind = unsafe.Pointer(entry.Archetype()), kinds[0]
	}
	return (*anim.Player)(entry.Component(g.clips.kind))
}

// StepClips mostly only takes a tick from the time that is left of a frame.
func (g *group) StepClips(m *machine.Machine) {
	p := g.onlySprite(m)
	if p == nil || driverOf(p) != m || !p.QuickStep(g.TPS) {
		g.stepClipsInFull(m)
	}
}

// stepClipsInFull also ties sprites that the game has replaced, and sends the machine the
// events of their frames. A clip that began in this frame has not been drawn yet, so it waits.
func (g *group) stepClipsInFull(m *machine.Machine) {
	rt, anyLoaded := g.rt, false
	rt.clipEvents = rt.clipEvents[:0]
	if rt.scene == nil {
		m.Mark(machine.Animates, false)
		return
	}
	for s := range rt.scene.spritesOf(m) {
		anyLoaded = anyLoaded || s.Loaded()
		if driverOf(s.Player) != m {
			rt.scene.tieIfLoose(s.entity, s.kind, s.Player)
		}
		if driverOf(s.Player) != m {
			continue
		}
		if !s.Fresh {
			s.Step(g.TPS)
		}
		s.Fresh = false
		events := s.AppendEvents(rt.clipEvents)
		if s.leads {
			rt.clipEvents = events
		}
	}
	if !anyLoaded {
		m.Mark(machine.Animates, false)
	}
	for _, event := range rt.clipEvents {
		m.SendFrameEvent(event)
	}
}

func (g *group) ReleaseClips(m *machine.Machine) {
	for s := range g.rt.scene.spritesOf(m) {
		s.Fresh = s.Fresh && driverOf(s.Player) != m
	}
}
