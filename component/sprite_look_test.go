package component_test

import (
	"encoding/json"
	"image"
	"math"
	"os"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/stance/stance/component"
)

func clipOf(name string, frames ...int) component.Clip {
	return component.Clip{Name: name, Frames: frames}
}

// talkingSheet is a stripSheet on which each frame sends its number.
func talkingSheet(t testing.TB, clips ...component.Clip) *component.Sheet {
	sheet := stripSheet(t, clips...)
	for frame := range 12 {
		require.NoError(t, sheet.AddEvent("", frame, strconv.Itoa(frame)))
	}
	return sheet
}

func walker(t testing.TB, opts ...component.ClipOption) *component.SpriteData {
	s := component.NewSprite(talkingSheet(t, clipOf("walk_left", 0, 1, 2), clipOf("walk_right", 3, 4, 5), clipOf("walk_up", 6), clipOf("die", 7, 8)))
	s.SetVariant("left")
	require.NoError(t, s.Play("walk", opts...))
	return &s
}

func TestAVariantIsJoinedToTheNameInAnyUsualWay(t *testing.T) {
	for _, c := range [][3]string{
		{"walkDown", "walk", "down"}, {"RunLeft", "run", "left"}, {"walk-left", "Walk", "left"}, {"Walk left", "walk", "LEFT"},
		{"walk_UR", "walk", "ur"}, {"StandE", "stand", "e"}, {"downidle", "Idle", "down"}, {"walk_0", "walk", "0"},
		{"wall_slide/up-left", "WallSlide", "UpLeft"}, {"Épée Haut", "épée", "haut"}, {"hit_1_2", "hit_1", "2"},
	} {
		s := component.NewSprite(stripSheet(t, clipOf(c[1], 0), clipOf("hit_12", 0), clipOf(c[0], 1)))
		s.SetVariant(c[2])
		require.NoError(t, s.Play(c[1]))
		assert.Equal(t, c[0], s.Clip())
		s.SetVariant("other")
		assert.Equal(t, c[1], s.Clip(), "the name alone comes last")
		s.SetVariant(c[2])
		assert.Equal(t, c[0], s.Clip())
	}
}

func TestAChangeOfVariantKeepsThePlaceAndRepeatsNoEvent(t *testing.T) {
	s := walker(t)
	s.Advance(beat * 3 / 2)
	s.SetVariant("right")
	assert.Equal(t, 4, s.Frame().Index)
	s.Advance(beat / 2)
	assert.Equal(t, []string{"0", "1", "5"}, s.TakeEvents(nil))
	s.SetVariant("up")
	assert.Equal(t, 6, s.Frame().Index, "a shorter clip")
	assert.Empty(t, s.TakeEvents(nil))
	assert.Zero(t, testing.AllocsPerRun(5, func() {
		s.SetVariant("left")
		_ = s.Play("walk")
		s.SetVariant("right")
		s.SetSpeed(-s.Speed())
		s.Seek(1)
	}))
}

func TestAFirstFrameThatWasNeverShownSendsTheNewVariantsEvent(t *testing.T) {
	s := walker(t)
	s.SetVariant("right")
	assert.Equal(t, []string{"3"}, s.TakeEvents(nil))
}

func TestAMissingVariantIsLoggedOnceAndTheOldClipPlaysOn(t *testing.T) {
	log, s := captureLog(t), walker(t)
	for range 2 {
		s.SetVariant("dwon")
		assert.Equal(t, "walk_left", s.Clip())
		s.SetVariant("left")
	}
	assert.Equal(t, 1, strings.Count(log.String(), "dwon"))
	s.SetVariant("")
	assert.ErrorContains(t, s.Play("walk"), `only in the variants ["left" "right" "up"]`)
}

func TestAnEndedClipStaysEndedInALongerVariant(t *testing.T) {
	s := walker(t, component.Once())
	s.SetVariant("up")
	s.Advance(beat)
	s.SetVariant("right")
	assert.True(t, s.Done())
	assert.Equal(t, "555", filmSprite(s, 3))
}

func TestAnInBetweenClipChangesVariantToo(t *testing.T) {
	sheet := stripSheet(t, clipOf("run_l", 0), clipOf("skid_l", 1, 2), clipOf("idle_l", 3), clipOf("skid_r", 4, 5), clipOf("idle_r", 6))
	require.NoError(t, sheet.AddLink("run_l", "skid_l", component.SwitchAtOnce))
	require.NoError(t, sheet.AddLink("skid_l", "idle_l", component.SwitchAtEnd))
	s := playingSprite(t, sheet, "run_l")
	s.SetVariant("l")
	require.NoError(t, s.Play("idle", component.Travel()))
	s.Advance(beat)
	s.SetVariant("r")
	assert.Equal(t, "56|6", filmSprite(s, 3))
}

func TestASkinKeepsThePlaceAndBringsItsOwnSlices(t *testing.T) {
	s := walker(t)
	s.Advance(beat)
	before := *s
	assert.ErrorContains(t, s.SetSheet(stripSheet(t, clipOf("die", 0))), `unknown clip "walk" in variant "left"`)
	assert.ErrorContains(t, s.SetSheet(nil), "there is no sheet")
	assert.Equal(t, before, *s)

	skin := stripSheet(t, clipOf("die", 0), clipOf("LeftWalk", 9, 10, 11))
	require.NoError(t, skin.AddSlice("box", component.SliceKey{Frame: 10, Bounds: image.Rect(0, 0, 1, 1)}))
	require.NoError(t, s.SetSheet(skin))
	assert.Same(t, skin, s.Sheet())
	assert.Len(t, s.AppendSlices(nil, nil, "box"), 1)
	assert.Equal(t, "ab|9", filmSprite(s, 3))
	assert.Equal(t, []string{"0", "1"}, s.TakeEvents(nil))
}

func TestASpriteWithNoSheetTakesOneAndKeepsItsSettings(t *testing.T) {
	var s component.SpriteData
	s.SetSpeed(2)
	s.SetVariant("left")
	s.Seek(3)
	require.NoError(t, s.SetSheet(stripSheet(t)))
	assert.Equal(t, "024", filmSprite(&s, 3))
	assert.Equal(t, "left", s.Variant())
}

func TestSetSpeedLastsAndMultipliesTheClipsOwn(t *testing.T) {
	s := walker(t)
	s.SetSpeed(0.5)
	assert.Equal(t, "0011", filmSprite(s, 4))
	s.SetSpeed(0)
	s.SetSpeed(math.NaN())
	assert.Equal(t, "222", filmSprite(s, 3))
	s.SetSpeed(-0.5)
	require.NoError(t, s.Play("walk", component.Speed(2)))
	assert.Equal(t, "210|2", filmSprite(s, 4))
}

func TestADoorTurnsRoundMidwayAndIsDoneWhenItIsShutAgain(t *testing.T) {
	s := playingSprite(t, talkingSheet(t, component.Clip{Name: "open", Frames: []int{0, 1, 2, 3}, Repeat: 1}), "open")
	assert.Equal(t, "01", filmSprite(s, 2))
	s.SetSpeed(-1)
	assert.Equal(t, "210|0", filmSprite(s, 4))
	assert.Equal(t, []string{"0", "1", "2", "1", "0"}, s.TakeEvents(nil))
	s.SetSpeed(0)
	assert.True(t, s.Done())
	s.SetSpeed(1)
	assert.Equal(t, "0123|3", filmSprite(s, 5))
}

func TestSeekSendsOnlyTheEventsOfTheFrameThatItLandsOn(t *testing.T) {
	s := walker(t, component.Once())
	s.Seek(2)
	assert.Equal(t, []string{"2"}, s.TakeEvents(nil))
	s.Seek(99)
	assert.Empty(t, s.TakeEvents(nil))
	assert.Equal(t, "2|2", filmSprite(s, 2))
	s.Seek(-1)
	assert.Equal(t, "012|2", filmSprite(s, 4))
}

func TestSeekKeepsAPingPongsDirection(t *testing.T) {
	s := playingSprite(t, stripSheet(t, component.Clip{Name: "a", Frames: []int{0, 1, 2, 3}, PingPong: true, Repeat: 2}), "a")
	s.Advance(5 * beat)
	s.Seek(2)
	assert.Equal(t, "210|0", filmSprite(s, 4))
}

func TestAReplacedSheetReachesSpritesAndTheirCopies(t *testing.T) {
	log, sheet := captureLog(t), stripSheet(t, clipOf("run", 0, 1, 2), clipOf("die", 3))
	s := playingSprite(t, sheet, "run", component.Once())
	s.Advance(beat)
	snapshot := *s
	require.NoError(t, sheet.Replace(stripSheet(t, clipOf("die", 0))))
	assert.Equal(t, "00", filmSprite(s, 2))
	assert.Contains(t, log.String(), `after a reload: unknown clip \"run\"`)

	require.NoError(t, sheet.Replace(stripSheet(t, clipOf("new", 0), clipOf("run", 7, 8, 9))))
	assert.Equal(t, "89|9", filmSprite(&snapshot, 3))
	assert.Equal(t, "789|9", filmSprite(s, 4))
	assert.Equal(t, []string{"new", "run"}, sheet.Clips())
	assert.Same(t, sheet, playingSprite(t, sheet, "new").Sheet())
	assert.Error(t, sheet.Replace(nil))
}

func TestASheetIsReplacedWhileAnotherGoroutinePlaysIt(t *testing.T) {
	sheet := stripSheet(t, clipOf("run", 0, 1, 2))
	s := playingSprite(t, sheet, "run")
	var group sync.WaitGroup
	group.Go(func() {
		for i := range 100 {
			assert.NoError(t, sheet.Replace(stripSheet(t, clipOf("run", make([]int, 1+i%3)...))))
		}
	})
	for range 1000 {
		s.Advance(beat)
		assert.Equal(t, "run", s.Clip())
	}
	group.Wait()
}

func TestASnappedSheetShowsEachFrameForWholeTicks(t *testing.T) {
	const ms = time.Millisecond
	sheet, err := component.NewSheet(nil, []component.Frame{{Duration: 17 * ms}, {Duration: 1 * ms}, {Duration: 33 * ms}})
	require.NoError(t, err)
	require.NoError(t, sheet.AddClip(clipOf("before", 0, 1, 2)))
	require.NoError(t, sheet.SnapToTicks(60))
	require.NoError(t, sheet.AddClip(component.Clip{Name: "after", Frames: []int{0, 1}, FrameDuration: 45 * ms}))
	for clip, want := range map[string]string{"before": "01220122", "after": "00011100"} {
		s, film := playingSprite(t, sheet, clip), ""
		for range want {
			film += strconv.Itoa(s.Frame().Index)
			s.Advance(time.Second / 60)
		}
		assert.Equal(t, want, film)
	}
	assert.ErrorContains(t, sheet.SnapToTicks(0), "0 ticks a second")
}

func TestASpriteThatNeedsVersion2SavesAndLoadsIt(t *testing.T) {
	fixture, err := os.ReadFile("testdata/walker.v2.sprite.json")
	require.NoError(t, err)
	s := walker(t)
	s.Advance(beat * 5 / 4)
	s.SetSpeed(-0.5)
	s.FollowParent = true
	data, err := json.Marshal(s)
	require.NoError(t, err)
	assert.JSONEq(t, string(fixture), string(data))

	loaded := component.NewSprite(s.Sheet())
	require.NoError(t, json.Unmarshal(fixture, &loaded))
	assert.True(t, loaded.FollowParent)
	assert.Equal(t, []string{"0", "1"}, loaded.TakeEvents(nil))
	loaded.SetVariant("right")
	assert.Equal(t, "433|5", filmSprite(&loaded, 4))
}

func TestASpriteWhoseSettingsAreBackToNormalSavesVersion1(t *testing.T) {
	s := walker(t)
	require.NoError(t, s.Play("die"))
	s.SetSpeed(-2)
	s.SetSpeed(1)
	s.SetVariant("")
	data, err := json.Marshal(s)
	require.NoError(t, err)
	assert.Contains(t, string(data), `"version":1`)
}

// anySkin has the clips a and b, alone and in the variants x and y, of any shapes.
func anySkin(t *testing.T, r *rapid.T) *component.Sheet {
	sheet := talkingSheet(t)
	for _, name := range []string{"a", "a_x", "a_y", "b", "b_x", "c_x"} {
		require.NoError(r, sheet.AddClip(component.Clip{
			Name: name, Frames: rapid.SliceOfN(rapid.IntRange(0, 11), 1, 4).Draw(r, "frames"),
			Reverse: rapid.Bool().Draw(r, "reverse"), PingPong: rapid.Bool().Draw(r, "pingpong"), Repeat: rapid.IntRange(0, 3).Draw(r, "repeat"),
			FrameDuration: time.Duration(rapid.IntRange(0, 2).Draw(r, "beats")) * beat,
		}))
	}
	for range 5 {
		ends := rapid.Permutation(sheet.Clips()).Draw(r, "link")
		require.NoError(r, sheet.AddLink(ends[0], ends[1], component.SwitchAtEnd))
	}
	return sheet
}

func TestALoadedSpritePlaysOnAlikeThroughAnyChanges(t *testing.T) {
	captureLog(t)
	options := []component.ClipOption{{}, component.Travel(), component.Once(), component.Loop(), component.Speed(-1), component.Speed(0), component.Blend(9)}
	rapid.Check(t, func(r *rapid.T) {
		skins := []*component.Sheet{anySkin(t, r), anySkin(t, r)}
		s := component.NewSprite(skins[0])
		loaded := s
		for range 40 {
			n := rapid.IntRange(0, 20).Draw(r, "n")
			change := rapid.SampledFrom([]func(*component.SpriteData){
				func(s *component.SpriteData) { _ = s.Play("abc"[n%3:][:1], options[n%7]) },
				func(s *component.SpriteData) { s.SetVariant([]string{"", "x", "y"}[n%3]) },
				func(s *component.SpriteData) { _ = s.SetSheet(skins[n%2]) },
				func(s *component.SpriteData) { s.SetSpeed(float64(n%5-2) / 2) },
				func(s *component.SpriteData) { s.Advance(time.Duration(n) * beat / 4) },
				func(s *component.SpriteData) { s.TakeEvents(nil) },
				func(s *component.SpriteData) {
					s.Seek(n % 4)
					clip, _ := s.Sheet().Clip(s.Clip())
					require.True(r, s.ClipFrame() == n%4 || s.ClipFrame() == len(clip.Frames)-1)
				},
				func(s *component.SpriteData) {
					frame := s.Frame()
					s.SetSpeed(-s.Speed())
					require.Equal(r, frame, s.Frame())
				},
			}).Draw(r, "change")
			change(&s)
			change(&loaded)
			want, err := json.Marshal(s)
			require.NoError(r, err)
			got, err := json.Marshal(loaded)
			require.NoError(r, err)
			require.Equal(r, string(want), string(got))
			loaded = component.NewSprite(s.Sheet())
			require.NoError(r, json.Unmarshal(want, &loaded))
		}
	})
}
