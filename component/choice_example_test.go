package component_test

import (
	"fmt"

	"github.com/stance/stance/component"
)

// Death wins against whatever a state would do with a hit.
func ExampleEdgeBuilder_Priority() {
	b := component.NewChart("knight").Prop("hp", 0)
	guard, parry, dead := b.State("Guard"), b.State("Parry"), b.State("Dead")
	guard.To(parry).On("hit")
	b.Root().To(dead).On("hit").If("hp <= 0").Priority(1)

	fmt.Println(b.MustBuild().NewMachine().Send("hit"))
	// Output: changed from Guard to Dead on "hit"
}

// A dash, with a bar on its icon.
func ExampleEdgeBuilder_Cooldown() {
	b := component.NewChart("hero")
	idle, dash := b.State("Idle"), b.State("Dash")
	idle.To(dash).On("dash").Cooldown(45)
	dash.To(idle).After(10)

	hero := b.MustBuild().NewMachine()
	hero.Send("dash")
	run(hero, 30)
	bar, _ := hero.CooldownOf("dash")
	fmt.Println(hero.Can("dash"), bar.Remaining, "of", bar.Total)
	// Output: false 15 of 45
}

// A brute jabs three times as often as he slams, and rests for an uneven time.
func ExampleEdgeBuilder_Weight() {
	b := component.NewChart("brute")
	idle, jab, slam := b.State("Idle"), b.State("Jab"), b.State("Slam")
	idle.To(jab).On("attack").Weight(3)
	idle.To(slam).On("attack").Weight(1)
	b.Root().To(idle).On("rest").AfterBetween(20, 40)

	brute := b.MustBuild().NewMachine()
	brute.Seed(7)
	for range 4 {
		fmt.Println(brute.Send("attack").To)
		brute.Send("rest")
		run(brute, 40)
	}
	// Output:
	// Jab
	// Jab
	// Jab
	// Slam
}

// A menu lists what the player can do now.
func ExampleMachine_AppendOpenEvents() {
	b := component.NewChart("door").Prop("has_key", false)
	shut := b.State("Shut")
	shut.To(b.State("Open")).On("unlock").If("has_key")
	shut.To(b.State("Broken")).On("kick")
	shut.Stay().On("knock")

	door := b.MustBuild().NewMachine()
	fmt.Println(door.Can("unlock"), door.AppendOpenEvents(nil))
	// Output: false [kick knock]
}

// A fireball's motion ends in a punch. With no meter, the punch comes out.
func ExampleMachine_BufferFirstOf() {
	b := component.NewChart("fighter").Prop("meter", 0)
	idle := b.State("Idle")
	idle.To(b.State("Fireball")).On("fireball").If("meter > 0")
	idle.To(b.State("Punch")).On("punch")

	fighter := b.MustBuild().NewMachine()
	fighter.BufferFirstOf([]string{"fireball", "punch"}, 6)
	run(fighter, 1)
	fmt.Println(fighter.Current())
	// Output: Punch
}

// A guard gives up the chase after half a second on end with nothing in sight.
func ExampleEdgeBuilder_HeldFor() {
	b := component.NewChart("guard").Prop("sees", false)
	chase, patrol := b.State("Chase"), b.State("Patrol")
	chase.To(patrol).When("!sees").HeldFor(30)

	guard := b.MustBuild().NewMachine()
	run(guard, 29)
	fmt.Println(guard.Current())
	run(guard, 1)
	fmt.Println(guard.Current())
	// Output:
	// Chase
	// Patrol
}

// A spell needs mana, whichever edge or request leads to it.
func ExampleStateBuilder_EnterGuard() {
	b := component.NewChart("mage").Prop("mana", 2)
	b.State("Idle")
	b.State("Cast").EnterGuard("mana", func(m *component.Machine) bool { return m.Int("mana") >= 5 })

	res := b.MustBuild().NewMachine().Change("Cast")
	fmt.Println(res.Reason, res.Detail)
	// Output: EnterGuard mana
}

// A screen learns why it was reached.
func ExampleEdgeBuilder_Payload() {
	b := component.NewChart("round")
	fight, over := b.State("Fight"), b.State("Over")
	fight.To(over).After(99).Payload("time is up")

	round := b.MustBuild().NewMachine()
	run(round, 99)
	fmt.Println(round.Data())
	// Output: time is up
}

func ExampleMachine_Rand() {
	b := component.NewChart("chest")
	b.State("Shut")
	chest := b.MustBuild().NewMachine()
	chest.Seed(42)
	var before component.Snapshot
	chest.Snapshot(&before)

	gold := 10 + chest.Rand().IntN(20)

	_ = chest.Restore(&before)
	fmt.Println(gold == 10+chest.Rand().IntN(20))
	// Output: true
}

func ExampleMachine_DropBuffered() {
	b := component.NewChart("hero")
	air, ground := b.State("Air"), b.State("Ground")
	ground.To(air).On("jump")
	hero := b.MustBuild().NewMachine()
	hero.Buffer("jump", 6)

	dropped := hero.DropBuffered("jump")

	fmt.Println(dropped)
	// Output: true
}

func ExampleEdgeBuilder_If_age() {
	b := component.NewChart("hero")
	fall, jump := b.State("Fall"), b.State("Jump")
	fall.To(jump).On("jump").If("age() <= 5")

	hero := b.MustBuild().NewMachine()
	for range 5 {
		_ = hero.Tick()
	}
	fmt.Println(hero.Can("jump"))
	_ = hero.Tick()
	fmt.Println(hero.Can("jump"))
	// Output:
	// true
	// false
}
