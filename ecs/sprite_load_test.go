package ecs_test

import (
	"bytes"
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
)

// This file has small games of the kind that sprite_random_test.go makes, each with one rare coincidence.

// Places in the lists that a plan's numbers stand for.
const (
	firstSkin, noClips, noSheet                      = 0, 3, 4
	clipS2, clipWave, clipGone                       = 1, 4, 6
	onTorso, fromSecondSkin                          = 3, 10
	callPlay, callSetVariant, callSeek, callSetSheet = 0, 3, 5, 6
	triggerAtEnd                                     = 4
	actChange, actStop, actStart, actPause           = 1, 12, 13, 19
)

var (
	oneFrame = gameMove{Kind: moveFrame}
	turnLeft = gameMove{Kind: moveCall, Sprite: spriteAct{Kind: callSetVariant}}
)

// changeTo is a request of the first actor's first machine.
func changeTo(state int) gameMove {
	return gameMove{Kind: moveRequest, Act: act{Kind: actChange, Arg: state - 1}}
}

func oneActor(c chartPlan, sheet int) gamePlan {
	return gamePlan{Charts: []chartPlan{c}, Actors: []actorPlan{{Charts: []int{0}, Sheet: sheet}}}
}

// flat is a chart whose states are all children of the root.
func flat(states int, edges ...edgePlan) plan {
	return plan{States: make([]statePlan, 1+states), Edges: edges}
}

func played(t *testing.T, g gamePlan, moves ...gameMove) *show {
	s := newShow(g, wardrobe(t))
	for _, a := range g.Actors {
		s.spawn(a)
	}
	s.play(moves)
	return s
}

// loadedByParts loads the machines of each entity before its sprites.
func loadedByParts(t *testing.T, s *show) *show {
	next := recast(s)
	for i, part := range s.parts() {
		data, err := json.Marshal(part)
		require.NoError(t, err)
		require.NoError(t, json.Unmarshal(data, next.parts()[i]))
	}
	return next
}

func loadedWhole(t *testing.T, s *show) *show {
	var file bytes.Buffer
	require.NoError(t, s.world.Save(&file))
	next := recast(s)
	require.NoError(t, next.world.Load(&file))
	return next
}

// requirePlaysAlike makes the moves in both games, and then compares them in each of some frames.
func requirePlaysAlike(t *testing.T, want, got *show, moves ...gameMove) {
	t.Helper()
	require.Equal(t, want.play(moves), got.play(moves))
	for frame := range 8 {
		require.Equal(t, want.play([]gameMove{oneFrame}), got.play([]gameMove{oneFrame}), "frame %d", frame)
		for i, part := range want.parts() {
			if m, isMachine := part.(*machine); isMachine {
				require.Equal(t, m.Checksum(), got.parts()[i].(*machine).Checksum(), "frame %d, part %d", frame, i)
			}
		}
	}
}

func TestACarrierThatWasSavedBeforeItsMachineMetItIsMetAfterTheLoad(t *testing.T) {
	awaitsEnd := chartPlan{Plan: flat(1, edgePlan{Trigger: triggerAtEnd}), Shared: true}
	wave := gameMove{Kind: moveCall, Actor: 1, Sprite: spriteAct{Kind: callPlay, Arg: clipWave}}
	for sheet, last := range map[int][]gameMove{firstSkin: {wave}, noClips: nil} {
		calm := played(t, oneActor(awaitsEnd, sheet), append([]gameMove{oneFrame, {Kind: moveSpawn}}, last...)...)
		requirePlaysAlike(t, calm, loadedByParts(t, calm))
	}
}

func TestANewCarrierWithNoSheetGetsItsStatesSheetAfterALoad(t *testing.T) {
	lends := chartPlan{Plan: flat(1), Shared: true, Clips: []clipPlan{{State: 1, Name: clipS2, Options: []int{fromSecondSkin}}}}
	for name, load := range map[string]func(*testing.T, *show) *show{"by parts": loadedByParts, "whole": loadedWhole} {
		t.Run(name, func(t *testing.T) {
			calm := played(t, gamePlan{Charts: []chartPlan{lends}, Actors: []actorPlan{{Charts: []int{0}, Sheet: noSheet}}, Tracked: true},
				oneFrame, gameMove{Kind: moveSpawn})
			loaded := load(t, calm)
			requirePlaysAlike(t, calm, loaded)
			assert.Equal(t, "s2", loaded.actors[1].sprites()[0].Clip())
		})
	}
}

func TestANewCarrierOfTwoSharedChartsIsMetByTheNextTickAfterItsWorldIsLoaded(t *testing.T) {
	shared := chartPlan{Plan: flat(1), Shared: true}
	calm := played(t, gamePlan{Charts: []chartPlan{shared, shared}, Actors: []actorPlan{{Charts: []int{0, 1}}}, Tracked: true},
		oneFrame, gameMove{Kind: moveSpawn})
	requirePlaysAlike(t, calm, loadedWhole(t, calm))
}

func TestAStateThatIsLeftRightAfterALoadDoesNotShowItsClipOnANewCarrier(t *testing.T) {
	shared := chartPlan{Plan: flat(3), Shared: true}
	calm := played(t, gamePlan{Charts: []chartPlan{shared}, Actors: []actorPlan{{Charts: []int{0}}}, Tracked: true},
		oneFrame, gameMove{Kind: moveSpawn})
	loaded := loadedWhole(t, calm)
	requirePlaysAlike(t, calm, loaded, changeTo(3))
	assert.Empty(t, loaded.actors[1].sprites()[0].Clip())
}

func TestAMachineThatIsStoppedRightAfterALoadAbandonsItsChosenClip(t *testing.T) {
	chooses := chartPlan{Plan: flat(1), Clips: []clipPlan{{Chosen: true, Name: 2, Options: []int{onTorso}}}}
	calm := played(t, gamePlan{Charts: []chartPlan{chooses}, Actors: []actorPlan{{Charts: []int{0}, Torso: true}}}, oneFrame)
	loaded := loadedByParts(t, calm)
	requirePlaysAlike(t, calm, loaded, gameMove{Kind: moveRequest, Act: act{Kind: actStop}})
	assert.True(t, loaded.actors[0].sprites()[1].IsAbandoned())
}

func TestAParentGetsTheSpriteBackFromAVariantsClipRightAfterALoad(t *testing.T) {
	// The states s3 and s6 are inside s2. Only s3 has a clip, and that in the variant alone.
	nested := chartPlan{Plan: plan{States: []statePlan{{}, {}, {}, {Parent: 2}, {}, {}, {Parent: 2}}}}
	calm := played(t, oneActor(nested, firstSkin), changeTo(2), oneFrame, turnLeft, oneFrame)
	require.Equal(t, "s3_left", calm.actors[0].sprites()[0].Clip())
	loaded := loadedByParts(t, calm)
	requirePlaysAlike(t, calm, loaded, changeTo(6))
	assert.Equal(t, "s2_left", loaded.actors[0].sprites()[0].Clip())
}

func TestASpriteLoadedAfterItsMachineShowsItsStatesSheetAtOnce(t *testing.T) {
	for name, chosen := range map[string]bool{"a chosen clip": true, "an abandoned clip": false} {
		t.Run(name, func(t *testing.T) {
			lends := chartPlan{Plan: flat(3), Clips: []clipPlan{{State: 1, Name: 3, Chosen: chosen, Options: []int{fromSecondSkin}}}}
			calm := played(t, oneActor(lends, noClips), gameMove{Kind: moveRequest, Act: act{Kind: actStart}})
			if !chosen {
				calm.play([]gameMove{changeTo(3)})
			}
			loaded := loadedByParts(t, calm)
			require.NotEmpty(t, loaded.actors[0].sprites()[0].Clip())
			requirePlaysAlike(t, calm, loaded, gameMove{Kind: moveCall, Sprite: spriteAct{Kind: callSeek, Arg: 1}})
		})
	}
}

func TestAReloadOfAChartLeavesASpriteWhoseSheetHasJustChangedToItsStateForTheFrame(t *testing.T) {
	// The state waits for all the frames of a sheet with no clips, and has no clip on the skin.
	awaits := chartPlan{Plan: flat(1, edgePlan{From: 1, Trigger: triggerAtEnd, Reenter: true}), Clips: []clipPlan{{State: 1, Name: clipGone}}}
	calm, reloaded := played(t, oneActor(awaits, noClips), oneFrame), played(t, oneActor(awaits, noClips), oneFrame)
	same, _ := reloaded.build(0)
	require.NoError(t, reloaded.game.Reload(reloaded.charts[0], same))
	requirePlaysAlike(t, calm, reloaded, gameMove{Kind: moveCall, Sprite: spriteAct{Kind: callSetSheet}})
}

func TestAComponentThatOneChartIsAboutToAddIsNotRestoredAsRemovedByHand(t *testing.T) {
	charts := []chartPlan{{Plan: flat(2), Owners: []int{2}}, {Plan: flat(1), Owners: []int{0}}}
	s := played(t, gamePlan{Charts: charts, Actors: []actorPlan{{Charts: []int{1, 0}}}}, changeTo(1))
	var past ecs.Snapshot
	s.game.Snapshot(&past)
	require.NoError(t, s.game.Restore(&past))
	s.frame()
	assert.True(t, s.actors[0].HasComponent(glow))
}

func TestACarriersSpriteThatPlayedByItselfStillDoesAfterALoad(t *testing.T) {
	calm := played(t, oneActor(chartPlan{Plan: flat(3), Shared: true}, firstSkin), oneFrame, changeTo(3),
		gameMove{Kind: moveSpawn}, gameMove{Kind: moveCall, Actor: 1, Sprite: spriteAct{Kind: callPlay, Arg: clipWave}}, oneFrame)
	requirePlaysAlike(t, calm, loadedByParts(t, calm), gameMove{Kind: moveRequest, Act: act{Kind: actPause}})
}

func TestAStateThatAwaitedAClipOnAnotherChartsSpriteEndsAlikeAfterALoad(t *testing.T) {
	awaits := chartPlan{
		Plan: flat(2, edgePlan{To: 1, Trigger: triggerAtEnd}), Clips: []clipPlan{{}},
		InEnter: map[int]spriteAct{0: {Kind: callPlay, Sprite: 1, Arg: clipWave}},
	}
	actor := actorPlan{Charts: []int{1, 0}, Sheet: noSheet, Torso: true}
	calm := played(t, gamePlan{Charts: []chartPlan{awaits, {Plan: flat(1)}}, Actors: []actorPlan{actor}}, oneFrame)
	requirePlaysAlike(t, calm, loadedByParts(t, calm), gameMove{Kind: moveCall, Sprite: spriteAct{Kind: callSetSheet}})
}

func TestAMachineLoadedBeforeItsSpriteDoesNotShowAClipThatTheVariantPassedOver(t *testing.T) {
	// The state s3 is inside s2, and has a clip in the variant alone.
	nested := chartPlan{Plan: plan{
		States: []statePlan{{}, {}, {}, {Parent: 2}}, Edges: []edgePlan{{From: 2, Trigger: triggerAtEnd}},
	}}
	calm := played(t, oneActor(nested, firstSkin), turnLeft, oneFrame, changeTo(2))
	require.Equal(t, "s3_left", calm.actors[0].sprites()[0].Clip())
	requirePlaysAlike(t, calm, loadedByParts(t, calm))
}

func TestAClipPlayedRightAfterALoadIsNotReplacedByTheStatesOwn(t *testing.T) {
	chooses := chartPlan{Plan: flat(2), Clips: []clipPlan{{Chosen: true, Name: 2, Options: []int{onTorso}}}}
	calm := played(t, gamePlan{Charts: []chartPlan{chooses}, Actors: []actorPlan{{Charts: []int{0}, Torso: true}}}, oneFrame)
	loaded := loadedByParts(t, calm)
	requirePlaysAlike(t, calm, loaded, gameMove{Kind: moveCall, Sprite: spriteAct{Kind: callPlay, Sprite: 1, Arg: clipWave}})
	assert.Equal(t, "wave", loaded.actors[0].sprites()[1].Clip())
}

func TestAReloadOfTheSameArtLeavesFramesUnheardThatNoMachineHasTaken(t *testing.T) {
	// The sprite plays by itself, until a state takes it and finds no clip to start.
	game := oneActor(chartPlan{Plan: flat(2), Shared: true, Clips: []clipPlan{{State: 2, Chosen: true}}}, noClips)
	calm, reloaded := played(t, game, make([]gameMove, 3)...), played(t, game, make([]gameMove, 3)...)
	require.NoError(t, reloaded.sheets[2].Replace(wardrobe(t)[2]))
	for _, s := range []*show{calm, reloaded} {
		s.game.Shared(s.charts[0]).Change("s2")
	}
	assert.Equal(t, calm.game.Shared(calm.charts[0]).Checksum(), reloaded.game.Shared(reloaded.charts[0]).Checksum())
	requirePlaysAlike(t, calm, reloaded)
}

func TestALoopThatWasCutOffBeforeAMenuIsReportedOnceByTheMenusFirstFrame(t *testing.T) {
	b, _, second, third := abc()
	second.To(third).Always()
	third.To(second).Always()
	chart, game := b.MustBuild(), ecs.New()
	e := dressed(t, game, chart)
	frames(t, game, 1)
	chart.Get(e).Change("B")
	game.PushScene(ecs.NewECS(donburi.NewWorld()))
	require.ErrorIs(t, game.Update(), component.ErrEndlessLoop)
	require.NoError(t, game.Update())
}

func TestASpriteWithNoSheetOutlivesAnAwaitedClipThatIsMissing(t *testing.T) {
	b, first, second, _ := abc()
	first.AnimationFunc(func(*machine) string { return "gone" }, component.FromSheet(wardrobe(t)[0]))
	first.To(second).AtEnd()
	second.Animation("wave", component.FromSheet(wardrobe(t)[0]))
	chart, game := b.MustBuild(), ecs.New()
	e := spawn(game.World(), "x", chart, component.Sprite)
	frames(t, game, 3)
	assert.Empty(t, component.Sprite.Get(e).Clip())
	chart.Get(e).Change("B")
	assert.Equal(t, "334", film(t, game, e, 3))
}

func TestASpriteThatGetsItsSheetAfterItsStatesClipWasMissingPlays(t *testing.T) {
	b, first, _, _ := abc()
	first.AnimationFunc(func(*machine) string { return "gone" }, component.FromSheet(wardrobe(t)[0]))
	game := ecs.New()
	e := spawn(game.World(), "x", b.MustBuild(), component.Sprite)
	frames(t, game, 3)
	require.NoError(t, component.Sprite.Get(e).SetSheet(wardrobe(t)[2]))
	assert.Equal(t, "001122", film(t, game, e, 6))
}

func TestASpriteLoadedWithoutItsMachinePlaysOnUntilTheNextChange(t *testing.T) {
	s := played(t, oneActor(chartPlan{Plan: flat(4)}, firstSkin), changeTo(2), oneFrame)
	sprite := s.actors[0].sprites()[0]
	data, err := json.Marshal(sprite)
	require.NoError(t, err)
	s.play([]gameMove{changeTo(1), oneFrame})

	require.NoError(t, json.Unmarshal(data, sprite))
	s.play([]gameMove{oneFrame, oneFrame})
	assert.Equal(t, "s2", sprite.Clip())
	s.play([]gameMove{changeTo(4)})
	assert.Equal(t, "s4", sprite.Clip())
}

func TestANewSpriteIsMetInTimeWhenAnotherEntityGoesInTheSameFrame(t *testing.T) {
	var films []string
	for _, removes := range []bool{false, true} {
		b, _, _, _ := abc()
		chart, game, sheet := b.MustBuild(), ecs.New(), wardrobe(t)[2]
		dressed := func() *entry {
			e := spawn(game.World(), "x", chart, component.Sprite)
			component.Sprite.SetValue(e, component.NewSprite(sheet))
			return e
		}
		oldest, _ := dressed(), dressed()
		frames(t, game, 1)
		newest := dressed()
		if removes {
			oldest.Remove() // donburi moves the newest to its row
		}
		films = append(films, film(t, game, newest, 8))
	}
	assert.Equal(t, films[0], films[1])
}
