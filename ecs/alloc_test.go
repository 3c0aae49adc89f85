package ecs_test

import (
	"reflect"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
)

func crowd(chart *component.Chart, n int) (game *ecs.Plugin, machines []*machine) {
	game = ecs.New()
	for _, entity := range game.World().CreateMany(n, chart) {
		machines = append(machines, chart.Get(game.World().Entry(entity)))
	}
	return game, machines
}

func TestWarmFrameOfTenThousandMachinesAllocatesNothing(t *testing.T) {
	b, idle, hurt, _ := abc()
	calls, blow := 0, new(float64)
	idle.Update(func(*machine) { calls++ })
	component.EnterWith(hurt, func(*machine, *float64) { calls++ }).OnEntered(func(*donburi.Entry, component.Notice) { calls++ })
	b.Root().To(hurt).On("hit")
	hurt.To(idle).After(12)
	chart := b.MustBuild()
	game, machines := crowd(chart, 10_000)
	game.Subscribe(func(*donburi.Entry, component.Notice) { calls++ })
	frame := 0
	run := func() {
		for i := frame % 60; i < len(machines); i += 60 {
			machines[i].Send("hit", component.Data(blow))
		}
		for range game.In(chart, "B") {
			calls++
		}
		if frame++; game.Update() != nil {
			t.FailNow()
		}
	}
	for range 120 {
		run()
	}
	assert.Zero(t, testing.AllocsPerRun(1, func() { run(); run(); run() }))
	assert.Greater(t, calls, 1_000_000)
}

func TestWarmRequestsAndSnapshotsInATreeAllocateNothing(t *testing.T) {
	b := component.NewChart("tree").Prop("hp", 0).Trail(4)
	both, away := b.Parallel("P"), b.State("Away")
	legs := both.State("Legs")
	stand, walk := legs.State("Stand"), legs.State("Walk")
	both.State("Arms").Stay().When("hp > 5")
	away.To(both.DeepHistory("H").StartAt(stand)).On("back")
	walk.To(stand).After(9)
	game, machines := crowd(b.MustBuild(), 100)
	var one component.Snapshot
	var all ecs.Snapshot
	var failed bool
	run := func() {
		for i, m := range machines {
			m.Change("Walk")
			m.Push("Away")
			m.Pop()
			m.Change("Away")
			m.Buffer("back", 2)
			m.Lock("busy")
			m.Unlock("busy")
			m.Freeze(i % 2)
			m.Snapshot(&one)
			failed = failed || m.Set("hp", 300+i) != nil || m.Restore(&one) != nil
		}
		game.Snapshot(&all)
		failed = failed || game.Update() != nil || game.Restore(&all) != nil || game.Update() != nil || game.Checksum() == 0
	}
	for range 5 {
		run()
	}
	assert.Zero(t, testing.AllocsPerRun(1, run))
	assert.False(t, failed)
}

func liveHeap() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestFlatMachineTakesLessThan200Bytes(t *testing.T) {
	const n = 50_000
	b, _, _, _ := abc()
	weigh := func(components ...donburi.IComponentType) int {
		before, game := liveHeap(), ecs.New()
		game.World().CreateMany(n, components...)
		require.NoError(t, game.Update())
		defer runtime.KeepAlive(game)
		return liveHeap() - before
	}
	assert.InDelta(t, 150, (weigh(label, b.MustBuild())-weigh(label))/n, 50)
}

func TestMachineFitsInOneCacheLine(t *testing.T) {
	assert.LessOrEqual(t, int(reflect.TypeFor[machine]().Size()), 64)
}
