package world

import (
	"github.com/stance/stance/internal/anim"
	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
)

// This file says which clips AtEnd waits for: those of the state, or for a
// state that has none, one that the game has played during the stay.

func (g *group) ClipProgress(m *machine.Machine, state *chart.State) (playing, done bool) {
	if p, _ := g.rt.scene.onlySprite(m); p != nil && !p.Restored {
		if playsFor(p, m, state) {
			return true, isOver(p)
		}
		if !state.TakesPlayed {
			return false, false
		}
	}
	done = true
	for s := range g.rt.scene.leadingSprites(m) {
		if s.Restored {
			g.rt.scene.linkByCue(s)
		}
		if playsFor(s.Player, m, state) {
			playing, done = true, done && isOver(s.Player)
		}
	}
	if !playing && g.takesPlayed(m, state) {
		playing, done = g.playedProgress(m, state)
	}
	if !playing && state.TakesPlayed && !state.IsLeaf() && !m.SlotOf(state).Shown {
		g.warnIfChildPlays(m, state)
	}
	return playing, done
}

// isOver is for a sprite that is linked to a state. It is abandoned if the state's clip was missing.
func isOver(p *anim.Player) bool { return p.Done() || p.Origin() == anim.Abandoned }

// takesPlayed reports whether a state would wait for a clip of the game's.
func (g *group) takesPlayed(m *machine.Machine, state *chart.State) bool {
	if !state.TakesPlayed {
		return false
	}
	for s := range g.rt.scene.leadingSprites(m) {
		if g.clipOf(state, s).found {
			return false
		}
	}
	return true
}

// playedProgress is ClipProgress for a state that takes the game's clips. If
// a state's clip has taken the place of those, there is no more to wait for.
func (g *group) playedProgress(m *machine.Machine, state *chart.State) (playing, done bool) {
	playing, done = m.SlotOf(state).Shown, true
	for s := range g.rt.scene.leadingSprites(m) {
		if wasPlayedIn(s.Player, m, state) {
			playing, done = true, done && s.Done()
		}
	}
	return playing, done
}

// wasPlayedIn reports whether the game has started a sprite's clip during the stay in a state with no clip.
func wasPlayedIn(p *anim.Player, m *machine.Machine, state *chart.State) bool {
	return p.Origin() == anim.JustPlayed || p.Origin() == anim.OfGame && m.SlotOf(state).Shown
}

// notePlay ends the frame in which the game has played a clip. It marks the states
// that wait for it as Shown, which lasts for their stay and is saved with it.
func (sc *scene) notePlay(s sprite) {
	for bearer := sc.firstOn(s.entity); bearer != nil; bearer = sc.nextAfter(bearer) {
		m := standsFor(bearer)
		for state := range m.Active().All() {
			if !groupOf(m).takesPlayed(m, state) {
				continue
			}
			// A load takes a machine with a shown state for one that Animates, whichever drives the sprite.
			m.SlotOf(state).Shown = true
			m.Mark(machine.Animates, true)
			m.Wake()
			if s.Link.Owner == nil {
				drive(m, s.Player)
			}
		}
	}
}

// awaitsEnd reports whether one of the machine's states waits for the clip of a sprite that it drives.
func (g *group) awaitsEnd(m *machine.Machine, p *anim.Player) bool {
	if state := g.cuedState(p); state != nil && state.Awaited {
		return true
	}
	if p.Origin() == anim.OfState || p.Origin() == anim.Abandoned {
		return false
	}
	for state := range m.Active().All() {
		if wasPlayedIn(p, m, state) && g.takesPlayed(m, state) {
			return true
		}
	}
	return false
}

// warnIfChildPlays catches what Build cannot, since only a sheet tells which states have clips of their own names.
func (g *group) warnIfChildPlays(m *machine.Machine, state *chart.State) {
	for s := range g.rt.scene.leadingSprites(m) {
		child := g.cuedState(s.Player)
		if driverOf(s.Player) == m && child != nil && state.Contains(child) {
			g.Warn("state", state.String(), func() string { return ": " + chart.NothingToAwait })
		}
	}
}
