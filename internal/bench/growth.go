package main

import (
	"fmt"
	"image"
	"runtime"
	"strconv"
	"time"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
)

func measureGrowth() {
	fmt.Println("\n| Work | Size | Time for each | At ten times the size |\n|---|---|---|---|")
	grow("A busy frame", "machines", 100_000, func(n int) func() { return warm(byStance(busy(n)), 15).frame })
	grow("A frame four deep, with three regions and expressions", "machines", 10_000, deepFrame)
	grow("A frame with animated sprites", "sprites", 1_000, spriteFrame)
	grow("`Plugin.In`, over 1% of the machines", "machines", 10_000, query)
	grow("`Build`, with five edges a state", "states", 1_000, build)
	measureWidth()

	fmt.Println("\n| Measure | Result |\n|---|---|")
	churned := race(301, churn(bySwitch(resting(100_000)), 1000, brains), churnWithChart(resting(100_000), 1000))
	fmt.Printf("| 1,000 spawns and removals a frame among 100,000 resting | %.2f of the same with a switch; worst frame in 100, %.1f times the mean |\n",
		churned[1].mean()/churned[0].mean(), churned[1].quantile(0.99)/churned[1].mean())
	frames := race(1201, warm(bySwitch(busy(10_000)), 60).frame, warm(byStance(busy(10_000)), 60).frame)
	fmt.Printf("| Busy frames at 10,000 over their mean: worst in 100, worst of all | %.1f and %.1f; the switch, %.1f and %.1f |\n",
		frames[1].quantile(0.99)/frames[1].mean(), frames[1].quantile(1)/frames[1].mean(),
		frames[0].quantile(0.99)/frames[0].mean(), frames[0].quantile(1)/frames[0].mean())
	rewound := race(501, rollback(1000)...)
	fmt.Printf("| `Snapshot` and `Restore` of 1,000 machines | %.1f busy frames |\n", rewound[1].over(rewound[0]))
	early, late := heapUnderChurn(1_000_000)
	fmt.Printf("| Heap after 10,000 and after 1,000,000 frames of churn | %.0f kB and %.0f kB |\n", early/1000, late/1000)
}

func grow(work, unit string, n int, setUp func(n int) func()) {
	took := race(21, times(10, setUp(n)), setUp(10*n))
	fmt.Printf("| %s | %d %s | %.1f ns | %.2f times that |\n", work, n, unit, took[0].median()/float64(10*n), took[1].over(took[0]))
}

func deepFrame(n int) func() {
	b := component.NewChart("deep").Prop("hp", 100).Prop("stamina", 0.5)
	b.Condition("near", func(m *component.Machine) bool { return bodies.Get(m.Entry()).X > 1e9 })
	alive := b.Parallel("Alive")
	b.Root().To(b.State("Dead")).Always().If("hp <= 0")
	for _, region := range []string{"Legs", "Arms", "Mind"} {
		mode := alive.State(region).State("Mode")
		calm, stirred := mode.State("Calm"), mode.State("Stirred")
		calm.Update(func(m *component.Machine) { bodies.Get(m.Entry()).walk() })
		calm.To(stirred).On("hit").If("hp > 10")
		calm.To(stirred).When(`stamina > 0.2 && near && !active("Dead")`)
		stirred.To(calm).After(hurtTicks)
	}
	return warm(withChart(busy(n), ecs.New(), b.MustBuild()), 15).frame
}

func spriteFrame(n int) func() {
	sheet, err := component.NewGridSheet(image.NewRGBA(image.Rect(0, 0, 64, 16)), 16, 16, 100*time.Millisecond)
	must(err)
	must(sheet.AddClip(component.Clip{Name: "idle", Frames: []int{0, 1}}))
	must(sheet.AddClip(component.Clip{Name: "hurt", Frames: []int{2, 3}}))
	a := withChart(busy(n), ecs.New(), fighter(true), component.Sprite)
	for _, e := range a.entries {
		component.Sprite.SetValue(e, component.NewSprite(sheet))
	}
	return warm(a, 15).frame
}

func query(n int) func() {
	game, chart := ecs.New(), fighter(false)
	warm(withChart(resting(n), game, chart), 15)
	return func() {
		for e := range game.In(chart, "Hurt") {
			bodies.Get(e).walk()
		}
	}
}

func build(n int) func() {
	return func() {
		b := component.NewChart("large").Prop("hp", 1)
		states := make([]*component.StateBuilder, n)
		for i := range states {
			states[i] = b.State(strconv.Itoa(i))
		}
		for i, s := range states {
			s.To(states[(i+1)%n]).When("hp > 5")
			for j := range 4 {
				s.To(states[(i+7*j)%n]).On(strconv.Itoa(i%100 + j))
			}
		}
		b.MustBuild()
	}
}

// churn replaces the oldest entities of an arena in each frame.
func churn(a *arena, each int, kind donburi.IComponentType) func() {
	oldest := 0
	return func() {
		for range each {
			a.entries[oldest].Remove()
			a.entries[oldest] = a.world.Entry(a.world.Create(kind, bodies))
			oldest = (oldest + 1) % len(a.entries)
		}
		a.frame()
	}
}

func churnWithChart(l load, each int) func() {
	chart := fighter(l.busy)
	return churn(warm(withChart(l, ecs.New(), chart), 1), each, chart)
}

func rollback(n int) []func() {
	game, snapshot := ecs.New(), new(ecs.Snapshot)
	a := warm(withChart(busy(n), game, fighter(true)), 60)
	return []func(){times(10, a.frame), times(10, func() { game.Snapshot(snapshot); must(game.Restore(snapshot)) })}
}

func heapUnderChurn(frames int) (early, late float64) {
	before := liveHeap()
	frame := churnWithChart(load{entities: 500, every: 200}, 3)
	defer runtime.KeepAlive(frame)
	times(10_000, frame)()
	early = liveHeap() - before
	times(frames-10_000, frame)()
	return early, liveHeap() - before
}
