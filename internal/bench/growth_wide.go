package main

import (
	"encoding/json"
	"fmt"
	"image"
	"strconv"
	"time"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/transform"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
)

// measureWidth measures the work of which one machine, plugin or sheet may be given very much.
func measureWidth() {
	fmt.Println("\n| Work | Size | Time for each | At ten times the size |\n|---|---|---|---|")
	grow("`Subscribe`, and then cancel", "subscribers", 2_000, subscribing)
	grow("A tick with a timer and an `Always` edge in each region", "regions", 200, timedRegions)
	grow("`Send` with a lock in each region", "regions", 200, lockedRegions(false))
	grow("The same, with edges that leave the parallel", "regions", 200, lockedRegions(true))
	grow("`Buffer`, and a tick in which all wait on", "buffers", 1_000, waitingBuffers)
	grow("`AddLink`", "links", 900, linking)
	grow("Saving and loading the timers of one state", "timers", 1_000, savedTimers)
	grow("`Despawn` of all the children of one parent", "children", 1_000, despawnedChildren)
}

func subscribing(n int) func() {
	game, cancels := ecs.New(), make([]func(), n)
	return func() {
		for i := range cancels {
			cancels[i] = game.Subscribe(func(*donburi.Entry, component.Notice) {})
		}
		for _, cancel := range cancels {
			cancel()
		}
	}
}

// withRegions starts a machine that has n regions, each of which fill has declared.
func withRegions(n int, fill func(region, outside *component.StateBuilder)) *component.Machine {
	b := component.NewChart("wide").Prop("hp", 1)
	all, outside := b.Parallel("All"), b.State("Outside")
	b.Root().To(outside).Always().If("hp <= 0")
	for i := range n {
		fill(all.State(strconv.Itoa(i)), outside)
	}
	m := b.MustBuild().NewMachine()
	m.Start()
	return m
}

func timedRegions(n int) func() {
	m := withRegions(n, func(region, _ *component.StateBuilder) {
		wait, pass := region.State("Wait"), region.State("Pass")
		wait.To(pass).After(1)
		wait.To(pass).Always().If("hp > 5")
		pass.To(wait).Always()
	})
	return func() { must(m.Tick()) }
}

func lockedRegions(leaves bool) func(n int) func() {
	return func(n int) func() {
		m := withRegions(n, func(region, outside *component.StateBuilder) {
			held, target := region.State("Held"), region.State("Free")
			if leaves {
				target = outside
			}
			held.Enter(func(m *component.Machine, _ component.Transition) { m.Lock("busy") }).To(target).On("go")
		})
		return func() { m.Send("go") }
	}
}

func waitingBuffers(n int) func() {
	b, events := component.NewChart("deaf"), make([]string, n)
	idle, busy := b.State("Idle"), b.State("Busy")
	for i := range events {
		events[i] = strconv.Itoa(i)
		busy.To(idle).On(events[i])
	}
	m := b.MustBuild().NewMachine()
	return func() {
		for _, event := range events {
			m.Buffer(event, 10)
		}
		must(m.Tick())
	}
}

func linking(n int) func() {
	return func() {
		sheet, err := component.NewGridSheet(image.Rect(0, 0, 1, 1), 1, 1, time.Second)
		must(err)
		must(sheet.AddClip(component.Clip{Name: "hub", Frames: []int{0}}))
		for i := range n {
			must(sheet.AddClip(component.Clip{Name: strconv.Itoa(i), Frames: []int{0}}))
			must(sheet.AddLink(strconv.Itoa(i), "hub", component.SwitchAtEnd))
		}
	}
}

func savedTimers(n int) func() {
	b := component.NewChart("clock")
	wait, done := b.State("Wait"), b.State("Done")
	for i := range n {
		wait.To(done).After(1 + i)
	}
	m := b.MustBuild().NewMachine()
	m.Start()
	return func() {
		save, err := json.Marshal(m)
		must(err)
		must(json.Unmarshal(save, m))
	}
}

func despawnedChildren(n int) func() {
	b := component.NewChart("spark")
	b.State("Lit").Update((*component.Machine).Despawn)
	chart, game := b.MustBuild(), ecs.New()
	world := game.World()
	parent := world.Entry(world.Create(transform.Transform))
	return func() {
		for range n {
			transform.AppendChild(parent, world.Entry(world.Create(chart, transform.Transform)), false)
		}
		must(game.Update())
	}
}
