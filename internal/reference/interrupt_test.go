package reference_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
)

// interruption is something that a game may do to the engine at any moment outside its
// handlers, and that must change nothing in how it plays on.
type interruption func(*rapid.T, *game, *engineWorld)

func TestEnginePlaysOnAlikeAfterAnInterruption(t *testing.T) {
	// The notices that wait are no part of one machine, so a machine that takes over would lose them.
	const unheard = rich &^ (notices | subscribers)
	for _, c := range []struct {
		name  string
		style style
	}{
		{"save/alone", style{may: unheard, must: language, interruption: saveIntoAnother}},
		{"save/plugin", style{may: rich, inPlugin: true, interruption: saveAndLoad}},
		{"snapshot/alone", style{may: unheard, must: language, interruption: restoreIntoAnother}},
		{"snapshot/plugin", style{may: rich, inPlugin: true, interruption: rollBack}},
		{"reload/language", style{may: rich, must: language, inPlugin: true, interruption: reload}},
		{"reload/rich", style{may: rich, must: nesting | histories | delays, inPlugin: true, interruption: reload}},
	} {
		t.Run(c.name, func(t *testing.T) { compareGames(t, c.style) })
	}
}

// interrupter returns a function that interrupts the game in one of four calls. It has dice
// of its own, since the interpreter does not roll them.
func (g *game) interrupter(t *rapid.T, w *engineWorld) func() {
	dice := rand.New(rand.NewPCG(g.seed, 1))
	return func() {
		if len(g.machines) == 0 || dice.IntN(4) > 0 {
			return
		}
		before := w.checksums()
		g.interruption(t, g, w)
		require.Equal(t, before, w.checksums(), "the checksums after the interruption")
	}
}

func (w *engineWorld) checksums() []uint64 {
	sums := make([]uint64, len(w.handles))
	for m, h := range w.handles {
		sums[h.number] = m.Checksum()
	}
	return sums
}

// takeOver has a new machine, which load fills from the old one, play on in the place of the world's only one.
func takeOver(g *game, w *engineWorld, load func(into, from *component.Machine)) {
	h := g.machines[0].(*engineMachine)
	next := w.newMachine(w.charts[h.model])
	load(next, h.Machine)
	delete(w.handles, h.Machine)
	h.Machine, w.handles[next] = next, h
}

func saveIntoAnother(t *rapid.T, g *game, w *engineWorld) {
	takeOver(g, w, func(into, from *component.Machine) { require.NoError(t, into.UnmarshalJSON(save(t, from))) })
}

func restoreIntoAnother(t *rapid.T, g *game, w *engineWorld) {
	takeOver(g, w, func(into, from *component.Machine) {
		var s component.Snapshot
		from.Snapshot(&s)
		require.NoError(t, into.Restore(&s))
	})
}

// saveAndLoad empties each machine in between, so that all it then has comes from the save.
func saveAndLoad(t *rapid.T, g *game, w *engineWorld) {
	for _, h := range g.machines {
		m := h.(*engineMachine)
		saved := save(t, m.Machine)
		require.NoError(t, m.UnmarshalJSON(save(t, w.charts[m.model].NewMachine())))
		require.NoError(t, m.UnmarshalJSON(saved))
		require.Equal(t, string(saved), string(save(t, m.Machine)))
	}
}

func save(t *rapid.T, m *component.Machine) []byte {
	data, err := m.MarshalJSON()
	require.NoError(t, err)
	return data
}

// rollBack plays the game's detour, as after a wrong prediction, and takes it back.
func rollBack(t *rapid.T, g *game, w *engineWorld) {
	var s ecs.Snapshot
	w.plugin.Snapshot(&s)
	truth := g.play
	g.play = &play{world: w, machines: truth.machines, models: truth.models, dice: rand.New(rand.NewPCG(g.seed, 2))}
	for _, op := range g.detour {
		g.perform(op)
	}
	g.frame() // This reports any endless loop of the detour's.
	g.play = truth
	require.NoError(t, w.plugin.Restore(&s))
}

// reload builds each chart again. The machines move over in the next frame.
func reload(t *rapid.T, _ *game, w *engineWorld) {
	for model, chart := range w.charts {
		require.NoError(t, w.plugin.Reload(chart, w.build(model)))
	}
}
