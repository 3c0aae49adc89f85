package rollback_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"

	"github.com/stance/stance/ecs/rollback"
)

type speaker struct {
	*rollback.World
	heard []string
}

func (s *speaker) say(source donburi.Entity, name string) {
	s.Emit(source, name, func() func() {
		s.heard = append(s.heard, "+"+name)
		return func() { s.heard = append(s.heard, "-"+name) }
	})
}

func TestAResimulationPlaysOnlyNewEffectsAndCancelsMispredictedOnes(t *testing.T) {
	p, w := tracked(number)
	s := speaker{World: w}
	s.say(donburi.Null, "music")
	past := snapshotOf(w)
	s.say(numbered(p, 1).Entity(), "whoosh")
	s.say(donburi.Null, "step")
	s.say(donburi.Null, "step")
	s.say(donburi.Null, "hit")
	require.NoError(t, w.Resimulate(past, func() error {
		assert.True(t, w.Resimulating())
		assert.ErrorContains(t, w.Resimulate(past, nil), "inside another")
		spawn(p, label)
		s.say(donburi.Null, "step")
		s.say(numbered(p, 1).Entity(), "whoosh") // its source has a new id
		s.say(donburi.Null, "block")
		return nil
	}))
	assert.False(t, w.Resimulating())
	assert.Equal(t, []string{"+music", "+whoosh", "+step", "+step", "+hit", "+block", "-step", "-hit"}, s.heard)
}

func TestEffectsAreToldApartByTheirSourceWhichMayBeGone(t *testing.T) {
	p, w := tracked(number)
	s, past := speaker{World: w}, snapshotOf(w)
	frame := func(speaks int) func() error {
		return func() error {
			gone := p.World().Create(number)
			p.World().Remove(gone)
			pair := []donburi.Entity{p.World().Create(number), p.World().Create(number)} // one takes its id
			s.say(gone, "death")
			s.say(pair[speaks], "shout")
			return nil
		}
	}
	require.NoError(t, frame(0)())
	require.NoError(t, w.Resimulate(past, frame(0)))
	assert.Equal(t, []string{"+death", "+shout"}, s.heard)
	require.NoError(t, w.Resimulate(past, frame(1)))
	assert.Equal(t, []string{"+death", "+shout", "+shout", "-shout"}, s.heard)
}

func TestAfterARewindEffectsPlayAgain(t *testing.T) {
	_, w := tracked()
	s, past := speaker{World: w}, snapshotOf(w)
	s.say(donburi.Null, "jump")
	require.NoError(t, w.Restore(past))
	s.say(donburi.Null, "jump")
	assert.Equal(t, []string{"+jump", "+jump"}, s.heard)
}

func TestMoreEffectsThanAreRememberedStillPlayOnce(t *testing.T) {
	_, w := tracked()
	s, past := speaker{World: w}, snapshotOf(w)
	storm := func() error {
		for range 9000 {
			s.say(donburi.Null, "drop")
		}
		return nil
	}
	require.NoError(t, storm())
	require.NoError(t, w.Resimulate(past, storm))
	assert.Len(t, s.heard, 9000)
}
