package component_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/component"
)

type clipLink struct {
	from, to string
	when     component.ClipSwitch
}

// linkedSheet has the looping clips run 012, skid 34, turn 5 and idle 67.
func linkedSheet(t testing.TB, links ...clipLink) *component.Sheet {
	t.Helper()
	sheet := stripSheet(t,
		component.Clip{Name: "run", Frames: []int{0, 1, 2}}, component.Clip{Name: "skid", Frames: []int{3, 4}},
		component.Clip{Name: "turn", Frames: []int{5}}, component.Clip{Name: "idle", Frames: []int{6, 7}})
	for _, l := range links {
		require.NoError(t, sheet.AddLink(l.from, l.to, l.when))
	}
	return sheet
}

func TestTravelTakesTheShortestPath(t *testing.T) {
	const now, end = component.SwitchAtOnce, component.SwitchAtEnd
	for name, c := range map[string]struct {
		links []clipLink
		want  string
	}{
		"no links":        {nil, "67|67676"},
		"the wrong way":   {[]clipLink{{"idle", "skid", end}, {"skid", "run", end}}, "67|67676"},
		"cut short":       {[]clipLink{{"run", "skid", now}, {"skid", "idle", end}}, "3467|676"},
		"waiting":         {[]clipLink{{"run", "skid", end}, {"skid", "idle", end}}, "123467|6"},
		"passed over":     {[]clipLink{{"run", "skid", now}, {"skid", "turn", now}, {"turn", "idle", end}}, "567|6767"},
		"the fewer links": {[]clipLink{{"run", "skid", now}, {"skid", "turn", end}, {"turn", "idle", end}, {"run", "turn", now}}, "567|6767"},
		"a cycle":         {[]clipLink{{"run", "skid", now}, {"skid", "run", now}, {"idle", "run", now}, {"skid", "idle", end}}, "3467|676"},
		"a replaced link": {[]clipLink{{"run", "idle", now}, {"run", "idle", end}}, "1267|676"},
	} {
		s := playingSprite(t, linkedSheet(t, c.links...), "run")
		s.Advance(beat)
		require.NoError(t, s.Play("idle", component.Travel()))
		assert.Equal(t, c.want, filmSprite(s, 7), name)
	}
}

func TestTravelDoesNotWaitForAClipThatHasStopped(t *testing.T) {
	for _, stop := range []component.ClipOption{component.Once(), component.Speed(0)} {
		s := playingSprite(t, linkedSheet(t, clipLink{"run", "idle", component.SwitchAtEnd}), "run", stop)
		s.Advance(5 * beat)
		require.NoError(t, s.Play("idle", component.Travel()))
		assert.Equal(t, "67|6", filmSprite(s, 3))
	}
}

func TestOptionsApplyToTheEndOfATravel(t *testing.T) {
	sheet := linkedSheet(t, clipLink{"run", "skid", component.SwitchAtOnce}, clipLink{"skid", "idle", component.SwitchAtEnd})
	s := playingSprite(t, sheet, "run")
	require.NoError(t, s.Play("idle", component.Travel(), component.Speed(-0.5), component.Once()))
	assert.Equal(t, "skid", s.Clip())
	assert.Equal(t, "347766|66", filmSprite(s, 8))
}
