package component_test

import (
	"bytes"
	"encoding/json"
	"log/slog"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
)

// puppet is an entity whose sheet has the looping clips run 012, skid 34 and idle 67,
// at two ticks a frame, and swing 89a, at five.
type puppet struct {
	*testing.T
	game  *ecs.Plugin
	entry *donburi.Entry
	sheet *component.Sheet
	m     *component.Machine
}

func newPuppet(t *testing.T, b *component.Builder, more ...donburi.IComponentType) *puppet {
	const tick = time.Second / 60
	p := &puppet{T: t, game: ecs.New(), sheet: stripSheet(t,
		component.Clip{Name: "run", Frames: []int{0, 1, 2}, FrameDuration: 2 * tick},
		component.Clip{Name: "skid", Frames: []int{3, 4}, FrameDuration: 2 * tick},
		component.Clip{Name: "idle", Frames: []int{6, 7}, FrameDuration: 2 * tick},
		component.Clip{Name: "swing", Frames: []int{8, 9, 10}, FrameDuration: 5 * tick})}
	chart := b.MustBuild()
	p.entry = p.game.World().Entry(p.game.World().Create(append(more, chart, component.Sprite)...))
	component.Sprite.SetValue(p.entry, component.NewSprite(p.sheet))
	p.m = chart.Get(p.entry)
	return p
}

func puppetChart(states ...string) *component.Builder {
	b := component.NewChart("puppet")
	for _, name := range states {
		b.State(name)
	}
	return b
}

// draws runs a frame for each digit of want, which is the picture that follows it.
func (p *puppet) draws(want string) {
	p.Helper()
	assert.Equal(p, want, p.film(len(want)))
}

func (p *puppet) film(frames int) (film string) {
	p.Helper()
	for range frames {
		require.NoError(p, p.game.Update())
		film += string("0123456789ab"[component.Sprite.Get(p.entry).Frame().Index])
	}
	return film
}

func TestEachFrameIsDrawnInFullHoweverItsStateWasEntered(t *testing.T) {
	for _, how := range []string{"between frames", "a system", "Update", "After", "OnEntered", "Queue"} {
		t.Run(how, func(t *testing.T) {
			b := puppetChart()
			run, swing, idle, due := b.State("Run"), b.State("Swing"), b.State("Idle"), false
			swing.To(idle).AtEnd()
			b.State("Relay").OnEntered(func(_ *donburi.Entry, n component.Notice) { n.Machine.Change("Swing") })
			run.To(swing).On("later").After(1)
			run.Update(func(m *component.Machine) {
				if due && how == "Update" {
					m.Change("Swing")
				}
			})
			p := newPuppet(t, b)
			p.game.ECS().AddSystem(func(*ecs.ECS) {
				if due && how == "a system" && p.m.In("Run") {
					p.m.Change("Swing")
				}
			})
			p.draws("001")
			switch due = true; how {
			case "between frames":
				p.m.Change("Swing")
			case "After":
				p.m.Send("later")
			case "OnEntered":
				p.m.Change("Relay")
			case "Queue":
				p.m.Queue("Swing")
			}
			p.draws("8888899999aaaaa667766")
		})
	}
}

func TestAtEndFiresOnceAndNeverForAnInterruptedClip(t *testing.T) {
	b, ends := puppetChart(), 0
	b.State("Run").Stay().AtEnd().Do(func(*component.Machine, component.Transition) { ends++ })
	b.State("Idle")
	p := newPuppet(t, b)
	p.draws("00112")
	p.m.Reenter()
	p.draws("00112")
	p.m.Change("Idle")
	p.draws("66776677")
	assert.Zero(t, ends)
	p.m.Change("Run")
	p.draws("00112200112200")
	assert.Equal(t, 1, ends)
}

func TestASpriteFollowsItsMachinesTime(t *testing.T) {
	p := newPuppet(t, puppetChart("Run"))
	p.draws("001")
	p.m.Pause()
	p.draws("111")
	p.m.Resume()
	p.draws("12")
	p.m.Freeze(3)
	p.draws("222200")
	p.game.ECS().Pause()
	p.draws("000")
	p.game.ECS().Resume()
	p.m.SetTimeScale(2)
	p.draws("120")
	p.m.SetTimeScale(0.5)
	p.draws("01111222")
}

func TestASpriteWithNoMachineFollowsTheWorldsTime(t *testing.T) {
	p := newPuppet(t, puppetChart("Run"))
	p.entry = p.game.World().Entry(p.game.World().Create(component.Sprite))
	component.Sprite.Set(p.entry, playingSprite(t, p.sheet, "run"))
	p.draws("0011")
	p.game.ECS().Pause()
	p.draws("111")
	p.game.ECS().Resume()
	p.game.ECS().Time.SetTimeScale(2)
	p.draws("201")
}

func TestTheInnermostStateWithAClipWins(t *testing.T) {
	b := puppetChart()
	ground := b.State("Ground").Animation("run")
	ground.State("Plain")
	ground.State("Other")
	ground.State("Idle")
	p := newPuppet(t, b)
	p.draws("001")
	p.m.Change("Other")
	p.draws("122")
	p.m.Change("Idle")
	p.draws("667")
	p.m.Change("Plain")
	p.draws("001")
}

func TestTheFirstRegionWithAClipWins(t *testing.T) {
	b := puppetChart()
	both := b.Parallel("Both")
	arms, legs := both.State("Arms"), both.State("Legs")
	arms.State("Rest")
	arms.State("Swing")
	legs.State("Run")
	legs.State("Idle")
	p := newPuppet(t, b)
	p.draws("001")
	p.m.Change("Swing")
	p.draws("888")
	p.m.Change("Idle")
	p.draws("889")
	p.m.Change("Rest")
	p.draws("667")
}

func TestOfTwoChartsTheOneThatStartedAClipLastWins(t *testing.T) {
	b := component.NewChart("arms")
	b.State("Rest")
	b.State("Swing")
	arms := b.MustBuild()
	p := newPuppet(t, puppetChart("Run", "Idle"), arms)
	p.draws("001")
	arms.Get(p.entry).Change("Swing")
	p.draws("888889")
	p.m.Change("Idle")
	p.draws("6677")
}

func TestAMissingClipIsLoggedOnceWithTheNearestName(t *testing.T) {
	var log bytes.Buffer
	defer slog.SetDefault(slog.Default())
	slog.SetDefault(slog.New(slog.NewTextHandler(&log, nil)))
	b := puppetChart("Run")
	b.State("Attack").Animation("swnig")
	p := newPuppet(t, b)
	p.draws("001")
	p.m.Change("Attack")
	p.m.Reenter()
	p.draws("122")
	assert.Equal(t, 1, strings.Count(log.String(), "\n"))
	assert.Regexp(t, `swnig.*did you mean.*swing`, log.String())
}

func TestAStateTravelsToItsClipAndIsDoneOnlyThere(t *testing.T) {
	for when, want := range map[component.ClipSwitch]string{component.SwitchAtOnce: "3344667788", component.SwitchAtEnd: "1223344667788"} {
		b := puppetChart("Run")
		b.State("Idle").Animation("", component.Travel()).To(b.State("Swing")).AtEnd()
		p := newPuppet(t, b)
		require.NoError(t, p.sheet.AddLink("run", "skid", when))
		require.NoError(t, p.sheet.AddLink("skid", "idle", component.SwitchAtEnd))
		p.draws("001")
		p.m.Change("Idle")
		p.draws(want)
	}
}

func TestFrameEventsReachTheMachineOnceForEachPass(t *testing.T) {
	b, heard := puppetChart(), ""
	run := b.State("Run").Animation("run", component.Speed(6))
	for _, event := range []string{"a", "b"} {
		run.Stay().On(event).Do(func(_ *component.Machine, t component.Transition) { heard += t.Event })
	}
	p := newPuppet(t, b)
	require.NoError(t, p.sheet.AddEvent("run", 0, "a"))
	require.NoError(t, p.sheet.AddEvent("run", 1, "b"))
	p.draws("0000")
	assert.Equal(t, "abababa", heard)
}

func TestAFrameEventChangesStateBeforeItsFrameIsDrawn(t *testing.T) {
	b := puppetChart()
	b.State("Run").To(b.State("Idle")).On("stop")
	p := newPuppet(t, b)
	require.NoError(t, p.sheet.AddEvent("run", 2, "stop"))
	p.draws("00116677")
}

func TestASpriteGivenLaterPlaysTheActiveStatesClip(t *testing.T) {
	p := newPuppet(t, puppetChart("Idle"))
	p.draws("667")
	component.Sprite.SetValue(p.entry, component.NewSprite(p.sheet))
	p.draws("6677")
}

func TestTheClipFollowsARestoreAndALoad(t *testing.T) {
	chart := func() *component.Builder {
		b := puppetChart()
		b.State("Swing").To(b.State("Idle")).AtEnd()
		return b
	}
	const rest = "999aaaaa6677"
	p := newPuppet(t, chart())
	p.draws("8888899")
	var snapshot component.Snapshot
	p.m.Snapshot(&snapshot)
	machine, err := json.Marshal(p.m)
	require.NoError(t, err)
	sprite, err := json.Marshal(component.Sprite.Get(p.entry))
	require.NoError(t, err)
	p.draws(rest)
	require.NoError(t, p.m.Restore(&snapshot))
	p.draws(rest)

	for _, spriteFirst := range []bool{true, false} {
		p = newPuppet(t, chart())
		if spriteFirst {
			require.NoError(t, json.Unmarshal(sprite, component.Sprite.Get(p.entry)))
		}
		require.NoError(t, json.Unmarshal(machine, p.m))
		if !spriteFirst {
			require.NoError(t, json.Unmarshal(sprite, component.Sprite.Get(p.entry)))
		}
		p.draws(rest)
	}
}
