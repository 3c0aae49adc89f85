package draft

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/internal/chartdoc"
	"github.com/stance/stance/internal/engine/machine"
)

func TestPlayFollowsEventsPropsConditionsAndTicks(t *testing.T) {
	b := openGuard(t)
	p, err := Play(b.Doc(), nil)
	require.NoError(t, err)
	assert.Equal(t, []string{"sees_player"}, p.Conditions)
	require.NoError(t, p.Tick())
	p.Holds["sees_player"] = true
	require.NoError(t, p.Tick())
	p.Ask(machine.Send, "reach")
	p.Ask(machine.Send, "reach")
	p.Set("hp", 0)
	assert.Equal(t, []Line{
		{0, "Started in Patrol", false},
		{2, "Patrol → Chase  •  when sees_player", false},
		{2, "Chase → Attack  •  reach", false},
		{2, `blocked in Combat/Attack: no edge takes "reach" (NoTransition)`, true},
		{2, "Attack → Dead  •  always if hp <= 0", false},
	}, p.Log)
	assert.Equal(t, []string{"patrol#0", "chase#0", "#0"}, p.Taken)
	assert.False(t, b.Unsaved(), "playing changes nothing")
}

func TestInPlayAClipLastsASecond(t *testing.T) {
	b := openGuard(t)
	b.do(ChangeState("attack", func(s *chartdoc.State) error {
		s.Clips, s.Edges = []chartdoc.Clip{{Name: "swing"}}, []*chartdoc.Edge{{To: "dead", AtEnd: true}}
		return nil
	}))
	p, err := Play(b.Doc(), nil)
	require.NoError(t, err)
	p.Ask(machine.Jump, "attack")
	for range 100 {
		require.NoError(t, p.Tick())
	}
	assert.Equal(t, Line{60, "Attack → Dead  •  at end", false}, p.Log[len(p.Log)-1])
	assert.Equal(t, []string{"sees_player"}, p.Conditions)
}

func TestPlayCarriesOnThroughEdits(t *testing.T) {
	b := openGuard(t)
	p, err := Play(b.Doc(), nil)
	require.NoError(t, err)
	p.Ask(machine.Jump, "attack")
	b.do(rename("attack", "Strike"))
	require.NoError(t, p.Follow(b.Doc()))
	assert.Equal(t, "Strike", p.Machine.Current().Name())

	b.do(rename("attack", ""))
	assert.ErrorIs(t, p.Follow(b.Doc()), ErrBroken)
	assert.Equal(t, "Strike", p.Machine.Current().Name())

	b.do(DeleteStates([]string{"attack"}))
	require.NoError(t, p.Follow(b.Doc()))
	assert.Equal(t, "Patrol", p.Machine.Current().Name())
}

func TestThePictureAndTheBuiltChartNameLinksAlike(t *testing.T) {
	b := openGuard(t)
	p, err := Play(b.Doc(), nil)
	require.NoError(t, err)
	built, drawn := map[string][2]string{}, map[string][2]string{}
	for e, id := range p.Links {
		built[id] = [2]string{e.Source.ID(), e.Target.ID()}
	}
	for _, link := range NewPicture(b.tree(), nil).Links {
		drawn[link.ID] = [2]string{link.From, link.To}
	}
	assert.Len(t, drawn, 6)
	assert.Equal(t, built, drawn)
}

func TestPlayCountsACooldownDownThroughAnEdit(t *testing.T) {
	b := openGuard(t)
	b.do(ChangeEdge(reach, func(e *chartdoc.Edge) error { e.Cooldown.Ticks = 9; return nil }))
	p, err := Play(b.Doc(), nil)
	require.NoError(t, err)
	assert.Equal(t, []Cooldown{{"Chase → Attack", 0}}, p.Cooldowns())
	p.Ask(machine.Jump, "chase")
	p.Ask(machine.Send, "reach")
	require.NoError(t, p.Tick())
	b.do(rename("attack", "Bite"))
	require.NoError(t, p.Follow(b.Doc()))
	assert.Equal(t, []Cooldown{{"Chase → Bite", 8}}, p.Cooldowns())
}

func TestEachPlayDrawsAnew(t *testing.T) {
	b := openGuard(t)
	b.do(TypeTrigger(sees, "1..1000000", nil))
	delays := map[int]bool{}
	for range 5 {
		p, err := Play(b.Doc(), nil)
		require.NoError(t, err)
		delay, runs := p.Machine.Delay(p.Machine.Current().Timed[0])
		require.True(t, runs)
		delays[delay.Total] = true
	}
	assert.Greater(t, len(delays), 1)
}
