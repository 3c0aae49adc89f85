package docs_test

import (
	"bytes"
	"fmt"
	"image"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/transform"

	"github.com/stance/stance/assets"
	"github.com/stance/stance/assets/aseprite"
	"github.com/stance/stance/assets/sheets"
	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/ecs/rollback"
	"github.com/stance/stance/stancetest"
	"github.com/stance/stance/system"
	"github.com/stance/stance/system/combat"
)

func jumper() *component.Machine {
	b := component.NewChart("hero").Prop("on_floor", true)
	ground, jump, fall := b.State("Ground"), b.State("Jump"), b.State("Fall")
	coyote, drop := fall.State("Coyote"), fall.State("Drop")
	ground.To(jump).On("jump")
	ground.To(fall).When("!on_floor") // Fall starts at Coyote
	coyote.To(jump).On("jump")
	coyote.To(drop).After(6)
	jump.To(drop).After(20) // not to Coyote, which would give a second jump
	fall.To(ground).When("on_floor")
	return b.MustBuild().NewMachine()
}

func TestCoyoteTimeLastsSixTicksAfterALedge(t *testing.T) {
	for late := range 10 {
		m := jumper()
		require.NoError(t, m.Set("on_floor", false))
		stancetest.Run(t, 1+late, m.Tick)
		require.True(t, m.In("Fall"))
		assert.Equal(t, late < 6, m.Send("jump").Succeeded(), "%d ticks late", late)
	}
}

func TestCoyoteTimeGivesNoSecondJump(t *testing.T) {
	m := jumper()
	require.True(t, m.Send("jump").Succeeded())
	require.NoError(t, m.Set("on_floor", false))
	for range 40 {
		stancetest.Run(t, 1, m.Tick)
		assert.False(t, m.Can("jump"))
	}
	assert.True(t, m.In("Fall"))
}

func jumpButton(m *component.Machine, justPressed, justReleased bool) {
	if justPressed {
		m.Buffer("jump", 6) // in place of Send
	}
	if justReleased {
		m.DropBuffered("jump")
	}
}

func TestJumpBufferKeepsAPressUntilTheLanding(t *testing.T) {
	jumps := func(ticksInAir int, released bool) bool {
		m := jumper()
		require.NoError(t, m.Set("on_floor", false))
		stancetest.Run(t, 10, m.Tick)
		jumpButton(m, true, false)
		stancetest.Run(t, ticksInAir, m.Tick)
		jumpButton(m, false, released)
		require.NoError(t, m.Set("on_floor", true))
		stancetest.Run(t, 2, m.Tick)
		return m.In("Jump")
	}
	assert.True(t, jumps(4, false))
	assert.False(t, jumps(5, false))
	assert.False(t, jumps(2, true))
}

// arena returns a game with combat, and in it the demo's hero run by a chart.
func arena(chart *component.Chart) (*ecs.Plugin, *component.Machine) {
	game := ecs.New()
	game.ECS().AddSystem(system.Tick).AddSystem(new(combat.System).Update)
	hero := game.World().Entry(game.World().Create(chart, component.Sprite, transform.Transform, combat.Fighter))
	component.Sprite.SetValue(hero, component.NewSprite(aseprite.MustLoad(assets.FS, "hero.json")))
	return game, chart.Get(hero)
}

// addBoxes puts a thing with no machine into an arena.
func addBoxes(game *ecs.Plugin) *donburi.Entry {
	return game.World().Entry(game.World().Create(combat.Fighter, combat.Boxes))
}

var everywhere = []combat.Box{{X: -100, Y: -100, Width: 200, Height: 200}}

func comboChart() *component.Chart {
	b := component.NewChart("hero")
	idle, dash, attack := b.State("Idle"), b.State("Dash"), b.State("Attack")
	jab := attack.State("Jab").Animation("attack1")
	cross := attack.State("Cross").Animation("attack2")
	idle.To(attack).On("attack")
	jab.To(cross).On("attack").AtEnd() // a chain: it waits for the jab to finish
	jab.To(idle).AtEnd()
	cross.To(idle).AtEnd()
	attack.To(dash).On("dash").IfFunc(combat.HasLanded) // a cancel: it cuts either blow short
	dash.To(idle).AtEnd()
	return b.MustBuild()
}

func TestComboChainsOnlyOnASecondPress(t *testing.T) {
	game, m := arena(comboChart())
	m.Send("attack")
	trace := stancetest.Record(m)
	stancetest.Run(t, 12, game.Update)
	m.Buffer("attack", 12)
	stancetest.Run(t, 3, game.Update)
	assert.True(t, m.In("Jab"))
	stancetest.Run(t, 40, game.Update)
	trace.Expect(t, "-Attack/Jab", "+Attack/Cross", "-Attack/Cross", "-Attack", "+Idle")

	m.Send("attack")
	trace.Clear()
	stancetest.Run(t, 40, game.Update)
	trace.Expect(t, "-Attack/Jab", "-Attack", "+Idle")
}

func TestComboCancelsOnlyABlowThatLanded(t *testing.T) {
	for _, inReach := range []bool{false, true} {
		game, m := arena(comboChart())
		if inReach {
			combat.Boxes.Get(addBoxes(game)).Hurt = everywhere
		}
		m.Send("attack")
		assert.False(t, m.Can("dash"))
		stancetest.Run(t, 10, game.Update)
		require.True(t, m.In("Jab"))
		assert.Equal(t, inReach, m.Send("dash").Succeeded())
	}
}

func TestInvulnerabilityOutlastsTheHitstun(t *testing.T) {
	b := component.NewChart("hero")
	alive := b.Parallel("Alive")
	body, shield := alive.State("Body"), alive.State("Shield")

	idle, hurt := body.State("Idle"), body.State("Hurt")
	body.To(hurt).On("hit")
	hurt.To(idle).After(12)

	open, safe := shield.State("Open"), shield.State("Safe").Tag(combat.TagInvulnerable)
	open.To(safe).On("hit")
	safe.To(open).After(60)

	game, m := arena(b.MustBuild())
	var hitAt []int
	m.Subscribe(func(_ *donburi.Entry, n component.Notice) {
		if n.Entered && n.State.Name() == "Hurt" {
			hitAt = append(hitAt, int(game.TickCount()))
		}
	})
	for range 2 { // both reach the hero in the same frames
		fire := addBoxes(game)
		combat.Boxes.Get(fire).Hit = everywhere
		combat.Fighter.Get(fire).Rehit = 1
	}
	stancetest.Run(t, 30, game.Update)
	assert.True(t, m.In("Idle"))
	assert.True(t, m.HasTag(combat.TagInvulnerable))
	stancetest.Run(t, 100, game.Update)
	assert.Equal(t, []int{1, 61, 121}, hitAt)
}

// charge returns how full an ability's bar is, from 0 to 1.
func charge(m *component.Machine, event string) float64 {
	cooldown, cooling := m.CooldownOf(event)
	if !cooling {
		return 1
	}
	return 1 - float64(cooldown.Remaining)/float64(cooldown.Total)
}

func TestCooldownBarIsFullWhenTheDashIsReady(t *testing.T) {
	b := component.NewChart("hero")
	idle, dash := b.State("Idle"), b.State("Dash")
	idle.To(dash).On("dash").Cooldown(60)
	dash.To(idle).After(10)

	m := b.MustBuild().NewMachine()
	assert.Equal(t, 1.0, charge(m, "dash"))
	m.Send("dash")
	for tick := range 61 {
		assert.InDelta(t, float64(tick)/60, charge(m, "dash"), 1e-9)
		assert.Equal(t, tick == 60, m.Can("dash"), "tick %d", tick)
		stancetest.Run(t, 1, m.Tick)
	}
}

func TestGuardGivesUpTheChaseAndResumesItsPatrol(t *testing.T) {
	b := component.NewChart("guard").Prop("distance", 1000.0)
	patrol, chase := b.State("Patrol"), b.State("Chase")
	east, west := patrol.State("East"), patrol.State("West")
	east.To(west).After(120)
	west.To(east).After(120)
	patrol.To(chase).When("distance < 80")
	chase.To(patrol.History("Resume").StartAt(east)).When("distance > 120").HeldFor(30)

	m := b.MustBuild().NewMachine()
	after := func(ticks int, distance float64) string {
		require.NoError(t, m.Set("distance", distance))
		stancetest.Run(t, ticks, m.Tick)
		return m.Current().Name()
	}
	assert.Equal(t, "West", after(199, 100))
	assert.Equal(t, "Chase", after(1, 50))
	assert.Equal(t, "Chase", after(29, 200))
	assert.Equal(t, "Chase", after(1, 100))
	assert.Equal(t, "Chase", after(29, 200))
	assert.Equal(t, "West", after(1, 200))
	assert.Equal(t, "West", after(39, 200))
	assert.Equal(t, "East", after(1, 200))
}

func boss() *component.Machine {
	b := component.NewChart("boss").Prop("hp", 100)
	alive, dead := b.State("Alive"), b.State("Dead").End()
	calm, enraged := alive.State("Calm"), alive.State("Enraged")
	calm.To(enraged).Always().If("hp <= 50")
	alive.To(dead).Always().If("hp <= 0").Priority(1)

	wait, swipe, slam := enraged.State("Wait"), enraged.State("Swipe"), enraged.State("Slam")
	wait.To(swipe).After(30).Weight(3)
	wait.To(slam).After(30).Weight(1)
	swipe.To(wait).AtEnd()
	slam.To(wait).AtEnd()
	return b.MustBuild().NewMachine()
}

func TestBossEnragesAtHalfHealthAndMostlySwipes(t *testing.T) {
	m := boss()
	m.Seed(1)
	m.Start()
	require.NoError(t, m.Set("hp", 51))
	assert.True(t, m.In("Calm"))
	require.NoError(t, m.Set("hp", 50))
	assert.True(t, m.In("Enraged"))

	entries := map[string]float64{}
	m.Subscribe(func(_ *donburi.Entry, n component.Notice) {
		if n.Entered {
			entries[n.State.Name()]++
		}
	})
	stancetest.Run(t, 30_000, m.Tick)
	assert.InDelta(t, 750, entries["Swipe"], 50)
	assert.InDelta(t, 250, entries["Slam"], 50)
}

func TestBossKilledInOneBlowDoesNotEnrageFirst(t *testing.T) {
	m := boss()
	m.Start()
	trace := stancetest.Record(m)
	require.NoError(t, m.Set("hp", 0))
	trace.Expect(t, "-Alive/Calm", "-Alive", "+Dead")
}

func pauseMenu(game *ecs.Plugin, updateMenu func(*ecs.ECS)) (*ecs.ECS, *component.Machine) {
	menu := ecs.NewECS(donburi.NewWorld()).AddSystem(updateMenu)

	b := component.NewChart("flow").Scope(component.Global)
	play, paused := b.State("Play"), b.State("Paused")
	play.To(paused).On("escape")
	paused.To(play).On("escape")
	paused.Enter(func(*component.Machine, component.Transition) { game.PushScene(menu) })
	paused.Exit(func(*component.Machine, component.Transition) { game.PopScene() })
	flow := game.Shared(b.MustBuild())
	return menu, flow
}

func TestASaveFromThePauseMenuLoadsInALaterRun(t *testing.T) {
	start := func() (*ecs.Plugin, *rollback.World, *ecs.ECS, *component.Machine) {
		game := ecs.New()
		saves := rollback.Track(game)
		menu, flow := pauseMenu(game, func(*ecs.ECS) {})
		saves.NameScene("menu", menu)
		return game, saves, menu, flow
	}
	game, saves, _, flow := start()
	stancetest.Run(t, 1, game.Update)
	flow.Send("escape")
	stancetest.Run(t, 1, game.Update)
	var file bytes.Buffer
	require.NoError(t, saves.Save(&file))

	game, saves, menu, flow := start()
	level := game.ECS()
	require.NoError(t, saves.Load(&file))
	stancetest.Run(t, 1, game.Update)
	assert.Same(t, menu, game.ECS())
	flow.Send("escape")
	stancetest.Run(t, 1, game.Update)
	assert.Same(t, level, game.ECS())
}

func TestPauseMenuHoldsTheLevelAndItsSystems(t *testing.T) {
	levelFrames, menuFrames := 0, 0
	updateMenu := func(*ecs.ECS) { menuFrames++ }
	game := ecs.New()
	game.ECS().AddSystem(func(*ecs.ECS) { levelFrames++ })
	hero := spawnFighter(game, fullFighter())

	_, flow := pauseMenu(game, updateMenu)

	for round := 1; round <= 2; round++ {
		stancetest.Run(t, 10, game.Update)
		flow.Send("escape")
		stancetest.Run(t, 100, game.Update)
		flow.Send("escape")
		assert.Equal(t, 10*round, levelFrames)
		assert.Equal(t, 10*round, hero.Age())
		assert.Equal(t, 100*round, menuFrames)
	}
}

// steer takes the stick's direction: -1, 0 or 1 on each axis, with y downwards.
func steer(m *component.Machine, x, y int) {
	sprite := component.Sprite.Get(m.Entry())
	switch {
	case x < 0:
		sprite.SetVariant("left")
	case x > 0:
		sprite.SetVariant("right")
	case y < 0:
		sprite.SetVariant("up")
	case y > 0:
		sprite.SetVariant("down")
	}
	_ = m.Set("moving", x != 0 || y != 0)
}

func TestWalkerFacesFourWaysWithTwoStates(t *testing.T) {
	grid := sheets.Grid{Width: 16, Height: 16}
	for row, way := range []string{"down", "left", "right", "up"} {
		grid.Clips = append(grid.Clips, sheets.Row("idle_"+way, row, 1), sheets.Row("walk_"+way, row, 4))
	}

	b := component.NewChart("walker").Prop("moving", false)
	idle, walk := b.State("Idle"), b.State("Walk")
	idle.To(walk).When("moving")
	walk.To(idle).When("!moving")

	sheet, err := grid.Cut(image.NewRGBA(image.Rect(0, 0, 64, 64)))
	require.NoError(t, err)
	Walker, game := b.MustBuild(), ecs.New()
	hero := game.World().Entry(game.World().Create(Walker, component.Sprite))
	component.Sprite.SetValue(hero, component.NewSprite(sheet))
	component.Sprite.Get(hero).SetVariant("down")

	// Each step lasts 7 ticks and each picture 6, so a turn that keeps its stride shows the next column.
	var shown []string
	for _, stick := range []image.Point{{0, 0}, {-1, 0}, {0, -1}, {1, 1}, {0, 0}, {0, 1}} {
		steer(Walker.Get(hero), stick.X, stick.Y)
		stancetest.Run(t, 7, game.Update)
		sprite := component.Sprite.Get(hero)
		shown = append(shown, fmt.Sprint(sprite.Clip(), " ", sprite.Frame().Rect.Min.X/16))
	}
	assert.Equal(t, []string{"idle_down 0", "walk_left 1", "walk_up 2", "walk_right 3", "idle_right 0", "walk_down 1"}, shown)
}
