package component_test

import (
	"image"
	"strings"
	"testing"
	"time"

	"github.com/stance/stance/component"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"
)

var torso = donburi.NewComponentType[component.SpriteData]().SetName("Torso")

func (p *puppet) sprite() *component.SpriteData { return component.Sprite.Get(p.entry) }

// hears has the chart note these events in any state.
func hears(b *component.Builder, events ...string) *string {
	heard := new(string)
	for _, event := range events {
		b.Root().Stay().On(event).Do(func(_ *machine, t transition) { *heard += t.Event })
	}
	return heard
}

func playing(t *testing.T, clip string, options ...component.ClipOption) func(*machine) {
	return func(m *machine) { require.NoError(t, component.Sprite.Get(m.Entry()).Play(clip, options...)) }
}

// newStrip has no clips, and frames of two ticks.
func newStrip(t *testing.T, frames int) *component.Sheet {
	strip, err := component.NewGridSheet(image.Rect(0, 0, 8*frames, 8), 8, 8, time.Second/30)
	require.NoError(t, err)
	return strip
}

func TestAtEndLeavesALoopBeforeItsFirstEventIsSentAgain(t *testing.T) {
	for name, declare := range map[string]func(b *component.Builder){
		"to a clip":  func(b *component.Builder) { b.State("Run").To(b.State("Idle")).AtEnd() },
		"to no clip": func(b *component.Builder) { b.State("Run").To(b.State("Blank")).AtEnd() },
		"fast": func(b *component.Builder) {
			b.State("Run").Animation("", component.Speed(20)).To(b.State("Idle")).AtEnd()
		},
		"played": func(b *component.Builder) {
			b.State("Blank").Enter(inChange(playing(t, "run"))).To(b.State("Idle")).AtEnd()
		},
		"at the end of a sequence": func(b *component.Builder) {
			outer := b.Sequence("Outer")
			outer.Sequence("Inner").State("Run")
			outer.To(b.State("Idle")).AtEnd()
		},
		"played at the end of a sequence": func(b *component.Builder) {
			steps := b.Sequence("Steps")
			steps.State("Blank").Enter(inChange(playing(t, "run")))
			steps.To(b.State("Idle")).AtEnd()
		},
		"by a buffer": func(b *component.Builder) {
			run := b.State("Run").Enter(inChange(func(m *machine) { m.Buffer("next", 20) }))
			run.To(b.State("Idle")).On("next").AtEnd()
		},
		"in a region": func(b *component.Builder) {
			both := b.Parallel("Both")
			both.State("Run")
			both.To(b.State("Idle")).AtEnd()
		},
	} {
		t.Run(name, func(t *testing.T) {
			b := puppetChart()
			declare(b)
			heard := hears(b, "a", "z")
			p := newPuppet(t, b)
			require.NoError(t, p.sheet.AddEvent("run", 0, "a"))
			require.NoError(t, p.sheet.AddEvent("run", 2, "z"))
			p.film(20)
			assert.Equal(t, "az", *heard)
		})
	}
}

func TestABufferThatWaitsForTheEndOfALoopLosesNoTickToIt(t *testing.T) {
	for open, film := range map[int]string{0: "00112266", 6: "00112266", 8: "00112200667", 9: "00112200112"} {
		b := puppetChart()
		b.State("Run").To(b.State("Idle")).On("next").AtEnd().IfFunc(func(m *machine) bool { return m.Age() >= open })
		p := newPuppet(t, b)
		p.m.Buffer("next", 9)
		assert.Equal(t, film, p.film(len(film)), "the edge opens at the age of %d", open)
	}
}

func TestALoopThatAtEndDoesNotLeaveSendsItsFirstEventOnTime(t *testing.T) {
	b := puppetChart()
	run := b.State("Run")
	run.To(b.State("Idle")).AtEnd().When("false")
	heard := hears(b, "a")
	p := newPuppet(t, b)
	require.NoError(t, p.sheet.AddEvent("run", 0, "a"))
	p.draws("001122")
	assert.Equal(t, "a", *heard)
	p.draws("0")
	assert.Equal(t, "aa", *heard)
}

func TestAnEventThatEndsAClipDropsItsLaterOnes(t *testing.T) {
	for name, end := range map[string]func(*machine){
		"Change":       func(m *machine) { m.Change("Idle") },
		"to no clip":   func(m *machine) { m.Change("Blank") },
		"Play":         playing(t, "idle"),
		"a new sprite": func(m *machine) { component.Sprite.SetValue(m.Entry(), component.SpriteData{}) },
	} {
		t.Run(name, func(t *testing.T) {
			b := puppetChart()
			b.State("Run").Animation("", component.Speed(10), component.Once()).Stay().On("cancel").Do(inChange(end))
			b.State("Idle")
			b.State("Blank")
			heard := hears(b, "z")
			p := newPuppet(t, b)
			require.NoError(t, p.sheet.AddEvent("run", 1, "cancel"))
			require.NoError(t, p.sheet.AddEvent("run", 2, "z"))
			p.film(5)
			assert.Empty(t, *heard)
		})
	}
}

func TestAnEventThatEndsOneSpritesClipLeavesTheOthersEvents(t *testing.T) {
	b := puppetChart()
	both := b.Parallel("Both")
	legs := both.State("Legs")
	legs.State("Run").To(legs.State("Idle")).On("stop")
	both.State("Arms").Animation("skid", component.OnSprite(torso))
	heard := hears(b, "z")
	p := newPuppet(t, b)
	p.entry.AddComponent(torso)
	torso.SetValue(p.entry, component.NewSprite(p.sheet))
	require.NoError(t, p.sheet.AddEvent("run", 1, "stop"))
	require.NoError(t, p.sheet.AddEvent("skid", 1, "z"))
	p.draws("006")
	assert.Equal(t, "z", *heard)
}

func TestAClipWhoseStateWasLeftPlaysOnWithoutItsEvents(t *testing.T) {
	b := puppetChart("Run", "Stunned")
	heard := hears(b, "z")
	p := newPuppet(t, b)
	require.NoError(t, p.sheet.AddEvent("run", 2, "z"))
	p.draws("00")
	p.m.Change("Stunned")
	p.draws("112200")
	assert.Empty(t, *heard)
	playing(t, "run")(p.m)
	p.draws("001122")
	assert.Equal(t, "z", *heard)
}

func TestASequenceHoldsItsLastFrameUntilItsParentsHaveLeft(t *testing.T) {
	b := puppetChart()
	outer := b.State("Outer")
	inner := outer.State("Inner")
	inner.State("Run").To(inner.State("Over").End()).AtEnd()
	inner.To(outer.State("Out").End()).AtEnd()
	outer.To(b.State("Idle")).AtEnd()
	newPuppet(t, b).draws("001122" + "22" + "6677")
}

func TestAtEndWaitsForAClipThatTheGamePlaysDuringTheStay(t *testing.T) {
	for name, declare := range map[string]func(s *state, play func(*machine)){
		"Enter":    func(s *state, play func(*machine)) { s.Enter(inChange(play)) },
		"compound": func(s *state, play func(*machine)) { s.Enter(inChange(play)).State("Child") },
		"Update": func(s *state, play func(*machine)) {
			s.Update(func(m *machine) {
				if m.Age() == 0 {
					play(m)
				}
			})
		},
		"a missing clip": func(s *state, play func(*machine)) { s.Animation("gone").Enter(inChange(play)) },
	} {
		t.Run(name, func(t *testing.T) {
			captureLog(t)
			b := puppetChart()
			attack := b.State("Attack")
			declare(attack, playing(t, "run"))
			attack.To(b.State("Idle")).AtEnd()
			p := newPuppet(t, b)
			p.draws("0011226677")
		})
	}
}

func TestAtEndDoesNotWaitForAClipFromBeforeTheStay(t *testing.T) {
	b := puppetChart("Blank")
	b.State("Relay").To(b.State("Idle")).AtEnd()
	p := newPuppet(t, b)
	playing(t, "swing")(p.m)
	p.draws("88")
	p.m.Change("Relay")
	p.draws("66")
}

func TestASecondChartWaitsForItsPlayOnlyWhileThatShows(t *testing.T) {
	b := component.NewChart("arms")
	rest := b.State("Rest")
	b.State("Wave").Enter(inChange(playing(t, "skid"))).To(rest).AtEnd()
	arms := b.MustBuild()
	p := newPuppet(t, puppetChart("Run", "Idle"), arms)
	p.draws("00")
	arms.Get(p.entry).Change("Wave")
	p.draws("3344")
	assert.True(t, arms.Get(p.entry).In("Wave"))
	p.film(2)
	assert.True(t, arms.Get(p.entry).In("Rest"))

	arms.Get(p.entry).Change("Wave")
	p.draws("33")
	p.m.Change("Idle")
	p.draws("6")
	assert.True(t, arms.Get(p.entry).In("Rest"))
}

func TestOnASheetWithNoClipsAtEndWaitsForAllTheFramesOfEachStay(t *testing.T) {
	b := puppetChart("Waiting")
	b.State("Burst").To(b.State("Over")).AtEnd()
	p := newPuppet(t, b)
	component.Sprite.SetValue(p.entry, component.NewSprite(newStrip(t, 3)))
	p.draws("01122001")
	for range 2 {
		p.m.Change("Burst")
		p.draws("001122")
		assert.True(t, p.m.In("Burst"))
		p.draws("001")
		assert.True(t, p.m.In("Over"))
	}
}

func TestAtEndOnACompoundWithNothingToWaitForIsReported(t *testing.T) {
	warnings := func(declare func(attack *state)) string {
		b := puppetChart()
		attack := b.State("Attack")
		declare(attack)
		attack.To(b.State("Idle")).AtEnd()
		return strings.Join(b.MustBuild().Warnings(), "\n")
	}
	assert.Regexp(t, "Attack.*AtEnd.*End", warnings(func(s *state) { s.State("One").Animation("run") }))
	assert.Regexp(t, "Attack.*AtEnd.*End", warnings(func(s *state) { s.State("Run").To(s.State("Skid")).AtEnd() }))
	assert.NotContains(t, warnings(func(s *state) { s.State("Run").To(s.State("Over").End()).AtEnd() }), "AtEnd")
	assert.NotContains(t, warnings(func(s *state) { s.State("Startup").To(s.State("Active")).After(3) }), "AtEnd")

	steps := puppetChart()
	combo := steps.Sequence("Combo")
	combo.State("One").Animation("run")
	combo.To(steps.State("Idle")).AtEnd()
	assert.NotContains(t, strings.Join(steps.MustBuild().Warnings(), "\n"), "AtEnd")

	log, b := captureLog(t), puppetChart()
	attack := b.State("Attack")
	attack.State("Run")
	attack.To(b.State("Idle")).AtEnd()
	newPuppet(t, b).draws("66")
	assert.Regexp(t, "Attack.*AtEnd.*End", log.String())
}
