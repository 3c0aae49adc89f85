package ecs_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
)

// A crowd shares plans and the starts of clips, and a large one sleeps by other rules. None of that may show.

func TestTimersAreOnTimeInALargeCrowdWhetherMostAreAwakeOrFew(t *testing.T) {
	for _, awake := range []int{0, 3000} {
		busy, idle, _, _ := abc()
		idle.Update(func(*component.Machine) {})
		waiter, a, b, _ := abc()
		a.To(b).AfterFunc(func(m *component.Machine) int { return m.Int("wait") })
		chart, game := waiter.Prop("wait", 0).MustBuild(), ecs.New()
		game.World().CreateMany(awake, busy.MustBuild())
		var machines []*component.Machine
		for i := range 2100 {
			machines = append(machines, chart.Get(game.World().Entry(game.World().Create(chart))))
			require.NoError(t, machines[i].Set("wait", 1+i%30))
		}
		for tick := 1; tick <= 30; tick++ {
			frames(t, game, 1)
			for i, m := range machines {
				require.Equal(t, tick > i%30, m.In("B"), "machine %d at tick %d", i, tick)
			}
		}
	}
}

func TestAClipStartsAsItsSheetIsNowAndAsEachSpriteIsSet(t *testing.T) {
	chart, game := swinger().MustBuild(), ecs.New()
	first := dressed(t, game, chart)
	sheet := component.Sprite.Get(first).Sheet()
	swing := func(set func(*component.SpriteData)) string {
		e := spawn(game.World(), "x", chart, component.Sprite)
		component.Sprite.SetValue(e, component.NewSprite(sheet))
		set(component.Sprite.Get(e))
		chart.Get(e).Change("B")
		return film(t, game, e, 7)
	}
	asItIs := func(*component.SpriteData) {}

	assert.Equal(t, "3344551", swing(asItIs))
	assert.Equal(t, "3451212", swing(func(s *component.SpriteData) { s.SetSpeed(2) }))
	assert.Equal(t, "3344551", swing(asItIs))
	require.NoError(t, sheet.SetFrameDuration("B", time.Second/20))
	assert.Equal(t, "3334445", swing(asItIs))
}

func TestSpritesPlayOnWhileDonburiMovesItsTablesForMoreArchetypes(t *testing.T) {
	chart, game := swinger().MustBuild(), ecs.New()
	e := dressed(t, game, chart)
	chart.Get(e).Change("B")
	shown := film(t, game, e, 2)
	for i := range 300 {
		game.World().Create(donburi.NewTag(fmt.Sprint("kind ", i)))
	}
	for range 100 {
		dressed(t, game, chart)
	}
	slow := *component.Sprite.Get(e)
	slow.SetSpeed(0.5)
	component.Sprite.Set(e, &slow)
	assert.Equal(t, "33"+"344445", shown+film(t, game, e, 6))
}

func TestAStepInTwoRegionsSurvivesWhateverItsHandlersDo(t *testing.T) {
	for name, c := range map[string]struct {
		do   func(*machine)
		want []string
	}{
		"nothing":   {func(*machine) {}, []string{"Hurt", "Blinking"}},
		"a lock":    {func(m *machine) { m.Lock("busy") }, []string{"Hurt", "Blinking"}},
		"a request": {func(m *machine) { m.Change("Idle") }, []string{"Idle", "Blinking"}},
		"a panic":   {func(*machine) { panic("in a handler") }, []string{"Hurt", "Blinking"}},
		"a removal": {func(m *machine) { m.Entry().Remove() }, nil},
	} {
		for _, inEnter := range []bool{false, true} {
			b := component.NewChart("enemy")
			alive := b.Parallel("Alive")
			action, shield := alive.State("Action"), alive.State("Shield")
			idle, hurt := action.State("Idle"), action.State("Hurt")
			shield.State("Open").To(shield.State("Blinking")).On("hit")
			if edge := idle.To(hurt).On("hit"); inEnter {
				hurt.Enter(inChange(c.do))
			} else {
				edge.Do(inChange(c.do))
			}
			chart, game := b.MustBuild(), ecs.New()
			for range 3 { // The later ones find the plans made.
				m := chart.Get(dressed(t, game, chart))
				frames(t, game, 1)
				func() {
					defer func() { assert.Equal(t, name == "a panic", recover() != nil, name) }()
					m.Send("hit")
				}()
				var leaves []string
				for s := range m.Leaves() {
					leaves = append(leaves, s.Name())
				}
				assert.Equal(t, c.want, leaves, name)
			}
		}
	}
}
