package ecs_test

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/transform"
	"pgregory.net/rapid"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/ecs/rollback"
	"github.com/stance/stance/internal/hierarchy"
)

// brawl is a tracked game of random charts, in which each frame does what its seed says.
type brawl struct {
	*rollback.World
	game   *ecs.Plugin
	charts []*component.Chart // the last is a state's to give
	ids    [][]string
	log    journal
}

var (
	purse = donburi.NewComponentType[[]int]().SetName("Purse")
	rival = donburi.NewComponentType[donburi.Entity]().SetName("Rival")
)

func newBrawl(plans [3]plan) *brawl {
	g := &brawl{game: ecs.New()}
	for i, p := range plans {
		b, _, ids := p.declare(fmt.Sprint("random", i), func(m *machine, line string) { g.log.add("%s %d%s", nameOf(m.Entry()), i, line) })
		if i == 0 && len(p.States)%2 == 0 {
			b.Scope(component.Global)
		} else if i == 0 {
			b.Scope(component.Scene)
		}
		g.charts, g.ids = append(g.charts, b.MustBuild()), append(g.ids, ids)
	}
	b, poor, rich, armed := abc()
	poor.To(rich.Owns(purse)).After(2)
	rich.To(armed.Owns(g.charts[2])).After(3)
	armed.To(poor).After(4)
	g.charts[2], g.ids[2] = b.MustBuild(), []string{"A", "B", "C"}
	g.World = rollback.Track(g.game, g.charts[0], g.charts[1], g.charts[2], label, rival, transform.Transform)
	return g
}

func (g *brawl) depth() int { return len(slices.Collect(g.game.Scenes())) }

func (g *brawl) changeScene(random *rand.Rand) {
	switch choice := random.IntN(24); {
	case choice == 0:
		g.game.LoadScene(ecs.NewECS(donburi.NewWorld()))
	case choice < 3:
		g.game.PushScene(ecs.NewECS(donburi.NewWorld()))
	case choice < 6 && g.depth() > 1:
		g.game.PopScene()
	}
}

func (g *brawl) frame(seed uint64) {
	random := rand.New(rand.NewPCG(seed, 1))
	g.changeScene(random)
	// Spawns come first: one that followed a removal would take over its entry, and its children.
	for g.game.World().Len() < 4 || random.IntN(4) == 0 {
		spawn(g.game.World(), fmt.Sprint(random.IntN(1000)), g.charts[random.IntN(3)], rival, transform.Transform)
	}
	for range 3 {
		g.meddle(random)
	}
	g.log.add("loops: %v", g.game.Update() != nil)
}

func (g *brawl) meddle(random *rand.Rand) {
	which := random.IntN(3)
	chart, all := g.charts[which], slices.Collect(g.Each(nil))
	if len(all) == 0 {
		return
	}
	e, other := all[random.IntN(len(all))], all[random.IntN(len(all))]
	switch choice := random.IntN(10); {
	case choice == 0:
		rival.SetValue(e, other.Entity())
	case choice == 1 && e.HasComponent(purse):
		purse.SetValue(e, append(purse.GetValue(e), random.IntN(9)))
	case choice == 2 && slices.Index(all, e) < slices.Index(all, other) && !other.HasComponent(hierarchy.ParentLink):
		transform.AppendChild(e, other, false)
	case !e.HasComponent(chart):
		e.AddComponent(chart)
	case choice == 3:
		chart.Get(e).Change(g.ids[which][random.IntN(len(g.ids[which]))], component.Data(rival.GetValue(e)))
	default:
		act{1 + random.IntN(lastKind), random.IntN(16), random.IntN(4)}.do(chart.Get(e), g.ids[which])
	}
}

func (g *brawl) play(from, to uint64) {
	for seed := from; seed < to; seed++ {
		g.frame(seed)
	}
}

// requireAlike compares saves only if the checksums differ, to show where.
func requireAlike(t *rapid.T, want, got *brawl) {
	if want.Checksum() != got.Checksum() {
		var a, b strings.Builder
		require.NoError(t, errors.Join(want.Save(&a), got.Save(&b)))
		require.JSONEq(t, a.String(), b.String())
		t.Fatal("only the checksums differ")
	}
}

func playAlike(t *rapid.T, want, got *brawl, from, to uint64) {
	want.log, got.log = nil, nil
	want.play(from, to)
	got.play(from, to)
	require.Equal(t, want.log, got.log)
}

// checkBrawls tries a fifth as many games as other tests do charts, since each takes that much longer.
func checkBrawls(t *testing.T, property func(*rapid.T)) {
	checks := flag.Lookup("rapid.checks").Value
	usual := checks.(flag.Getter).Get().(int)
	require.NoError(t, checks.Set(fmt.Sprint(usual/5+1)))
	defer func() { require.NoError(t, checks.Set(fmt.Sprint(usual))) }()
	rapid.Check(t, property)
}

func drawBrawl(t *rapid.T) (plans [3]plan, first uint64) {
	for i := range plans {
		plans[i] = drawPlan(t, lastKind)
	}
	return plans, rapid.Uint64Range(0, 1e9).Draw(t, "seed")
}

func TestARandomGameThatIsRolledBackPlaysAsOneThatNeverWas(t *testing.T) {
	checkBrawls(t, func(t *rapid.T) {
		plans, first := drawBrawl(t)
		straight, rolled := newBrawl(plans), newBrawl(plans)
		var past rollback.Snapshot
		for seed := first; seed < first+24; seed += 3 {
			rolled.Snapshot(&past)
			rolled.play(seed+100, seed+104) // a wrong prediction
			require.NoError(t, rolled.Restore(&past))
			requireAlike(t, straight, rolled)
			playAlike(t, straight, rolled, seed, seed+3)
		}
		requireAlike(t, straight, rolled)
	})
}

func TestARandomGameThatIsLoadedPlaysAsTheOneThatWasSaved(t *testing.T) {
	checkBrawls(t, func(t *rapid.T) {
		plans, first := drawBrawl(t)
		saved, loaded, now := newBrawl(plans), newBrawl(plans), first+rapid.Uint64Range(0, 20).Draw(t, "frames")
		saved.play(first, now)
		loaded.play(0, rapid.Uint64Range(0, 5).Draw(t, "frames of another game"))
		for loaded.depth() < saved.depth() {
			loaded.game.PushScene(ecs.NewECS(donburi.NewWorld()))
		}
		var file bytes.Buffer
		require.NoError(t, saved.Save(&file))
		require.NoError(t, loaded.Load(&file))
		for seed := now; seed < now+10; seed++ {
			requireAlike(t, saved, loaded)
			playAlike(t, saved, loaded, seed, seed+1)
		}
	})
}
