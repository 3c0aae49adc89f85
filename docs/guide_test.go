package docs_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/math"
	"github.com/yohamta/donburi/features/transform"

	"github.com/stance/stance/assets"
	"github.com/stance/stance/assets/aseprite"
	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/stancetest"
	"github.com/stance/stance/system"
)

type Hit struct{ X, Y float64 }

var Velocity = donburi.NewComponentType[math.Vec2]()

func knockBack(m *component.Machine, hit Hit) {
	Velocity.SetValue(m.Entry(), math.NewVec2(hit.X, hit.Y))
}

func slide(m *component.Machine) {
	at, v := transform.Transform.Get(m.Entry()), Velocity.Get(m.Entry())
	at.LocalPosition, *v = at.LocalPosition.Add(*v), v.MulScalar(0.95)
}

func spawnSparks(_ *donburi.Entry, n component.Notice) { fmt.Println("sparks for", n.Data) }

func Example_twoStates() {
	b := component.NewChart("fighter")
	idle := b.State("Idle") // the first state is the start
	hurt := b.State("Hurt").Update(slide).OnEntered(spawnSparks)
	component.EnterWith(hurt, knockBack)
	b.Root().To(hurt).On("hit") // from any state; a second hit restarts Hurt
	hurt.To(idle).After(12)
	Fighter := b.MustBuild()

	game := ecs.New()
	player := game.World().Entry(game.World().Create(Fighter, Velocity, transform.Transform))

	res := Fighter.Get(player).Send("hit", component.Data(Hit{6, -3}))
	fmt.Println(res) // changed from Idle to Hurt on "hit"
	fmt.Println(game.Update())
	// Output:
	// changed from Idle to Hurt on "hit"
	// sparks for {6 -3}
	// <nil>
}

func wound(m *component.Machine, _ component.Transition) {
	_ = m.Set("hp", m.Int("hp")-1) // a wrong name or type is also logged
}

func fullFighter() *component.Chart {
	b := component.NewChart("fighter").Prop("hp", 3).Prop("stick", 0.0)
	alive := b.Parallel("Alive")
	body, shield := alive.State("Body"), alive.State("Shield")

	idle, run := body.State("Idle").Tag("free"), body.State("Run").Tag("free")
	idle.To(run).When("stick != 0")
	run.To(idle).When("stick == 0")

	attack := body.State("Attack")
	jab := attack.State("Jab").Animation("attack1").LockFor(8)
	cross := attack.State("Cross").Animation("attack2").LockFor(8)
	b.Tagged("free").To(attack).On("attack")
	jab.To(cross).On("attack")
	jab.To(idle).AtEnd()
	cross.To(idle).AtEnd()

	hurt := component.EnterWith(body.State("Hurt").Update(slide), knockBack)
	hurt.To(idle).After(12)

	open, blinking := shield.State("Open"), shield.State("Blinking")
	body.To(hurt).On("hit").If(`active("Open")`).Force().Do(wound)
	open.To(blinking).On("hit")
	blinking.To(open).After(60)

	dead := b.State("Dead").End().Animation("dead", component.Once())
	alive.To(dead).Always().If("hp <= 0").Force()

	component.Payload[Hit](b, "hit")
	return b.MustBuild()
}

func spawnFighter(game *ecs.Plugin, Fighter *component.Chart) *component.Machine {
	player := game.World().Entry(game.World().Create(Fighter, Velocity, transform.Transform, component.Sprite))
	component.Sprite.SetValue(player, component.NewSprite(aseprite.MustLoad(assets.FS, "hero.json")))
	return Fighter.Get(player)
}

func TestGuidesFighterRunsAttacksAndDies(t *testing.T) {
	game := ecs.New()
	m := spawnFighter(game, fullFighter())
	assert.Empty(t, m.Chart().Warnings())
	require.NoError(t, m.Set("stick", 1.0))
	stancetest.Run(t, 1, game.Update)
	assert.True(t, m.In("Run"))
	m.Send("attack")
	m.Buffer("attack", 10) // offered in each of the next 10 ticks, until an edge takes it
	stancetest.Run(t, 9, game.Update)
	assert.True(t, m.In("Cross"))
	for hp := 2; hp >= 0; hp-- {
		m.Send("hit")
		m.Send("hit")
		assert.Equal(t, hp, m.Int("hp"))
		stancetest.Run(t, 60, game.Update)
	}
	assert.True(t, m.In("Dead"))
}

func TestGuidesFighterSavesAndRewinds(t *testing.T) {
	Fighter, game := fullFighter(), ecs.New()
	m := spawnFighter(game, Fighter)
	m.Send("hit", component.Data(Hit{6, -3}))

	save, err := json.Marshal(m)
	require.NoError(t, err)
	loaded := spawnFighter(ecs.New(), Fighter)
	err = json.Unmarshal(save, loaded)
	require.NoError(t, err)
	assert.Equal(t, Hit{6, -3}, loaded.Data())

	var past ecs.Snapshot
	game.Snapshot(&past)
	stancetest.Run(t, 30, game.Update)
	err = game.Restore(&past)
	require.NoError(t, err)
	assert.True(t, m.In("Hurt"))
}

func readInput(*ecs.ECS) {}
func collide(*ecs.ECS)   {}

func newLevel() *ecs.ECS {
	return ecs.NewECS(donburi.NewWorld()).AddSystem(readInput).AddSystem(system.Tick).AddSystem(collide)
}

func TestConditionThatMustHoldForAWhileIsTwoStates(t *testing.T) {
	b := component.NewChart("guard").Prop("sees", false)
	chase, patrol := b.State("Chase"), b.State("Patrol")
	seen, lost := chase.State("Seen"), chase.State("Lost")
	seen.To(lost).When("!sees")
	lost.To(seen).When("sees")
	lost.To(patrol).After(30)
	m := b.MustBuild().NewMachine()
	for _, sees := range []bool{false, true, false} {
		require.NoError(t, m.Set("sees", sees))
		stancetest.Run(t, 25, m.Tick)
		assert.True(t, m.In("Chase"))
	}
	stancetest.Run(t, 6, m.Tick)
	assert.True(t, m.In("Patrol"))
}

func Example_scenes() {
	b := component.NewChart("flow").Scope(component.Global).Unpausable()
	play, paused := b.State("Play"), b.State("Paused")
	game := ecs.New()
	play.Update(func(*component.Machine) { game.ECS().Resume() })
	paused.Update(func(*component.Machine) { game.ECS().Pause() })
	play.Stay().On("next level").Do(func(*component.Machine, component.Transition) { game.LoadScene(newLevel()) })
	game.LoadScene(newLevel())
	flow := game.Shared(b.MustBuild())

	flow.Push("Paused") // and later flow.Pop()
	fmt.Println(game.Update(), game.ECS().IsPaused())
	flow.Pop()
	first := game.World()
	flow.Send("next level")
	fmt.Println(game.Update(), game.World() != first, flow.Current())
	// Output:
	// <nil> true
	// <nil> true Play
}
