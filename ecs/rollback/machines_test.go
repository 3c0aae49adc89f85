package rollback_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/events"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/ecs/rollback"
	"github.com/stance/stance/system/combat"
)

func chartOf(states ...string) *component.Builder {
	b := component.NewChart("test")
	for _, name := range states {
		b.State(name)
	}
	return b
}

// eachWayBack runs a test for a snapshot and for a save. mark returns the function that goes back to now.
func eachWayBack(t *testing.T, test func(t *testing.T, mark func(*rollback.World) (back func()))) {
	t.Run("snapshot", func(t *testing.T) {
		test(t, func(w *rollback.World) func() {
			past, sum := snapshotOf(w), w.Checksum()
			return func() {
				require.NoError(t, w.Restore(past))
				require.Equal(t, sum, w.Checksum())
			}
		})
	})
	t.Run("save", func(t *testing.T) {
		test(t, func(w *rollback.World) func() {
			save, sum := saveOf(t, w), w.Checksum()
			return func() {
				require.NoError(t, load(w, save))
				require.Equal(t, sum, w.Checksum())
			}
		})
	})
}

func TestEntitiesInPayloadsFollowThoseThatAreBroughtBack(t *testing.T) {
	type quarry struct {
		entity donburi.Entity
		Pack   []*donburi.Entry
	}
	eachWayBack(t, func(t *testing.T, mark func(*rollback.World) func()) {
		b := chartOf("Idle", "Chase", "Rest")
		component.Payload[quarry](b, "quarry")
		chart := b.MustBuild()
		p, w := tracked(number, chart)
		prey, lost := numbered(p, 1), numbered(p, 2)
		for _, payload := range []any{prey.Entity(), prey, quarry{prey.Entity(), []*donburi.Entry{prey, lost}}} {
			m := chart.Get(spawn(p, chart))
			m.Change("Chase", component.Data(payload))
			m.Push("Rest")
		}
		lost.Remove()
		back := mark(w)
		prey.Remove()
		entriesOf(w)[0].Remove()
		for range 3 {
			spawn(p, label) // these take the free entries
		}

		back()
		var got []any
		for _, e := range entriesOf(w)[1:] {
			chart.Get(e).Pop()
			got = append(got, chart.Get(e).Data())
		}
		prey = entriesOf(w)[0]
		assert.Equal(t, prey.Entity(), got[0])
		assert.Same(t, prey, got[1])
		assert.Equal(t, prey.Entity(), got[2].(quarry).entity)
		assert.Same(t, prey, got[2].(quarry).Pack[0])
		assert.False(t, got[2].(quarry).Pack[1].Valid())
	})
}

func TestASaveTakesAPayloadBehindAPointerOrWithJSONOfItsOwn(t *testing.T) {
	type order struct {
		Target donburi.Entity
		Meta   combat.Meta
	}
	type note struct{ Extra any }
	b := chartOf("Idle", "Obey")
	component.Payload[*order](b, "order")
	component.Payload[note](b, "note")
	chart := b.MustBuild()
	p, w := tracked(chart)
	first, second := spawn(p, chart), spawn(p, chart)
	chart.Get(first).Change("Obey", component.Data(&order{second.Entity(), combat.Meta{"damage": 3, "push": 2.0}}))
	chart.Get(second).Change("Obey", component.Data(note{"text"}))

	p, loaded := tracked(chart)
	spawn(p, label)
	require.NoError(t, load(loaded, saveOf(t, w)))
	entries := entriesOf(loaded)
	assert.Equal(t, &order{entries[1].Entity(), combat.Meta{"damage": 3, "push": 2.0}}, chart.Get(entries[0]).Data())
	assert.Equal(t, note{"text"}, chart.Get(entries[1]).Data())
	assert.Equal(t, w.Checksum(), loaded.Checksum())
}

func TestTheChecksumKnowsAnEntityInAPayloadByItsPlace(t *testing.T) {
	chart := chartOf("Idle", "Chase").MustBuild()
	peer := func(decorations, prey int) uint64 {
		p, w := tracked(chart)
		for range decorations {
			spawn(p, label)
		}
		all := []*donburi.Entry{spawn(p, chart), spawn(p, chart), spawn(p, chart)}
		chart.Get(all[0]).Change("Chase", component.Data(all[prey].Entity()))
		return w.Checksum()
	}
	assert.Equal(t, peer(0, 1), peer(3, 1))
	assert.NotEqual(t, peer(0, 1), peer(0, 2))
}

func TestWhatAStateOwnsComesBackWithItsValueThoughItIsNotListed(t *testing.T) {
	eachWayBack(t, func(t *testing.T, mark func(*rollback.World) func()) {
		b, bright, loud := component.NewChart("hero"), donburi.NewTag(), donburi.NewTag()
		b.State("Shielded").Owns(shield).Owns(links).Owns(bright).Owns(loud).To(b.State("Bare")).After(3)
		chart := b.MustBuild()
		p, w := tracked(chart)
		stays, goes := spawn(p, chart), spawn(p, chart)
		require.NoError(t, p.Update())
		shield.SetValue(stays, []int{30})
		shield.SetValue(goes, []int{40})
		links.Get(stays).Entity = goes.Entity()
		back, sum := mark(w), w.Checksum()
		shield.GetValue(stays)[0]--
		assert.NotEqual(t, sum, w.Checksum())
		for range 5 {
			require.NoError(t, p.Update())
		}
		goes.Remove()

		back()
		goes = entriesOf(w)[1]
		assert.Equal(t, [][]int{{30}, {40}}, [][]int{shield.GetValue(stays), shield.GetValue(goes)})
		assert.Equal(t, goes.Entity(), links.Get(stays).Entity)
		assert.True(t, goes.HasComponent(bright) && goes.HasComponent(loud))
	})
}

func TestAnOwnedComponentThatTheGameAddedOrRemovedByHandComesBackSo(t *testing.T) {
	eachWayBack(t, func(t *testing.T, mark func(*rollback.World) func()) {
		b, glow := component.NewChart("hero"), donburi.NewTag("Glow")
		b.State("Shielded").Owns(shield).To(b.State("Glowing").Owns(glow)).After(3)
		chart := b.MustBuild()
		p, w := tracked(chart)
		hero := spawn(p, chart)
		require.NoError(t, p.Update())
		hero.RemoveComponent(shield)
		hero.AddComponent(glow)
		back := mark(w)
		hero.Remove()

		back()
		require.NoError(t, p.Update())
		assert.False(t, entriesOf(w)[0].HasComponent(shield))
		assert.True(t, entriesOf(w)[0].HasComponent(glow))
	})
}

func TestAChangeBetweenFramesComesBackWithWhatItsStateOwns(t *testing.T) {
	eachWayBack(t, func(t *testing.T, mark func(*rollback.World) func()) {
		b := chartOf("Bare")
		b.State("Shielded").Owns(shield)
		chart := b.MustBuild()
		p, w := tracked(chart)
		hero := spawn(p, chart)
		chart.Get(hero).Change("Shielded")
		mark(w)()
		assert.True(t, hero.HasComponent(shield))
	})
}

func TestTrackNamesAnOwnedComponentThatItCannotCopy(t *testing.T) {
	b := component.NewChart("hero")
	b.State("Idle").Owns(donburi.NewComponentType[func()]().SetName("Spell"))
	assert.Contains(t, panicOf(func() { tracked(b.MustBuild()) }), "Spell is a function")
}

func TestMachinesAndCarriersComeBackInTheirOrder(t *testing.T) {
	eachWayBack(t, func(t *testing.T, mark func(*rollback.World) func()) {
		var heard []int
		own, weather := component.NewChart("own"), component.NewChart("weather").Scope(component.Scene)
		own.State("Only").Update(func(m *component.Machine) { heard = append(heard, number.GetValue(m.Entry())) })
		weather.State("Rain").Update(func(m *component.Machine) { m.Reenter() }).
			OnEntered(func(e *donburi.Entry, _ component.Notice) { heard = append(heard, -number.GetValue(e)) })
		local, shared := own.MustBuild(), weather.MustBuild()
		p, w := tracked(number, local, shared)
		late := numbered(p, 1)
		first := numbered(p, 2, local, shared)
		numbered(p, 3, local, shared)
		late.AddComponent(local)
		late.AddComponent(shared)
		frame := func() []int {
			heard = nil
			require.NoError(t, p.Update())
			return heard
		}
		frame()
		back := mark(w)
		want := frame()
		require.Equal(t, []int{2, 3, 1, -2, -3, -1}, want)
		first.Remove()

		back()
		assert.Equal(t, want, frame())
	})
}

func TestCooldownsAndGeneratorsComeBackAlsoForEntitiesThatAreMadeAgain(t *testing.T) {
	eachWayBack(t, func(t *testing.T, mark func(*rollback.World) func()) {
		var rolls []uint64
		b := component.NewChart("gambler")
		idle, bet := b.State("Idle"), b.State("Bet")
		bet.Enter(func(m *component.Machine, _ component.Transition) { rolls = append(rolls, m.Rand().Uint64()) })
		idle.To(bet).On("bet").Cooldown(5)
		bet.To(idle).After(1)
		chart := b.MustBuild()
		p, w := tracked(chart)
		spawn(p, chart).Remove()
		cooling, fresh, seeded := spawn(p, chart), spawn(p, chart), spawn(p, chart)
		chart.Get(cooling).Send("bet")
		chart.Get(seeded).Seed(7)
		require.NoError(t, p.Update())
		play := func() []uint64 {
			rolls = nil
			spawn(p, chart)
			for frame := range uint64(8) {
				for e := range w.Each(nil) {
					chart.Get(e).Send("bet")
				}
				require.NoError(t, p.Update())
				rolls = append(rolls, frame)
			}
			return rolls
		}
		back := mark(w)
		want := play()
		require.Len(t, slices.Compact(slices.Sorted(slices.Values(want))), 8+7, "the first is cooling down, and no two roll alike")
		for _, e := range []*donburi.Entry{fresh, cooling, seeded} {
			e.Remove()
		}

		back()
		assert.Equal(t, want, play())
	})
}

func TestASharedMachineThatAWrongPredictionUsedFirstIsAsOnTheOtherPeer(t *testing.T) {
	boss, pawn := chartOf("Idle", "Angry").Scope(component.Scene).MustBuild(), component.NewChart("pawn")
	pawn.State("Idle")
	pawns := pawn.MustBuild()
	peer := func(mispredicts bool) uint64 {
		p, w := tracked(boss, pawns)
		if mispredicts {
			past := snapshotOf(w)
			p.Shared(boss).Change("Angry")
			require.NoError(t, w.Restore(past))
		}
		spawn(p, pawns)
		require.NoError(t, p.Update())
		p.Shared(boss).Change("Angry")
		return w.Checksum()
	}
	assert.Equal(t, peer(false), peer(true))
}

func TestARollbackUndoesALoadScene(t *testing.T) {
	exits := 0
	b := component.NewChart("walker")
	b.State("Idle")
	b.State("Walk").Exit(func(*component.Machine, component.Transition) { exits++ })
	chart := b.MustBuild()
	p, w := tracked(number, chart)
	level, hero := p.ECS(), numbered(p, 1, chart)
	chart.Get(hero).Change("Walk")
	require.NoError(t, p.Update())
	before, sumBefore := snapshotOf(w), w.Checksum()
	p.LoadScene(ecs.NewECS(donburi.NewWorld()))
	chart.Get(numbered(p, 2, chart)).Change("Walk")
	require.NoError(t, p.Update())
	after, sumAfter := snapshotOf(w), w.Checksum()

	require.NoError(t, w.Restore(before))
	assert.Same(t, level, p.ECS())
	assert.True(t, chart.Get(hero).In("Walk"))
	assert.Equal(t, sumBefore, w.Checksum())
	require.NoError(t, w.Restore(after))
	assert.Equal(t, []int{2}, numbers(w))
	assert.Equal(t, sumAfter, w.Checksum())
	assert.Equal(t, 1, exits)
}

func TestAHandlerCannotRestoreOrLoadAndNothingChanges(t *testing.T) {
	b := component.NewChart("meddler")
	var meddle func()
	b.State("Only").Update(func(*component.Machine) { meddle() })
	chart := b.MustBuild()
	p, w := tracked(number, chart)
	past, save := snapshotOf(w), saveOf(t, w)
	numbered(p, 1, chart)
	var errs []error
	meddle = func() { errs = append(errs, w.Restore(past), load(w, save), w.Save(nil)) }
	require.NoError(t, p.Update())
	require.Len(t, errs, 3)
	for _, err := range errs {
		assert.ErrorContains(t, err, "a handler or callback is running")
	}
	assert.Equal(t, []int{1}, numbers(w))
}

func TestPublishAndTrackRefuseEachOtherAndNameSubscribe(t *testing.T) {
	notices := events.NewEventType[component.Notice]()
	p, _ := tracked()
	assert.Contains(t, panicOf(func() { p.Publish(notices) }), "Plugin.Subscribe")

	p = ecs.New()
	cancel := p.Publish(notices)
	assert.Contains(t, panicOf(func() { rollback.Track(p) }), "Plugin.Subscribe")
	cancel()
	cancel()
	assert.NotPanics(t, func() { rollback.Track(p) })
}

func TestAWarmSnapshotAndRestoreAllocateNothing(t *testing.T) {
	d := newDuel()
	var past rollback.Snapshot
	for frame := range 60 {
		d.play(t, frame, frame+1)
		entries := entriesOf(d.World)
		assert.Zero(t, testing.AllocsPerRun(2, func() {
			d.Snapshot(&past)
			require.NoError(t, d.Restore(&past))
		}), "frame %d", frame)
		require.True(t, slices.Equal(entries, entriesOf(d.World)))
	}
}
