package versus

import (
	"github.com/yohamta/donburi/features/math"

	"github.com/stance/stance/component"
	"github.com/stance/stance/system/combat"
)

// wound takes a blow. Each one of a combo does a tenth less than the last, down to half.
func (m *Match) wound(f *component.Machine, t component.Transition) {
	hit, _ := t.Data.(combat.Hit) // an event that Lens sends has none
	m.reel(f, hit, hit.Meta.Int("damage")*max(10-f.Int("combo"), 5)/10)
	set(f, "combo", f.Int("combo")+1)
	velocityOf(f).Y = -hit.Meta.Float("lift")
	if f.Int("hp") == 0 || Position(f).Y < Floor {
		velocityOf(f).Y = min(velocityOf(f).Y, -3.4)
	}
}

func (m *Match) brace(f *component.Machine, hit combat.Hit) { m.reel(f, hit, hit.Meta.Int("chip")) }

func (m *Match) reel(f *component.Machine, hit combat.Hit, damage int) {
	if m.Referee.In("fight") {
		set(f, "hp", max(f.Int("hp")-damage, 0))
	}
	set(f, "stun", hit.Meta.Int("stun"))
	push, rival := hit.Meta.Float("push")*hit.Facing, m.Rival(f)
	velocityOf(f).X, spriteOf(f).FlipX = push, hit.Facing > 0
	cornered := Position(f).X+push < wall || Position(f).X+push > Width-wall
	if cornered && hit.Attacker == hit.Owner && !aloft(rival) {
		velocityOf(rival).X = -push // a corner pushes back
	}
}

func (m *Match) shoot(f *component.Machine) {
	e := m.spawn(m.shot, spriteOf(f).Sheet())
	combat.Fighter.SetValue(e, combat.OwnedBy(f.Entry()))
	shot := m.shot.Get(e)
	*Position(shot) = Position(f).Add(math.NewVec2(26*facing(f), 0))
	velocityOf(shot).X = number(f, "shot") * facing(f)
	spriteOf(shot).FlipX, spriteOf(shot).Layer = spriteOf(f).FlipX, 1
	shot.Start()
}

func fly(shot *component.Machine) { Position(shot).X += velocityOf(shot).X }

func outside(shot *component.Machine) bool {
	return Position(shot).X < -20 || Position(shot).X > Width+20
}

// shotOf returns the shot that a fighter has in flight, or nil.
func (m *Match) shotOf(f *component.Machine) *component.Machine {
	for e := range m.World.Plugin().In(m.shot, "fly") {
		if combat.Fighter.Get(e).Owner == f.Entry().Entity() {
			return m.shot.Get(e)
		}
	}
	return nil
}
