package main

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"testing"
	"time"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/math"
	"github.com/yohamta/donburi/filter"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	worlds "github.com/stance/stance/ecs/rollback"
)

const worldHeading = "| Whole worlds | By hand | Snapshot and Restore | Allocations | Bytes for each | Checksum |"

func worldCases() (cases []benchCase) {
	for i, n := range []int{1000, 10_000} {
		cases = append(cases, benchCase{
			name: []string{"world", "world-10k"}[i], heading: worldHeading,
			print: func() error { return printWorld(n) },
			alone: func() func() { return worldByStance(n).copyAndRestore },
		})
	}
	return cases
}

type vitals struct{ Health, Team int }

// handMachine is all that a machine written by hand holds for the same two states.
type handMachine struct {
	State, Previous uint8
	Age, Timer      int32
	Data            any
}

var (
	worldPlace   = donburi.NewComponentType[math.Vec2]().SetName("Place")
	worldSpeed   = donburi.NewComponentType[math.Vec2]().SetName("Speed")
	worldVitals  = donburi.NewComponentType[vitals]().SetName("Vitals")
	worldMachine = donburi.NewComponentType[handMachine]().SetName("Machine")
)

// copiedWorld is entities with three plain components, a machine and a sprite.
type copiedWorld struct {
	entries           []*donburi.Entry
	snapshot, restore func()
	checksum          func()
}

func (w *copiedWorld) copyAndRestore() {
	w.snapshot()
	w.restore()
}

func populate(world donburi.World, n int, machine donburi.IComponentType) (entries []*donburi.Entry) {
	sheet, err := component.NewGridSheet(image.Rect(0, 0, 64, 16), 16, 16, 100*time.Millisecond)
	if err == nil {
		err = errors.Join(sheet.AddClip(component.Clip{Name: "Idle", Frames: []int{0, 1}}), sheet.AddClip(component.Clip{Name: "Hurt", Frames: []int{2, 3}}))
	}
	must(err)
	for i := range n {
		e := world.Entry(world.Create(worldPlace, worldSpeed, worldVitals, machine, component.Sprite))
		worldVitals.SetValue(e, vitals{Health: i})
		component.Sprite.SetValue(e, component.NewSprite(sheet))
		entries = append(entries, e)
	}
	return entries
}

// worldByStance has one machine in five hurt, with a timer running.
func worldByStance(n int) *copiedWorld {
	b := component.NewChart("fighter")
	idle, hurt := b.State("Idle"), b.State("Hurt")
	idle.To(hurt).On("hit")
	hurt.To(idle).After(12)
	chart, game := b.MustBuild(), ecs.New()
	world := worlds.Track(game, worldPlace, worldSpeed, worldVitals, chart)
	entries := populate(game.World(), n, chart)
	for frame := range 60 {
		must(game.Update())
		for i := frame; i < n; i += 60 {
			chart.Get(entries[i]).Send("hit")
		}
	}
	var past worlds.Snapshot
	return &copiedWorld{entries, func() { world.Snapshot(&past) }, func() { must(world.Restore(&past)) }, func() { world.Checksum() }}
}

// worldByHand copies each entity into one struct of a slice. It has no spawns or references to see to.
func worldByHand(n int) *copiedWorld {
	type copied struct {
		entity       donburi.Entity
		place, speed math.Vec2
		vitals       vitals
		machine      handMachine
		sprite       component.SpriteData
	}
	world, query := donburi.NewWorld(), donburi.NewQuery(filter.Contains(worldMachine))
	var past []copied
	snapshot := func() {
		past = slices.Grow(past[:0], n)
		query.Each(world, func(e *donburi.Entry) {
			past = past[:len(past)+1]
			c := &past[len(past)-1]
			c.entity, c.place, c.speed, c.vitals = e.Entity(), *worldPlace.Get(e), *worldSpeed.Get(e), *worldVitals.Get(e)
			c.machine = *worldMachine.Get(e)
			c.sprite = *component.Sprite.Get(e)
		})
	}
	restore := func() {
		for i := range past {
			c := &past[i]
			e := world.Entry(c.entity)
			*worldPlace.Get(e), *worldSpeed.Get(e), *worldVitals.Get(e) = c.place, c.speed, c.vitals
			*worldMachine.Get(e) = c.machine
			*component.Sprite.Get(e) = c.sprite
		}
	}
	return &copiedWorld{entries: populate(world, n, worldMachine), snapshot: snapshot, restore: restore}
}

// check fails unless a restore undoes a change to each entity.
func (w *copiedWorld) check() error {
	w.snapshot()
	for _, e := range w.entries {
		worldVitals.Get(e).Health, component.Sprite.Get(e).FlipX = -1, true
	}
	w.restore()
	for i, e := range w.entries {
		if worldVitals.Get(e).Health != i || component.Sprite.Get(e).FlipX {
			return fmt.Errorf("entity %d was not restored", i)
		}
	}
	return nil
}

func printWorld(n int) error {
	hand, stance := worldByHand(n), worldByStance(n)
	before := liveHeap()
	stance.snapshot()
	bytes := (liveHeap() - before) / float64(n)
	if err := errors.Join(hand.check(), stance.check()); err != nil {
		return err
	}
	took := race(101, times(framesInARound, hand.copyAndRestore), times(framesInARound, stance.copyAndRestore), times(framesInARound, stance.checksum))
	fmt.Printf("| %d entities | 1 (%.0f ns each) | %.2f | %.0f | %.0f | %.2f |\n", n, took[0].median()/framesInARound/float64(n),
		took[1].over(took[0]), testing.AllocsPerRun(5, stance.copyAndRestore), bytes, took[2].over(took[0]))
	return nil
}
