package ecs_test

import (
	"bytes"
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"
	"pgregory.net/rapid"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/ecs/rollback"
)

// checkPlaysOnAlike plays two copies of a random game up to a random moment. It has interrupt
// disturb the second, or make another of it, and expects that to play on as the first does.
func checkPlaysOnAlike(t *testing.T, interrupt func(*rapid.T, *show) *show) {
	checkGames(t, false, interrupt)
}

// checkTrackedPlaysOnAlike is checkPlaysOnAlike for games that have a rollback.World.
func checkTrackedPlaysOnAlike(t *testing.T, interrupt func(*rapid.T, *show) *show) {
	checkGames(t, true, interrupt)
}

func checkGames(t *testing.T, tracked bool, interrupt func(*rapid.T, *show) *show) {
	rapid.Check(t, func(t *rapid.T) {
		plan, before := drawGame(t), drawGameMoves(t)
		plan.Tracked = tracked
		t.Logf("%+v\n%+v", plan, before)
		calm, disturbed := newShow(plan, wardrobe(t)), newShow(plan, wardrobe(t))
		for _, s := range []*show{calm, disturbed} {
			for _, a := range plan.Actors {
				s.spawn(a)
			}
			s.play(before)
		}
		disturbed = interrupt(t, disturbed)
		after := append(drawGameMoves(t), gameMove{Kind: moveFrame})
		t.Logf("%+v", after)
		require.Equal(t, calm.play(after), disturbed.play(after))
		if tracked {
			require.Equal(t, calm.world.Checksum(), disturbed.world.Checksum())
		}
		for i, part := range calm.parts() {
			if m, isMachine := part.(*machine); isMachine {
				require.Equal(t, m.Checksum(), disturbed.parts()[i].(*machine).Checksum(), "part %d", i)
			}
		}
	})
}

func save(t *rapid.T, s *show) (saves [][]byte) {
	for _, part := range s.parts() {
		data, err := json.Marshal(part)
		require.NoError(t, err)
		saves = append(saves, data)
	}
	return saves
}

func loadInAnyOrder(t *rapid.T, s *show, saves [][]byte) {
	parts, order := s.parts(), make([]int, len(saves))
	for i := range order {
		order[i] = i
	}
	for _, i := range rapid.Permutation(order).Draw(t, "order") {
		require.NoError(t, json.Unmarshal(saves[i], parts[i]), "%s", saves[i])
	}
}

// recast makes the same actors in a new game.
func recast(s *show) *show {
	next := newShow(s.plan, s.sheets)
	next.setClockAs(s)
	for _, a := range s.actors {
		twin := next.spawn(a.plan)
		twin.sheets = a.sheets
		twin.dress()
	}
	return next
}

func TestAGameWithSpritesPlaysOnAlikeInANewWorldAfterALoad(t *testing.T) {
	checkPlaysOnAlike(t, func(t *rapid.T, s *show) *show {
		next := recast(s)
		loadInAnyOrder(t, next, save(t, s))
		return next
	})
}

func TestAGameWithSpritesPlaysOnAlikeAfterALoadOverARunningOne(t *testing.T) {
	checkPlaysOnAlike(t, func(t *rapid.T, s *show) *show {
		next := recast(s)
		next.play(keepingTheCast(drawGameMoves(t)))
		next.setClockAs(s)
		for i, a := range next.actors {
			if a.sheets != s.actors[i].sheets {
				a.sheets = s.actors[i].sheets
				a.dress()
			}
		}
		loadInAnyOrder(t, next, save(t, s))
		return next
	})
}

func TestAGameWithSpritesPlaysOnAlikeAfterAReloadOfTheSameCharts(t *testing.T) {
	checkPlaysOnAlike(t, func(t *rapid.T, s *show) *show {
		for i, chart := range s.charts {
			same, _ := s.build(i)
			require.NoError(t, s.game.Reload(chart, same))
		}
		return s
	})
}

func TestAGameWithSpritesPlaysOnAlikeAfterAReloadOfTheSameArt(t *testing.T) {
	checkPlaysOnAlike(t, func(t *rapid.T, s *show) *show {
		for i, same := range wardrobe(t) {
			require.NoError(t, s.sheets[i].Replace(same))
		}
		return s
	})
}

func TestAGameWithSpritesCanBeSavedAndLoadedWhateverItsArtHasBecome(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := newShow(drawGame(t), wardrobe(t))
		for _, a := range s.plan.Actors {
			s.spawn(a)
		}
		for range 3 {
			s.play(drawGameMoves(t))
			which := rapid.IntRange(0, len(s.sheets)-1)
			require.NoError(t, s.sheets[which.Draw(t, "sheet")].Replace(wardrobe(t)[which.Draw(t, "art")]))
			loadInAnyOrder(t, recast(s), save(t, s))
		}
		s.frame()
	})
}

// detour plays other moves, and takes back what the test itself keeps of them.
func detour(t *rapid.T, s *show) {
	var sheets [][2]*component.Sheet
	for _, a := range s.actors {
		sheets = append(sheets, a.sheets)
	}
	s.play(keepingTheCast(drawGameMoves(t)))
	for i, a := range s.actors {
		a.sheets = sheets[i]
	}
}

func TestAGameWithSpritesPlaysOnAlikeAfterARestore(t *testing.T) {
	checkPlaysOnAlike(t, func(t *rapid.T, s *show) *show {
		var past ecs.Snapshot
		s.game.Snapshot(&past)
		if oneIn(t, 3) {
			same, _ := s.build(0)
			require.NoError(t, s.game.Reload(s.charts[0], same))
		}
		detour(t, s)
		require.NoError(t, s.game.Restore(&past))
		return s
	})
}

func TestAGameWithSpritesPlaysOnAlikeAfterEachMachineIsRestored(t *testing.T) {
	checkPlaysOnAlike(t, func(t *rapid.T, s *show) *show {
		var restores []func()
		for _, part := range s.parts() {
			switch part := part.(type) {
			case *machine:
				var past component.Snapshot
				part.Snapshot(&past)
				restores = append(restores, func() { require.NoError(t, part.Restore(&past)) })
			case *component.SpriteData:
				past := *part
				restores = append(restores, func() { *part = past })
			}
		}
		clock := recast(s)
		detour(t, s)
		s.setClockAs(clock)
		for _, restore := range rapid.Permutation(restores).Draw(t, "order") {
			restore()
		}
		return s
	})
}

func TestAGameWithSpritesPlaysOnAlikeAfterItsWorldIsRestored(t *testing.T) {
	checkTrackedPlaysOnAlike(t, func(t *rapid.T, s *show) *show {
		var past rollback.Snapshot
		s.world.Snapshot(&past)
		detour(t, s)
		require.NoError(t, s.world.Restore(&past))
		return s
	})
}

func TestAGameWithSpritesPlaysOnAlikeAfterItsWorldIsLoaded(t *testing.T) {
	checkTrackedPlaysOnAlike(t, func(t *rapid.T, s *show) *show {
		var file bytes.Buffer
		require.NoError(t, s.world.Save(&file))
		next := recast(s)
		if oneIn(t, 2) {
			detour(t, next)
		}
		require.NoError(t, next.world.Load(&file))
		return next
	})
}

func TestAGameWithSpritesPlaysOnAlikeAfterAMenuHasCoveredIt(t *testing.T) {
	checkPlaysOnAlike(t, func(t *rapid.T, s *show) *show {
		s.game.PushScene(ecs.NewECS(donburi.NewWorld()))
		for range rapid.IntRange(0, 3).Draw(t, "frames") {
			// A request from before the menu may have been cut off, which the next frame reports.
			if err := s.game.Update(); err != nil {
				require.ErrorIs(t, err, component.ErrEndlessLoop)
			}
		}
		s.game.PopScene()
		return s
	})
}
