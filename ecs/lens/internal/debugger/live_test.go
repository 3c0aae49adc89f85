package debugger

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/ecs/lens/internal/canvas"
	"github.com/stance/stance/ecs/lens/internal/record"
	"github.com/stance/stance/internal/engine/explain"
	"github.com/stance/stance/internal/engine/machine"
	"github.com/stance/stance/internal/graph"
)

// guards is an open Lens, with no window, on three machines in Idle.
type guards struct {
	*Lens
	t        *testing.T
	game     *ecs.Plugin
	chart    *component.Chart
	entities []donburi.Entity
	asked    *int // calls of the chart's condition
}

func guardChart(stunned string, asked *int) *component.Chart {
	b := component.NewChart("guard").Prop("hp", 3).Condition("awake", func(*component.Machine) bool { *asked++; return true })
	idle, hurt := b.State("Idle"), b.State(stunned)
	b.State("Asleep")
	idle.To(hurt).On("hit").If("hp > 0 && awake")
	hurt.To(idle).After(10)
	return b.MustBuild()
}

func newGuards(t *testing.T) guards {
	g := guards{t: t, game: ecs.New(), asked: new(int)}
	g.chart = guardChart("Hurt", g.asked)
	g.entities = g.game.World().CreateMany(3, g.chart)
	g.Lens = Attach(g.game, Options{Open: true})
	g.run(1)
	return g
}

func (g guards) machine(i int) *component.Machine {
	return g.chart.Get(g.game.World().Entry(g.entities[i]))
}

// run runs frames, and returns the marks of the last.
func (g guards) run(frames int) (marks canvas.Marks) {
	for range frames {
		g.decideHold()
		require.NoError(g.t, g.game.Update())
		g.catchUp()
		g.frames++
		g.refresh()
		marks = g.marks()
	}
	return marks
}

func TestHeldStatesAreCountedAndOnlyTheSelectedMachinesAreStrong(t *testing.T) {
	g := newGuards(t)
	g.machine(1).Send("hit")
	assert.Equal(t, map[string]canvas.NodeMark{"Idle": {Count: 2}, "Hurt": {Count: 1}}, g.run(1).Nodes)
	g.Select(g.entities[1])
	assert.Equal(t, map[string]canvas.NodeMark{"Idle": {Count: 2}, "Hurt": {Count: 1, Strong: true}}, g.run(1).Nodes)
	g.Select(donburi.Null)
	assert.False(t, g.run(1).Nodes["Hurt"].Strong)
}

func TestTheLastEdgeFlashesAndADelayShowsItsProgress(t *testing.T) {
	g := newGuards(t)
	g.Select(g.entities[0])
	g.machine(0).Send("hit")
	links := g.run(4).Links
	assert.Greater(t, links[graph.LinkID("Idle", 0)].Flash, 0.9)
	assert.InDelta(t, 0.4, links[graph.LinkID("Hurt", 0)].Progress, 1e-9)
	assert.Zero(t, g.run(2 * flashFrames).Links[graph.LinkID("Idle", 0)].Flash)
}

func TestAChangeFromCodeIsDashedOnceSeenButAJumpIsNot(t *testing.T) {
	g := newGuards(t)
	g.machine(0).Change("Asleep")
	g.machine(1).Change("Asleep")
	g.Select(g.entities[0])
	g.machine(0).Lock("deep")
	g.requester(machine.Jump, "Hurt")()
	g.run(1)
	assert.Equal(t, []graph.Link{{ID: "Idle\x00Asleep", From: "Idle", To: "Asleep", Dashed: true}}, g.page.dashed)
	assert.Equal(t, "debug, forced", causeText(g.transitions().At(g.transitions().End()-1)))
}

func TestHeatShowsTimeAndVisits(t *testing.T) {
	g := newGuards(t)
	g.machine(0).Change("Asleep")
	g.machine(1).Change("Asleep")
	g.heat = heatTime
	assert.Equal(t, "66.7%", g.run(99).Nodes["Asleep"].Caption)
	g.heat = heatVisits
	assert.Equal(t, "2×", g.run(1).Nodes["Asleep"].Caption)
}

func TestSearchMatchesNamesIdsAndStates(t *testing.T) {
	g := newGuards(t)
	g.options.Name = func(e *donburi.Entry) string {
		return []string{"Ann", "Bo", "Anton"}[slices.Index(g.entities, e.Entity())]
	}
	g.machine(2).Change("Asleep")
	for query, want := range map[string]int{"": 3, "AN": 2, "an sleep": 1, "idle": 2, g.nameOf((*machine.Machine)(g.machine(1))): 1, "zed": 0} {
		g.search(query)
		g.run(1)
		assert.Len(t, g.list.machines, want, query)
	}
}

func TestScrubbingShowsThePast(t *testing.T) {
	g := newGuards(t)
	g.run(4)
	g.machine(0).Send("hit")
	g.run(30)
	g.Select(g.entities[0])
	for tick, want := range map[int64]string{-5: "Idle", 4: "Idle", 5: "Hurt", 14: "Hurt", 15: "Idle"} {
		g.scrub(tick)
		assert.Equal(t, map[string]canvas.NodeMark{want: {Strong: true, Past: true}}, g.run(1).Nodes, "tick %d", tick)
	}
}

func TestABreakOpensLensOnTheMachineThatEntered(t *testing.T) {
	g := newGuards(t)
	g.recorder.SetBreak(g.page.chart, record.Break{On: record.OnEnter, Name: "Hurt"}, record.Anybody)
	g.SetOpen(false)
	g.machine(2).Send("hit")
	g.run(20)
	assert.True(t, g.IsOpen())
	assert.True(t, g.IsPaused())
	assert.Equal(t, g.entities[2], g.Selected().Entity())
	assert.True(t, g.machine(2).In("Hurt"))
}

func TestLookingCallsNoConditionUnlessAllowed(t *testing.T) {
	g := newGuards(t)
	g.Select(g.entities[0])
	g.run(3)
	assert.Equal(t, []string{"hp > 0 && awake: not called"}, explain.Machine(g.selected(), false).Edges[0].Unknown)
	g.setProp(g.selected(), "hp", 3, " 0 ")
	assert.Equal(t, []string{"hp > 0 && awake is false (hp = 0)"}, explain.Machine(g.selected(), false).Edges[0].Blocks)
	assert.Zero(t, *g.asked)
}

func TestAPropKeepsItsValueWhenTheTextIsNotOfItsType(t *testing.T) {
	g := newGuards(t)
	g.Select(g.entities[0])
	g.setProp(g.selected(), "hp", 3, "1.5")
	assert.Equal(t, `Prop hp is of type int, and "1.5" is not`, g.toast.text)
	assert.Equal(t, 3, g.selected().Prop(&g.selected().Tables().Props[0]).Any())
}

func TestARemovedEntityKeepsItsTimeline(t *testing.T) {
	g := newGuards(t)
	g.Select(g.entities[0])
	g.game.World().Remove(g.entities[0])
	g.game.World().Create(g.chart) // in the same slot
	assert.Equal(t, map[string]canvas.NodeMark{"Idle": {Count: 3}}, g.run(5).Nodes)
	assert.Nil(t, g.Selected())
	assert.Nil(t, g.requester(machine.Send, "hit"))
	assert.Equal(t, "Idle → no state", changeText(g.transitions().At(g.transitions().End()-1)))
}

func TestASceneLoadListsTheNewWorld(t *testing.T) {
	g := newGuards(t)
	g.Select(g.entities[0])
	next := ecs.NewECS(donburi.NewWorld())
	next.World.CreateMany(5, g.chart)
	g.game.LoadScene(next)
	assert.Equal(t, map[string]canvas.NodeMark{"Idle": {Count: 5}}, g.run(1).Nodes)
	assert.Len(t, g.list.machines, 5)
	assert.Nil(t, g.Selected())
}

func TestAReloadRedrawsTheChartAndKeepsTheSelection(t *testing.T) {
	g := newGuards(t)
	g.Select(g.entities[0])
	g.machine(0).Send("hit")
	require.NoError(t, g.game.Reload(g.chart, guardChart("Dazed", g.asked)))
	assert.Equal(t, map[string]canvas.NodeMark{"Idle": {Count: 3, Strong: true}}, g.run(1).Nodes)
	assert.Equal(t, "Dazed", g.page.graph.Nodes[1].Name)
	assert.Equal(t, g.entities[0], g.Selected().Entity())
}

func TestASecondAttachPanics(t *testing.T) {
	g := newGuards(t)
	assert.PanicsWithValue(t, "lens: this plugin already has a Lens; call Attach once", func() { Attach(g.game, Options{}) })
}
