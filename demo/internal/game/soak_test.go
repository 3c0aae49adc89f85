package game

import (
	"bytes"
	"flag"
	"math/rand/v2"
	"runtime"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/assets"
	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs/rollback"
	"github.com/stance/stance/stancetest"
	"github.com/stance/stance/system/input"
)

var (
	soakTicks = flag.Int("soak", 10_000, "frames that the soak test runs")
	soakSeed  = flag.Uint64("soak-seed", 1, "seed of the soak test")
)

// edits are what the soak does to a chart file. Changing an id removes one state and adds another.
var edits = [][2]string{
	{"", ""},
	{`"name": "Chase"`, `"name": "Hunt"`},
	{`"chase"`, `"pursue"`},
	{`"patrol"`, `"roam"`},
	{`"hurt"`, `"reel"`},
	{`"cool"`, `"wait"`},
	{`"after": 45`, `"after": 5`},
	{`"id": "dead",`, `"id": "dead", "lockFor": 9,`},
}

type soak struct {
	*testing.T
	game   *Game
	random *rand.Rand
	done   map[string]int

	reloading bool // the next frame that runs begins with a hot reload
}

const soakDepth = 2

func newSoak(t *testing.T) *soak {
	g := newGame(t, Options{})
	s := &soak{T: t, game: g, random: rand.New(rand.NewPCG(*soakSeed, 0)), done: map[string]int{}}
	s.dropSnapshots()
	return s
}

// dropSnapshots begins a new rewinder and sync test. Their memory is bounded, but follows the busiest moments.
func (s *soak) dropSnapshots() {
	g := s.game
	g.rewinder = rollback.NewRewinder(g.world, rewindFrames)
	g.startSyncTest(soakDepth)
}

// update runs a frame under the sync test, unless it brings a new chart, which no rollback undoes.
func (s *soak) update(held input.Frame) error {
	g := s.game
	if !s.reloading {
		s.done["frames under the sync test"]++
		return g.Update(held)
	}
	g.sync = nil
	err := g.Update(held)
	s.reloading = g.rewinding
	g.startSyncTest(soakDepth)
	return err
}

func (s *soak) oneIn(n int) bool { return s.random.IntN(n) == 0 }

func (s *soak) reload() {
	kind, edit := Kind(s.random.IntN(int(Imp)+1)), edits[s.random.IntN(len(edits))]
	folder := fstest.MapFS{}
	for _, name := range []string{"enemy.chart.json", kind.String() + ".chart.json"} {
		data, err := assets.FS.ReadFile(name)
		require.NoError(s, err)
		for _, key := range []string{`"id": `, `"to": `, `"start": `} {
			data = bytes.ReplaceAll(data, []byte(key+edit[0]), []byte(key+edit[1]))
		}
		if bytes.ContainsRune([]byte(edit[0]), ':') {
			data = bytes.ReplaceAll(data, []byte(edit[0]), []byte(edit[1]))
		}
		folder[name] = &fstest.MapFile{Data: data}
	}
	next, err := s.game.enemyFile(folder, kind).Load()
	require.NoError(s, err)
	require.NoError(s, s.game.plugin.Reload(s.game.charts[kind], next))
	s.reloading = true
	s.done["reloads"]++
}

// loadSave may meet a state that an edit has removed. No other failure will do.
func (s *soak) loadSave() {
	if err := s.game.load(); err != nil {
		require.Regexp(s, `chase|pursue|patrol|roam|hurt|reel|cool|wait`, err.Error())
		s.done["loads that named a lost state"]++
	}
	s.done["loads"]++
}

// burst runs some frames with one kind of input, and returns how many.
func (s *soak) burst() int {
	g, frames := s.game, 1+s.random.IntN(40)
	buttons := func() input.Frame {
		return input.Frame(s.random.Uint32()) & (input.Left | input.Right | input.Down | Jump | Attack | Dash | Confirm)
	}
	switch roll := s.random.IntN(100); {
	case roll < 50 && !g.Flow().In("Paused"):
		buttons, frames = g.Autoplay, frames*4
	case roll < 54:
		buttons, frames = func() input.Frame { return Rewind }, frames*9
	case roll < 56:
		buttons = func() input.Frame { return Pause }
	case roll < 62:
		buttons = func() input.Frame { return Save }
		s.done["saves"]++
	case roll < 70 && g.quickSave != nil:
		s.loadSave()
	}
	for range frames {
		if s.oneIn(300) {
			s.reload()
		}
		world := g.plugin.World()
		require.NoError(s, s.update(buttons()))
		if world != g.plugin.World() {
			s.done["new scenes"]++
		}
		if g.rewinding {
			s.done["frames of rewind"]++
		}
		s.check()
	}
	return frames
}

func (s *soak) check() {
	g := s.game
	machines, actors := []*component.Machine{g.Flow(), g.Waves()}, 0
	for e := range g.Actors() {
		if actors++; g.Machine(e) != nil {
			machines = append(machines, g.Machine(e))
		}
	}
	for _, m := range machines {
		require.NoError(s, stancetest.Legal(m))
	}
	require.Equal(s, actors+2, g.plugin.World().Len(), "the plugin and the round have one entity each, and all others are actors")
	require.Equal(s, g.Flow().In("Paused"), g.plugin.ECS().IsPaused())
	s.done["highest wave"] = max(s.done["highest wave"], g.Waves().Int("wave"))
}

func liveHeap() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // the second empties sync.Pools
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

// For a long run: go test ./demo/internal/game -run Soak -v -soak 1000000
func TestSoakOfInputSavesRewindsReloadsAndScenesStaysLegalAndInSyncInFlatMemory(t *testing.T) {
	s := newSoak(t)
	var heap []int
	for frames := 0; frames < *soakTicks; {
		if frames += s.burst(); frames >= (len(heap)+1)**soakTicks/10 {
			s.dropSnapshots()
			heap = append(heap, liveHeap()>>10)
		}
	}
	t.Logf("%v; live heap after each tenth, in KiB: %v", s.done, heap)
	for _, what := range []string{"reloads", "saves", "loads", "new scenes", "frames of rewind", "frames under the sync test"} {
		assert.Positive(t, s.done[what], what)
	}
	assert.Less(t, heap[len(heap)-1]-heap[1], 256)
}
