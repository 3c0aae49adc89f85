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

func (s *speaker) say(source *donburi.Entry, name string) {
	s.Emit(source, name, func() func() {
		s.heard = append(s.heard, "+"+name)
		return func() { s.heard = append(s.heard, "-"+name) }
	})
}

func TestAResimulationPlaysOnlyNewEffectsAndCancelsMispredictedOnes(t *testing.T) {
	p, w := tracked(number)
	s := speaker{World: w}
	s.say(nil, "music")
	past := snapshotOf(w)
	s.say(numbered(p, 1), "whoosh")
	s.say(nil, "step")
	s.say(nil, "step")
	s.say(nil, "hit")
	require.NoError(t, w.Resimulate(past, func() error {
		assert.True(t, w.Resimulating())
		assert.ErrorContains(t, w.Resimulate(past, nil), "inside another")
		spawn(p, label)
		s.say(nil, "step")
		s.say(numbered(p, 1), "whoosh") // its source has a new id
		s.say(nil, "block")
		return nil
	}))
	assert.False(t, w.Resimulating())
	assert.Equal(t, []string{"+music", "+whoosh", "+step", "+step", "+hit", "+block", "-step", "-hit"}, s.heard)
}

func TestAfterARewindEffectsPlayAgain(t *testing.T) {
	_, w := tracked()
	s, past := speaker{World: w}, snapshotOf(w)
	s.say(nil, "jump")
	require.NoError(t, w.Restore(past))
	s.say(nil, "jump")
	assert.Equal(t, []string{"+jump", "+jump"}, s.heard)
}

func TestMoreEffectsThanAreRememberedStillPlayOnce(t *testing.T) {
	_, w := tracked()
	s, past := speaker{World: w}, snapshotOf(w)
	storm := func() error {
		for range 9000 {
			s.say(nil, "drop")
		}
		return nil
	}
	require.NoError(t, storm())
	require.NoError(t, w.Resimulate(past, storm))
	assert.Len(t, s.heard, 9000)
}
