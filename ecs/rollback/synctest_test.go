package rollback_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs/rollback"
	"github.com/stance/stance/stancetest"
)

func TestTheDuelPassesTheSyncTestAndSoundsAsWithoutIt(t *testing.T) {
	d, straight := newDuel(), newDuel()
	stancetest.SyncTest(t, d.World, 600, func(frame int) error { return d.step(inputs(frame)) })
	assert.Equal(t, straight.play(t, 0, 600)[599], d.Checksum())
	assert.Equal(t, []int{straight.played, 0}, []int{d.played, d.cancelled})
}

func TestSyncTestNamesTheFrameTheEntityTheComponentOrStateAndTheField(t *testing.T) {
	for want, leak := range map[string]func(*duel, *donburi.Entry){
		`entity 3 (fighter, Fighter, Sprite, TransformData): component "Fighter": health was 1, and is 1000 when`: func(_ *duel, e *donburi.Entry) {
			fighter.Get(e).health = 1
		},
		`component "Sprite": sprite.flipY was true, and is absent`: func(_ *duel, e *donburi.Entry) {
			component.Sprite.Get(e).FlipY = true
		},
		`component "Match": Log was ["oops"], and is null`: func(d *duel, _ *donburi.Entry) { d.match().Log = []string{"oops"} },
		`chart "fighter" in state Guard: the state was Guard, and is Idle`: func(d *duel, e *donburi.Entry) {
			d.fighters.Get(e).Send("guard")
		},
		`chart "fighter" in state Idle: props[throws].value was 9, and is 0`: func(d *duel, e *donburi.Entry) {
			_ = d.fighters.Get(e).Set("throws", 9)
		},
		`entity 4 (Match) was there, and is absent`: func(d *duel, _ *donburi.Entry) { spawn(d.plugin, match) },
	} {
		d, leaked := newDuel(), false // leaked is the state that is not tracked
		test := rollback.NewSyncTest(d.World, func(frame []int) error {
			if frame[0] == 12 && !leaked {
				leaked = true
				leak(d, entriesOf(d.World)[2])
			}
			return d.step([]buttons{0, 0})
		}, 4)
		for frame := range 12 {
			require.NoError(t, test.Advance(frame))
		}
		err := test.Advance(12)
		var desync *rollback.Desync
		require.ErrorAs(t, err, &desync)
		assert.Equal(t, 12, desync.Frame)
		assert.ErrorContains(t, err, want)
		assert.NoError(t, test.Advance(13), "the test goes on")
	}
}

func TestSyncTestNamesTheFieldOfAPayloadThatIsNotRegistered(t *testing.T) {
	chart := chartOf("Idle", "Hurt").MustBuild()
	p, w := tracked(chart)
	m, force := chart.Get(spawn(p, chart)), 0
	test := rollback.NewSyncTest(w, func([]int) error {
		force++
		m.Change("Hurt", component.Data(hit{Force: force}))
		return p.Update()
	}, 1)
	assert.Regexp(t, `chart "test" in state Hurt: .*Force was 1, and is 2`, test.Advance(0))
}
