package combat

import (
	"iter"
	"slices"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
)

// move is one entry of an attacking state, as it was when the frame's hits were found.
type move struct {
	chart, state string // "" for an attacker with no state
	visit        uint32
	age          int
	meta         Meta
}

// moveOf returns the move to which a hitbox belongs: that of the state whose clip the sprite plays.
// With no such state or no sprite, it is that of the entity's current state.
func moveOf(e *donburi.Entry, _ *component.SpriteData) move {
	for m := range machines(e) {
		if state := m.Current(); state != nil {
			return move{chart: m.Chart().Name(), state: state.ID(), age: m.AgeOf(state.ID())}
		}
	}
	return move{age: Fighter.Get(e).armedFor}
}

// isCurrent reports whether the machine is still in the entry of the state that landed the blow.
func (l *landing) isCurrent(m *component.Machine) bool {
	return m.Chart().Name() == l.Chart && m.In(l.State) && m.AgeOf(l.State) >= l.Age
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
		if m.HasTag(tag) {
			return true
		}
	}
	return false
}

// passesThrough reports whether the victim's tags let the move miss it.
func (mv *move) passesThrough(victim *donburi.Entry) bool {
	switch misses := mv.meta[MetaMisses].(type) {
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
