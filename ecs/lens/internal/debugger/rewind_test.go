package debugger

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"

	"github.com/stance/stance/ecs"
	"github.com/stance/stance/ecs/lens/internal/rewind"
	"github.com/stance/stance/ecs/rollback"
)

type walker struct{ X int }

var walks = donburi.NewComponentType[walker]()

// newTracked is newGuards in a tracked world, whose first guard walks a step in each frame.
func newTracked(t *testing.T) (guards, *rollback.World) {
	g := newGuards(t)
	world := rollback.Track(g.game, walks)
	g.game.World().Entry(g.entities[0]).AddComponent(walks)
	g.game.ECS().AddSystem(func(e *ecs.ECS) {
		walks.Each(e.World, func(entry *donburi.Entry) { walks.Get(entry).X++ })
	})
	g.Select(g.entities[0])
	return g, world
}

func (g guards) causes() (causes []string) {
	for t := range g.transitions().From(0) {
		causes = append(causes, fmt.Sprint(t.Tick, " ", changeText(t)))
	}
	return causes
}

func TestScrubbingMovesTheGameBothWays(t *testing.T) {
	g, world := newTracked(t)
	sums := map[int64]uint64{}
	for frame := range 40 {
		if frame%15 == 4 {
			g.machine(0).Send("hit")
		}
		g.run(1)
		sums[g.game.TickCount()] = world.Checksum()
	}
	record := g.causes()
	for _, tick := range []int64{30, 2, 21, 41, 7} {
		g.scrub(tick)
		g.run(3)
		assert.Equal(t, tick, g.game.TickCount())
		assert.Equal(t, sums[tick], world.Checksum(), "tick %d", tick)
		assert.True(t, g.IsPaused())
	}
	g.toNow()
	assert.Equal(t, sums[41], world.Checksum())
	assert.Equal(t, record, g.causes())
	g.run(2)
	assert.False(t, g.IsPaused(), "it was running before")
}

func TestPlayingOnForgetsWhatCameAfter(t *testing.T) {
	g, _ := newTracked(t)
	g.run(9)
	g.machine(0).Send("hit") // which has the number of tick 10, and comes after its end
	g.machine(0).Send("hit")
	g.run(20)
	g.scrub(10)
	g.resume(false)
	g.run(5)
	assert.Equal(t, []string{"1 → Idle"}, g.causes())
	assert.Empty(t, g.recorder.Track.Refusals)
	assert.EqualValues(t, 15, g.present())
	assert.Equal(t, 14, walks.Get(g.Selected()).X)
}

func TestAClickOnATransitionRewindsToTheEndOfItsFrame(t *testing.T) {
	g, _ := newTracked(t)
	g.run(9)
	g.machine(0).Send("hit")
	g.run(30)
	g.visitTransition(1)
	assert.True(t, g.machine(0).In("Hurt"))
	assert.EqualValues(t, 11, g.game.TickCount())
}

func TestTheSelectionFollowsAnEntityThatARewindBringsBack(t *testing.T) {
	g, _ := newTracked(t)
	g.run(9)
	g.game.World().Remove(g.entities[0])
	g.run(10)
	for range 3 {
		g.scrub(5)
		require.NotNil(t, g.Selected())
		assert.Equal(t, 4, walks.Get(g.Selected()).X)
		g.scrub(15)
		assert.Nil(t, g.Selected())
	}
}

func TestARewindKeepsWhatWasChangedDuringThePause(t *testing.T) {
	g, _ := newTracked(t)
	g.run(5)
	g.clock.paused = true
	g.run(5)
	g.setProp(g.selected(), "hp", 3, "9")
	g.scrub(2)
	assert.Equal(t, 3, g.machine(0).Int("hp"))
	g.toNow()
	assert.Equal(t, 9, g.machine(0).Int("hp"))
}

func TestBeyondTheTapeLensOnlyLooks(t *testing.T) {
	g, _ := newTracked(t)
	g.run(700)
	g.scrub(20)
	assert.NotNil(t, g.lookingBack())
	assert.False(t, g.clock.paused)
	g.scrub(500)
	g.scrub(20)
	assert.NotNil(t, g.lookingBack())
	assert.EqualValues(t, 701-599, g.game.TickCount())
}

func TestAnotherMachineIsShownAtTheSameMoment(t *testing.T) {
	g, _ := newTracked(t)
	g.machine(1).Send("hit")
	g.run(30)
	g.scrub(5)
	g.Select(g.entities[1])
	assert.True(t, g.run(1).Nodes["Hurt"].Strong)
	assert.Equal(t, "Idle → Hurt", changeText(g.pastTransition()))
}

func TestASceneLoadEndsARewind(t *testing.T) {
	g, _ := newTracked(t)
	g.run(30)
	g.scrub(5)
	g.game.LoadScene(ecs.NewECS(donburi.NewWorld()))
	g.run(1)
	assert.Nil(t, g.timeline.past)
	g.scrub(3)
	assert.Empty(t, g.toast.text)
}

func TestTheTapeOfACrowdIsShortAndOfAClosedLensOnACrowdIsEmpty(t *testing.T) {
	g, _ := newTracked(t)
	g.game.World().CreateMany(rewind.MostWatched-3, walks)
	g.run(70)
	assert.EqualValues(t, 59, g.present()-g.tape.Oldest().Tick)
	g.SetOpen(false)
	g.run(1)
	assert.Nil(t, g.tape.Oldest())
	g.SetOpen(true)
	g.game.World().CreateMany(100, walks)
	g.run(1)
	assert.True(t, g.tape.Crowded())
}
