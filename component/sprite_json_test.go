package component_test

import (
	"encoding/json"
	"image/color"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/component"
)

// spriteSaveV1 is half a beat into the second frame of skid, on the way to idle.
const spriteSaveV1 = `{"version":1,"clip":"idle","options":{"mode":"once","travel":true},
	"showing":{"clip":"skid","step":1,"steps":2,"rate":705600000,"loop":true},"elapsed":35280000,
	"flipX":true,"layer":2,"tint":[65535,0,0,65535]}`

func skiddingSheet(t testing.TB) *component.Sheet {
	t.Helper()
	sheet := linkedSheet(t, clipLink{"run", "skid", component.SwitchAtOnce}, clipLink{"skid", "idle", component.SwitchAtEnd})
	require.NoError(t, sheet.AddEvent("skid", 1, "dust"))
	return sheet
}

func TestASpriteSavesItsClipTimeAndTravel(t *testing.T) {
	s := playingSprite(t, skiddingSheet(t), "run")
	s.FlipX, s.Layer, s.Tint = true, 2, color.RGBA64{R: 65535, A: 65535}
	require.NoError(t, s.Play("idle", component.Travel(), component.Once()))
	s.Advance(beat * 3 / 2)
	assert.Equal(t, []string{"dust"}, s.TakeEvents(nil))
	data, err := json.Marshal(s)
	require.NoError(t, err)
	assert.JSONEq(t, spriteSaveV1, string(data))

	loaded := component.NewSprite(s.Sheet())
	require.NoError(t, json.Unmarshal([]byte(spriteSaveV1), &loaded))
	again, err := json.Marshal(loaded)
	require.NoError(t, err)
	assert.JSONEq(t, spriteSaveV1, string(again))
	assert.Equal(t, []any{s.Frame(), s.FlipX, s.Layer, s.Tint}, []any{loaded.Frame(), loaded.FlipX, loaded.Layer, loaded.Tint})
	assert.Equal(t, "467|77", filmSprite(&loaded, 5))
	assert.Empty(t, loaded.TakeEvents(nil))
}

func TestASpriteSaveWithAByteOrderMarkLoads(t *testing.T) {
	s := component.NewSprite(skiddingSheet(t))
	require.NoError(t, s.UnmarshalJSON([]byte("\xef\xbb\xbf"+spriteSaveV1)))
	assert.Equal(t, 2, s.Layer)
}

func TestASpriteSaveLoadsIntoAnEditedSheet(t *testing.T) {
	s := component.NewSprite(stripSheet(t,
		component.Clip{Name: "idle", Frames: []int{8, 9}}, component.Clip{Name: "skid", Frames: []int{1}, FrameDuration: beat / 4}))
	require.NoError(t, json.Unmarshal([]byte(spriteSaveV1), &s))
	assert.Equal(t, "189|9", filmSprite(&s, 4))
}

func TestARefusedSpriteSaveChangesNothing(t *testing.T) {
	for _, c := range [][3]string{
		{`"version":1`, `"version":3`, "version 3 is newer"},
		{`"version":1,`, ``, "no version"},
		{`"idle"`, `"idel"`, `unknown clip "idel" (did you mean "idle"?)`},
		{`"step":1`, `"step":2`, "step 2 is not among"},
		{`"rate":7`, `"rate":-7`, "rate -705600000"},
		{`"elapsed":`, `"elapsed":-`, "elapsed is -35280000"},
		{`"once"`, `"twice"`, `mode "twice"`},
		{`,"travel":true`, ``, "is not travelling"},
		{`"showing"`, `"shown"`, "which frame"},
		{`"layer":2`, `"ended":true`, "has ended"},
		{`]}`, `]`, "unexpected end"},
	} {
		s := playingSprite(t, skiddingSheet(t), "run")
		before := *s
		assert.ErrorContains(t, s.UnmarshalJSON([]byte(strings.Replace(spriteSaveV1, c[0], c[1], 1))), c[2])
		assert.Equal(t, before, *s)
	}
	assert.ErrorContains(t, json.Unmarshal([]byte(spriteSaveV1), new(component.SpriteData)), "there is no sheet")
}

func FuzzSpriteSave(f *testing.F) {
	sheet := skiddingSheet(f)
	s := playingSprite(f, sheet, "run")
	s.Advance(beat)
	require.NoError(f, s.Play("idle", component.Travel(), component.Blend(4), component.Speed(-2)))
	data, err := json.Marshal(s)
	require.NoError(f, err)
	f.Add(data)
	f.Add([]byte(spriteSaveV1))
	f.Fuzz(func(t *testing.T, data []byte) {
		s := component.NewSprite(sheet)
		if s.UnmarshalJSON(data) != nil {
			return
		}
		filmSprite(&s, 9)
		s.TakeEvents(nil)
		again, err := json.Marshal(s)
		require.NoError(t, err)
		require.NoError(t, s.UnmarshalJSON(again))
	})
}

func TestASpriteWithNoSheetSavesItsBlend(t *testing.T) {
	var s, loaded component.SpriteData
	s.SetBlend(3)
	data, err := json.Marshal(s)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(data, &loaded))
	again, err := json.Marshal(loaded)
	require.NoError(t, err)
	assert.Contains(t, string(again), `"defaultBlend":3`)
	assert.ErrorContains(t, json.Unmarshal([]byte(`{"version":1,"defaultBlend":-1}`), &loaded), "defaultBlend is -1")
}
