package debugger

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/ecs/lens/internal/record"
	"github.com/stance/stance/internal/engine/explain"
	"github.com/stance/stance/system/input"
)

func never(*component.Machine) bool { return false }

// fighter is the states of a chart that starts in Ground/Idle.
type fighter struct{ ground, idle, air *component.StateBuilder }

// newFighter is an open Lens on one selected machine of a chart that declare completes.
func newFighter(t *testing.T, declare func(fighter)) guards {
	b := component.NewChart("fighter").Prop("stamina", 3)
	ground := b.State("Ground")
	declare(fighter{ground, ground.State("Idle"), b.State("Air")})
	g := guards{t: t, game: ecs.New(), chart: b.MustBuild()}
	g.entities = g.game.World().CreateMany(1, g.chart)
	g.Lens = Attach(g.game, Options{Open: true})
	g.run(1)
	g.Select(g.entities[0])
	return g
}

func (g guards) lastRefusal() string {
	require.NotEmpty(g.t, g.recorder.Track.Refusals)
	f := g.recorder.Track.Refusals[0]
	return f.Text() + ": " + obstacleText(f.Request)
}

func TestARefusalNamesWhatStoppedItWhetherSentOrBuffered(t *testing.T) {
	for want, declare := range map[string]func(fighter){
		`lock "LockFor(50)" holds Ground`:            func(f fighter) { f.ground.LockFor(50); f.idle.To(f.air).On("jump") },
		`exit guard "free" of Ground refuses`:        func(f fighter) { f.ground.ExitGuard("free", never); f.idle.To(f.air).On("jump") },
		`enter guard "room" refuses the way to Air`:  func(f fighter) { f.air.EnterGuard("room", never); f.idle.To(f.air).On("jump") },
		`no edge takes it in Idle`:                   func(f fighter) { f.air.To(f.idle).On("jump") },
		`Ground → Air is closed: its weight is 0`:    func(f fighter) { f.ground.To(f.air).On("jump").Weight(0) },
		`Idle → Air is closed: stamina > 5 is false`: func(f fighter) { f.idle.To(f.air).On("jump").If("stamina > 5") },
		`Idle → Air is closed: its condition is false`: func(f fighter) {
			f.idle.To(f.air).On("jump").IfFunc(never)
		},
		`Idle → Air is closed: Idle is not done`: func(f fighter) {
			f.idle.DoneWhen(never).To(f.air).On("jump").AtEnd().If("stamina > 0")
		},
		`Idle → Air is closed: stamina > 7 is false`: func(f fighter) {
			f.idle.To(f.air).On("jump").If("stamina > 0").If("stamina > 7").IfFunc(never)
		},
		`Idle → Air is closed: rested is false`: func(f fighter) {
			f.idle.Condition("rested", never).To(f.air).On("jump").If("stamina > 0").If("rested")
		},
		`Idle → Air is closed: it needs rested and armed, and not all of that holds`: func(f fighter) {
			f.idle.Condition("rested", never).Condition("armed", never).To(f.air).On("jump").If("rested").If("stamina > 0").If("armed")
		},
		`Idle → Air is closed: it needs Idle to be done and its condition, and not all of that holds`: func(f fighter) {
			f.idle.DoneWhen(never).To(f.air).On("jump").AtEnd().IfFunc(never)
		},
		`Ground → Air is closed: stamina > 9 is false`: func(f fighter) {
			f.idle.To(f.air).On("jump").IfFunc(never)
			f.ground.To(f.air).On("jump").If("stamina > 9")
		},
	} {
		g := newFighter(t, declare)
		g.machine(0).Send("jump")
		assert.Equal(t, "Send jump: "+want, g.lastRefusal())
		g.machine(0).Buffer("jump", 3)
		g.run(5)
		assert.Equal(t, "Buffer jump: ran out; at its last try, "+want, g.lastRefusal())
		assert.Equal(t, 1, g.recorder.Track.Refusals[0].Count)
	}
}

func TestAQueuedChangeThatIsGivenUpSaysWhy(t *testing.T) {
	g := newFighter(t, func(f fighter) { f.ground.LockFor(20) })
	g.recorder.SetBreak(g.page.chart, record.Break{On: record.OnBlocked, Name: "Queue Air"}, record.Anybody)
	g.machine(0).Queue("Air", component.Within(3))
	g.run(2)
	assert.Empty(t, g.recorder.Track.Refusals, "it still waits")
	g.run(1)
	assert.Equal(t, `Queue Air: ran out; at its last try, lock "LockFor(20)" holds Ground`, g.lastRefusal())
	lapsed := g.rt.Ticks()
	g.run(1)
	assert.True(t, g.IsPaused())
	assert.Equal(t, lapsed, g.rt.Ticks(), "the break holds the game from the next frame")

	g.resume(false)
	g.machine(0).Queue("Air")
	g.run(30)
	assert.Len(t, g.recorder.Track.Refusals, 1, "one that is made in the end is no refusal")
	g.machine(0).Queue("Air")
	g.run(1)
	assert.Equal(t, "Queue Air: Air is active already", g.lastRefusal())
}

func TestACooldownIsListedAndNamedAfterItsStateWasLeft(t *testing.T) {
	g := newFighter(t, func(f fighter) { f.idle.To(f.air).On("jump").Cooldown(30) })
	assert.Empty(t, coolingEdges(g.selected()))
	g.machine(0).Send("jump")
	assert.Len(t, coolingEdges(g.selected()), 1)
	g.machine(0).Change("Idle")
	g.machine(0).Send("jump")
	assert.Equal(t, "Send jump: Idle → Air is closed: its cooldown of 30 runs", g.lastRefusal())
	g.run(30)
	assert.Empty(t, coolingEdges(g.selected()))
}

func TestTheOddsOfADrawLeaveOutTheEdgesThatAreBlocked(t *testing.T) {
	g := newFighter(t, func(f fighter) {
		f.idle.To(f.air).On("jump").Weight(3)
		f.idle.To(f.ground).On("jump").Weight(1)
		f.idle.To(f.air).On("jump").Weight(4).If("stamina > 5")
	})
	edges := explain.Machine(g.selected(), false).Edges
	assert.Contains(t, odds(edges[0], edges), "75%")
	assert.Contains(t, odds(edges[1], edges), "25%")
	assert.Empty(t, odds(edges[2], edges))
}

func TestASpecialThatFallsBackToANormalMoveSaysWhy(t *testing.T) {
	g := newFighter(t, func(f fighter) {
		f.idle.To(f.air).On("special").If("stamina > 5")
		f.idle.To(f.air).On("normal")
	})
	g.recorder.SetBreak(g.page.chart, record.Break{On: record.OnEvent, Name: "special"}, record.Anybody)
	g.machine(0).BufferFirstOf([]string{"special", "normal"}, 6)
	g.run(2)
	outcome, _ := g.outcome("special", 0, 3)
	assert.Equal(t, "passed over: Idle → Air is closed: stamina > 5 is false", outcome)
	assert.Empty(t, g.recorder.Track.Refusals, "the press was taken")
	assert.True(t, g.IsPaused())
}

func TestAPressThatRunsOutSaysWhyAndSetsOffABreakOnItsEvent(t *testing.T) {
	g, press := newPlayer(t)
	g.recorder.SetBreak(g.page.chart, record.Break{On: record.OnEvent, Name: "hit"}, record.Followed)
	g.machine(0).Lock("busy")
	press(input.Button(0), 20)
	assert.True(t, g.IsPaused())
	const why = `ran out; at its last try, lock "busy" holds Idle`
	assert.Contains(t, g.toast.text, why)
	assert.Equal(t, []match{{input.Move{Event: "hit", Command: "P"}, 2, why, paint.Danger}}, g.readInputs().matches)
}
