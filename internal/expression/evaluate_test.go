package expression

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// subject has the props n, x, on and mood, and the conditions yes and no. Of its states 1, the source, is 3 ticks old, and 2, Air, is 7.
type subject struct {
	n     int64
	x     float64
	calls []int
}

func (s *subject) Call(function int) bool {
	s.calls = append(s.calls, function)
	return function == 1
}

func (*subject) Active(state int) bool { return state == 2 }
func (*subject) Age(state int) int64   { return []int64{0, 3, 7}[state] }
func (*subject) Text(int) string       { return "calm" }

func (s *subject) inputs() Inputs {
	return Inputs{[]uint64{uint64(s.n), math.Float64bits(s.x), 1, 0}, s}
}

var subjectEnv = Env{
	Source: 1,
	State:  func(name string) (int, error) { return slices.Index([]string{"Ground", "Source", "Air"}, name), nil },
	Name: func(name string) (*Node, error) {
		if i := slices.Index([]string{"n", "x", "on", "mood"}, name); i >= 0 {
			return Prop(name, i, []Type{Int, Float, Bool, String}[i]), nil
		}
		if i := slices.Index([]string{"no", "yes"}, name); i >= 0 {
			return Call(name, i), nil
		}
		return nil, fmt.Errorf("unknown condition %q", name)
	},
}

// holds evaluates a condition as the engine does, and checks that its tree gives the same answer by the same calls.
func (s *subject) holds(t *testing.T, text string) bool {
	n, err := ParseCondition(text, subjectEnv)
	require.NoError(t, err)
	s.calls = nil
	byTree, treeCalls := n.Holds(s.inputs()), s.calls
	s.calls = nil
	holds := NewCondition(n).Holds(s.inputs().Words, s)
	assert.Equal(t, byTree, holds, "%s, with n = %d and x = %v", text, s.n, s.x)
	assert.Equal(t, treeCalls, s.calls, text)
	return holds
}

func TestOperatorsMeanWhatTheManualSays(t *testing.T) {
	s := &subject{n: 7, x: 0.5}
	for _, text := range []string{
		"on && !no", "no or not no", "on == yes", "n / 2 == 3.5", "n % 4 == 3", "n % 0 == 0", "-n + 2 * 3 - 1 == -2", "n * x == 3.5",
		"1 < n < 9", "(on ? n : 0) == 7", "(no ? 1 : x) == 0.5", `mood == "calm" && mood < "wild"`, "n * 4294967296 == 30064771072",
		`active("Air") && !active("Ground")`, `age() == 3 && age("Air") == 7`,
	} {
		assert.True(t, s.holds(t, text), text)
		assert.False(t, s.holds(t, "!("+text+")"), text)
	}
}

func TestARangeTestAgreesWithTheTreeAtEachBoundary(t *testing.T) {
	for _, op := range []string{"==", "!=", "<", "<=", ">", ">="} {
		for _, n := range []int64{math.MinInt64, -2, -1, 0, 1, 2, math.MaxInt64 - 1, math.MaxInt64} {
			for _, bound := range []string{"-1", "0", "1", "1.5", "9223372036854775807"} {
				(&subject{n: n}).holds(t, "n "+op+" "+bound)
			}
		}
		for _, x := range []float64{math.Inf(-1), -1.5, math.Copysign(0, -1), 0, math.Nextafter(1, 0), 1, math.Nextafter(1, 2), math.Inf(1), math.NaN()} {
			for _, bound := range []string{"-1.5", "0", "1", "1.7976931348623157e308"} {
				(&subject{x: x}).holds(t, "x "+op+" "+bound)
			}
		}
	}
}

func TestOnlyTheConditionsThatDecideAreCalled(t *testing.T) {
	s := new(subject)
	for text, want := range map[string][]int{"no && yes": {0}, "yes || no": {1}, "no || yes": {0, 1}, "!on && yes": nil, "on ? yes : no": {1}} {
		s.holds(t, text)
		assert.Equal(t, want, s.calls, text)
	}
}

func TestADelayIsRoundedAndKeptInRange(t *testing.T) {
	s := &subject{n: 7, x: math.NaN()}
	for text, want := range map[string]int{"n / 2": 4, "-n": 0, "x": 0, "n / 0": math.MaxInt32, "n * 4294967296": math.MaxInt32, "age() * 2": 6} {
		n, err := ParseTicks(text, subjectEnv)
		require.NoError(t, err)
		assert.Equal(t, want, n.Ticks(s.inputs()), text)
	}
}

func TestUsesListsAllThatAnExpressionReads(t *testing.T) {
	n, err := ParseCondition(`n > age() ? yes : active("Air") && x > 1`, subjectEnv)
	require.NoError(t, err)
	assert.Equal(t, Uses{Props: []Name{{"n", 0}, {"x", 1}}, Calls: []Name{{"yes", 1}}, States: []int{2}, Ages: []Name{{"age()", 1}}}, n.Uses())
}
