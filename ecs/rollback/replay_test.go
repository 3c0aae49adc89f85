package rollback_test

import (
	"bytes"
	"errors"
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/ecs/rollback"
	"github.com/stance/stance/system/input"
)

func recordDuel(t testing.TB, frames int) string {
	t.Helper()
	var file bytes.Buffer
	d := newDuel()
	recorder, err := rollback.NewRecorder[buttons](d.World, &file, 2)
	require.NoError(t, err)
	for frame := range frames {
		require.NoError(t, errors.Join(d.step(inputs(frame)), recorder.Record(inputs(frame)...)))
	}
	return file.String()
}

// playBack returns how many frames ran, and the first error.
func playBack(d *duel, file string) (frames int, err error) {
	replay, err := rollback.NewReplay(d.World, strings.NewReader(file), d.step)
	if err != nil {
		return 0, err
	}
	for ran := true; ran && err == nil; {
		ran, err = replay.Advance()
	}
	return replay.Frame(), err
}

func TestATimelineRecordsWhatAGameWithNoRollbacksWould(t *testing.T) {
	var file bytes.Buffer
	d := newDuel()
	timeline := rollback.NewTimeline(d.World, d.step, rollback.TimelineOptions{})
	require.NoError(t, timeline.RecordTo(&file))
	for frame := range 205 {
		timeline.AddLocal(0, held(0, frame))
		if frame >= 5 {
			require.NoError(t, timeline.Add(1, frame-5, held(1, frame-5)))
		}
		advance(t, timeline)
	}
	assert.Equal(t, recordDuel(t, 200), file.String())
	assert.ErrorContains(t, timeline.RecordTo(io.Discard), "before the timeline's first frame")

	frames, err := playBack(newDuel(), "\ufeff"+strings.ReplaceAll(file.String(), "\n", "\r\n\r\n"))
	assert.NoError(t, err)
	assert.Equal(t, 200, frames)
}

func TestAnotherBuildIsToldWhyItsReplayDiffers(t *testing.T) {
	file := recordDuel(t, 100)

	d := newDuel()
	require.NoError(t, d.sheet.AddEvent("idle", 1, "guard"))
	_, err := playBack(d, file)
	assert.ErrorContains(t, err, `sheet "duellist" has changed`)

	d = newDuel()
	position(entriesOf(d.World)[1]).X++
	_, err = playBack(d, file)
	assert.ErrorContains(t, err, "before its first frame: the charts, components and sheets are the same, so it is likely that the game's rules have changed")
	assert.ErrorContains(t, err, "or the world was set up in another way")

	d = newDuel()
	d.plugin.ECS().AddSystem(func(*ecs.ECS) {
		if d.plugin.TickCount() == 40 {
			d.match().Random.Uint64()
		}
	})
	_, err = playBack(d, file)
	assert.ErrorContains(t, err, "in frame 40: the charts, components and sheets are the same, so it is likely that the game's rules have changed")
	assert.ErrorContains(t, err, "or its code has changed")
}

func TestAReplayNamesOtherInputWindowsAsALikelyCause(t *testing.T) {
	worldOf := func(windows input.Windows) *rollback.World {
		moves, err := input.MustMoves(nil, input.Move{Event: "dash", Command: "66"}).WithWindows(windows)
		require.NoError(t, err)
		p, w := tracked(input.Controller)
		input.Controller.SetValue(spawn(p, input.Controller), input.NewController(moves))
		return w
	}
	var file bytes.Buffer
	_, err := rollback.NewRecorder[buttons](worldOf(input.Windows{Step: 10}), &file, 1)
	require.NoError(t, err)
	_, err = rollback.NewReplay[buttons](worldOf(input.Windows{Step: 11}), &file, nil)
	assert.ErrorContains(t, err, "rules have changed, such as its moves, input windows")
}

func TestAChartsFingerprintHasWhatItDeclares(t *testing.T) {
	type edit func(*component.Builder, *component.StateBuilder, *component.EdgeBuilder)
	worldOf := func(change edit) *rollback.World {
		b := component.NewChart("tuned")
		state := b.State("Jab").Meta("table", new(int))
		change(b, state, state.To(b.State("Idle")).On("stop"))
		_, w := tracked(b.MustBuild())
		return w
	}
	differences := func(change edit) []string {
		var file bytes.Buffer
		_, err := rollback.NewRecorder[buttons](worldOf(func(*component.Builder, *component.StateBuilder, *component.EdgeBuilder) {}), &file, 1)
		require.NoError(t, err)
		replay, err := rollback.NewReplay[buttons](worldOf(change), &file, nil)
		require.NoError(t, err)
		return replay.Differences()
	}
	type (
		chart = *component.Builder
		state = *component.StateBuilder
		edge  = *component.EdgeBuilder
	)
	assert.Empty(t, differences(func(chart, state, edge) {}))
	for i, change := range []edit{
		func(b chart, _ state, _ edge) { b.Prop("hp", 1) },
		func(b chart, _ state, _ edge) { b.State("Kick") },
		func(_ chart, s state, _ edge) { s.Meta("damage", 3) },
		func(_ chart, s state, _ edge) { s.LockFor(3) },
		func(_ chart, _ state, e edge) { e.After(3) },
		func(_ chart, _ state, e edge) { e.If("age() > 3") },
		func(_ chart, _ state, e edge) { e.Cooldown(3) },
		func(_ chart, _ state, e edge) { e.Priority(3) },
		func(_ chart, _ state, e edge) { e.Weight(3) },
	} {
		assert.Equal(t, []string{`chart "tuned" has changed`}, differences(change), "change %d", i)
	}
}

func TestAReplayWithAnotherReleasesChecksumsPlaysWithoutThem(t *testing.T) {
	file := regexp.MustCompile(`"(sum|start)":"\w+"`).ReplaceAllString(recordDuel(t, 20), `"$1":"0"`)
	file = regexp.MustCompile(`"checksumVersion":\d+`).ReplaceAllString(file, `"checksumVersion":999`)
	d := newDuel()
	replay, err := rollback.NewReplay(d.World, strings.NewReader(file), d.step)
	require.NoError(t, err)
	assert.Contains(t, replay.Differences()[0], "another release")
	frames, err := playBack(d, file)
	assert.NoError(t, err)
	assert.Equal(t, 20, frames)
}

func TestADamagedReplayPlaysUpToTheDamageAndNamesIt(t *testing.T) {
	file := recordDuel(t, 3)
	for want, bad := range map[string]string{
		"it is no replay":             "",
		"version 2":                   strings.Replace(file, `"version":1`, `"version":2`, 1),
		`1 to 64 "players"`:           strings.Replace(file, `"players":2`, `"players":0`, 1),
		"line 4: unexpected end":      file[:len(file)-5],
		"line 5: it has 1 inputs":     file + `{"in":[1],"sum":"0"}`,
		"in[1]: -1 does not fit":      file + `{"in":[1,-1],"sum":"0"}`,
		`line 5: a frame needs "in"`:  file + `{}`,
		`"xyz" is no checksum`:        file + `{"in":[1,1],"sum":"xyz"}`,
		"a line is past the limit of": file + strings.Repeat(" ", 2<<20),
	} {
		frames, err := playBack(newDuel(), bad)
		assert.ErrorContains(t, err, want)
		if strings.HasPrefix(bad, file) {
			assert.Equal(t, 3, frames)
		}
	}
}

func FuzzReplay(f *testing.F) {
	f.Add(recordDuel(f, 3))
	f.Fuzz(func(t *testing.T, file string) {
		if _, err := playBack(newDuel(), file); err != nil {
			assert.True(t, strings.HasPrefix(err.Error(), "stance: "), err)
		}
	})
}
