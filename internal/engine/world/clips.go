package world

import (
	"cmp"
	"slices"
	"unsafe"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/anim"
	"github.com/stance/stance/internal/engine/chart"
)

// stateClip is the clip that a state has on one sort of sprite.
type stateClip struct {
	known, found bool
	id           anim.ClipID
	name         string
	options      anim.Options
}

// clipKey is all that decides which clips a chart's states have on a sprite.
type clipKey struct {
	kind donburi.IComponentType
	look anim.Look
}

// maxLooks bounds the sheets and variants for which a group remembers its states' clips.
const maxLooks = 256

// clipCache spares a step the lookup of clips by name, and a tick the search for its sprite.
type clipCache struct {
	byKey     map[clipKey][]stateClip // by state
	latestKey clipKey
	latest    []stateClip

	archetype unsafe.Pointer         // that of the latest machine to tick with exactly one sprite
	kind      donburi.IComponentType // of that sprite
	start     chart.Active           // the states that a machine starts in
}

func (g *group) clipsFor(key clipKey) []stateClip {
	c := &g.clips
	if c.latest != nil && c.latestKey == key {
		return c.latest
	}
	if c.byKey[key] == nil {
		if c.byKey == nil || len(c.byKey) == maxLooks {
			c.byKey = map[clipKey][]stateClip{}
		}
		c.byKey[key] = make([]stateClip, len(g.ByIndex))
	}
	c.latestKey, c.latest = key, c.byKey[key]
	return c.latest
}

// winner returns the state whose clip is to play on a sprite, or nil.
func (g *group) winner(active chart.Active, kind donburi.IComponentType, p *anim.Player) (*chart.State, *stateClip) {
	if !p.Loaded() {
		return nil, nil
	}
	clips := g.clipsFor(clipKey{kind, p.Look()})
	s := active.ClipWinner(func(s *chart.State) bool {
		clip := &clips[s.Index]
		if !clip.known {
			*clip = g.lookUpClip(s, kind, p)
		}
		return clip.found
	})
	return s, &clips[s.Number()]
}

// lookUpClip finds the clip that a state names for a sprite, or that has the state's name.
func (g *group) lookUpClip(s *chart.State, kind donburi.IComponentType, p *anim.Player) stateClip {
	clip := stateClip{known: true, name: s.Name()}
	isUsual := chart.Component(kind) == g.Sprite
	if s.Clips == nil && isUsual {
		clip.id, clip.found = p.Find(clip.name)
	}
	for _, declared := range slices.Backward(s.Clips) {
		if on := declared.Options.Sprite; on != kind && (on != nil || !isUsual) {
			continue
		}
		clip.name, clip.options = cmp.Or(declared.Name, s.Name()), declared.Options
		clip.options.ByAge, clip.options.Loan = false, nil
		clip.id, clip.found = p.Find(clip.name)
		if !clip.found {
			g.Warn("missing clip", clip.name, func() string {
				trial := *p
				return " for state " + s.String() + ": " + trial.Start(clip.name, clip.options).Error()
			})
		}
		break
	}
	return clip
}

// startStates returns the states that a new machine starts in.
func (g *group) startStates() chart.Active {
	if g.clips.start.Tables == nil {
		g.clips.start = chart.NewActive(g.Tables)
		g.clips.start.Complete()
	}
	return g.clips.start
}
