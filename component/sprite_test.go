package component_test

import (
	"image"
	"math"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/component"
)

const beat = 100 * time.Millisecond

// stripSheet is twelve 8×8 frames of one beat each.
func stripSheet(t testing.TB, clips ...component.Clip) *component.Sheet {
	t.Helper()
	sheet, err := component.NewGridSheet(image.Rect(0, 0, 96, 8), 8, 8, beat)
	require.NoError(t, err)
	for _, c := range clips {
		require.NoError(t, sheet.AddClip(c))
	}
	return sheet
}

func playingSprite(t testing.TB, sheet *component.Sheet, clip string, opts ...component.ClipOption) *component.SpriteData {
	t.Helper()
	s := component.NewSprite(sheet)
	require.NoError(t, s.Play(clip, opts...))
	return &s
}

// filmSprite gives a digit for the frame on show at each beat, and a bar where
// the clip is done.
func filmSprite(s *component.SpriteData, beats int) (film string) {
	for range beats {
		done := s.Done()
		film += string("0123456789ab"[s.Frame().Index])
		if s.Advance(beat); s.Done() && !done {
			film += "|"
		}
	}
	return film
}

func TestClipsPlayInTheirDirectionAndRepeat(t *testing.T) {
	type opts = []component.ClipOption
	for _, c := range []struct {
		clip component.Clip
		opts opts
		want string
	}{
		{component.Clip{}, nil, "012|01201"},
		{component.Clip{Repeat: 1}, nil, "012|22222"},
		{component.Clip{Repeat: 2}, nil, "012012|22"},
		{component.Clip{Reverse: true}, nil, "210|21021"},
		{component.Clip{PingPong: true}, nil, "0121|0121"},
		{component.Clip{PingPong: true, Repeat: 1}, nil, "012|22222"},
		{component.Clip{PingPong: true, Repeat: 2}, nil, "01210|000"},
		{component.Clip{PingPong: true, Repeat: 3}, nil, "0121012|2"},
		{component.Clip{PingPong: true, Reverse: true, Repeat: 2}, nil, "21012|222"},
		{component.Clip{FrameDuration: 2 * beat}, nil, "001122|00"},
		{component.Clip{}, opts{component.Once()}, "012|22222"},
		{component.Clip{PingPong: true}, opts{component.Once()}, "01210|000"},
		{component.Clip{Repeat: 1}, opts{component.Once(), component.Loop()}, "012|01201"},
		{component.Clip{}, opts{component.Speed(0.5)}, "001122|00"},
		{component.Clip{}, opts{component.Speed(2)}, "02|102102"},
		{component.Clip{}, opts{component.Speed(0)}, "00000000"},
		{component.Clip{}, opts{component.Speed(-1)}, "210|21021"},
		{component.Clip{PingPong: true}, opts{component.Speed(-1)}, "2101|2101"},
		{component.Clip{Repeat: 1}, opts{component.Speed(-1), component.FromEnd()}, "210|00000"},
		{component.Clip{Repeat: 1}, opts{component.FromEnd()}, "2|2222222"},
		{component.Clip{}, opts{component.FromEnd(), {}}, "2|0120120"},
	} {
		c.clip.Name, c.clip.Frames = "clip", []int{0, 1, 2}
		s := playingSprite(t, stripSheet(t, c.clip), "clip", c.opts...)
		assert.Equal(t, c.want, filmSprite(s, 8), "%+v %+v", c.clip, c.opts)
	}
}

func TestSixTruncatedTicksFinishAFrameOf100ms(t *testing.T) {
	s := playingSprite(t, stripSheet(t), "")
	for tick := range 60 * 60 * 60 {
		require.Equal(t, tick/6%12, s.Frame().Index)
		s.Advance(time.Second / 60)
	}
}

func TestHugeTimesAndSpeedsNeitherHangNorOverflow(t *testing.T) {
	for _, repeat := range []int{0, 65535} {
		sheet := stripSheet(t, component.Clip{Name: "fast", Frames: []int{1, 2, 3}, Repeat: repeat, FrameDuration: 1})
		require.NoError(t, sheet.AddEvent("fast", 0, "e"))
		s := playingSprite(t, sheet, "fast", component.Speed(-1e6))
		s.Advance(math.MinInt64)
		assert.False(t, s.Done())
		s.Advance(math.MaxInt64)
		s.Advance(math.MaxInt64)
		assert.True(t, s.Done())
		assert.Len(t, s.TakeEvents(nil), 4096/3)
	}
}

func TestANewSpriteRestsUnlessItsSheetHasNoClips(t *testing.T) {
	s := component.NewSprite(stripSheet(t, component.Clip{Name: "a", Frames: []int{5}}))
	assert.Equal(t, "000", filmSprite(&s, 3))
	sheet := stripSheet(t)
	s = component.NewSprite(sheet)
	assert.Equal(t, "012", filmSprite(&s, 3))
	assert.Same(t, sheet, s.Sheet())
}

func TestASpriteWithNoSheetIsHarmless(t *testing.T) {
	for _, s := range []component.SpriteData{{}, component.NewSprite(nil), component.NewSprite(&component.Sheet{})} {
		assert.ErrorContains(t, s.Play("idle"), "there is no sheet")
		s.Advance(beat)
		_, ok := s.Slice(nil, "hitbox")
		assert.Equal(t, []any{component.Frame{}, "", 0, false}, []any{s.Frame(), s.Clip(), s.ClipFrame(), ok})
		assert.Nil(t, s.Sheet())
	}
}

func TestAnExactClipNameWinsOverOneInAnotherCase(t *testing.T) {
	sheet := stripSheet(t, component.Clip{Name: "été", Frames: []int{1}}, component.Clip{Name: "Été", Frames: []int{2}})
	assert.Equal(t, "Été", playingSprite(t, sheet, "Été").Clip())
	assert.Equal(t, "été", playingSprite(t, sheet, "ÉTÉ").Clip())
}

func TestARefusedPlayLeavesTheSpriteAsItWas(t *testing.T) {
	s := playingSprite(t, stripSheet(t, component.Clip{Name: "hurt", Frames: []int{1, 2}}), "hurt")
	s.Advance(beat)
	before := *s
	assert.EqualError(t, s.Play("hrut"), `stance: sprite: unknown clip "hrut" (did you mean "hurt"?)`)
	assert.ErrorContains(t, s.Play("hurt", component.Speed(math.NaN())), "speed NaN")
	assert.Equal(t, before, *s)
	require.NoError(t, s.Play("hurt"))
	assert.Equal(t, "12|1", filmSprite(s, 3))
}

func TestFrameEventsAreSentOnceForEachPass(t *testing.T) {
	sheet := stripSheet(t, component.Clip{Name: "run", Frames: []int{4, 5, 6}})
	require.NoError(t, sheet.AddEvent("run", 0, "left"))
	require.NoError(t, sheet.AddEvent("", 6, "right"))
	s := playingSprite(t, sheet, "run")
	assert.Equal(t, []string{"left"}, s.TakeEvents(nil))
	s.Advance(beat / 2)
	assert.Empty(t, s.TakeEvents(nil))
	s.Advance(7 * beat)
	assert.Equal(t, []string{"right", "left", "right", "left"}, s.TakeEvents(nil))
	assert.Equal(t, 1, s.ClipFrame())
}
