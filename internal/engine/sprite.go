package engine

import (
	"reflect"
	"slices"
	"strings"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/anim"
)

// isSprite reports whether a component's value begins with a player.
func isSprite(c donburi.IComponentType) bool {
	t := c.Typ()
	return t != nil && t.Kind() == reflect.Struct && t.NumField() > 0 && t.Field(0).Type == reflect.TypeFor[anim.Player]()
}

// eachSprite calls f for the sprites on the machine's entity, or on its carriers.
func (m *Machine) eachSprite(f func(donburi.IComponentType, *anim.Player)) {
	sc := m.group.rt.scene
	if sc == nil {
		return
	}
	for bearer := range m.bearers() {
		for _, kind := range sc.sprites {
			if bearer.entry.HasComponent(kind) {
				f(kind, (*anim.Player)(bearer.entry.Component(kind)))
			}
		}
	}
}

func (m *Machine) drives(p *anim.Player) bool {
	owner, _ := p.Link.Owner.(*Machine)
	return owner == m
}

// cue makes the sprites play the clips of the active states.
func (m *Machine) cue() {
	m.eachSprite(func(kind donburi.IComponentType, p *anim.Player) { m.direct(kind, p, false) })
}

func (rt *Runtime) hasSprites() bool { return rt.scene != nil && rt.scene.sprites != nil }

// direct starts the clip that the machine wants on a sprite. With resume, as after
// a load, a sprite that already plays that clip goes on from where it is.
func (m *Machine) direct(kind donburi.IComponentType, p *anim.Player, resume bool) {
	s, clip := m.winner(kind, p)
	if s == nil {
		p.Link.Cued = p.Link.Cued && !m.drives(p)
		return
	}
	sl := &m.slots()[s.slot]
	link := anim.Link{Owner: m, State: s.index, Serial: sl.serial, Cued: true}
	switch {
	case p.Link == link && !resume:
		return
	case p.Link.Cued && !m.drives(p) && sl.shown: // another chart has started a clip since
		return
	case resume && strings.EqualFold(p.Save().Clip, clip.Name):
	case p.Start(clip.Name, clip.Options) != nil:
		return // winner has checked the name, and Build the options
	}
	p.Link, sl.shown = link, true
	m.flags |= animates
	m.wake()
}

// winner returns the innermost state with a clip in the first region that has one.
func (m *Machine) winner(kind donburi.IComponentType, p *anim.Player) (best *State, bestClip Clip) {
	if !p.Loaded() {
		return nil, bestClip
	}
	for _, sl := range m.slots() {
		s := m.group.state(sl.state)
		if s == nil {
			continue
		}
		if best != nil && !best.Contains(s) {
			break
		}
		if clip, ok := m.clipOf(s, kind, p); ok {
			best, bestClip = s, clip
		}
	}
	return best, bestClip
}

func (m *Machine) clipOf(s *State, kind donburi.IComponentType, p *anim.Player) (Clip, bool) {
	if s.clips == nil {
		return Clip{Name: s.name}, kind == m.group.sprite && p.Has(s.name)
	}
	for _, clip := range slices.Backward(s.clips) {
		if clip.Options.Sprite != kind {
			continue
		}
		if clip.Name == "" {
			clip.Name = s.name
		}
		if p.Has(clip.Name) {
			return clip, true
		}
		m.group.chart.logOnce("missing clip", clip.Name, func() string {
			trial := *p
			return " for state " + s.String() + ": " + trial.Start(clip.Name, clip.Options).Error()
		})
		break
	}
	return Clip{}, false
}

// clipProgress reports whether sprites play clips of s, and whether all those are done.
func (m *Machine) clipProgress(s *State) (playing, done bool) {
	if m.flags&animates == 0 {
		return false, false
	}
	done = true
	m.eachSprite(func(_ donburi.IComponentType, p *anim.Player) {
		if m.drives(p) && p.Link.Cued && p.Link.State == s.index {
			playing, done = true, done && p.Done()
		}
	})
	return playing, done
}

// stepClips gives the machine's sprites a tick, and sends it the events of their frames.
// A clip that began in this frame has not been drawn yet, so it waits.
func (m *Machine) stepClips() {
	rt, driven := m.group.rt, false
	rt.clipEvents = rt.clipEvents[:0]
	m.eachSprite(func(_ donburi.IComponentType, p *anim.Player) {
		if !m.drives(p) {
			return
		}
		if driven = true; !p.Fresh {
			p.Step(m.group.TPS)
		}
		p.Fresh = false
		rt.clipEvents = p.AppendEvents(rt.clipEvents)
	})
	if !driven && !m.hasSprite() {
		m.flags &^= animates
	}
	for _, event := range rt.clipEvents {
		m.internally(&Request{Kind: frameEvent, Name: event})
	}
}

func (m *Machine) hasSprite() (has bool) {
	m.eachSprite(func(_ donburi.IComponentType, p *anim.Player) { has = has || p.Loaded() })
	return has
}

// releaseClips lets clips that began at the end of this tick advance in the frame's next.
func (m *Machine) releaseClips() {
	m.eachSprite(func(_ donburi.IComponentType, p *anim.Player) { p.Fresh = p.Fresh && !m.drives(p) })
}

// Animate ends the frame for all sprites: it ties new ones to the machines of their
// entity, and advances those that have none by the world's ticks.
func (rt *Runtime) Animate() {
	sc, ticks := rt.scene, rt.frameTicks
	if rt.frameTicks = 0; sc == nil {
		return
	}
	sc.discover()
	for _, a := range sc.drawn {
		for _, kind := range a.ComponentTypes() {
			if !slices.Contains(sc.sprites, kind) {
				continue
			}
			for _, entity := range a.Entities() {
				sc.animate(entity, kind, (*anim.Player)(sc.world.Entry(entity).Component(kind)), ticks)
			}
		}
	}
}

// freeTPS is the rate at which a sprite with no machine plays.
const freeTPS = 60

func (sc *scene) animate(entity donburi.Entity, kind donburi.IComponentType, p *anim.Player, ticks int) {
	first, owned := sc.on(entity), false
	for m := first; m != nil; m = m.sibling {
		owned = owned || m.real().drives(p)
	}
	if !owned {
		p.Link = anim.Link{}
	}
	for m := first; m != nil && !p.Link.Cued; m = m.sibling {
		m.real().direct(kind, p, false)
	}
	for m := first; m != nil && p.Link.Owner == nil; m = m.sibling {
		if m.flags&carrier == 0 && p.Loaded() {
			p.Link.Owner = m
			m.flags |= animates
			m.wake()
		}
	}
	if p.Link.Owner == nil {
		if p.Fresh {
			ticks--
		}
		for range ticks {
			p.Step(freeTPS)
		}
	}
	p.Fresh = false
}
