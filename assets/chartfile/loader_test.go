package chartfile

import (
	"io/fs"
	"log/slog"
	"os"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
)

type machine = component.Machine

const file = "a.chart.json"

// edited returns a fixture with pairs of old and new text replaced.
func edited(t testing.TB, fixture string, pairs ...string) string {
	data, err := os.ReadFile("testdata/" + fixture + ".chart.json")
	require.NoError(t, err)
	return strings.NewReplacer(pairs...).Replace(string(data))
}

func loaderOf(text string) *Loader { return NewLoader(fstest.MapFS{file: {Data: []byte(text)}}, file) }

func never(*machine) bool { return false }

func slimeLoader(text string) *Loader {
	return loaderOf(text).Bind(Bindings{"sees_player": never, "leap": func(*machine) {}})
}

// A record collects lines, from handlers or from the log.
type record struct {
	mutex sync.Mutex
	lines []string
}

func (r *record) Write(line []byte) (int, error) {
	r.add(string(line))
	return len(line), nil
}

func (r *record) add(line string) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.lines = append(r.lines, line)
}

func (r *record) take() (lines []string) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	lines, r.lines = r.lines, nil
	return lines
}

func logged(t *testing.T) *record {
	r, before := new(record), slog.Default()
	slog.SetDefault(slog.New(slog.NewTextHandler(r, nil)))
	t.Cleanup(func() { slog.SetDefault(before) })
	return r
}

var (
	hitbox = donburi.NewTag("hitbox")
	torso  = donburi.NewComponentType[component.SpriteData]().SetName("torso")
)

func guardBindings(calls *record, facts map[string]bool) Bindings {
	bindings := Bindings{
		"hitbox": hitbox, "torso": torso,
		"hear":      func(_ *machine, event string, _ any) { calls.add("hear " + event) },
		"flash":     func(_ *machine, t component.Transition) { calls.add("flash " + t.To.ID()) },
		"claim":     func(_ *machine, input any) bool { return input == "mine" },
		"shrug":     func(*machine, any) { calls.add("shrug") },
		"note":      func(_ *donburi.Entry, n component.Notice) { calls.add("note " + n.State.ID()) },
		"bar":       func(*machine, component.Delay) { calls.add("bar") },
		"loud":      func(input any) bool { return input == "bang" },
		"breath":    func(*machine) int { return 3 },
		"knockback": EnterWith(func(_ *machine, way string) { calls.add("knockback " + way) }),
		"outline":   DrawWith(func(_ *machine, screen string) { calls.add("outline " + screen) }),
	}
	for _, name := range []string{"heal", "walk", "think"} {
		bindings[name] = func(*machine) { calls.add(name) }
	}
	for _, name := range []string{"sees_player", "in_reach", "landed"} {
		bindings[name] = func(*machine) bool { return facts[name] }
	}
	return bindings
}

func TestVersionOneFixtureRunsAsItReads(t *testing.T) {
	calls, facts := new(record), map[string]bool{}
	chart, err := loaderOf(edited(t, "v1")).Bind(guardBindings(calls, facts)).Load()
	require.NoError(t, err)
	game := ecs.New()
	entry := game.World().Entry(game.World().Create(chart))
	m := chart.Get(entry)
	after := func(frames int, id string, want ...string) {
		t.Helper()
		for range frames {
			require.NoError(t, game.Update())
		}
		assert.Equal(t, id, m.Current().ID())
		assert.Equal(t, want, calls.take())
	}

	after(1, "patrol", "walk")
	m.Step()
	m.Send("heal")
	assert.True(t, game.Input("mine"))
	game.Input("other")
	after(0, "patrol", "think", "hear heal", "heal", "shrug")

	assert.Equal(t, component.BadPayload, m.Change("hurt", component.Data(1)).Reason)
	m.Send("hit", component.Data("left"))
	after(1, "hurt", "hear hit", "knockback left", "flash hurt", "bar", "note hurt")
	after(11, "patrol", append(strings.Fields(strings.Repeat("bar ", 11)), "flash patrol", "note hurt")...)

	m.Advance("bang")
	after(9, "look")
	after(1, "patrol")

	facts["sees_player"], facts["in_reach"] = true, true
	after(2, "attack", "walk", "note chase", "note chase", "note attack")
	assert.True(t, entry.HasComponent(hitbox))
	game.Draw("screen")
	assert.Equal(t, component.ExitLocked, m.Change("patrol").Reason)
	after(5, "attack", "outline screen")
	assert.Equal(t, "landed", m.Change("patrol").Detail)
	facts["landed"], facts["in_reach"], facts["sees_player"] = true, false, false
	after(1, "chase", "note attack", "note chase")
	after(52, "chase")
	after(1, "patrol", "note chase") // two seconds in Combat, at 30 ticks a second

	assert.Error(t, m.Set("hp", 0.5))
	require.NoError(t, m.Set("speed", 0.5))
	require.NoError(t, m.Set("hp", 0))
	after(0, "dead")
}

func TestLoadListsEveryUnboundNameAtOnce(t *testing.T) {
	_, err := loaderOf(edited(t, "v1", "&& armed", "&& awake")).Load()
	for name := range guardBindings(nil, nil) {
		assert.ErrorContains(t, err, `"`+name+`" is n`)
	}
	assert.ErrorContains(t, err, `chartfile: a.chart.json:32: edge Patrol → Combat: "awake" is neither a prop nor bound`)
}

func TestABindingThatDoesNotFitIsExplained(t *testing.T) {
	for want, bindings := range map[string]Bindings{
		`:23: state Hop: enter: "leap" is not bound (did you mean "lep"?); bind it to a func(*component.Machine, component.Transition)`:  {"lep": never},
		`"leap" is bound to a func(*component.Machine, int), not to a func(*component.Machine, component.Transition); to take a payload`: {"leap": func(*machine, int) {}},
		`"leap" is bound to a handler for "draw"`:        {"leap": DrawWith(func(*machine, int) {})},
		`"leap" is bound to nil`:                         {"leap": (func(*machine))(nil)},
		`condition "sees_player" is bound to a bool, no`: {"sees_player": true},
	} {
		_, err := loaderOf(edited(t, "slime")).Bind(bindings).Load()
		assert.ErrorContains(t, err, want)
	}
}

func TestAFunctionOfANamedTypeBinds(t *testing.T) {
	type sense func(*machine) bool
	_, err := slimeLoader(edited(t, "slime")).Bind(Bindings{"sees_player": sense(never)}).Load()
	assert.NoError(t, err)
}

func TestHandlersByIDOutliveARenameAndWaitForADeletedState(t *testing.T) {
	log, calls := logged(t), new(record)
	l := slimeLoader(edited(t, "slime", `"Wait"`, `"Lurk"`))
	for _, id := range []string{"wait", "hip"} {
		l.State(id, func(s *component.StateBuilder) { s.Update(func(m *machine) { calls.add(m.Current().Name()) }) })
	}
	chart := l.MustLoad()
	require.NoError(t, chart.NewMachine().Tick())
	assert.Equal(t, []string{"Lurk"}, calls.take())
	assert.Equal(t, []string{`stance: chart "slime": a.chart.json:1: Go code adds to the state with the id "hip", and there is none (did you mean "hop"?)`},
		chart.Warnings())
	assert.Len(t, log.take(), 1)
}

func TestAStartThatIsGoneMeansNoStart(t *testing.T) {
	logged(t)
	for start, warning := range map[string]string{`"start": "gone",`: `a.chart.json:7: the start is "gone"`, ``: `has no start`, `"noStart": true,`: ``} {
		chart := slimeLoader(edited(t, "slime", `"start": "wait",`, start)).MustLoad()
		m := chart.NewMachine()
		require.NoError(t, m.Tick())
		assert.Nil(t, m.Current())
		if warning == "" {
			assert.Empty(t, chart.Warnings())
		} else {
			assert.Contains(t, chart.Warnings()[0], warning)
		}
	}
}

func TestDeclareRegistersPayloadsForSaves(t *testing.T) {
	type hit struct{ X int }
	m := slimeLoader(edited(t, "slime")).Declare(func(b *component.Builder) { component.Payload[hit](b, "hit") }).MustLoad().NewMachine()
	m.Change("hop", component.Data(hit{7}))
	save, err := m.MarshalJSON()
	require.NoError(t, err)
	assert.Contains(t, string(save), `"X":7`)
}

func TestTheHandleIsTheLoadedChartAndTakesNoMoreBindings(t *testing.T) {
	l := slimeLoader(edited(t, "slime"))
	handle := l.Chart()
	assert.Panics(t, func() { l.Watch(ecs.New(), fstest.MapFS{}) })
	assert.Same(t, handle, l.MustLoad())
	assert.Same(t, handle, l.MustLoad())
	assert.Panics(t, func() { l.Bind(nil) })
}

func TestAFileThatCannotBeReadIsReportedByLoad(t *testing.T) {
	_, err := NewLoader(fstest.MapFS{}, file).Load()
	assert.ErrorIs(t, err, fs.ErrNotExist)
	_, err = loaderOf(edited(t, "slime", `"clip"`, `"clips"`)).Load()
	assert.EqualError(t, err, `chartfile: a.chart.json:22: states[1]: unknown key "clips" (did you mean "clip"?)`)
}
