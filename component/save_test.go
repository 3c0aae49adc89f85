package component_test

import (
	"bytes"
	"encoding/json"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/component"
	"github.com/stance/stance/stancetest"
)

// guard is the chart of testdata/guard.v1.save.json. edit may add to it.
func guard(edit func(b *component.Builder, duty *state)) *component.Chart {
	b := component.NewChart("guard").Trail(2).Prop("hp", 3).Prop("range", 1.5).Prop("name", "").Prop("armed", false)
	component.Payload[blow](b, "blow")
	duty := b.State("Duty")
	if edit != nil {
		edit(b, duty)
	}
	wait, walk, hurt, talk := duty.State("Wait"), duty.State("Walk").ID("walk"), b.State("Hurt"), b.State("Talk")
	duty.StartAt(wait)
	walk.To(wait).After(30)
	b.Root().To(hurt).On("hit")
	hurt.To(duty.History("Resume").StartAt(wait)).After(12)
	talk.To(hurt).On("insult").After(20)
	return b.MustBuild()
}

// busyGuard uses all that a save holds.
func busyGuard(t testing.TB) *machine {
	m := guard(nil).NewMachine()
	run := func(n int) {
		for range n {
			require.NoError(t, m.Tick())
		}
	}
	m.Change("Walk")
	run(10)
	m.Send("hit", component.Data(blow{6, -3}))
	run(4)
	m.Push("Talk", component.Data("hello"))
	m.Send("insult", component.Data(2))
	m.Lock("speaking")
	m.SetTimeScale(0.5)
	run(5)
	m.Queue("Wait", component.Within(2))
	m.Buffer("hit", 2)
	m.Freeze(3)
	m.Pause()
	require.NoError(t, m.Set("hp", 2))
	require.NoError(t, m.Set("range", math.Inf(1)))
	require.NoError(t, m.Set("name", `Bo "<b>" 忍`))
	return m
}

func fixture(t testing.TB) []byte {
	data, err := os.ReadFile("testdata/guard.v1.save.json")
	require.NoError(t, err)
	return data
}

func TestVersionOneSaveLoadsWholeWithNoHandler(t *testing.T) {
	calls := 0
	m := guard(func(b *component.Builder, duty *state) {
		b.Root().Enter(inChange(func(*machine) { calls++ }))
		duty.State("Gained")
	}).NewMachine()
	require.NoError(t, json.Unmarshal(fixture(t), m))
	assert.Equal(t, []any{"Talk", 2, "hello", true, true, 3, 0.5, "Wait"},
		[]any{m.Current().Name(), m.Age(), m.Data(), m.IsLocked(), m.IsPaused(), m.FreezeLeft(), m.TimeScale(), m.Queued().Name()})
	assert.Equal(t, []any{2, math.Inf(1), `Bo "<b>" 忍`}, []any{m.Int("hp"), m.Float("range"), m.Text("name")})
	assert.Len(t, m.AppendTrail(nil), 2)

	m.Resume()
	m.SetTimeScale(1)
	tick(t, m, 5)
	assert.Equal(t, blow{6, -3}, m.Pop(component.Force()).Data)
	tick(t, m, 8)
	assert.True(t, m.In("Walk"), "Hurt had 8 ticks left")
	tick(t, m, 19)
	assert.True(t, m.In("Walk"), "and the history 20")
	tick(t, m, 1)
	assert.True(t, m.In("Wait"))
	assert.Zero(t, calls)
}

func TestSaveIsWrittenAsTheFixtureHasIt(t *testing.T) {
	save, err := json.Marshal(busyGuard(t))
	require.NoError(t, err)
	assert.JSONEq(t, string(fixture(t)), string(save))
}

func TestSaveAsAnEditorLeavesItLoadsTheSame(t *testing.T) {
	m := guard(nil).NewMachine()
	edited := strings.NewReplacer("\n", "\r\n", `"version"`, `"Version"`).Replace(string(fixture(t)))
	require.NoError(t, m.UnmarshalJSON([]byte("\xef\xbb\xbf"+edited)))
	assert.Equal(t, busyGuard(t).Checksum(), m.Checksum())
}

func TestBadSaveIsRefusedAndChangesNothing(t *testing.T) {
	good := string(fixture(t))
	swap := func(old, replacement string) string {
		require.Contains(t, good, old)
		return strings.Replace(good, old, replacement, 1)
	}
	for save, want := range map[string]string{
		good[:len(good)/2]: "damaged at line",
		"null":             `no "version"`,
		`{"version":1,"chart":"guard","scale":1}`:                                       `no "states"`,
		swap(`"version": 1`, `"version": 3`):                                            "version 3",
		swap(`"guard"`, `"thief"`):                                                      `of chart "thief"`,
		swap(`"paused"`, `"pasued"`):                                                    "pasued",
		swap(`"id": "Talk"`, `"id": "Tlak"`):                                            `state "Tlak" is no longer in the chart (did you mean "Talk"?)`,
		swap(`"id": "Talk"`, `"id": "Duty"`):                                            "no whole configuration",
		swap(`"id": ""`, `"id": "Hurt"`):                                                "cannot be active together",
		swap(`"age": 2`, `"age": -2`):                                                   "age",
		swap(`"scale": 0.5`, `"scale": -1`):                                             "time scale",
		swap(`"blow"`, `"kick"`):                                                        `"kick" is not registered`,
		swap(`"name": "hp"`, `"name": "mp"`):                                            `prop "mp"`,
		swap(`"remaining": 18`, `"remaining": 99`):                                      "more left than its delay",
		strings.Repeat(" ", 17<<20):                                                     "16 MiB",
		`{"version":1,"stack":[` + strings.Repeat("{},", 256) + "{}]}":                  "limit of 256",
		`{"version":1,"stack":[{"states":[` + strings.Repeat("{},", 100_000) + "{}]}]}": "limit of 100000",
	} {
		m := guard(nil).NewMachine()
		m.Change("Walk")
		sum := m.Checksum()
		assert.ErrorContains(t, m.UnmarshalJSON([]byte(save)), want)
		assert.Equal(t, sum, m.Checksum())
	}
	assert.ErrorContains(t, json.Unmarshal(fixture(t), new(machine)), "no chart")
}

func TestGameCanMapWhatTheChartHasLost(t *testing.T) {
	chart, a, _, _ := abc()
	a.State("One")
	a.State("Two")
	m, _ := started(t, chart.Prop("hp", 1))
	m.Change("Two")
	require.NoError(t, m.Set("hp", 5))
	tick(t, m, 3)
	save, err := json.Marshal(m)
	require.NoError(t, err)

	later, a, b, _ := abc()
	a.State("One")
	a.State("Three").To(b).After(4)
	m = later.Prop("health", 1).MustBuild().NewMachine()
	assert.ErrorContains(t, m.UnmarshalJSON(save), `state "A/Two" is no longer in the chart`)
	require.NoError(t, m.UnmarshalMapped(save, map[string]string{"A/Two": "", "prop:hp": ""}))
	assert.Equal(t, []any{"One", 1}, []any{m.Current().Name(), m.Int("health")})
	require.NoError(t, m.UnmarshalMapped(save, map[string]string{"A/Two": "A/Three", "prop:hp": "health"}))
	assert.Equal(t, []any{"Three", 3, 5}, []any{m.Current().Name(), m.Age(), m.Int("health")})
	tick(t, m, 1)
	assert.True(t, m.In("B"), "a gained edge counts from its source's entry")
}

func TestPayloadThatCannotBeSavedIsAnError(t *testing.T) {
	type secret struct{ hidden int }
	chart, _, _, _ := abc()
	component.Payload[secret](chart, "secret")
	component.Payload[*blow](chart, "pointer")
	m, _ := started(t, chart)
	for payload, want := range map[any]string{blow{}: "is not registered", secret{1}: "would not come back the same"} {
		m.Reenter(component.Data(payload))
		_, err := json.Marshal(m)
		assert.ErrorContains(t, err, want)
	}
	m.Reenter(component.Data(&blow{1, 2}))
	save, err := json.Marshal(m)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(save, m))
	assert.Equal(t, &blow{1, 2}, m.Data())
}

func TestSnapshotRestoresOnlyIntoItsChartAndOutsideHandlers(t *testing.T) {
	var snapshot component.Snapshot
	original, twin := busyGuard(t), guard(nil).NewMachine()
	assert.ErrorContains(t, twin.Restore(&snapshot), "empty")
	original.Snapshot(&snapshot)
	original.Unlock("speaking")
	require.NoError(t, original.Restore(&snapshot))
	require.NoError(t, twin.Restore(&snapshot))
	assert.Equal(t, original.Checksum(), twin.Checksum())
	assert.True(t, original.IsLocked())

	chart, a, _, _ := abc()
	var inside error
	a.Update(func(m *machine) { inside = m.Restore(&snapshot) })
	m, _ := started(t, chart)
	tick(t, m, 1)
	assert.ErrorContains(t, inside, "own handlers")
	assert.ErrorContains(t, m.Restore(&snapshot), `of chart "guard"`)
}

func TestPopToAStateThatIsMappedAwayGoesToItsParentsStart(t *testing.T) {
	m := guard(nil).NewMachine()
	require.NoError(t, m.UnmarshalMapped(fixture(t), map[string]string{"Hurt": ""}))
	assert.Equal(t, "Wait", m.Pop(component.Force()).To.Name())
}

func TestAtEndThatHasFiredStaysFiredAfterALoad(t *testing.T) {
	chart, a, _, _ := abc()
	fired := 0
	count := inChange(func(*machine) { fired++ })
	a.Stay().AtEnd().After(2).Do(count)
	a.Stay().AtEnd().Always().Do(count)
	m, _ := started(t, chart)
	tick(t, m, 10)
	save, err := json.Marshal(m)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(save, m))
	tick(t, m, 10)
	assert.Equal(t, 2, fired)
}

func FuzzLoad(f *testing.F) {
	var compact bytes.Buffer
	require.NoError(f, json.Compact(&compact, fixture(f)))
	f.Add(compact.Bytes())
	chart := guard(nil)
	f.Fuzz(func(t *testing.T, save []byte) {
		m := chart.NewMachine()
		sum := m.Checksum()
		if m.UnmarshalJSON(save) != nil {
			require.Equal(t, sum, m.Checksum())
			return
		}
		m.Resume()
		tick(t, m, 3)
		m.Pop(component.Force())
		m.Change("Resume", component.Force())
		m.Back()
		require.NoError(t, stancetest.Legal(m))
		_, err := json.Marshal(m)
		require.NoError(t, err)
	})
}
