package anim

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// ownWays are the settings that a player keeps from one clip to the next.
var ownWays = map[string]func(*Player){
	"a speed":    func(p *Player) { p.SetSpeed(-2) },
	"a hold":     func(p *Player) { p.SetSpeed(0) },
	"a blend":    func(p *Player) { p.SetBlend(3) },
	"a bookmark": func(p *Player) { p.Bookmark("state") },
	"a wait":     func(p *Player) { p.Wait(true) },
	"a rate":     func(p *Player) { p.Step(11) },
}

func TestAnOpeningLeavesAPlayerAsTheStartOfItsClipWould(t *testing.T) {
	opened := 0
	rapid.Check(t, func(t *rapid.T) {
		p := anyPlayer(t)
		p.EndFrame()
		clip, _ := p.Find(rapid.SampledFrom(p.sheet.ClipNames()).Draw(t, "next"))
		options := Options{
			Speed: rapid.SampledFrom([]float64{0, -1, 2}).Draw(t, "speed"), FromEnd: rapid.Bool().Draw(t, "fromEnd"),
			Mode: Mode(rapid.IntRange(0, 2).Draw(t, "mode")), Travel: rapid.Bool().Draw(t, "travel"),
			Blend: rapid.IntRange(0, 1).Draw(t, "blend"), HasBlend: rapid.Bool().Draw(t, "hasBlend"),
		}
		first := NewPlayer(p.sheet)
		first.StartClip(clip, &options)
		started := p
		started.StartClip(clip, &options)
		if options.Forgets() && p.Open(first.Opening()) {
			opened++
			require.True(t, started == p, "%+v\n%+v", started, p)
		}
	})
	assert.Positive(t, opened)
}

func TestAPlayerWithWaysOfItsOwnTakesNoOpening(t *testing.T) {
	sheet := runner(t)
	first := NewPlayer(sheet)
	clip, _ := first.Find("idle")
	first.StartClip(clip, &Options{})
	for name, set := range ownWays {
		p := first
		set(&p)
		before := p
		assert.False(t, p.Open(first.Opening()), name)
		assert.True(t, before == p, name)
	}
}
