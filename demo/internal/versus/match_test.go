package versus

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
	"github.com/stance/stance/stancetest"
	"github.com/stance/stance/system/input"
)

// bout is a match in its first round, which records the states that each chart's machines arrive in.
type bout struct {
	*testing.T
	*Match
	ember, frost *component.Machine
	arrivals     map[string][]string
}

func newBout(t *testing.T, gap float64) *bout {
	m := New()
	b := &bout{T: t, Match: m, ember: m.Fighters[0], frost: m.Fighters[1], arrivals: map[string][]string{}}
	b.play("5*71", "")
	require.True(t, m.Referee.In("fight"))
	Position(b.frost).X = Position(b.ember).X + gap
	m.World.Plugin().Subscribe(func(_ *donburi.Entry, n component.Notice) {
		if name := n.Machine.Chart().Name(); n.Entered && n.State == n.To {
			b.arrivals[name] = append(b.arrivals[name], n.To.Name())
		}
	})
	return b
}

var keys = map[rune]input.Frame{
	'1': input.Down | input.Left, '2': input.Down, '3': input.Down | input.Right, '4': input.Left,
	'6': input.Right, '8': input.Up, '9': input.Up | input.Right, 'P': input.Button(0), 'K': input.Button(1),
}

// frames reads a script such as "2 3*4 6P": a word for each frame, with all that is held in it.
func frames(script string) (all []input.Frame) {
	for word := range strings.FieldsSeq(script) {
		held, times, _ := strings.Cut(word, "*")
		var f input.Frame
		for _, key := range held {
			f |= keys[key]
		}
		n, _ := strconv.Atoi(times)
		all = append(all, slices.Repeat([]input.Frame{f}, max(n, 1))...)
	}
	return all
}

// play runs a script for each player. In both 6 is towards the other, and the shorter goes on with its last frame.
func (b *bout) play(ember, frost string) {
	first, second := frames("5 "+ember), frames("5 "+frost)
	for i := 1; i < max(len(first), len(second)); i++ {
		require.NoError(b, b.Step([]input.Frame{first[min(i, len(first)-1)], second[min(i, len(second)-1)].Mirrored()}))
	}
}

func (b *bout) damage() [2]int {
	return [2]int{FullHealth - b.ember.Int("hp"), FullHealth - b.frost.Int("hp")}
}

func TestEachCommandStartsOneMove(t *testing.T) {
	for script, want := range map[string][]string{
		"P":         {"Jab"},
		"2K":        {"Sweep"},
		"PK":        {"Grab"},
		"P*2 PK":    {"Jab", "Grab"},
		"2 3 6P":    {"Cast"},
		"1*45 8K":   {"RisingKick"},
		"1*45 8 8K": {"Squat", "RisingKick"},
		"6 5 6":     {"Dash"},
	} {
		b := newBout(t, 150)
		b.play(script+" 5*90", "")
		got := slices.DeleteFunc(b.arrivals["ember"], func(state string) bool {
			return slices.Contains([]string{"Idle", "Walk", "Crouch"}, state)
		})
		assert.Equal(t, want, got, script)
	}
}

func TestAJabIsActiveInItsFifthFrameAndATradeIsFair(t *testing.T) {
	b := newBout(t, 30)
	b.play("P 5*3", "P 5")
	assert.Equal(t, [2]int{0, 0}, b.damage())
	b.play("5", "5")
	assert.Equal(t, [2]int{4, 4}, b.damage())
	assert.True(t, b.ember.In("Hurt") && b.frost.In("Hurt"))
}

func TestCancelsMadeInHitstopGiveAComboOfThree(t *testing.T) {
	b := newBout(t, 26)
	b.play("P 5*6 K 5*15 2 3 6P 5*30", "")
	assert.Equal(t, []string{"Hurt", "Hurt", "Hurt"}, b.arrivals["frost"])
	assert.Equal(t, 3, b.frost.Int("combo"))
	assert.Equal(t, [2]int{0, 4 + 8 + 8}, b.damage())
	b.play("5*60", "")
	assert.Zero(t, b.frost.Int("combo"))
}

func TestAWhiffCannotBeCancelled(t *testing.T) {
	b := newBout(t, 150)
	b.play("K 5*9 2 3 6P 5*60", "")
	assert.Equal(t, []string{"Kick", "Idle"}, b.arrivals["ember"])
}

func TestEachGuardStopsItsOwnBlowsAndNoneAThrow(t *testing.T) {
	for _, c := range []struct {
		attack, guard string
		damage        int
	}{
		{"P", "4", 0}, {"P", "1", 0}, {"2K", "4", 9}, {"2K", "1", 0}, {"PK", "1", 15}, {"2 3 6P", "4", 2},
		{"8 5*30 K", "1", 8}, {"8 5*30 K", "4", 0},
	} {
		b := newBout(t, 0)
		Position(b.ember).X, Position(b.frost).X = Width-wall-bodyWidth, Width-wall
		b.play(c.attack+" 5*60", c.guard)
		assert.Equal(t, [2]int{0, c.damage}, b.damage(), "%s against %s", c.attack, c.guard)
		assert.Equal(t, c.damage <= 2, slices.ContainsFunc(b.arrivals["frost"], func(s string) bool { return strings.HasSuffix(s, "Guard") }))
	}
}

func TestASecondFireballFallsBackToAJabAndTwoThatMeetBothBurst(t *testing.T) {
	b := newBout(t, 188)
	b.play("2 3 6P 5*40 2 3 6P 5*5", "")
	assert.True(t, b.ember.In("jab"))

	b = newBout(t, 150)
	b.play("2 3 6P 5*120", "2 3 6P 5")
	assert.Equal(t, [2]int{0, 0}, b.damage())
	assert.Equal(t, []string{"Fly", "Fly", "Burst", "Burst", "Gone", "Gone"}, b.arrivals["shot"])
}

func TestFrostsRushHitsThreeTimes(t *testing.T) {
	b := newBout(t, 40)
	b.play("", "1*45 6P 5*90")
	assert.Equal(t, []string{"Hurt", "Hurt", "Hurt", "Idle"}, b.arrivals["ember"])
}

func TestTwoRoundsWinAMatchAndAPunchBeginsTheNext(t *testing.T) {
	b := newBout(t, 30)
	set(b.frost, "hp", 1)
	b.play("P 5*300", "")
	assert.Equal(t, []int{1, 2, FullHealth}, []int{b.ember.Int("wins"), b.Referee.Int("round"), b.frost.Int("hp")})

	set(b.frost, "hp", 99)
	b.play("5*3900", "")
	assert.Equal(t, []string{"Knockout", "Result", "Ready", "Fight", "Time", "Result", "Over"}, b.arrivals["referee"])
	assert.True(t, b.ember.In("win"))

	b.play("", "P 5")
	assert.Equal(t, []int{0, 1}, []int{b.ember.Int("wins"), b.Referee.Int("round")})
}

func TestComputersUseEveryMoveAndFinishAMatch(t *testing.T) {
	b := newBout(t, 100)
	first, second := b.Computer(0, 1), b.Computer(1, 2)
	stancetest.Run(t, 20_000, func() error { return b.Step([]input.Frame{first(), second()}) })
	assert.Subset(t, b.arrivals["ember"], []string{"Jab", "Kick", "Sweep", "AirKick", "Cast", "Toss", "RisingKick", "LowGuard", "Dash"})
	assert.Subset(t, b.arrivals["frost"], []string{"Rush", "Hurt", "Down"})
	assert.Subset(t, b.arrivals["referee"], []string{"Knockout", "Over"})
}

func TestMashingStaysInSyncAndOnTheStage(t *testing.T) {
	m, random := New(), rand.New(rand.NewPCG(1, 2))
	script := make([][]input.Frame, 2000)
	for i := range script {
		script[i] = []input.Frame{input.Frame(random.IntN(64)), input.Frame(random.IntN(64))}
		if i > 0 && random.IntN(4) > 0 {
			script[i] = script[i-1]
		}
	}
	stancetest.SyncTest(t, m.World, len(script), func(frame int) error {
		err := m.Step(script[frame])
		for _, f := range m.Fighters {
			at := Position(f)
			require.True(t, at.X >= wall && at.X <= Width-wall && at.Y <= Floor, "%v in frame %d", at, frame)
		}
		return err
	})
	assert.Less(t, m.Fighters[0].Int("hp")+m.Fighters[1].Int("hp"), 2*FullHealth)
}

func TestTheChartsHaveNoWarnings(t *testing.T) {
	m := New()
	m.Computer(1, 0)
	for _, file := range m.Files {
		assert.Empty(t, file.Chart().Warnings())
	}
}

// What does not fit in here is missing from the library.
func TestTheLogicIsUnder350Lines(t *testing.T) {
	files, err := filepath.Glob("*.go")
	require.NoError(t, err)
	lines := 0
	for _, file := range files {
		text, err := os.ReadFile(file)
		require.NoError(t, err)
		if !strings.HasSuffix(file, "_test.go") {
			lines += strings.Count(string(text), "\n")
		}
	}
	assert.Less(t, lines, 350)
}
