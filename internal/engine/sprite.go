package engine

import (
	"reflect"
	"slices"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/anim"
)

// isSprite reports whether a component's value begins with a player.
func isSprite(c donburi.IComponentType) bool {
	t := c.Typ()
	return t != nil && t.Kind() == reflect.Struct && t.NumField() > 0 && t.Field(0).Type == reflect.TypeFor[anim.Player]()
}

// eachSprite calls f for the sprites on the machine's entity, or on its carriers. Only
// those of the first that has any lead: their events and their ends reach the machine.
func (m *Machine) eachSprite(f func(kind donburi.IComponentType, p *anim.Player, leads bool)) {
	if m.entry != nil {
		m.eachOwnSprite(f, true)
		return
	}
	leads := true
	for carrier := range m.bearers() {
		leads = !carrier.eachOwnSprite(f, leads) && leads
	}
}

func (m *Machine) eachOwnSprite(f func(donburi.IComponentType, *anim.Player, bool), leads bool) (found bool) {
	for _, kind := range m.group.rt.scene.sprites {
		if m.entry.HasComponent(kind) {
			p := (*anim.Player)(m.entry.Component(kind))
			f(kind, p, leads)
			found = found || p.Loaded()
		}
	}
	return found
}

// drive has the machine's ticks advance a sprite.
func (m *Machine) drive(p *anim.Player) {
	p.Link.Owner = m
	m.flags |= animates
	m.wake()
}

func (m *Machine) drives(p *anim.Player) bool {
	owner, _ := p.Link.Owner.(*Machine)
	return owner == m
}

// cue makes the sprites play the clips of the active states.
func (m *Machine) cue() {
	m.eachSprite(func(kind donburi.IComponentType, p *anim.Player, _ bool) { m.direct(kind, p) })
}

func (rt *Runtime) hasSprites() bool { return rt.scene != nil && rt.scene.sprites != nil }

// direct starts the clip that the machine wants on a sprite.
func (m *Machine) direct(kind donburi.IComponentType, p *anim.Player) {
	s, clip := m.winner(kind, p)
	if s == nil {
		p.Link.Cued = p.Link.Cued && !m.drives(p)
		return
	}
	sl := m.slot(s.slot)
	link := anim.Link{Owner: m, State: s.index, Serial: sl.serial, Cued: true}
	switch {
	case p.Link == link:
		return
	case p.Link.Cued && !m.drives(p) && sl.shown: // another chart has started a clip since
		return
	case p.Link.Owner == nil && sl.shown && (p.Restored || p.Plays(clip.Name)): // after a load, it goes on
	case p.Start(clip.Name, clip.Options) != nil:
		return // winner has checked the name, and Build the options
	}
	p.Link, sl.shown = link, true
	m.drive(p)
}

// winner returns the innermost state with a clip in the first region that has one.
func (m *Machine) winner(kind donburi.IComponentType, p *anim.Player) (best *State, bestClip Clip) {
	if !p.Loaded() {
		return nil, bestClip
	}
	for i := range m.width() {
		s := m.stateIn(i)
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
	m.eachSprite(func(_ donburi.IComponentType, p *anim.Player, leads bool) {
		if leads && m.drives(p) && p.Link.Cued && p.Link.State == s.index {
			playing, done = true, done && p.Done()
		}
	})
	return playing, done
}

// stepClips gives the machine's sprites a tick, and sends it the events of their frames.
// A clip that began in this frame has not been drawn yet, so it waits.
func (m *Machine) stepClips() {
	rt, loaded := m.group.rt, false
	rt.clipEvents = rt.clipEvents[:0]
	m.eachSprite(func(_ donburi.IComponentType, p *anim.Player, leads bool) {
		if loaded = loaded || p.Loaded(); !m.drives(p) {
			return
		}
		if !p.Fresh {
			p.Step(m.group.TPS)
		}
		heard := len(rt.clipEvents)
		if p.Fresh, rt.clipEvents = false, p.AppendEvents(rt.clipEvents); !leads {
			rt.clipEvents = rt.clipEvents[:heard]
		}
	})
	if !loaded {
		m.flags &^= animates
	}
	for _, event := range rt.clipEvents {
		m.internally(&Request{Kind: frameEvent, Name: event})
	}
}

// releaseClips lets clips that began at the end of this tick advance in the frame's next.
func (m *Machine) releaseClips() {
	m.eachSprite(func(_ donburi.IComponentType, p *anim.Player, _ bool) { p.Fresh = p.Fresh && !m.drives(p) })
}
