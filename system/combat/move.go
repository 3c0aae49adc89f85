package combat

import (
	"iter"
	"slices"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
)

// move is one entry of an attacking state, as it was when the frame's hits were found.
type move struct {
	machine      *component.Machine // nil for an attacker with no state
	chart, state string
	age          int
	meta         Meta
}

// moveOf returns the move to which a hitbox belongs.
func (s *System) moveOf(e *donburi.Entry, sprite *component.SpriteData) move {
	m, state := s.attackingState(e, sprite)
	if state == nil {
		return move{age: Fighter.Get(e).armedFor}
	}
	return move{m, m.Chart().Name(), state.ID(), m.AgeOf(state.ID()), s.metas.of(m, state)}
}

// attackingState returns the state whose clip the sprite plays. With no such state or no sprite, it
// is the first active leaf that has Meta, since a region for walking has none, or else the first of all.
func (s *System) attackingState(e *donburi.Entry, sprite *component.SpriteData) (owner *component.Machine, state *component.State) {
	if sprite != nil {
		for m := range machines(e) {
			if playing := m.StateOn(sprite); playing != nil {
				return m, playing
			}
		}
	}
	for m := range machines(e) {
		for leaf := range m.Leaves() {
			if s.metas.of(m, leaf) != nil {
				return m, leaf
			}
			if state == nil {
				owner, state = m, leaf
			}
		}
	}
	return owner, state
}

// machines yields an entity's own machines, in the order of their charts. Those that it shares with
// others take no part.
func machines(e *donburi.Entry) iter.Seq[*component.Machine] {
	return func(yield func(*component.Machine) bool) {
		var room [4]*component.Chart
		charts := room[:0]
		for _, c := range e.Archetype().ComponentTypes() {
			if chart, isChart := c.(*component.Chart); isChart {
				charts = append(charts, chart)
			}
		}
		slices.SortFunc(charts, func(a, b *component.Chart) int { return byID(a, b) })
		for _, chart := range charts {
			if m := chart.Get(e); m.Entry() != nil && !yield(m) {
				return
			}
		}
	}
}

// isDormant reports whether an entity has machines, and none of them is in a state. A shot that was
// made in this frame has no Meta yet, and would land a second time once it had started.
func isDormant(e *donburi.Entry) bool {
	dormant := false
	for m := range machines(e) {
		if m.Current() != nil {
			return false
		}
		dormant = true
	}
	return dormant
}

func hasTag(e *donburi.Entry, tag string) bool {
	for m := range machines(e) {
		if m.KnowsTag(tag) && m.HasTag(tag) {
			return true
		}
	}
	return false
}

// passesThrough reports whether the victim's tags let a move with that Meta miss it.
func passesThrough(meta Meta, victim *donburi.Entry) bool {
	switch misses := meta[MetaMisses].(type) {
	case string:
		if hasTag(victim, misses) {
			return true
		}
	case []string:
		for _, tag := range misses {
			if hasTag(victim, tag) {
				return true
			}
		}
	case []any: // as a chart file gives a list
		for _, item := range misses {
			if tag, isText := item.(string); isText && hasTag(victim, tag) {
				return true
			}
		}
	}
	return hasTag(victim, TagInvulnerable)
}

// ticks returns a count from the move's Meta, or else the fighter's own.
func (mv *move) ticks(key string, otherwise int) int {
	if _, has := mv.meta[key]; has {
		return mv.meta.Int(key)
	}
	return otherwise
}

// hitsAgain reports whether the move may hit a victim on which it has landed before.
func (mv *move) hitsAgain(f *FighterData, last *landing) bool {
	wait := mv.ticks(MetaRehit, f.Rehit)
	return wait > 0 && mv.age-last.Age >= wait
}
