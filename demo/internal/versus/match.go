// Package versus is the logic of a match between two players. Its moves, frame data and rounds are
// in the charts and sheets of assets/versus. It draws nothing and makes no sound.
package versus

import (
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/transform"

	"github.com/stance/stance/assets"
	"github.com/stance/stance/assets/aseprite"
	"github.com/stance/stance/assets/chartfile"
	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/ecs/rollback"
	"github.com/stance/stance/system"
	"github.com/stance/stance/system/combat"
	"github.com/stance/stance/system/input"
)

// Match is a running match. All that changes in it is in its World.
type Match struct {
	World    *rollback.World
	Fighters [2]*component.Machine
	Referee  *component.Machine
	Combat   combat.System
	Files    []*chartfile.Loader
	shot     *component.Chart
}

// New returns a match before its first frame. It panics at a fault in the embedded assets.
func New() *Match {
	game, m := ecs.New(), &Match{}
	game.ECS().AddSystem(input.Update).AddSystem(system.Tick).AddSystem(m.separate).AddSystem(m.Combat.Update)
	referee, charts := m.load("referee"), [2]*component.Chart{m.load("ember"), m.load("frost")}
	m.shot = m.load("shot")
	m.World = rollback.Track(game, referee, charts[0], charts[1], m.shot,
		transform.Transform, velocity, combat.Fighter, input.Controller)

	m.Referee = referee.Get(game.World().Entry(game.World().Create(referee)))
	for i, charge := range [2]string{"[2]8K", "[4]6P"} {
		sheet := aseprite.MustLoad(assets.FS, "versus/"+charts[i].Name()+".json")
		_ = sheet.SnapToTicks(ticksASecond) // it refuses only a rate that is out of range
		e := m.spawn(charts[i], sheet, input.Controller)
		input.Controller.SetValue(e, input.NewController(movesWith(charge)))
		m.Fighters[i] = charts[i].Get(e)
	}
	return m
}

// Buttons names the buttons of an input.Frame.
var Buttons = []string{"P", "K"}

func movesWith(charge string) *input.Moves {
	return input.MustMoves(Buttons, []input.Move{
		{Event: "grab", Command: "P+K"}, {Event: "fireball", Command: "236P"}, {Event: "charge", Command: charge},
		{Event: "lowpunch", Command: "2P"}, {Event: "lowkick", Command: "2K"}, {Event: "punch", Command: "P"},
		{Event: "kick", Command: "K"}, {Event: "dash", Command: "66"}, {Event: "hop", Command: "44"},
	}...)
}

func (m *Match) load(name string) *component.Chart {
	file := chartfile.NewLoader(assets.FS, "versus/"+name+".chart.json").Declare(input.MustMoves(Buttons).Declare)
	m.Files = append(m.Files, file)
	return file.Bind(chartfile.Bindings{
		"move": m.move, "launch": launch, "aloft": aloft, "confirmed": combat.HasLanded,
		"wound": m.wound, "brace": chartfile.EnterWith(m.brace), "recover": func(f *component.Machine) { set(f, "combo", 0) },
		"shoot": m.shoot, "no_shot": func(f *component.Machine) bool { return m.shotOf(f) == nil },
		"fly": fly, "outside": outside, "despawn": (*component.Machine).Despawn,
		"next_match": m.nextMatch, "next_round": m.nextRound, "count_down": countDown,
		"knockout": m.knockout, "set_pace": m.setPace, "award": m.award, "decided": m.decided,
	}).MustLoad()
}

func (m *Match) spawn(chart *component.Chart, sheet *component.Sheet, more ...donburi.IComponentType) *donburi.Entry {
	world := m.World.Plugin().World()
	e := world.Entry(world.Create(append(more, chart, component.Sprite, transform.Transform, velocity, combat.Fighter)...))
	component.Sprite.SetValue(e, component.NewSprite(sheet))
	return e
}

// Step runs one frame with what the two players hold. A timeline or a sync test may call it.
func (m *Match) Step(held []input.Frame) error {
	for i, f := range m.Fighters {
		c := input.Controller.Get(f.Entry())
		c.Held, c.FacingLeft = held[i], facing(f) < 0
		if m.Referee.In("over") && c.Holds("P") {
			m.Referee.Send("again")
		}
		if !m.Referee.In("fight") {
			c.Held = 0
		}
	}
	return m.World.Plugin().Update()
}
