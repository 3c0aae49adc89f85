package component_test

import (
	"fmt"
	"strings"

	"github.com/stance/stance/component"
)

func run(m *component.Machine, ticks int) {
	for range ticks {
		if err := m.Tick(); err != nil {
			panic(err)
		}
	}
}

// The smallest machine: a blue box walks right for a second, turns red, and waits for a key.
func Example() {
	x, colour := 0, ""
	b := component.NewChart("box")
	walk := b.State("Walk").
		Enter(func(*component.Machine, component.Transition) { colour = "blue" }).
		Update(func(*component.Machine) { x++ })
	wait := b.State("Wait").
		Enter(func(*component.Machine, component.Transition) { colour = "red" })
	walk.To(wait).After(60)
	wait.To(walk).On("key")

	box := b.MustBuild().NewMachine()
	run(box, 100)
	fmt.Println(colour, x)
	box.Send("key")
	run(box, 10)
	fmt.Println(colour, x)
	// Output:
	// red 60
	// blue 70
}

// A cooldown bar.
func ExampleStateBuilder_Pending() {
	b := component.NewChart("spell")
	ready, cooling := b.State("Ready"), b.State("Cooling")
	ready.To(cooling).On("cast")
	cooling.To(ready).After(3)
	cooling.Pending(func(_ *component.Machine, d component.Delay) {
		fmt.Printf("[%-*s]\n", d.Total, strings.Repeat("#", d.Total-d.Remaining))
	})

	spell := b.MustBuild().NewMachine()
	spell.Send("cast")
	run(spell, 4)
	// Output:
	// [#  ]
	// [## ]
	// [###]
}

// A fight that goes by turns: no time passes.
func ExampleMachine_Step() {
	b := component.NewChart("duel").Prop("troll", 5)
	fight := b.State("Fight")
	hero, troll := fight.State("Hero"), fight.State("Troll")
	hero.Step(func(m *component.Machine) {
		fmt.Println("the hero strikes")
		m.Change("Troll")
		_ = m.Set("troll", m.Int("troll")-3)
	})
	troll.Step(func(m *component.Machine) {
		fmt.Println("the troll misses")
		m.Change("Hero")
	})
	fight.To(b.State("Won")).Always().If("troll <= 0")

	for duel := b.MustBuild().NewMachine(); !duel.In("Won"); {
		duel.Step()
	}
	// Output:
	// the hero strikes
	// the troll misses
	// the hero strikes
}

// A guard resumes his patrol where a noise broke it off, with the time that he had left.
func ExampleStateBuilder_History() {
	b := component.NewChart("guard")
	patrol, search := b.State("Patrol"), b.State("Search")
	east, west := patrol.State("East"), patrol.State("West")
	east.To(west).After(100)
	west.To(east).After(100)
	patrol.To(search).On("noise")
	search.To(patrol.History("Resume").StartAt(east)).After(30)

	guard := b.MustBuild().NewMachine()
	run(guard, 160)
	guard.Send("noise")
	run(guard, 30)
	left, _ := guard.DelayOf("West")
	fmt.Println(guard.Current(), left.Remaining)
	// Output: Patrol/West 40
}

func ExampleMachine_Lock() {
	b := component.NewChart("fighter")
	b.State("Attack")
	b.State("Dead")
	m := b.MustBuild().NewMachine()

	m.Lock("swing")
	fmt.Println(m.Change("Dead"))
	fmt.Println(m.Change("Dead", component.Force()))
	// Output:
	// blocked in Attack: the lock "swing" holds (ExitLocked)
	// changed from Attack to Dead
}

// A menu needs no world.
func ExampleMachine_Push() {
	b := component.NewChart("menu")
	b.State("Title")
	b.State("Options")
	b.State("Sound")
	menu := b.MustBuild().NewMachine()

	menu.Push("Options")
	menu.Push("Sound")
	fmt.Println(menu.AppendStack(nil), menu.Current())
	fmt.Println(menu.Pop())
	// Output:
	// [Title Options] Sound
	// changed from Sound to Options
}
