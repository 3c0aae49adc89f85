package component_test

import (
	"fmt"

	"github.com/stance/stance/component"
)

// One function makes both of a boss's hands, and each hand names its own states.
func Example_reuse() {
	hand := func(s *component.StateBuilder, rest int) {
		s.State("Rest").Update(func(m *component.Machine) {
			if m.Age() == rest {
				m.Change("Swipe")
			}
		})
		s.State("Swipe")
	}
	b := component.NewChart("boss")
	hands := b.Parallel("Hands")
	hand(hands.State("Left"), 30)
	hand(hands.State("Right"), 10)

	boss := b.MustBuild().NewMachine()
	run(boss, 20)
	for leaf := range boss.Leaves() {
		fmt.Println(leaf)
	}
	// Output:
	// Hands/Left/Rest
	// Hands/Right/Swipe
}

// An attack in three phases. With sprites, each would be done when its clip has played.
func ExampleStateBuilder_Sequence() {
	lasts := func(ticks int) func(*component.Machine) bool {
		return func(m *component.Machine) bool { return m.Age() >= ticks }
	}
	b := component.NewChart("fighter")
	swing := b.Sequence("Swing")
	swing.State("Windup").DoneWhen(lasts(8))
	swing.State("Strike").DoneWhen(lasts(3))
	swing.State("Recover").DoneWhen(lasts(12))
	swing.To(b.State("Idle")).AtEnd()

	fighter := b.MustBuild().NewMachine()
	for _, ticks := range []int{8, 3, 12} {
		run(fighter, ticks)
		fmt.Println(fighter.Current())
	}
	// Output:
	// Swing/Strike
	// Swing/Recover
	// Idle
}

// One system serves all attacks, and each swing lands once however long it touches.
func ExampleMachine_Meta() {
	b := component.NewChart("fighter")
	attack := b.State("Attack").Meta("damage", 5)
	attack.State("Heavy").Meta("damage", 12)
	attack.State("Light")

	m, hp := b.MustBuild().NewMachine(), 100
	for range 3 {
		run(m, 1)
		if m.FirstTime("Attack", "landed") {
			hp -= m.Meta("damage").(int)
		}
	}
	fmt.Println(hp)
	// Output: 88
}

func ExampleNewProp() {
	hp, hit := component.NewProp[int]("hp"), component.NewEvent("hit")
	b := component.NewChart("slime")
	hp.Declare(b, 3)
	b.State("Alive").To(b.State("Dead")).On(hit.Name()).If("hp <= 0")

	slime := b.MustBuild().NewMachine()
	hp.Set(slime, hp.Get(slime)-3)
	fmt.Println(hit.Send(slime))
	// Output: changed from Alive to Dead on "hit"
}

// A move list for a pause screen.
func ExampleState_Edges() {
	b := component.NewChart("fighter").Prop("meter", 0)
	idle := b.State("Idle")
	idle.To(b.State("Jab").Meta("damage", 5)).On("punch")
	idle.To(b.State("Super").Meta("damage", 40)).On("super").If("meter >= 100")
	chart := b.MustBuild()

	for _, edge := range chart.State("Idle").Edges() {
		fmt.Println(edge.To, edge.To.Meta("damage"), edge.Label)
	}
	// Output:
	// Jab 5 punch
	// Super 40 super if meter >= 100
}
