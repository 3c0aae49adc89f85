package ecs_test

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/transform"
	"pgregory.net/rapid"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs/rollback"
)

// trackedShow is a random game with sprites that is rolled back or saved as a whole.
type trackedShow struct {
	*show
	world *rollback.World
}

func newTrackedShow(plan gamePlan, sheets [3]*component.Sheet) trackedShow {
	s := newShow(plan, sheets)
	listed := []donburi.IComponentType{transform.Transform, torso}
	for _, chart := range s.charts {
		listed = append(listed, chart)
	}
	world := rollback.Track(s.game, listed...)
	for i, sheet := range sheets {
		world.NameSheet(fmt.Sprint("sheet", i), sheet)
	}
	return trackedShow{s, world}
}

// findActors ties the test's own list of actors to the entities that a restore or a load has left.
func (s trackedShow) findActors(as []*actor) {
	s.actors = nil
	for i, e := range slices.Collect(s.world.Each(nil)) {
		s.actors = append(s.actors, &actor{entry: e, plan: as[i].plan})
	}
}

func requireShowsAlike(t *rapid.T, want, got trackedShow) {
	if want.world.Checksum() != got.world.Checksum() {
		var a, b strings.Builder
		require.NoError(t, errors.Join(want.world.Save(&a), got.world.Save(&b)))
		require.JSONEq(t, a.String(), b.String())
		t.Fatal("only the checksums differ")
	}
}

// checkWorldPlaysOnAlike is checkPlaysOnAlike for tracked games.
func checkWorldPlaysOnAlike(t *testing.T, interrupt func(*rapid.T, trackedShow) trackedShow) {
	sheets := wardrobe(t)
	rapid.Check(t, func(t *rapid.T) {
		plan, before := drawGame(t), append(drawGameMoves(t), gameMove{Kind: moveFrame})
		t.Logf("%+v\n%+v", plan, before)
		calm, disturbed := newTrackedShow(plan, sheets), newTrackedShow(plan, sheets)
		for _, s := range []trackedShow{calm, disturbed} {
			for _, a := range plan.Actors {
				s.spawn(a)
			}
			s.play(before)
		}
		disturbed = interrupt(t, disturbed)
		disturbed.findActors(calm.actors)
		requireShowsAlike(t, calm, disturbed)
		after := append(drawGameMoves(t), gameMove{Kind: moveFrame})
		t.Logf("%+v", after)
		require.Equal(t, calm.play(after), disturbed.play(after))
		requireShowsAlike(t, calm, disturbed)
	})
}

func TestAWorldWithSpritesPlaysOnAlikeAfterARollback(t *testing.T) {
	checkWorldPlaysOnAlike(t, func(t *rapid.T, s trackedShow) trackedShow {
		var past rollback.Snapshot
		s.world.Snapshot(&past)
		s.play(drawGameMoves(t))
		if oneIn(t, 2) {
			transform.RemoveRecursive(s.actors[0].entry)
		}
		require.NoError(t, s.world.Restore(&past))
		return s
	})
}

func TestAWorldWithSpritesPlaysOnAlikeAfterALoad(t *testing.T) {
	checkWorldPlaysOnAlike(t, func(t *rapid.T, s trackedShow) trackedShow {
		var file bytes.Buffer
		require.NoError(t, s.world.Save(&file))
		if oneIn(t, 2) {
			s.play(drawGameMoves(t))
		} else {
			s = newTrackedShow(s.plan, s.sheets)
		}
		require.NoError(t, s.world.Load(&file))
		return s
	})
}
