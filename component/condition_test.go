package component_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/component"
)

// gate returns a chart whose "try" event is taken if the condition holds.
func gate(condition string) *component.Builder {
	chart, a, _, _ := abc()
	chart.Prop("hp", 40).Prop("speed", 1.5).Prop("mode", "$!calm").Prop("armed", true).Prop("count", 0)
	chart.Condition("hungry", always).Condition("on_floor", always).Condition("two words", always)
	a.Condition("hungry", never).State("Inner").Stay().On("try").If(condition)
	return chart
}

func TestExpressionsAreEvaluatedWithNoAllocation(t *testing.T) {
	for condition, want := range map[string]bool{
		"on_floor": true, "!on_floor": false, "on_floor()": true, "two words": true,
		"hungry": false, "$hungry": true, "!$hungry": false, "$!hungry": false, "armed && $!hungry": false,
		`hp < 50 && !active("B")`: true, `active("A/Inner") and not armed`: false, "armed || hp > 99": true,
		`mode == "$!calm"`: true, `mode != 'x'`: true, "speed * 2 == 3": true, "hp / 80 == 0.5": true,
		"hp % 7 == 5": true, "hp % count == 0": true, "-hp + 1 <= -39": true, "0 < hp < 41": true,
		"(armed ? speed : 2) >= 1.5": true, "armed == false": false, "hp - speed > 38": true,
	} {
		m, _ := started(t, gate(condition))
		assert.Equal(t, want, m.Send("try").Succeeded(), condition)
		assert.Zero(t, testing.AllocsPerRun(10, func() { m.Send("try") }), condition)
	}
}

func TestBadExpressionFailsBuildWithItsPosition(t *testing.T) {
	nested := "hp"
	for range 40 {
		nested = "(0 < " + nested + " < 9 ? 1 : 2)"
	}
	for condition, want := range map[string]string{
		"armed && on_flor":         `edge A/Inner: unknown condition "on_flor" (did you mean "on_floor"?), at column 10`,
		"sleepy":                   `unknown condition "sleepy"; declare it with Condition or Prop`,
		`hp < "x"`:                 "< does not apply to an int and a string; hp is a number, so compare it with one, without quotes, at column 4",
		"hp":                       "must be a bool, not an int",
		"!hp":                      "! does not apply to an int",
		"hp <":                     "column",
		`active("Iner")`:           `unknown state "Iner" (did you mean "Inner"?), at column 8`,
		"active(mode)":             "one state in quotes",
		"all(1..9, # > 0)":         "all cannot be called",
		"len(mode) > 0":            "len cannot be called",
		"mode.Foo()":               "only conditions, active and age",
		"on_floor(1)":              "cannot be called like that",
		`mode + "x" == "y"`:        "+ does not apply",
		"let x = 1; x > 0":         "only names",
		"armed ? 1 : true":         "one branch is an int",
		nested + " > 0":            "too involved",
		strings.Repeat("!", 5<<10): "the limit is 4 KiB",
	} {
		_, err := gate(condition).Build()
		assert.ErrorContains(t, err, want)
	}
}

func TestPropsAreTypedAndPerMachine(t *testing.T) {
	log := captureLog(t)
	m, _ := started(t, gate("armed"))
	other := m.Chart().NewMachine()
	require.NoError(t, m.Set("hp", 1000))
	require.NoError(t, m.Set("mode", "angry"))
	assert.Equal(t, []any{1000, 1.5, "angry", true}, []any{m.Int("hp"), m.Float("speed"), m.Text("mode"), m.Bool("armed")})
	assert.Equal(t, 40, other.Int("hp"))
	assert.ErrorContains(t, m.Set("hpp", 1), `unknown prop "hpp" (did you mean "hp"?)`)
	assert.ErrorContains(t, m.Set("hp", 1.0), "of type int, not float64")
	assert.ErrorContains(t, m.Set("hp", nil), "of type int")
	assert.Zero(t, m.Int("speed"))
	assert.Contains(t, log.String(), "hpp")
	assert.Contains(t, log.String(), "of type float64, not int")
	assert.Zero(t, testing.AllocsPerRun(10, func() { _ = m.Set("hp", m.Int("hp")+1) }))
}
