package versus

import (
	"github.com/yohamta/donburi/features/math"

	"github.com/stance/stance/component"
)

// The rules of a match.
const (
	RoundsToWin  = 2
	FullHealth   = 100
	roundSeconds = 60
	ticksASecond = 60
)

func (m *Match) nextRound(referee *component.Machine) {
	set(referee, "round", referee.Int("round")+1)
	set(referee, "clock", roundSeconds)
	for i, f := range m.Fighters {
		*Position(f), *velocityOf(f) = math.NewVec2(float64(Width/2-50+100*i), Floor), math.Vec2{}
		set(f, "hp", FullHealth)
		f.Stop()
		f.Start()
	}
}

func (m *Match) nextMatch(referee *component.Machine) {
	set(referee, "round", 0)
	set(m.Fighters[0], "wins", 0)
	set(m.Fighters[1], "wins", 0)
}

func countDown(referee *component.Machine) {
	set(referee, "clock", roundSeconds-(referee.Age()+1)/ticksASecond)
}

func (m *Match) knockout(*component.Machine) bool {
	return m.Fighters[0].Int("hp") <= 0 || m.Fighters[1].Int("hp") <= 0
}

func (m *Match) decided(*component.Machine) bool {
	return max(m.Fighters[0].Int("wins"), m.Fighters[1].Int("wins")) >= RoundsToWin
}

// setPace gives a knockout its slow motion.
func (m *Match) setPace(referee *component.Machine) {
	m.Fighters[0].SetTimeScale(number(referee, "pace"))
	m.Fighters[1].SetTimeScale(number(referee, "pace"))
}

func (m *Match) award(*component.Machine) {
	if winner := m.Leader(); winner != nil {
		set(winner, "wins", winner.Int("wins")+1)
		winner.Buffer("win", 90) // it may still be in the air
	}
}

// Leader returns the fighter with more health, or nil if they are level.
func (m *Match) Leader() *component.Machine {
	for _, f := range m.Fighters {
		if f.Int("hp") > m.Rival(f).Int("hp") {
			return f
		}
	}
	return nil
}

// Rival returns the other fighter.
func (m *Match) Rival(f *component.Machine) *component.Machine {
	if f == m.Fighters[0] {
		return m.Fighters[1]
	}
	return m.Fighters[0]
}

// set drops the error, which Set has logged.
func set(m *component.Machine, prop string, value any) { _ = m.Set(prop, value) }
