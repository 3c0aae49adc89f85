package ecs_test

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/transform"
	"pgregory.net/rapid"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/ecs/rollback"
)

// This file makes random games in which all that sprites can do is in use.

var (
	torso       = donburi.NewComponentType[component.SpriteData]().SetName("Torso")
	glow        = donburi.NewTag().SetName("Glow")
	spriteKinds = []*donburi.ComponentType[component.SpriteData]{component.Sprite, torso}
	clipNames   = []string{"s1", "s2", "s4", "s5", "wave", "s3", "gone"}
)

// wardrobe has two skins with the same clips, and a sheet with none.
func wardrobe(t require.TestingT) (sheets [3]*component.Sheet) {
	for i := range sheets {
		sheet, err := component.NewGridSheet(image.Rect(0, 0, 8*(10-3*(i/2)), 8), 8, 8, time.Duration(20+7*i)*time.Millisecond)
		require.NoError(t, err)
		require.NoError(t, sheet.AddEvent("", 3, "c"))
		require.NoError(t, sheet.AddSlice("blade", component.SliceKey{Frame: 1 + i, Bounds: image.Rect(1, 1, 3, 4+i)}))
		sheets[i] = sheet
	}
	for _, sheet := range sheets[:2] {
		for _, clip := range []component.Clip{
			{Name: "s1", Frames: []int{6}}, {Name: "s2", Frames: []int{7, 8}}, {Name: "s2_left", Frames: []int{8, 7, 6}},
			{Name: "s3_left", Frames: []int{1, 2}}, {Name: "s4", Frames: []int{9, 0, 1}, PingPong: true},
			{Name: "s5", Frames: []int{2, 3}, Repeat: 2}, {Name: "wave", Frames: []int{3, 4, 5}},
		} {
			require.NoError(t, sheet.AddClip(clip))
		}
		require.NoError(t, sheet.AddEvent("s2", 0, "a"))
		require.NoError(t, sheet.AddEvent("wave", 2, "b"))
		require.NoError(t, sheet.AddLink("s2", "s5", component.SwitchAtEnd))
		require.NoError(t, sheet.AddLink("s5", "wave", component.SwitchAtEnd))
	}
	return sheets
}

// clipPlan is a random clip of a state.
type clipPlan struct {
	State, Name int
	Chosen      bool
	Options     []int
}

// spriteAct is a random call on a sprite.
type spriteAct struct{ Kind, Sprite, Arg int }

// choicePlan is a random edge that has a priority, a cooldown, a weight or a random delay, that
// waits for both an event and the end, or that leads through a sequence.
type choicePlan struct {
	Edge      edgePlan
	Kind, Arg int
}

type chartPlan struct {
	Plan               plan
	Shared, Unpausable bool
	Choices            []choicePlan
	Owners             []int // the states that own glow
	Clips              []clipPlan
	InEnter            map[int]spriteAct // by state
}

type actorPlan struct {
	Charts       []int
	Sheet        int
	Torso, Child bool
}

type gamePlan struct {
	Charts  []chartPlan
	Actors  []actorPlan
	Tracked bool
}

// The kinds of move. Each has the numbers up to the next, so frames are the most frequent.
const (
	moveFrame   = 0
	moveRequest = 9
	moveCall    = 13
	moveClock   = 15
	moveSpawn   = 16
)

// gameMove is a frame, a request of a machine, a call on a sprite, a change to the world's clock or a new actor.
type gameMove struct {
	Kind, Actor, Chart int
	Act                act
	Sprite             spriteAct
}

func drawSpriteAct(t *rapid.T) spriteAct {
	return spriteAct{rapid.IntRange(0, 8).Draw(t, "call"), rapid.IntRange(0, 1).Draw(t, "sprite"), rapid.IntRange(0, 11).Draw(t, "arg")}
}

func drawChart(t *rapid.T) chartPlan {
	c := chartPlan{Plan: drawPlan(t, lastKeeping), Shared: oneIn(t, 3), Unpausable: oneIn(t, 5), InEnter: map[int]spriteAct{}}
	state := rapid.IntRange(0, len(c.Plan.States)-1)
	for i := range c.Plan.States {
		c.Plan.States[i].Entered = act{} // A machine's save holds no notices that wait.
	}
	for range rapid.IntRange(0, 6).Draw(t, "clips") {
		c.Clips = append(c.Clips, clipPlan{
			state.Draw(t, "state"), rapid.IntRange(0, 6).Draw(t, "clip"), oneIn(t, 5), rapid.SliceOfN(rapid.IntRange(0, 11), 0, 3).Draw(t, "options"),
		})
	}
	for range rapid.IntRange(0, 2).Draw(t, "plays") {
		c.InEnter[state.Draw(t, "state")] = drawSpriteAct(t)
	}
	for range rapid.IntRange(0, 4).Draw(t, "ends") {
		c.Plan.Edges = append(c.Plan.Edges, edgePlan{From: state.Draw(t, "from"), To: rapid.IntRange(0, 15).Draw(t, "to"), Trigger: 4})
	}
	for range rapid.IntRange(0, 3).Draw(t, "choices") {
		edge := edgePlan{From: state.Draw(t, "from"), To: rapid.IntRange(0, 15).Draw(t, "to"), Trigger: rapid.IntRange(0, 4).Draw(t, "trigger")}
		c.Choices = append(c.Choices, choicePlan{edge, rapid.IntRange(0, 5).Draw(t, "choice"), rapid.IntRange(1, 6).Draw(t, "arg")})
	}
	if !c.Shared {
		c.Owners = rapid.SliceOfN(state, 0, 1).Draw(t, "owners")
	}
	return c
}

func drawGame(t *rapid.T) (g gamePlan) {
	for range rapid.IntRange(1, 3).Draw(t, "charts") {
		g.Charts = append(g.Charts, drawChart(t))
	}
	charts := rapid.SliceOfNDistinct(rapid.IntRange(0, len(g.Charts)-1), 0, 3, rapid.ID)
	for range rapid.IntRange(1, 3).Draw(t, "actors") {
		g.Actors = append(g.Actors, actorPlan{charts.Draw(t, "charts"), rapid.IntRange(0, 4).Draw(t, "sheet"), oneIn(t, 2), oneIn(t, 4)})
	}
	return g
}

func drawGameMove(t *rapid.T) gameMove {
	mv := gameMove{Kind: rapid.IntRange(moveFrame, moveSpawn).Draw(t, "move")}
	if mv.Kind >= moveRequest {
		mv.Actor, mv.Chart = rapid.IntRange(0, 5).Draw(t, "actor"), rapid.IntRange(0, 2).Draw(t, "chart")
		mv.Act, mv.Sprite = drawAct(t, lastKeeping), drawSpriteAct(t)
	}
	return mv
}

// drawGameMoves joins several lists, since rapid keeps each one short.
func drawGameMoves(t *rapid.T) []gameMove {
	return slices.Concat(rapid.SliceOfN(rapid.SliceOfN(rapid.Custom(drawGameMove), 0, 12), 0, 8).Draw(t, "moves")...)
}

// keepingTheCast leaves out the moves that add an actor.
func keepingTheCast(moves []gameMove) []gameMove {
	return slices.DeleteFunc(moves, func(mv gameMove) bool { return mv.Kind == moveSpawn })
}

// show is a random game that is running.
type show struct {
	plan   gamePlan
	sheets [3]*component.Sheet
	game   *ecs.Plugin
	world  *rollback.World // nil unless the plan is Tracked
	charts []*component.Chart
	ids    [][]string
	actors []*actor
	log    []string
}

type actor struct {
	*entry
	plan   actorPlan
	sheets [2]*component.Sheet // by kind; the game keeps these, since saves do not
}

func newShow(g gamePlan, sheets [3]*component.Sheet) *show {
	s := &show{plan: g, sheets: sheets, game: ecs.New()}
	for i, c := range g.Charts {
		chart, ids := s.build(i)
		s.charts, s.ids = append(s.charts, chart), append(s.ids, ids)
		if c.Shared {
			s.game.Shared(chart) // so that it has the same turn in each copy of the game
		}
	}
	if g.Tracked {
		s.track()
	}
	return s
}

func (s *show) track() {
	kinds := []donburi.IComponentType{transform.Transform, torso}
	for _, chart := range s.charts {
		kinds = append(kinds, chart)
	}
	s.world = rollback.Track(s.game, kinds...)
	for i, sheet := range s.sheets {
		s.world.NameSheet(fmt.Sprint("sheet", i), sheet)
	}
}

// declare adds the edge to a chart with those states. The name is for a state that it adds.
func (c choicePlan) declare(states []*state, name string) {
	target := states[1+c.Edge.To%(len(states)-1)]
	add := func(to int) *component.EdgeBuilder {
		edge := c.Edge
		edge.To = to
		return edge.declare(states[edge.From], states[1:])
	}
	switch c.Kind {
	case 0:
		add(c.Edge.To).Priority(c.Arg)
	case 1:
		add(c.Edge.To).Cooldown(c.Arg)
	case 2:
		add(c.Edge.To).Weight(1)
		add(c.Edge.To + 1).Weight(float64(c.Arg))
	case 3:
		states[c.Edge.From].To(target).AfterBetween(1, c.Arg)
	case 4:
		states[c.Edge.From].To(target).On(eventNames[c.Arg%3]).AtEnd()
	case 5:
		steps := states[0].Sequence(name)
		steps.State("First").Animation(clipNames[c.Arg])
		steps.State(clipNames[c.Arg-1])
		c.Edge.declare(states[c.Edge.From], []*state{steps})
		steps.To(target).AtEnd()
	}
}

func (s *show) build(number int) (*component.Chart, []string) {
	c := s.plan.Charts[number]
	b, states, ids := c.Plan.declare(fmt.Sprint("chart", number), func(_ *machine, line string) { s.log = append(s.log, line) })
	if c.Shared {
		b.Scope(component.Scene)
	}
	if c.Unpausable {
		b.Unpausable()
	}
	for i, choice := range c.Choices {
		choice.declare(states, fmt.Sprint("Steps", i))
	}
	for _, owner := range c.Owners {
		states[owner].Owns(glow)
	}
	b.Root().Event(func(_ *machine, event string, _ any) { s.log = append(s.log, event) })
	all := []component.ClipOption{
		component.Resume(), component.Resume(), component.ByAge(), component.OnSprite(torso), component.OnSprite(torso),
		component.Once(), component.Travel(), component.Speed(2.5), component.Speed(-1), component.Blend(3),
		component.FromSheet(s.sheets[1]), component.FromSheet(s.sheets[2]),
	}
	for _, clip := range c.Clips {
		var options []component.ClipOption
		for _, i := range clip.Options {
			options = append(options, all[i])
		}
		if clip.Chosen {
			states[clip.State].AnimationFunc(func(m *machine) string { return clipNames[(clip.Name+m.Int("fuel"))%len(clipNames)] }, options...)
		} else {
			states[clip.State].Animation(clipNames[clip.Name], options...)
		}
	}
	for state, call := range c.InEnter {
		states[state].Enter(inChange(func(m *machine) {
			for _, a := range s.actors {
				if a.HasComponent(m.Chart()) && m.Chart().Get(a.entry) == m {
					s.call(a, call)
				}
			}
		}))
	}
	return b.MustBuild(), ids
}

func (s *show) spawn(p actorPlan) *actor {
	kinds := []donburi.IComponentType{transform.Transform, component.Sprite}
	if p.Torso {
		kinds = append(kinds, torso)
	}
	for _, i := range p.Charts {
		kinds = append(kinds, s.charts[i])
	}
	sheet := []*component.Sheet{s.sheets[0], s.sheets[0], s.sheets[1], s.sheets[2], nil}[p.Sheet]
	a := &actor{s.game.World().Entry(s.game.World().Create(kinds...)), p, [2]*component.Sheet{sheet, s.sheets[0]}}
	a.dress()
	if p.Child && len(s.actors) > 0 {
		transform.AppendChild(s.actors[0].entry, a.entry, false)
		component.Sprite.Get(a.entry).FollowParent = true
	}
	s.actors = append(s.actors, a)
	return a
}

// dress gives the actor new sprites of its sheets.
func (a *actor) dress() {
	for i, sprite := range a.sprites() {
		*sprite = component.NewSprite(a.sheets[i])
	}
}

func (a *actor) sprites() (sprites []*component.SpriteData) {
	for _, kind := range spriteKinds {
		if a.HasComponent(kind) {
			sprites = append(sprites, kind.Get(a.entry))
		}
	}
	return sprites
}

func (s *show) call(a *actor, c spriteAct) {
	which := c.Sprite % len(a.sprites())
	switch sprite := a.sprites()[which]; c.Kind {
	case 0, 1:
		s.log = append(s.log, fmt.Sprint(sprite.Play(clipNames[c.Arg%len(clipNames)]) == nil))
	case 2:
		s.log = append(s.log, fmt.Sprint(sprite.Play("wave", component.Travel(), component.Once()) == nil))
	case 3:
		sprite.SetVariant([]string{"left", ""}[c.Arg%2])
	case 4:
		sprite.SetSpeed([]float64{1, 1, 2, -1, 0.3, 0}[c.Arg%6])
	case 5:
		sprite.Seek(c.Arg % 3)
	case 6:
		if skin := s.sheets[c.Arg%2]; sprite.SetSheet(skin) == nil {
			a.sheets[which] = skin
		}
	case 7:
		sprite.SetBlend(c.Arg % 4)
	case 8:
		s.log = append(s.log, fmt.Sprint(sprite.Clip(), sprite.ClipFrame(), sprite.Variant(), sprite.Speed()))
	}
}

// setClock pauses, resumes or scales the world.
func (s *show) setClock(how int) {
	switch clock := s.game.ECS(); how % 4 {
	case 0:
		clock.Time.SetTimeScale(1)
	case 1:
		clock.Time.SetTimeScale(3)
	case 2:
		clock.Pause()
	case 3:
		clock.Resume()
	}
}

// play makes the moves, and returns all that the game has shown and done in them.
func (s *show) play(moves []gameMove) []string {
	s.log = nil
	for _, mv := range moves {
		switch a := s.actors[mv.Actor%len(s.actors)]; {
		case mv.Kind < moveRequest:
			s.frame()
		case mv.Kind < moveCall && len(a.plan.Charts) > 0:
			i := a.plan.Charts[mv.Chart%len(a.plan.Charts)]
			mv.Act.do(s.charts[i].Get(a.entry), s.ids[i])
		case mv.Kind < moveClock:
			s.call(a, mv.Sprite)
		case mv.Kind < moveSpawn:
			s.setClock(mv.Sprite.Arg)
		default:
			s.spawn(a.plan)
		}
	}
	return s.log
}

func (s *show) frame() {
	// The report of an endless loop is no part of a game's state: it is given once, whatever is loaded meanwhile.
	err := s.game.Update()
	line := fmt.Sprint(err == nil || errors.Is(err, component.ErrEndlessLoop))
	for _, a := range s.actors {
		for _, sprite := range a.sprites() {
			blade, _ := sprite.Slice(a.entry, "blade")
			line += fmt.Sprint(" | ", sprite.Clip(), ":", sprite.Frame().Index, sprite.Done(), blade.Max.Y)
		}
		if a.HasComponent(glow) {
			line += " glows"
		}
	}
	s.log = append(s.log, line)
}

// setClockAs is for a game that keeps the world's clock itself, since a machine's save does not.
func (s *show) setClockAs(other *show) {
	s.game.ECS().Time.SetTimeScale(other.game.ECS().Time.TimeScale())
	s.game.ECS().Resume()
	if other.game.ECS().IsPaused() {
		s.game.ECS().Pause()
	}
}

// parts lists all that the game saves.
func (s *show) parts() (parts []any) {
	for i, c := range s.plan.Charts {
		if c.Shared {
			parts = append(parts, s.game.Shared(s.charts[i]))
		}
	}
	for _, a := range s.actors {
		for _, i := range a.plan.Charts {
			if !s.plan.Charts[i].Shared {
				parts = append(parts, s.charts[i].Get(a.entry))
			}
		}
		for _, sprite := range a.sprites() {
			parts = append(parts, sprite)
		}
	}
	return parts
}
