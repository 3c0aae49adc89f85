package chartfile

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/internal/filewatch"
)

// A watched game has one slime, in Hop, and a real file; its clock is fake.
type watched struct {
	*testing.T
	*Watcher
	game    *ecs.Plugin
	loader  *Loader
	machine *machine
	path    string
	log     *record
	deaths  int
}

func watchTest(t *testing.T, test func(*watched)) {
	synctest.Test(t, func(t *testing.T) {
		w := &watched{T: t, game: ecs.New(), path: filepath.Join(t.TempDir(), file), log: logged(t)}
		w.write()
		w.loader = slimeLoader(edited(t, "slime")).State("dead", func(s *component.StateBuilder) {
			s.Enter(func(*machine, component.Transition) { w.deaths++ })
		})
		w.machine = hopper(w.game, w.loader.MustLoad())
		w.Watcher = w.loader.Watch(w.game, os.DirFS(filepath.Dir(w.path)))
		defer w.Stop()
		test(w)
	})
}

func hopper(game *ecs.Plugin, chart *component.Chart) *machine {
	m := chart.Get(game.World().Entry(game.World().Create(chart)))
	m.Change("hop")
	return m
}

func (w *watched) write(pairs ...string) {
	require.NoError(w, os.WriteFile(w.path, []byte(edited(w, "slime", pairs...)), 0o644))
}

// second lets a second pass and runs a frame, and returns the slime's state.
func (w *watched) second() string {
	time.Sleep(time.Second)
	synctest.Wait()
	require.NoError(w, w.game.Update())
	return w.machine.Current().Name()
}

func TestASavedFileIsFollowedWithStatesAgesAndPropsKept(t *testing.T) {
	watchTest(t, func(w *watched) {
		other := ecs.New()
		untouched := hopper(other, w.loader.Chart())
		require.NoError(w, w.machine.Set("hp", 2))
		assert.Equal(w, "Hop", w.second())
		assert.Empty(w, w.log.take())

		w.write(`"Hop"`, `"Fly"`) // of the same size, and perhaps of the same time
		assert.Equal(w, "Fly", w.second())
		assert.Equal(w, 2, w.machine.Age())
		require.NoError(w, other.Update())
		assert.Equal(w, "Hop", untouched.Current().Name())

		w.write("hp <= 0", "hp == 2")
		assert.Equal(w, "Dead", w.second())
	})
}

func TestABrokenFileIsReportedOnceAndTheOldChartRunsOn(t *testing.T) {
	watchTest(t, func(w *watched) {
		for want, pair := range map[string][2]string{
			"not valid JSON":          {`"end": true`, `"end": tr`},
			`"lope" is not bound`:     {`"leap"`, `"lope"`},
			"cannot change its scope": {`"props"`, `"scope": "global", "props"`},
		} {
			w.write(pair[0], pair[1], `"Hop"`, `"Fly"`)
			w.second()
			assert.Equal(w, "Hop", w.second())
			assert.ErrorContains(w, w.Err(), want)
			assert.Len(w, w.log.take(), 1)
		}
		require.NoError(w, os.Remove(w.path))
		assert.Equal(w, "Hop", w.second())
		assert.ErrorIs(w, w.Err(), fs.ErrNotExist)

		w.write(`"Hop"`, `"Fly"`)
		assert.Equal(w, "Fly", w.second())
		assert.NoError(w, w.Err())
	})
}

func TestASaveByRenameIsFollowedWithNoComplaint(t *testing.T) {
	watchTest(t, func(w *watched) {
		require.NoError(w, os.Rename(w.path, w.path+"~"))
		time.Sleep(filewatch.Interval * 3 / 2) // one poll finds no file
		require.NoError(w, os.WriteFile(w.path+".new", []byte(edited(w, "slime", `"Hop"`, `"Fly"`)), 0o644))
		require.NoError(w, os.Rename(w.path+".new", w.path))
		assert.Equal(w, "Fly", w.second())
		lines := w.log.take()
		require.Len(w, lines, 1)
		assert.Contains(w, lines[0], "reloaded")
	})
}

func TestAMachineWhoseStateIsGoneGoesToTheStart(t *testing.T) {
	watchTest(t, func(w *watched) {
		w.write(`"hop"`, `"skip"`, `"Hop"`, `"Skip"`)
		assert.Equal(w, "Wait", w.second())
	})
}

func TestHandlersOfADeletedStateWorkAgainWhenItIsBack(t *testing.T) {
	watchTest(t, func(w *watched) {
		w.write(`"dead"`, `"gone"`)
		w.second()
		assert.Contains(w, w.log.take()[1], "a.chart.json:1: warning: Go code adds to the state")
		w.write()
		w.second()
		w.machine.Change("dead")
		assert.Equal(w, 1, w.deaths)
	})
}

func TestAWatchOutlivesASceneButNotStop(t *testing.T) {
	watchTest(t, func(w *watched) {
		w.game.LoadScene(w.game.ECS())
		w.write(`"Wait"`, `"Lurk"`)
		assert.Equal(w, "Lurk", w.second())
		w.Stop()
		w.write()
		assert.Equal(w, "Lurk", w.second())
	})
}

func TestAWatchFollowsEachFileThatTheChartNamesAtTheTime(t *testing.T) {
	watchTest(t, func(w *watched) {
		beside := func(name, text string) {
			require.NoError(w, os.WriteFile(filepath.Join(filepath.Dir(w.path), name), []byte(text), 0o644))
		}
		beside(file, `{"version": 2, "name": "slime", "extends": "base.json"}`)
		assert.Equal(w, "Hop", w.second())
		assert.ErrorContains(w, w.Err(), `a.chart.json:1: extends "base.json": base.json cannot be read`)

		beside("base.json", edited(w, "slime", `"Hop"`, `"Fly"`))
		assert.Equal(w, "Fly", w.second())
		beside("part.json", `{"version": 2, "name": "part", "start": "up", "states": [{"id": "up"}]}`)
		beside("base.json", edited(w, "slime", `"clip": "jump"`, `"include": "part.json"`))
		assert.Equal(w, "up", w.second())
		beside("part.json", `{"version": 2, "name": "part", "start": "up", "states": [{"id": "up", "name": "Rise"}]}`)
		assert.Equal(w, "Rise", w.second())
		assert.NoError(w, w.Err())
	})
}
