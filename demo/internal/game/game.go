package game

import (
	"time"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/transform"

	"github.com/stance/stance/assets/chartfile"
	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/ecs/rollback"
	"github.com/stance/stance/system"
	"github.com/stance/stance/system/combat"
	"github.com/stance/stance/system/input"
)

// Options are the choices of [New].
type Options struct {
	// SkipTitle starts the game in play.
	SkipTitle bool
	// Crowd, if above 0, replaces the waves with that many fighters who spar in pairs.
	// A game with a crowd neither rewinds nor saves.
	Crowd int
	// SyncTest has each frame rolled back and run again, and Update return the first difference.
	SyncTest bool
}

// Game is a running game. It belongs to one goroutine.
type Game struct {
	// Round is the tally of the round in play.
	Round *Round
	// Best is the highest score so far.
	Best int
	// TickTime is how long the machines took in the last frame, handlers included.
	TickTime time.Duration

	options     Options
	plugin      *ecs.Plugin
	world       *rollback.World
	sheets      [kinds]*component.Sheet
	charts      [kinds]*component.Chart // nil for a kind that has no machine
	flow, waves *component.Chart
	moves       *input.Moves // the hero's
	combat      combat.System
	files       []*chartfile.Loader
	watchers    []*chartfile.Watcher

	hero      *donburi.Entry
	nextScene func() // fills the scene that the flow has asked for

	controls  controls
	sync      *rollback.SyncTest[controls] // or nil
	rewinder  *rollback.Rewinder
	rewinding bool
	quickSave []byte
	message   message
}

// Round is all that changes in a round, apart from actors and machines. It is the component
// of an entity of its own, so that it is rewound and saved with them.
type Round struct {
	Ticks  int
	Score  int
	Streak int     // blows landed since the hero was last hurt
	Shake  float64 // of the screen, in pixels
	Serial int     // the last id given to an actor
	Rolls  uint64  // random numbers drawn
}

var round = donburi.NewComponentType[Round]().SetName("Round")

// New loads the art and the charts, and returns a game at its title.
func New(options Options) (*Game, error) {
	g := &Game{options: options, plugin: ecs.New()}
	if err := g.loadSheets(); err != nil {
		return nil, err
	}
	if err := g.loadEnemies(); err != nil {
		return nil, err
	}
	moves, err := heroMoves()
	if err != nil {
		return nil, err
	}
	g.moves = moves
	g.combat = combat.System{Hostile: hostile, OnHit: g.afterHit}
	g.charts[Hero], g.charts[Bullet] = g.heroChart(), g.bulletChart()
	g.flow, g.waves = g.flowChart(), g.wavesChart()
	g.track()
	g.Waves() // a shared machine is made at its first use, which no rollback undoes
	if options.SyncTest {
		g.startSyncTest(syncDepth)
	}

	g.Flow().Start()
	if options.SkipTitle {
		g.Flow().Send("confirm")
	}
	g.changeScene()
	return g, nil
}

// track says what is rewound and saved. Machines and sprites are, in any case.
func (g *Game) track() {
	g.world = rollback.Track(g.plugin, round, Actor, transform.Transform, body, Enemy,
		input.Controller, combat.Fighter, combat.Boxes,
		g.charts[Hero], g.charts[Turret], g.charts[Brute], g.charts[Imp], g.charts[Bullet], g.flow, g.waves)
	for kind, sheet := range g.sheets {
		g.world.NameSheet(Kind(kind).String(), sheet)
	}
	g.rewinder = rollback.NewRewinder(g.world, rewindFrames)
}

// Update runs one frame, with the buttons that are down.
func (g *Game) Update(held input.Frame) error {
	g.controls.read(held, g.Flow().In("Play"))
	g.message.fade()

	g.rewinding = held.Has(Rewind) && g.canRewind()
	if g.rewinding {
		g.controls.pressed = 0
		g.worldChanged()
		return g.rewinder.Rewind()
	}
	g.useQuickSave()
	if err := g.runFrame(); err != nil {
		return err
	}
	g.changeScene()
	g.Best = max(g.Best, g.Round.Score)
	return nil
}

// changeScene runs between frames, so that no system sees half of each scene.
func (g *Game) changeScene() {
	if fill := g.nextScene; fill != nil {
		g.nextScene = nil
		g.loadEmptyScene()
		fill()
	}
}

func (g *Game) loadEmptyScene() {
	scene := ecs.NewECS(donburi.NewWorld())
	scene.AddSystem(g.record)
	scene.AddSystem(g.control)
	scene.AddSystem(unlessPaused(input.Update))
	scene.AddSystem(g.tick)
	scene.AddSystem(unlessPaused(g.moveProps))
	scene.AddSystem(g.combat.Update) // after the tick, so it sees the frames that will be drawn
	scene.AddSystem(unlessPaused(g.age))
	g.plugin.LoadScene(scene)

	// Each scene begins with its round and its hero, so no rewind or load makes either anew.
	g.Round, g.hero = round.Get(scene.World.Entry(scene.World.Create(round))), nil
	g.rewinder.Reset()
	g.worldChanged()
}

func (g *Game) tick(e *ecs.ECS) {
	start := time.Now()
	system.Tick(e)
	g.TickTime = time.Since(start)
}

// unlessPaused is needed because donburi's Pause does not stop systems.
func unlessPaused(system ecs.System) ecs.System {
	return func(e *ecs.ECS) {
		if !e.IsPaused() {
			system(e)
		}
	}
}

// Plugin returns the plugin that runs the game's machines.
func (g *Game) Plugin() *ecs.Plugin { return g.plugin }

// Flow returns the machine that says which screen is on show.
func (g *Game) Flow() *component.Machine { return g.plugin.Shared(g.flow) }

// Waves returns the machine that sends the enemies in.
func (g *Game) Waves() *component.Machine { return g.plugin.Shared(g.waves) }

// Hero returns the player's entity. Every scene has one.
func (g *Game) Hero() *donburi.Entry { return g.hero }

// Crowd returns the number of sparring fighters.
func (g *Game) Crowd() int { return g.options.Crowd }
