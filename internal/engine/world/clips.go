package world

import (
	"cmp"
	"slices"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/component"

	"github.com/stance/stance/internal/anim"
	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
	"github.com/stance/stance/internal/engine/plan"
)

// stateClip is the clip that a state has on one sort of sprite.
type stateClip struct {
	state   *chart.State // nil until the clip has been looked up
	found   bool
	whole   bool        // it is all the frames of a sheet that has no clips
	id      anim.ClipID // unless it is late
	name    string
	choose  func(chart.Self) string
	options anim.Options
	cue     *anim.Cue
	opening *anim.Opening // nil until a plain sprite has started it, and if its start depends on more
}

// isLate reports whether the clip is looked up at each start, since more than the sprite decides it.
func (clip *stateClip) isLate() bool { return clip.choose != nil || clip.options.Loan != nil }

// find looks a name up on the sheet that the clip is taken from.
func (clip *stateClip) find(p *anim.Player, name string) (id anim.ClipID, found bool) {
	switch {
	case clip.options.Loan != nil:
		return p.FindOn(clip.options.Loan, name)
	case clip.whole:
		return anim.ClipID{}, true
	}
	return p.Find(name)
}

// isUnderWayOn reports whether a sprite that no machine drives seems to be playing the clip already.
func (clip *stateClip) isUnderWayOn(p *anim.Player) bool {
	// A save with no cue is of a sprite that no machine had met, or else is of the first release.
	if clip.whole {
		return p.Restored && p.Cue != nil
	}
	return p.Restored && p.HasClip() && !wasSavedUnmet(p) || clip.options.Loan == nil && p.Plays(clip.name)
}

// clipKey is all that decides which clips a chart's states have on a sprite.
type clipKey struct {
	kind component.ComponentTypeId
	look anim.Look
}

// maxLooks bounds the sheets and variants for which a group remembers its states' clips.
const maxLooks = 256

// lookClips is what has been looked up for one clipKey.
type lookClips struct {
	clipKey
	byState []stateClip
	winners []winningClip // by the Number of a configuration
}

// winningClip has the clip that plays in a configuration, which may be nil.
type winningClip struct {
	clip  *stateClip
	known bool
}

// clipCache spares a step the lookup of clips by name.
type clipCache struct {
	byKey  map[clipKey]*lookClips
	recent [8]*lookClips // the latest to be looked up in byKey, which are searched before that

	start chart.Active // the states that a machine starts in
	idle  *anim.Cue    // of a sprite that plays no state's clip
}

func (g *group) idleCue() *anim.Cue {
	if g.clips.idle == nil {
		g.clips.idle = &anim.Cue{Chart: g.Name}
	}
	return g.clips.idle
}

func (g *group) clipsFor(p *anim.Player, kind component.ComponentTypeId) *lookClips {
	for _, clips := range &g.clips.recent {
		if clips != nil && clips.kind == kind && p.HasLook(&clips.look) {
			return clips
		}
	}
	return g.findClips(clipKey{kind, p.Look()})
}

func (g *group) findClips(key clipKey) *lookClips {
	c := &g.clips
	clips := c.byKey[key]
	if clips == nil {
		if c.byKey == nil || len(c.byKey) == maxLooks {
			c.byKey = map[clipKey]*lookClips{}
		}
		clips = &lookClips{clipKey: key, byState: make([]stateClip, len(g.ByIndex))}
		c.byKey[key] = clips
	}
	if !slices.Contains(c.recent[:], clips) {
		copy(c.recent[1:], c.recent[:])
		c.recent[0] = clips
	}
	return clips
}

// clipOf returns a state's clip on a sprite, which may be one that is not found.
func (g *group) clipOf(state *chart.State, s sprite) *stateClip {
	clip := &g.clipsFor(s.Player, s.kind.Id()).byState[state.Index]
	if clip.state == nil {
		*clip = g.lookUpClip(state, s)
	}
	return clip
}

// winner returns the clip that is to play on a sprite, or nil.
func (g *group) winner(active chart.Active, s sprite) *stateClip {
	clips := g.clipsFor(s.Player, s.kind.Id()).byState
	state := active.ClipWinner(func(state *chart.State) bool {
		if clips[state.Index].state == nil {
			clips[state.Index] = g.lookUpClip(state, s)
		}
		return clips[state.Index].found
	})
	if state == nil {
		return nil
	}
	return &clips[state.Index]
}

// winnerIn is winner for a machine that is in config, or on its way there. config may be nil.
func (g *group) winnerIn(config *plan.Config, m *machine.Machine, p *anim.Player, only *onlyKind) *stateClip {
	if config != nil && !config.Loose {
		clips := g.clipsFor(p, only.id)
		if config.Number >= len(clips.winners) || !clips.winners[config.Number].known {
			g.noteWinner(clips, config, sprite{Player: p, kind: only.kind})
		}
		// What wins among all the states also wins among those that a step has entered so far, if it is one of them.
		if clip := clips.winners[config.Number].clip; clip == nil || m.SlotOf(clip.state).State == clip.state.Index {
			return clip
		}
	}
	return g.winner(m.Active(), sprite{Player: p, kind: only.kind})
}

func (g *group) noteWinner(clips *lookClips, config *plan.Config, s sprite) {
	for len(clips.winners) <= config.Number {
		clips.winners = append(clips.winners, winningClip{})
	}
	clips.winners[config.Number] = winningClip{g.winner(config.Active(), s), true}
}

// declaredClip returns the last clip that a state declares for a sprite component, or nil.
func (g *group) declaredClip(state *chart.State, kind donburi.IComponentType) *chart.Clip {
	for i, declared := range slices.Backward(state.Clips) {
		if on := declared.Options.Sprite; on == kind || on == nil && chart.Component(kind) == g.Sprite {
			return &state.Clips[i]
		}
	}
	return nil
}

// lookUpClip finds the clip that a state names for a sprite, or that has the state's name. On a
// sheet with no clips, a state whose end is awaited has all the frames.
func (g *group) lookUpClip(state *chart.State, s sprite) stateClip {
	clip := stateClip{state: state, name: state.Name()}
	declared := g.declaredClip(state, s.kind)
	switch {
	case declared != nil:
		clip.name, clip.choose, clip.options = cmp.Or(declared.Name, clip.name), declared.Choose, declared.Options
	case state.Clips != nil || chart.Component(s.kind) != g.Sprite:
		return clip
	}
	clip.cue = &anim.Cue{Chart: g.Name, Cued: true, State: state.ID(), Resumes: clip.options.Resume, Clip: clip.name}
	own := s.OwnSheet()
	switch loan := clip.options.Loan; {
	case loan != nil:
		clip.found, clip.cue.Sheet = true, loan.Sheet
		clip.options.Loan = &anim.Loan{Sheet: loan.Sheet, State: clip.cue.Place()}
	case own == nil:
	case clip.choose != nil:
		clip.found = true
	default:
		clip.whole = !own.HasClips() && state.TakesPlayed
		clip.id, clip.found = clip.find(s.Player, clip.name)
		if declared != nil && (!clip.found || clip.whole && declared.Name != "") {
			g.warnOfMissing(s.Player, &clip, clip.name)
		}
	}
	return clip
}

func (g *group) warnOfMissing(p *anim.Player, clip *stateClip, name string) {
	sheet, state, variant := p.OwnSheet(), clip.state, p.Variant()
	if clip.options.Loan != nil {
		sheet = clip.options.Loan.Sheet.Latest()
	}
	g.Warn("missing clip", name, func() string {
		return " for state " + state.String() + ": " + sheet.UnknownClip(name, variant).Error()
	})
}

// startStates returns the states that a new machine starts in.
func (g *group) startStates() chart.Active {
	if g.clips.start.Tables == nil {
		g.clips.start = chart.NewActive(g.Tables)
		g.clips.start.Complete()
	}
	return g.clips.start
}
