package rollback_test

import (
	"bytes"
	"fmt"
	"log"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/filter"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/ecs/rollback"
	"github.com/stance/stance/stancetest"
)

type Buttons uint32

const Fire Buttons = 1

type ShipData struct {
	Player int
	Shots  int
	Target donburi.Entity
}

var Ship = donburi.NewComponentType[ShipData]().SetName("Ship")

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// newMatch returns a game of two ships, and the function that runs one frame of it.
func newMatch() (*rollback.World, func([]Buttons) error) {
	b := component.NewChart("pilot")
	ready, reload := b.State("Ready"), b.State("Reload")
	ready.To(reload).On("fire").Do(fire)
	reload.To(ready).After(3)
	pilot := b.MustBuild()

	game := ecs.New()
	world := rollback.Track(game, pilot, Ship)

	for player := range 2 {
		Ship.Get(game.World().Entry(game.World().Create(Ship, pilot))).Player = player
	}
	step := func(inputs []Buttons) error {
		for e := range world.Each(filter.Contains(Ship)) {
			if inputs[Ship.Get(e).Player]&Fire != 0 {
				pilot.Get(e).Send("fire")
			}
		}
		return game.Update()
	}
	return world, step
}

func fire(m *component.Machine, _ component.Transition) { Ship.Get(m.Entry()).Shots++ }

func printShots(world *rollback.World) {
	var shots []int
	for e := range world.Each(filter.Contains(Ship)) {
		shots = append(shots, Ship.Get(e).Shots)
	}
	fmt.Println("shots:", shots)
}

func Example() {
	world, step := newMatch()
	check(step([]Buttons{0, 0}))

	var past rollback.Snapshot
	world.Snapshot(&past)

	check(step([]Buttons{Fire, 0}))
	Ship.MustFirst(world.Plugin().World()).Remove()
	printShots(world)

	err := world.Restore(&past)
	check(err)
	printShots(world)
	// Output:
	// shots: [0]
	// shots: [0 0]
}

func ExampleTimeline() {
	world, step := newMatch()
	const me, them = 0, 1
	send := func(int, Buttons) {}

	timeline := rollback.NewTimeline(world, step, rollback.TimelineOptions{Delay: 2})

	update := func(held Buttons) error {
		frame, ok := timeline.AddLocal(me, held)
		if ok {
			send(frame, held)
		}
		_, err := timeline.Advance()
		return err
	}
	receive := func(frame int, held Buttons) error { return timeline.Add(them, frame, held) }

	for range 5 {
		check(update(0))
	}
	printShots(world)
	check(receive(2, Fire)) // three frames late
	check(receive(3, 0))
	check(update(0))
	printShots(world)
	// Output:
	// shots: [0 0]
	// shots: [0 1]
}

type sound string

func (s sound) Play() { fmt.Println("play", s) }
func (s sound) Stop() { fmt.Println("stop", s) }

func ExampleWorld_Emit() {
	world, _ := newMatch()
	ship, bang := Ship.MustFirst(world.Plugin().World()), sound("bang")
	explode := func() error {
		world.Emit(ship.Entity(), "bang", func() (cancel func()) {
			bang.Play()
			return bang.Stop
		})
		return nil
	}

	var past rollback.Snapshot
	world.Snapshot(&past)
	check(explode())
	check(world.Resimulate(&past, explode))                     // it was predicted rightly
	check(world.Resimulate(&past, func() error { return nil })) // it was not
	// Output:
	// play bang
	// stop bang
}

func TestTheMatchSurvivesRollback(t *testing.T) {
	world, step := newMatch()
	stancetest.SyncTest(t, world, 600, func(frame int) error { return step([]Buttons{Buttons(frame / 7), Fire}) })
}

func TestTheMatchSurvivesRandomInputs(t *testing.T) {
	world, step := newMatch()

	random, inputs := rand.New(rand.NewPCG(1, 2)), make([][]Buttons, 600)
	for frame := range inputs {
		inputs[frame] = []Buttons{Buttons(random.Uint32()), Buttons(random.Uint32())}
	}
	stancetest.SyncTest(t, world, len(inputs), func(frame int) error { return step(inputs[frame]) })
}

func ExampleSyncTest() {
	world, _ := newMatch()
	shots := 0 // this is not tracked
	test := rollback.NewSyncTest(world, func([]Buttons) error {
		shots++
		Ship.Get(Ship.MustFirst(world.Plugin().World())).Shots = shots
		return world.Plugin().Update()
	}, 8)
	message, _, _ := strings.Cut(test.Advance(0, 0).Error(), ";")
	fmt.Println(message)
	// Output: stance: desync in frame 0: entity 1 (pilot, Ship): component "Ship": Shots was 1, and is 2 when resimulated
}

func ExampleReplay() {
	world, step := newMatch()
	file := new(bytes.Buffer)
	recorder, err := rollback.NewRecorder[Buttons](world, file, 2)
	check(err)
	for range 10 {
		check(step([]Buttons{Fire, 0}))
		check(recorder.Record(Fire, 0))
	}

	world, step = newMatch()
	replay, err := rollback.NewReplay(world, file, step)
	for ran := true; ran && err == nil; {
		ran, err = replay.Advance()
	}
	check(err)
	printShots(world)
	// Output: shots: [4 0]
}
