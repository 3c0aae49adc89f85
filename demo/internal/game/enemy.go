package game

import (
	"io/fs"
	stdmath "math"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/math"

	"github.com/stance/stance/assets"
	"github.com/stance/stance/assets/chartfile"
	"github.com/stance/stance/component"
	"github.com/stance/stance/system/combat"
)

// bindings are the names that the enemies' chart files may use.
func (g *Game) bindings() chartfile.Bindings {
	return chartfile.Bindings{
		// For conditions.
		"on_floor":     onFloor,
		"target_above": func(m *component.Machine) bool { return g.toTarget(m).Y < -20 },
		"target_level": func(m *component.Machine) bool { return abs(g.toTarget(m).Y) <= 20 },

		// For "update".
		"sense":   g.sense,
		"rage":    rage,
		"coast":   coast,
		"walk":    func(m *component.Machine) { advance(m, 0.45) },
		"chase":   g.chase,
		"retreat": func(m *component.Machine) { advance(m, -0.5) },

		// For "enter", "exit" and "do".
		"aim":        g.aim,
		"wander":     g.wander,
		"leap":       g.pounce,
		"strike":     strike,
		"take_hit":   chartfile.EnterWith(takeHit),
		"drop_heart": g.dropHeart,
		"despawn":    (*component.Machine).Despawn,

		// For "onEntered".
		"fire":   g.fire,
		"sparks": g.spawnSparks,
		"dust":   g.raiseDust,
		"quake":  g.quake,
		"reward": g.reward,
	}
}

func (g *Game) enemyFile(folder fs.FS, kind Kind) *chartfile.Loader {
	return chartfile.NewLoader(folder, kind.String()+".chart.json").
		Bind(g.bindings()).
		Declare(func(b *component.Builder) { component.Payload[combat.Hit](b, "hit") })
}

func (g *Game) loadEnemies() (err error) {
	for _, kind := range []Kind{Turret, Brute, Imp} {
		file := g.enemyFile(assets.FS, kind)
		g.charts[kind], err = file.Load()
		if err != nil {
			return err
		}
		g.files = append(g.files, file)
	}
	return nil
}

// Watch has the enemies follow their chart files in a folder, until stop is called.
func (g *Game) Watch(folder fs.FS) (stop func()) {
	for _, file := range g.files {
		g.watchers = append(g.watchers, file.Watch(g.plugin, folder))
	}
	return func() {
		for _, w := range g.watchers {
			w.Stop()
		}
		g.watchers = nil
	}
}

func (g *Game) spawnEnemy(kind Kind, at math.Vec2) *donburi.Entry {
	e := g.spawn(kind, "", at)
	body.Get(e).Pace = 0.8 + float64(g.roll(40))/100
	face(e, Width/2-at.X)
	return e
}

// target returns whom an enemy is after.
func (g *Game) target(e *donburi.Entry) *donburi.Entry {
	if world, rival := g.plugin.World(), Enemy.Get(e).rival; rival != donburi.Null && world.Valid(rival) {
		return world.Entry(rival)
	}
	return g.hero
}

func (g *Game) toTarget(m *component.Machine) math.Vec2 {
	return Position(g.target(m.Entry())).Sub(*Position(m.Entry())).DivScalar(size(m.Entry()))
}

// sense keeps the prop "distance" up to date, so that ranges are numbers in the chart file.
func (g *Game) sense(m *component.Machine) {
	const outOfSight = 255
	distance := outOfSight
	if g.Machine(g.hero).Int("hp") > 0 {
		distance = min(int(abs(g.toTarget(m).X)), outOfSight)
	}
	_ = m.Set("distance", distance)
}

// rage turns a badly wounded brute red. Its states name the same clips as before, and the
// variant makes walk stand for walk_enraged, even in the middle of a swing.
func rage(m *component.Machine) {
	const badlyWounded = 6
	if m.Int("hp") <= badlyWounded {
		component.Sprite.Get(m.Entry()).SetVariant("enraged")
	}
}

// advance moves an enemy the way that it faces, at a multiple of its prop "speed".
func advance(m *component.Machine, effort float64) {
	b := body.Get(m.Entry())
	b.Velocity.X = facing(m.Entry()) * effort * b.Pace * m.Float("speed")
	fall(m.Entry())
}

func (g *Game) chase(m *component.Machine) {
	gap := g.toTarget(m)
	body.Get(m.Entry()).Dropping = gap.Y > 20
	if abs(gap.X) > 12 { // closer than that, it would turn round in every tick
		face(m.Entry(), gap.X)
	}
	advance(m, 1)
}

func (g *Game) aim(m *component.Machine) { face(m.Entry(), g.toTarget(m).X) }

// wander picks a way to walk, more often than not towards the target.
func (g *Game) wander(m *component.Machine) {
	if g.aim(m); g.roll(4) == 0 {
		face(m.Entry(), -facing(m.Entry()))
	}
}

// pounce jumps high enough to land beside the target.
func (g *Game) pounce(m *component.Machine) {
	b, gap := body.Get(m.Entry()), g.toTarget(m)
	height := clamp(12-gap.Y, 30, 84)
	b.Velocity = math.NewVec2(clamp(gap.X/36, -1.5, 1.5), -stdmath.Sqrt(2*gravity*height))
	b.Airborne, b.Dropping = 1, false
}

// strike lunges into an attack.
func strike(m *component.Machine) {
	body.Get(m.Entry()).Velocity.X = facing(m.Entry()) * 2.5 * m.Float("speed")
}

func (g *Game) quake(e *donburi.Entry, n component.Notice) {
	g.shake(3)
	g.raiseDust(e, n)
}

func (g *Game) reward(_ *donburi.Entry, n component.Notice) {
	g.Round.Score += n.Machine.Int("bounty") * g.Round.Multiplier()
}
