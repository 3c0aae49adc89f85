package input_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/stance/stance/internal/seeded"
	"github.com/stance/stance/system/input"
)

func TestMain(m *testing.M) { seeded.Run(m, 100) }

// The oracle follows docs/input.md with no thought for speed. It keeps every tick, works on
// digits and letters, and tries every tick for every step.
type oracle struct {
	windows input.Windows
	ticks   []tick // from 1
	spent   int
}

// tick is a digit and the buttons that are down.
type tick struct{ stick, buttons string }

// token is a step as written: "6", "P+K", "]P[" or "[4]".
type token string

func (t token) inner() string     { return strings.Trim(string(t), "[]") }
func (t token) isDirection() bool { return t[0] >= '1' && t[0] <= '9' }
func (t token) isCharge() bool    { return t[0] == '[' }
func (t token) isButtons() bool   { return !t.isDirection() && !t.isCharge() }
func (t token) isOfStick() bool   { return token(t.inner()).isDirection() }

var withDiagonals = map[string]string{"2": "123", "4": "147", "6": "369", "8": "789"}

// holds counts diagonals.
func (t tick) holds(what string) bool {
	for part := range strings.SplitSeq(what, "+") {
		if t.stick != part && !strings.Contains(withDiagonals[part], t.stick) && !strings.Contains(t.buttons, part) {
			return false
		}
	}
	return true
}

func (o *oracle) chargeAt(t int, what string, after int) (ticks int) {
	for ; t > after && o.ticks[t].holds(what); t-- {
		ticks++
	}
	return ticks
}

// ends reports whether the last of some steps is at tick t, with the others before it. all is the whole command.
func (o *oracle) ends(all []token, k, t int) bool {
	step, now, before := all[k], o.ticks[t], o.ticks[t-1]
	afterCharge := k > 0 && all[k-1].isCharge() && all[k-1].isOfStick()
	latest, ok := t-1, false
	switch {
	case step.isCharge() && len(all) == 1:
		return o.chargeAt(t, step.inner(), 0) == o.windows.Charge
	case step.isCharge():
		return o.chargeAt(t, step.inner(), o.spent) >= o.windows.Charge
	case step.isButtons():
		latest, ok = o.chordBegan(step, t)
		latest--
		if isHeldDirection(all, k-1) {
			k--
			ok = ok && (now.stick == string(all[k]) || strings.Contains("28", string(all[k])) && now.holds(string(all[k])))
		}
		if k > 0 && all[k-1].isOfStick() {
			latest = t
		}
	case step != "5" && (afterCharge || len(all) == 1):
		ok = now.holds(string(step)) && !before.holds(string(step))
	case k > 0 && all[k-1] == step:
		ok = now.stick == string(step) && !before.holds(string(step))
	case k == 0 && len(all) > 1 && all[1] != step:
		ok = now.stick == string(step)
	default:
		ok = now.stick == string(step) && before.stick != string(step)
	}
	if !ok || k == 0 {
		return ok
	}
	for earlier := max(t-o.windows.Step, o.spent+1); earlier <= latest; earlier++ {
		if o.ends(all, k-1, earlier) {
			return true
		}
	}
	return false
}

// isHeldDirection reports whether a step before buttons is a direction that stands alone.
func isHeldDirection(all []token, k int) bool {
	return k >= 0 && all[k].isDirection() && (k == 0 || !all[k-1].isOfStick())
}

func (o *oracle) chordBegan(step token, t int) (began int, ok bool) {
	began, goesDown := t, step[0] != ']'
	for button := range strings.SplitSeq(step.inner(), "+") {
		at := t
		for at > 0 && (o.ticks[at].holds(button) != goesDown || o.ticks[at-1].holds(button) == goesDown) {
			at--
		}
		if at <= o.spent || t-at > o.windows.Chord {
			return 0, false
		}
		began, ok = min(began, at), ok || at == t
	}
	return began, ok
}

func drawCommand(t *rapid.T) (steps []token) {
	if rapid.IntRange(0, 3).Draw(t, "charged") == 0 {
		steps = append(steps, rapid.SampledFrom([]token{"[4]", "[2]", "[3]", "[P]", "[P+K]"}).Draw(t, "charge"))
	}
	for range rapid.IntRange(1-len(steps), 4).Draw(t, "steps") {
		next := rapid.SampledFrom([]token{"2", "3", "4", "5", "6", "6", "P", "K", "P+K", "]P[", "]P+K["}).Draw(t, "step")
		if next != "5" || len(steps) == 0 || steps[len(steps)-1] != "5" {
			steps = append(steps, next)
		}
	}
	return steps
}

func TestTheMatcherAgreesWithANaiveOracle(t *testing.T) {
	long := 0 // matches of commands with three steps or more
	rapid.Check(t, func(t *rapid.T) {
		for range 5 {
			long += compareWithOracle(t)
		}
	})
	require.Greater(t, long, 100, "the drawn input must complete long commands too")
}

func compareWithOracle(t *rapid.T) (long int) {
	steps := drawCommand(t)
	o := oracle{ticks: []tick{{"5", ""}}, windows: input.Windows{
		Step: rapid.IntRange(1, 14).Draw(t, "Step"), Chord: rapid.IntRange(1, 4).Draw(t, "Chord"), Charge: rapid.IntRange(1, 6).Draw(t, "Charge"),
	}}
	text := fmt.Sprint(steps)
	moves, err := movesOf(text[1 : len(text)-1]).WithWindows(o.windows)
	require.NoError(t, err)
	r := newRig(t, moves)
	left := rapid.Bool().Draw(t, "left")
	r.controller().FacingLeft = left

	for range 160 { // more changes than the history keeps
		now := tick{
			rapid.SampledFrom([]string{"2", "3", "6", "5", "4", "1", "9"}).Draw(t, "stick"),
			rapid.SampledFrom([]string{"", "P", "PK", "K"}).Draw(t, "buttons"),
		}
		held := frames(now.stick + now.buttons)[0]
		if left {
			held = held.Mirrored()
		}
		for range rapid.IntRange(1, 3).Draw(t, "ticks") {
			o.ticks = append(o.ticks, now)
			r.hold(held)
			matches := r.controller().AppendMatches(nil)
			want := o.ends(steps, len(steps)-1, len(o.ticks)-1)
			if got := len(matches) > 0 && matches[0].Age == 0; got != want {
				t.Fatalf("%v after %v: matched %v", steps, o.ticks, got)
			}
			if want {
				o.spent = len(o.ticks) - 1
			}
			if want && len(steps) > 2 {
				long++
			}
		}
	}
	return long
}
