package rollback_test

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/math"
	"github.com/yohamta/donburi/features/transform"
	"github.com/yohamta/donburi/filter"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/ecs/rollback"
)

// The duel is a small game with all that a World covers. The fixtures were made from it, so it must not change.

type buttons uint32

const (
	left buttons = 1 << iota
	right
	throw
	guard
)

type fighterData struct {
	Player int
	Held   buttons
	Rival  donburi.Entity
	Shots  []*donburi.Entry       // some are gone
	HitBy  map[donburi.Entity]int // likewise
	health int
}

type shotData struct {
	Owner *donburi.Entry
	Speed float64
}

type matchData struct {
	Random rand.PCG
	Log    []string
}

type hit struct {
	Force int
	From  donburi.Entity
	ball  *donburi.Entry // is gone by the end of the frame
}

var (
	fighter = donburi.NewComponentType[fighterData]().SetName("Fighter")
	shot    = donburi.NewComponentType[shotData]().SetName("Shot")
	match   = donburi.NewComponentType[matchData]().SetName("Match")
	shield  = donburi.NewComponentType[[]int]().SetName("Shield")
	label   = donburi.NewComponentType[string]().SetName("Label") // not listed
)

type duel struct {
	*rollback.World
	plugin                  *ecs.Plugin
	sheet                   *component.Sheet
	fighters, shots, rounds *component.Chart
	played, cancelled       int // sounds
}

func newSheet() *component.Sheet {
	sheet, err := component.NewGridSheet(image.Rect(0, 0, 64, 16), 16, 16, 50*time.Millisecond)
	if err == nil {
		err = errors.Join(
			sheet.AddClip(component.Clip{Name: "idle", Frames: []int{0, 1}}),
			sheet.AddClip(component.Clip{Name: "throw", Frames: []int{2, 3}, Repeat: 1}),
		)
	}
	if err != nil {
		panic(err)
	}
	return sheet
}

// emptyDuel is the game as a new process has it before a load.
func emptyDuel() *duel {
	d := &duel{plugin: ecs.New(), sheet: newSheet()}
	d.fighters, d.shots, d.rounds = d.fighterChart(), shotChart(), roundChart()
	d.World = rollback.Track(d.plugin, d.fighters, d.shots, d.rounds, fighter, shot, match, shield, transform.Transform)
	d.NameSheet("duellist", d.sheet)
	d.plugin.ECS().AddSystem(d.control).AddSystem(d.collide)
	return d
}

func newDuel() *duel {
	d := emptyDuel()
	match.Get(spawn(d.plugin, match)).Random.Seed(1, 2)
	var both [2]*donburi.Entry
	for i := range both {
		both[i] = spawn(d.plugin, fighter, d.fighters, transform.Transform, component.Sprite, label)
		fighter.SetValue(both[i], fighterData{Player: i, HitBy: map[donburi.Entity]int{}, health: 1000})
		component.Sprite.SetValue(both[i], component.NewSprite(d.sheet))
		position(both[i]).X = float64(40 * i)
	}
	fighter.Get(both[0]).Rival, fighter.Get(both[1]).Rival = both[1].Entity(), both[0].Entity()
	d.plugin.Shared(d.rounds)
	return d
}

func spawn(p *ecs.Plugin, components ...donburi.IComponentType) *donburi.Entry {
	return p.World().Entry(p.World().Create(components...))
}

func position(e *donburi.Entry) *math.Vec2 { return &transform.Transform.Get(e).LocalPosition }

func (d *duel) fighterChart() *component.Chart {
	b := component.NewChart("fighter").Prop("throws", 0).Trail(2)
	component.Payload[hit](b, "hit")
	idle, throwing := b.State("Idle"), b.State("Throw").Enter(d.throw)
	guarding := b.State("Guard").Owns(shield).OnEntered(func(e *donburi.Entry, _ component.Notice) {
		if e.HasComponent(shield) {
			shield.SetValue(e, []int{2})
		}
	})
	hurt := b.State("Hurt").Update(func(m *component.Machine) {
		position(m.Entry()).X += float64(m.Data().(hit).Force)
	})
	idle.To(throwing).On("throw")
	idle.To(guarding).On("guard").Cooldown(20)
	throwing.To(idle).AtEnd()
	guarding.To(idle).After(12)
	b.Root().To(hurt).On("hit")
	hurt.To(idle).After(5)
	return b.MustBuild()
}

func shotChart() *component.Chart {
	b := component.NewChart("shot")
	b.State("Fly").Update(func(m *component.Machine) { position(m.Entry()).X += shot.Get(m.Entry()).Speed })
	return b.MustBuild()
}

func roundChart() *component.Chart {
	b := component.NewChart("round").Scope(component.Scene)
	day, night := b.State("Day"), b.State("Night")
	day.To(night).AfterBetween(30, 40)
	night.To(day).After(11)
	return b.MustBuild()
}

func (d *duel) match() *matchData { return match.Get(match.MustFirst(d.plugin.World())) }

func (d *duel) throw(m *component.Machine, _ component.Transition) {
	owner := m.Entry()
	ball, tail := spawn(d.plugin, shot, d.shots, transform.Transform, label), spawn(d.plugin, transform.Transform, component.Sprite)
	speed := float64(2+d.match().Random.Uint64()%3) * float64(1-2*fighter.Get(owner).Player)
	shot.SetValue(ball, shotData{owner, speed})
	*position(ball) = *position(owner)
	component.Sprite.SetValue(tail, component.NewSprite(d.sheet))
	transform.AppendChild(ball, tail, false)
	f := fighter.Get(owner)
	f.Shots = append(f.Shots[max(0, len(f.Shots)-3):], ball)
	_ = m.Set("throws", m.Int("throws")+1)
	d.Emit(ball.Entity(), "whoosh", func() func() {
		d.played++
		return func() { d.cancelled++ }
	})
}

var fighters, shots = filter.Contains(fighter), filter.Contains(shot)

func (d *duel) control(*ecs.ECS) {
	for e := range d.Each(fighters) {
		held, m := fighter.Get(e).Held, d.fighters.Get(e)
		home := float64(40 * fighter.Get(e).Player)
		position(e).X = min(max(position(e).X+float64(held&right>>1)-float64(held&left), home-15), home+15)
		component.Sprite.Get(e).FlipX = held&left != 0
		if held&throw != 0 {
			m.Buffer("throw", 3)
		}
		if held&guard != 0 {
			m.Send("guard")
		}
	}
}

func (d *duel) collide(*ecs.ECS) {
	for ball := range d.Each(shots) {
		s := shot.GetValue(ball)
		victim := d.plugin.World().Entry(fighter.Get(s.Owner).Rival)
		tails, _ := transform.GetChildren(ball)
		if (transform.WorldPosition(tails[0]).X-position(victim).X)*s.Speed < 0 {
			continue
		}
		if f := fighter.Get(victim); victim.HasComponent(shield) && shield.GetValue(victim)[0] > 0 {
			shield.GetValue(victim)[0]--
		} else {
			if len(f.HitBy) > 2 {
				clear(f.HitBy)
			}
			f.health--
			f.HitBy[ball.Entity()] = f.health
			component.Sprite.Get(victim).Tint = color.NRGBA{R: uint8(f.health), A: 200}
			d.fighters.Get(victim).Send("hit", component.Data(hit{2, s.Owner.Entity(), ball}))
			d.match().Log = append(d.match().Log[max(0, len(d.match().Log)-2):], d.plugin.Shared(d.rounds).Current().Name())
		}
		transform.RemoveRecursive(ball)
	}
}

func (d *duel) step(inputs []buttons) error {
	for e := range d.Each(fighters) {
		fighter.Get(e).Held = inputs[fighter.Get(e).Player]
	}
	return d.plugin.Update()
}

// held is what a player holds in a frame. It changes every few frames.
func held(player, frame int) buttons {
	return buttons(rand.NewPCG(uint64(player), uint64(frame/(3+player))).Uint64() % 16)
}

func inputs(frame int) []buttons { return []buttons{held(0, frame), held(1, frame)} }

// play runs the frames from one number up to another, and returns the checksum after each.
func (d *duel) play(t testing.TB, from, to int) (sums []uint64) {
	t.Helper()
	for frame := from; frame < to; frame++ {
		require.NoError(t, d.step(inputs(frame)))
		sums = append(sums, d.Checksum())
	}
	return sums
}

func saveOf(t testing.TB, w *rollback.World) string {
	t.Helper()
	var file bytes.Buffer
	require.NoError(t, w.Save(&file))
	return file.String()
}
