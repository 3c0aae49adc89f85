package docs_test

import (
	"fmt"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
)

// These are the examples of states.md and frame.md.

func Example_requests() {
	b := component.NewChart("door")
	b.State("Shut").To(b.State("Open")).On("push")
	door := b.MustBuild().NewMachine()

	fmt.Println(door.Send("push"))   // changed from Shut to Open on "push"
	fmt.Println(door.Change("Shut")) // needs no edge
	// Output:
	// changed from Shut to Open on "push"
	// changed from Open to Shut
}

func Example_insideAChange() {
	b := component.NewChart("knight")
	guard, swing := b.State("Guard"), b.State("Swing")
	guard.Exit(func(*component.Machine, component.Transition) { fmt.Println("lower the shield") })
	guard.To(swing).On("attack").Do(func(*component.Machine, component.Transition) { fmt.Println("pay stamina") })
	swing.Enter(func(*component.Machine, component.Transition) { fmt.Println("raise the sword") })

	b.MustBuild().NewMachine().Send("attack")
	// Output:
	// lower the shield
	// pay stamina
	// raise the sword
}

func Example_edges() {
	b := component.NewChart("archer").Prop("arrows", 1).Prop("sees", true)
	idle, aim, shoot := b.State("Idle"), b.State("Aim"), b.State("Shoot")
	idle.To(aim).When("sees").If("arrows > 0")
	aim.To(shoot).After(30)
	aim.To(idle).On("hit")
	shoot.To(idle).AtEnd()

	m := b.MustBuild().NewMachine()
	fmt.Println(m.Tick(), m.Current())
	// Output: <nil> Aim
}

func Example_conditions() {
	onFloor := func(*component.Machine) bool { return true }

	b := component.NewChart("slime").Prop("hp", 100).Condition("on_floor", onFloor)
	b.State("Hunt").To(b.State("Flee")).When("hp < 50 && on_floor")

	m := b.MustBuild().NewMachine()
	fmt.Println(m.Tick(), m.Current())
	fmt.Println(m.Set("hp", 49), m.Tick(), m.Current())
	// Output:
	// <nil> Hunt
	// <nil> <nil> Flee
}

func Example_furtherHandlers() {
	b := component.NewChart("rogue").Prop("hp", 10)
	b.State("Poisoned").Step(func(m *component.Machine) { _ = m.Set("hp", m.Int("hp")-1) })

	m := b.MustBuild().NewMachine()
	m.Step()
	fmt.Println(m.Int("hp"))
	// Output: 9
}

func Example_time() {
	b := component.NewChart("fighter")
	b.State("Idle")
	Fighter, game := b.MustBuild(), ecs.New()
	victim := Fighter.Get(game.World().Entry(game.World().Create(Fighter)))
	victim.Start()

	victim.Freeze(4)                  // hitstop for one fighter
	game.ECS().Time.SetTimeScale(0.5) // slow motion for all
	for range 20 {
		_ = game.Update()
	}
	fmt.Println(victim.Age())
	// Output: 6
}

func Example_noticesAndRemoval() {
	dropCoin := func(*donburi.Entry) { fmt.Println("a coin") }
	b := component.NewChart("slime")
	alive, dead := b.State("Alive"), b.State("Dead")
	alive.To(dead).On("hit")

	dead.OnEntered(func(e *donburi.Entry, _ component.Notice) { dropCoin(e) })
	dead.Stay().After(30).Do(func(m *component.Machine, _ component.Transition) { m.Despawn() })

	Slime, game := b.MustBuild(), ecs.New()
	slime := game.World().Create(Slime)
	Slime.Get(game.World().Entry(slime)).Send("hit")
	for range 29 {
		_ = game.Update()
	}
	fmt.Println(game.World().Valid(slime))
	fmt.Println(game.Update(), game.World().Valid(slime))
	// Output:
	// a coin
	// true
	// <nil> false
}

func Example_scopes() {
	game := ecs.New()

	b := component.NewChart("alarm").Scope(component.Scene)
	b.State("Quiet").To(b.State("Ringing")).On("spotted")
	Alarm := b.MustBuild()
	game.Shared(Alarm).Send("spotted")

	guard := game.World().Entry(game.World().Create(Alarm))
	fmt.Println(Alarm.Get(guard).Current())
	// Output: Ringing
}

func Example_resultCoversOneStep() {
	b := component.NewChart("fighter")
	idle, hurt, dead := b.State("Idle"), b.State("Hurt"), b.State("Dead")
	idle.To(hurt).On("hit")
	hurt.To(dead).Always()

	m := b.MustBuild().NewMachine()
	fmt.Println(m.Send("hit"))
	fmt.Println(m.Current())
	// Output:
	// changed from Idle to Hurt on "hit"
	// Dead
}

func Example_requestInsideUpdate() {
	b := component.NewChart("fighter")
	idle := b.State("Idle")
	idle.Stay().On("blink")
	idle.To(b.State("Run")).On("run")
	idle.Update(func(m *component.Machine) { m.Send("blink") })
	idle.Update(func(m *component.Machine) { fmt.Println(m.Send("run").Succeeded(), m.Current()) })
	idle.Update(func(*component.Machine) { fmt.Println("never") })

	_ = b.MustBuild().NewMachine().Tick()
	// Output: true Run
}

func Example_doneAtOnceAfterADelay() {
	b := component.NewChart("boss")
	wait, swipe := b.State("Wait"), b.State("Swipe")
	wait.To(swipe).After(1)
	swipe.Update(func(*component.Machine) { fmt.Println("never") })
	swipe.To(b.State("Rest")).AtEnd()

	m := b.MustBuild().NewMachine()
	fmt.Println(m.Tick(), m.Current())
	// Output: <nil> Rest
}
