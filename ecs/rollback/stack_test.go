package rollback_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
)

func pushEmpty(p *ecs.Plugin) { p.PushScene(newScene()) }

func TestARollbackUndoesAPopAndTheLevelGoesOnWhereItWas(t *testing.T) {
	want, d := newDuel().play(t, 0, 60), newDuel()
	d.play(t, 0, 30)
	pushEmpty(d.plugin)
	menu := d.plugin.World()
	covered, sum := snapshotOf(d.World), d.Checksum()
	d.plugin.PopScene()
	d.play(t, 100, 130)

	require.NoError(t, d.Restore(covered))
	assert.Same(t, menu, d.plugin.World())
	assert.Equal(t, sum, d.Checksum())
	d.plugin.PopScene()
	assert.Equal(t, want[30:], d.play(t, 30, 60))
}

func TestASaveFromAMenuWithNoNameNeedsThatSceneOrDropsIt(t *testing.T) {
	want, d := newDuel().play(t, 0, 60), newDuel()
	d.play(t, 0, 30)
	pushEmpty(d.plugin)
	save := saveOf(t, d.World)

	dropped := emptyDuel()
	require.ErrorContains(t, load(dropped.World, save), `call NameScene before Save and Load, and for this save map "scene:2" to that name`)
	require.NoError(t, dropped.LoadMapped(strings.NewReader(save), map[string]string{"scene:2": ""}))
	assert.Equal(t, want[30:], dropped.play(t, 30, 60))

	deeper := emptyDuel()
	pushEmpty(deeper.plugin)
	pushEmpty(deeper.plugin)
	require.NoError(t, load(deeper.World, save))
	assert.Equal(t, d.Checksum(), deeper.Checksum())
	deeper.plugin.PopScene()
	assert.Equal(t, want[30:], deeper.play(t, 30, 60))
}

func TestAGlobalMachineTakesNoEntityToAnotherScene(t *testing.T) {
	chart := chartOf("Idle", "Follow").Scope(component.Global).MustBuild()
	p, _ := tracked(chart, number)
	p.Shared(chart).Change("Follow", component.Data(spawn(p, number).Entity()))
	pushEmpty(p)
	other := spawn(p, number)
	assert.NotEqual(t, other.Entity(), p.Shared(chart).Data())
	assert.False(t, p.World().Valid(p.Shared(chart).Data().(donburi.Entity)))
}

func TestAnEntitysMachinesHaveTheOrderOfTrackWhicheverWayItsArchetypeWasMade(t *testing.T) {
	var entered []string
	chart := func(name string) *component.Chart {
		b := component.NewChart(name)
		b.State("Idle").Enter(func(*component.Machine, component.Transition) { entered = append(entered, name) })
		return b.MustBuild()
	}
	legs, arms, head, eyes := chart("legs"), chart("arms"), chart("head"), chart("eyes")
	p, _ := tracked(legs, arms)
	spawn(p, head, arms, eyes, legs)
	require.NoError(t, p.Update())
	assert.Equal(t, []string{"legs", "arms", "eyes", "head"}, entered)
}
