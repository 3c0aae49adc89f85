package savefile

import (
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/internal/charttest"
	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
)

// flat compiles a chart of these states, in which the first goes to the last after each of the delays.
func flat(t *testing.T, names []string, delays ...int) *chart.Tables {
	spec := charttest.New(names...)
	for _, ticks := range delays {
		spec.Edge(names[0], names[len(names)-1], "").Delay = &chart.DelaySpec{Ticks: ticks}
	}
	return spec.Compile(t)
}

// saveWith returns a save of an earlier shape of the chart, in which A is 4 ticks old.
func saveWith(more string) []byte {
	return []byte(`{"version":1,"chart":"test","shape":"0","started":true,"scale":1,"states":[{"id":""},{"id":"A","age":4}]` + more + `}`)
}

func remaining(s *machine.Snapshot) (ticks []int) {
	for _, e := range s.Tables.Edges {
		ticks = append(ticks, int(s.Cells().Timers[e.Timer].Due-s.Now))
	}
	return ticks
}

func TestTimersOfLikeEdgesKeepTheirOwnTimesThroughASave(t *testing.T) {
	tables := flat(t, []string{"A", "B"}, 10, 20, 30)
	s, _, err := Decode(saveWith(`,"timers":[{"from":"A","to":"B","nth":1,"total":20,"remaining":7}]`), tables, nil, nil)
	require.NoError(t, err)
	assert.Equal(t, []int{6, 7, 26}, remaining(s), "those that the save lacks count from the entry")

	data, err := Encode(s, []string{"Sprite"}, nil)
	require.NoError(t, err)
	again, sprites, err := Decode(data, tables, nil, nil)
	require.NoError(t, err)
	assert.Equal(t, []int{6, 7, 26}, remaining(again))
	assert.Equal(t, []string{"Sprite"}, sprites)
}

func TestTranslateFollowsAChangedDelayAndLeavesOutWhatDecodeRefuses(t *testing.T) {
	s, _, err := Decode(saveWith(""), flat(t, []string{"A", "B"}, 10), nil, nil)
	require.NoError(t, err)
	assert.Equal(t, []int{11}, remaining(Translate(s, flat(t, []string{"A", "B"}, 15))))

	later := flat(t, []string{"AA", "B"})
	assert.True(t, Translate(s, later).Partial)
	_, _, err = Decode(saveWith(""), later, nil, nil)
	assert.ErrorContains(t, err, `state "A" is no longer in the chart (did you mean "AA"?)`)
}

func TestItemsAreCountedInAllListsButThoseOfPayloads(t *testing.T) {
	for text, want := range map[string]int{
		`{"a":[1,2,3],"b":{"c":[{},{"d":[4]}]}}`:    6,
		`{"a":["[,,\"",",\\"],"a":[1]}`:             3,
		`{"a":[{"Value":[1,{"b":[2,3]}]},{"c":1}]}`: 2,
		`{"a":["value",[1,2]]}`:                     4,
	} {
		assert.Equal(t, want, countItems([]byte(text)), text)
	}
}

func TestLargeDamagedSaveIsRefusedInLittleMemory(t *testing.T) {
	names := make([]string, 5000)
	for i := range names {
		names[i] = "State" + strconv.Itoa(i)
	}
	tables := flat(t, names)
	list := func(item string, n int) string { return "[" + strings.Repeat(item+",", n-1) + item + "]" }
	for name, more := range map[string]string{
		"many lists":          `,"stack":` + list(`{"timers":`+list("{}", 20_000)+"}", 250),
		"a key given twice":   `,"timers":` + list("{}", 5_000_000) + `,"timers":[]`,
		"a list of texts":     `,"sprites":` + list(`""`, 5_000_000),
		"just within a limit": `,"timers":` + list("{}", maxItems-10),
		"one unknown state":   `,"stack":` + list(`{"states":`+list(`{"id":"gone"}`, 1500)+"}", 250),
	} {
		data := saveWith(more)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, _, err := Decode(data, tables, nil, nil)
		runtime.ReadMemStats(&after)
		require.Error(t, err, name)
		t.Logf("%s: %d MB", name, (after.TotalAlloc-before.TotalAlloc)>>20)
		assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(300e6), name)
	}
}

func TestDecodeNamesTheCauseOfARefusal(t *testing.T) {
	tables := flat(t, []string{"A", "B"})
	for want, data := range map[string][]byte{
		"damaged at line 2":           saveWith(",\n,"),
		`it has no "version"`:         []byte(`{}`),
		"version 3, and this release": []byte(`{"version":3}`),
		`it is of chart "other"`:      saveWith(`,"chart":"other"`),
		`unknown field "stats"`:       saveWith(`,"stats":[]`),
		"time scale is out of range":  saveWith(`,"credit":1`),
		"freeze is out of range":      saveWith(`,"frozen":-1`),
		`"B" is no history`:           saveWith(`,"histories":[{"id":"B"}]`),
		"queued change has no state":  saveWith(`,"queue":{"tries":1}`),
		`prop "hp" is no longer`:      saveWith(`,"props":[{"name":"hp","type":"int","value":1}]`),
		"is past the limit of 16 MiB": saveWith(strings.Repeat(" ", MaxBytes)),
	} {
		_, _, err := Decode(data, tables, nil, nil)
		assert.ErrorContains(t, err, want)
	}
}

func TestARenamedStateKeepsItsAgeAndItsTimer(t *testing.T) {
	later := flat(t, []string{"Idle", "B"}, 10)
	data := saveWith(`,"timers":[{"from":"A","to":"B","total":10,"remaining":2}]`)
	s, _, err := Decode(data, later, map[string]string{"A": "Idle"}, nil)
	require.NoError(t, err)
	assert.Equal(t, []int{2}, remaining(s))
	again, err := Encode(s, nil, nil)
	require.NoError(t, err)
	assert.Contains(t, string(again), `{"id":"Idle","age":4}`)

	_, _, err = Decode(data, later, map[string]string{"A": "Rest"}, nil)
	assert.ErrorContains(t, err, `state "A" is mapped to "Rest", which is no state's id`)
}

func TestASaveHasTheLowestVersionThatHoldsIt(t *testing.T) {
	for want, more := range map[string]string{`"version":1`: "", `"version":2`: `,"version":2,"marks":[{"state":"A","name":"hit"}]`} {
		s, _, err := Decode(saveWith(more), flat(t, []string{"A"}), nil, nil)
		require.NoError(t, err)
		data, err := Encode(s, nil, nil)
		require.NoError(t, err)
		assert.Contains(t, string(data), want)
	}
}
