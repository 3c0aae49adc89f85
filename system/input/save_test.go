package input_test

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/filter"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/ecs/rollback"
	"github.com/stance/stance/stancetest"
	"github.com/stance/stance/system/input"
)

var duelEvents = []string{"236P", "[4]6P", "P+K", "66", "2K", "]S[", "P", "K"}

// duel is a tracked world whose fighters have a state for each move.
type duel struct {
	*rollback.World
	chart *component.Chart
}

func newDuel(fighters ...*input.Moves) duel {
	b := component.NewChart("fighter")
	movesOf().Declare(b)
	idle := b.State("Idle")
	for i, event := range duelEvents {
		attack := b.State(string(rune('A' + i))).Enter(func(m *component.Machine, _ component.Transition) { m.Freeze(i) })
		idle.To(attack).On(event).If("!up")
		attack.To(idle).After(4)
	}
	plugin := ecs.New()
	plugin.ECS().AddSystem(input.Update)
	d := duel{chart: b.MustBuild()}
	d.World = rollback.Track(plugin, input.Controller, d.chart)
	for _, moves := range fighters {
		input.Controller.SetValue(plugin.World().Entry(plugin.World().Create(d.chart, input.Controller)), input.NewController(moves))
	}
	return d
}

func (d duel) fighters() (all []*donburi.Entry) {
	for e := range d.Each(filter.Contains(input.Controller)) {
		all = append(all, e)
	}
	return all
}

var repertoire = frames("2 3 6P 5 4*8 6P 5 P PK 5 6 5 6 5 2K S 5 K 5*3 8P 5")

// step plays the repertoire, with a slip now and then that depends on the frame alone.
func (d duel) step(frame int) error {
	random := rand.New(rand.NewPCG(1, uint64(frame)))
	for i, e := range d.fighters() {
		c := input.Controller.Get(e)
		c.Held, c.FacingLeft = repertoire[(frame+7*i)%len(repertoire)], frame/100%2 == i
		if random.IntN(8) == 0 {
			c.Held = input.Frame(random.IntN(128))
		}
	}
	return d.Plugin().Update()
}

func duelMoves(t *testing.T) *input.Moves {
	moves, err := movesOf(duelEvents...).WithWindows(input.Windows{Charge: 6})
	require.NoError(t, err)
	return moves
}

func TestControllersPassTheSyncTest(t *testing.T) {
	d := newDuel(duelMoves(t), duelMoves(t).WaitForChords())
	taken := map[string]bool{}
	d.Plugin().Subscribe(func(_ *donburi.Entry, n component.Notice) { taken[n.Event] = true })
	stancetest.SyncTest(t, d.World, 1500, func(frame int) error {
		if frame%300 == 299 {
			input.Controller.Get(d.fighters()[0]).SetMoves(movesOf(duelEvents[frame/300:]...))
		}
		return d.step(frame)
	})
	for _, event := range duelEvents {
		assert.True(t, taken[event], event)
	}
}

func TestALoadedWorldPlaysOnAlikeWhateverItHadBefore(t *testing.T) {
	for _, other := range []duel{newDuel(), newDuel(movesOf("K"), nil)} {
		d := newDuel(duelMoves(t), duelMoves(t).WaitForChords())
		for frame := range 400 {
			if frame%37 == 2 {
				var save bytes.Buffer
				require.NoError(t, d.Save(&save))
				require.NoError(t, other.Load(&save))
			}
			require.NoError(t, d.step(frame))
			if frame >= 2 {
				require.NoError(t, other.step(frame))
				for i, e := range d.fighters() {
					loaded := other.fighters()[i]
					require.Equal(t, input.Controller.Get(e), input.Controller.Get(loaded), "frame %d", frame)
					require.Equal(t, d.chart.Get(e).Checksum(), other.chart.Get(loaded).Checksum(), "frame %d", frame)
				}
			}
		}
	}
}

func TestTheChecksumCoversMovesAndHistory(t *testing.T) {
	sum := func(moves *input.Moves, first input.Frame) uint64 {
		d := newDuel(moves)
		for _, held := range []input.Frame{first, 0} {
			input.Controller.Get(d.fighters()[0]).Held = held
			require.NoError(t, d.Plugin().Update())
		}
		return d.Checksum()
	}
	assert.Equal(t, sum(movesOf("P"), input.Down), sum(movesOf("P"), input.Down))
	assert.NotEqual(t, sum(movesOf("P"), input.Down), sum(movesOf("P"), input.Up))
	assert.NotEqual(t, sum(movesOf("P"), input.Down), sum(movesOf("K"), input.Down))
}

func TestACopyOfAControllerIsASnapshot(t *testing.T) {
	r := newRig(t, movesOf("236P")).play("2 3")
	past := *r.controller()
	r.play("5*20 4 6")
	*r.controller() = past
	assert.Len(t, r.play("6P").matched(), 1)
}

func savedFixture(t *testing.T) string {
	data, err := os.ReadFile("testdata/controller.v1.json")
	require.NoError(t, err)
	return string(data)
}

func TestTheSaveOfVersion1Opens(t *testing.T) {
	r := newRig(t, nil)
	require.NoError(t, json.Unmarshal([]byte(savedFixture(t)), r.controller()))
	again, err := json.Marshal(*r.controller())
	require.NoError(t, err)
	assert.JSONEq(t, savedFixture(t), string(again))
	assert.Equal(t, []string{"kick", "fireball"}, r.play("1*15 4P").matched())
}

func TestADamagedSaveIsRefusedAndChangesNothing(t *testing.T) {
	for _, c := range [][3]string{
		{`"version": 1`, `"version": 2`, "it has version 2, and this release reads up to 1"},
		{`"version": 1,`, ``, `it has no "version"`},
		{`"236P"`, `"236X"`, `command "236X", column 4`},
		{`"step": 20`, `"step": -4`, "the Step window is -4"},
		{`"now": 5`, `"now": 3`, "changes[0]: tick 5 is out of order"},
		{`"now": 5`, `"now": -1`, `"now" is out of range`},
		{`"move": 2`, `"move": 3`, "there is no move 3"},
		{`"facingLeft": true`, `"facingLeft": 1`, "facingLeft"},
	} {
		controller := input.NewController(movesOf("P"))
		before := controller
		assert.ErrorContains(t, json.Unmarshal([]byte(strings.Replace(savedFixture(t), c[0], c[1], 1)), &controller), c[2])
		assert.Equal(t, before, controller)
	}
}
