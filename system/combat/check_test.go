package combat_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/system/combat"
)

func TestSlipInAChartIsLoggedOnceWithItsStateAndCause(t *testing.T) {
	for want, slip := range map[string]func(boxer){
		`state Jab: the meta key "hitStop" is not "hitstop": letter case counts`:    func(s boxer) { s.jab.Meta("hitStop", 3) },
		`the root: the meta key "Rehit" is not "rehit"`:                             func(s boxer) { s.Root().Meta("Rehit", 3) },
		`state Jab: the meta key "hitstop" needs an int of ticks, not the string 7`: func(s boxer) { s.jab.Meta("hitstop", "7") },
		`"hitstop" needs an int of ticks, not the float64 0.1`:                      func(s boxer) { s.jab.Meta("hitstop", 0.1) },
		`"rehit" needs an int of ticks, not the time.Duration 1s`:                   func(s boxer) { s.jab.Meta("rehit", time.Second) },
		`"event" needs a string, not the bool true`:                                 func(s boxer) { s.jab.Meta("event", true) },
		`"misses" needs a string or a list of strings`:                              func(s boxer) { s.jab.Meta("misses", []any{"prone", 1}) },
		`state Jab: the move's event "HIT" is not "hit"`:                            func(s boxer) { s.jab.Meta("event", "HIT") },
		`state Idle: the event "Hit" is not "hit"`:                                  func(s boxer) { s.idle.To(s.hurt).On("Hit") },
		`state Jab: the event "Landed" is not "landed"`:                             func(s boxer) { s.jab.To(s.idle).On("Landed") },
		`state Hurt: the tag "Invulnerable" is not "invulnerable"`:                  func(s boxer) { s.hurt.Tag("Invulnerable") },
	} {
		text, r, chart := logged(t), newRing(t), boxerChart(slip)
		r.boxer("a", 0, chart).Send("jab")
		r.boxer("b", 20, chart)
		r.run(20)
		assert.Contains(t, text.String(), want)
		assert.Equal(t, 1, strings.Count(text.String(), `stance: combat: chart "boxer": `), want)
	}
}

func TestSoundChartLogsNothingUntilAReloadBringsASlip(t *testing.T) {
	text, r := logged(t), newRing(t)
	chart := boxerChart(func(s boxer) {
		s.Root().Meta(combat.MetaEvent, "low").Meta(combat.MetaMisses, []any{"prone"}).Meta("Damage", "high")
		s.jab.Meta(combat.MetaEvent, nil).Meta(combat.MetaHitstop, 7.0).Meta(combat.MetaMisses, []string{"prone"})
	})
	r.boxer("a", 0, chart)
	r.run(2)
	assert.Empty(t, text.String())

	require.NoError(t, r.Reload(chart, boxerChart(func(s boxer) { s.jab.Meta("Misses", "prone") })))
	r.run(2)
	assert.Contains(t, text.String(), `"Misses" is not "misses"`)
}
