package component_test

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/system"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/transform"
)

func TestByAgeShowsTheSamePictureAtEachAgeHoweverItsStateWasEntered(t *testing.T) {
	for _, how := range []string{"between frames", "an early system", "a late system", "Update", "a buffer", "an edge", "OnEntered"} {
		t.Run(how, func(t *testing.T) {
			b := puppetChart()
			idle, jab, due := b.State("Idle"), b.State("Jab").Animation("run", component.ByAge()), false
			idle.To(jab).On("jab")
			idle.To(jab).On("later").After(1)
			jab.To(idle).AtEnd()
			b.State("Relay").OnEntered(func(_ *donburi.Entry, n component.Notice) { n.Machine.Change("Jab") })
			var heardAt []int
			jab.Stay().On("hit").Do(inChange(func(m *machine) { heardAt = append(heardAt, m.Age()) }))
			var p *puppet
			sendFrom := func(place string) {
				if due && how == place {
					p.m.Send("jab")
					due = false
				}
			}
			idle.Update(func(*machine) { sendFrom("Update") })
			p = newPuppet(t, b)
			require.NoError(t, p.sheet.AddEvent("run", 0, "hit"))
			require.NoError(t, p.sheet.AddEvent("run", 1, "hit"))
			p.game.ECS().AddSystem(func(*ecs.ECS) { sendFrom("an early system") })
			p.game.ECS().AddSystem(system.Tick)
			p.game.ECS().AddSystem(func(*ecs.ECS) { sendFrom("a late system") })
			p.draws("66")
			due = true
			sendFrom("between frames")
			switch how {
			case "a buffer":
				p.m.Lock("held")
				p.m.Buffer("jab", 5)
				p.m.Unlock("held")
			case "an edge":
				p.m.Send("later")
			case "OnEntered":
				p.m.Change("Relay")
			}
			age := 0
			for picture := p.film(1); p.m.In("Jab"); picture = p.film(1) {
				age = p.m.Age()
				assert.Equal(t, string("0001122"[age]), picture, "at the age of %d", age)
			}
			assert.Equal(t, 6, age)
			assert.Equal(t, []int{1, 3}, heardAt)
		})
	}
}

func TestByAgeHoldsThroughFreezesScalesAndASpriteThatComesLate(t *testing.T) {
	b := puppetChart()
	jab := b.State("Jab").Animation("swing", component.ByAge())
	jab.State("Plain")
	jab.State("Idle")
	p := newPuppet(t, b)
	check := func(frames int) {
		for range frames {
			p.film(1)
			require.Equal(t, max(0, p.m.AgeOf("Jab")-1)/5%3, p.sprite().ClipFrame(), "at the age of %d", p.m.AgeOf("Jab"))
		}
	}
	check(3)
	p.m.Freeze(4)
	check(9)
	p.m.Change("Idle")
	p.draws("667")
	p.m.Change("Plain")
	check(9)
	component.Sprite.SetValue(p.entry, component.NewSprite(p.sheet))
	check(9)
	p.m.SetTimeScale(2.5)
	p.m.ReenterState("Jab")
	check(20)
}

func TestResumeGoesOnOnlyAfterAPopOrAHistory(t *testing.T) {
	b := puppetChart()
	ground := b.State("Ground")
	swing := ground.State("Swing").Animation("", component.Resume())
	ground.History("Back").StartAt(swing)
	b.State("Idle")
	b.State("Blank")
	heard := hears(b, "z")
	p := newPuppet(t, b)
	require.NoError(t, p.sheet.AddEvent("swing", 1, "z"))
	p.draws("888889")
	p.m.Push("Idle")
	p.draws("667")
	p.m.Pop()
	p.draws("999")
	p.m.Change("Blank")
	p.draws("99aaa")
	p.m.Change("Back")
	p.draws("999aa")
	assert.Equal(t, "z", *heard)
	p.m.Change("Idle")
	p.draws("66")
	p.m.Change("Swing")
	p.draws("888889")
}

func TestResumeGoesOnWhenAParentGetsItsSpriteBack(t *testing.T) {
	b := puppetChart()
	ground := b.State("Ground").Animation("run", component.Resume())
	ground.State("Plain")
	ground.State("Idle")
	p := newPuppet(t, b)
	p.draws("001")
	p.m.Change("Idle")
	p.draws("667")
	p.m.Change("Plain")
	p.draws("1122")
}

func TestAFunctionNamesTheClipAtEachEntry(t *testing.T) {
	log, b, calls := captureLog(t), puppetChart(), 0
	idle := b.State("Idle")
	b.State("Run").AnimationFunc(func(m *machine) string {
		calls++
		name, _ := m.Data().(string)
		return name
	}).Enter(inChange(func(*machine) {})).To(idle).AtEnd()
	p := newPuppet(t, b)
	p.m.Change("Run", component.Data("skid"))
	p.draws("334466")
	p.m.Change("Run")
	p.draws("00112266")
	assert.Equal(t, 2, calls)

	p.m.Change("Run", component.Data("skdi"))
	p.draws("66")
	assert.True(t, p.m.In("Idle"), "there is no clip to wait for")
	assert.Regexp(t, "skdi.*did you mean.*skid", log.String())

	b = puppetChart()
	b.State("Run").AnimationFunc(nil)
	_, err := b.Build()
	assert.ErrorContains(t, err, "AnimationFunc")
}

func TestAStateShowsItsOwnSheetAndThenGivesTheSpritesBack(t *testing.T) {
	blast, b := newStrip(t, 3), puppetChart()
	idle := b.State("Idle")
	b.State("Explode").Animation("", component.FromSheet(blast)).To(idle).AtEnd()
	p := newPuppet(t, b)
	p.m.Change("Explode")
	p.draws("001")
	assert.Same(t, blast, p.sprite().Sheet())
	machineSave, err := json.Marshal(p.m)
	require.NoError(t, err)
	spriteSave, err := json.Marshal(p.sprite())
	require.NoError(t, err)
	p.draws("12266")
	assert.Same(t, p.sheet, p.sprite().Sheet())

	require.NoError(t, json.Unmarshal(spriteSave, p.sprite()))
	require.NoError(t, json.Unmarshal(machineSave, p.m))
	assert.Same(t, blast, p.sprite().Sheet())
	p.draws("12266")
}

func TestASpriteNeedsNoSheetIfItsStatesBringTheirs(t *testing.T) {
	b := puppetChart()
	two, three := b.State("Two").Animation("", component.FromSheet(newStrip(t, 2))), b.State("Three")
	two.To(three.Animation("", component.FromSheet(newStrip(t, 3)))).AtEnd()
	p := newPuppet(t, b)
	component.Sprite.SetValue(p.entry, component.SpriteData{})
	p.draws("0011" + "00112200")
}

func TestStatesFollowTheVariant(t *testing.T) {
	b := puppetChart()
	b.State("Walk").To(b.State("Idle")).AtEnd()
	b.State("Climb")
	p := newPuppet(t, b)
	for name, frames := range map[string][]int{"walk_left": {0, 1}, "walk_right": {3, 4, 5}, "climb_left": {11}} {
		require.NoError(t, p.sheet.AddClip(component.Clip{Name: name, Frames: frames, FrameDuration: time.Second / 30}))
	}
	p.sprite().SetVariant("left")
	p.draws("001")
	p.sprite().SetVariant("right")
	p.draws("455" + "66")
	p.m.Change("Climb")
	p.draws("77")
	p.sprite().SetVariant("left")
	p.draws("b")
}

func TestAtEndFollowsASkinASpeedAndASeek(t *testing.T) {
	b := puppetChart()
	b.State("Run").Animation("", component.Once()).To(b.State("Idle")).AtEnd()
	p := newPuppet(t, b)
	p.draws("001")
	require.NoError(t, p.sprite().SetSheet(stripSheet(t,
		component.Clip{Name: "run", Frames: []int{3, 4, 5, 6}, FrameDuration: time.Second / 30},
		component.Clip{Name: "idle", Frames: []int{11}})))
	p.draws("455")
	p.sprite().SetSpeed(-1)
	p.draws("544")
	p.sprite().SetSpeed(1)
	p.sprite().Seek(3)
	p.draws("66b")
}

func TestASpriteWithNoMachinePlaysAtTheRateThatTheGameSets(t *testing.T) {
	p := newPuppet(t, puppetChart("Idle"))
	p.entry = p.game.World().Entry(p.game.World().Create(component.Sprite))
	component.Sprite.Set(p.entry, playingSprite(t, p.sheet, "run"))
	p.game.SetSpriteTPS(120)
	p.draws("000011112222")
	assert.PanicsWithValue(t, "stance: SetSpriteTPS is given 0; the rate must be at least 1", func() { p.game.SetSpriteTPS(0) })
}

func TestAChildsSpriteHoldsStillInTheSameFramesAsItsParents(t *testing.T) {
	for name, extra := range map[string][]donburi.IComponentType{"free": nil, "with a chart": {puppetChart("Run").MustBuild()}} {
		t.Run(name, func(t *testing.T) {
			b := puppetChart()
			b.State("Run").Stay().On("hit").Do(inChange(func(m *machine) { m.Freeze(3) }))
			p := newPuppet(t, b, transform.Transform)
			require.NoError(t, p.sheet.AddEvent("run", 2, "hit"))
			childOf := func(parent *donburi.Entry, follows bool) *component.SpriteData {
				child := p.game.World().Entry(p.game.World().Create(append(extra, component.Sprite, transform.Transform)...))
				component.Sprite.SetValue(child, *playingSprite(t, p.sheet, "run"))
				component.Sprite.Get(child).FollowParent = follows
				transform.AppendChild(parent, child, false)
				return component.Sprite.Get(child)
			}
			sword, bird := childOf(p.entry, true), childOf(p.entry, false)
			children, _ := transform.GetChildren(p.entry)
			glint := childOf(children[0], true)
			var birds string
			for frame := range 40 {
				switch frame {
				case 12:
					p.m.Pause()
				case 17:
					p.m.Resume()
				case 25:
					p.game.ECS().Time.SetTimeScale(2)
					p.m.Freeze(3)
				}
				p.film(1)
				birds += fmt.Sprint(bird.ClipFrame())
				require.Equal(t, p.sprite().ClipFrame(), sword.ClipFrame(), "frame %d", frame)
				require.Equal(t, p.sprite().ClipFrame(), glint.ClipFrame(), "frame %d", frame)
			}
			assert.Equal(t, "001122001122001122", birds[:18])
		})
	}
}
