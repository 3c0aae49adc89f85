package aseprite_test

import (
	"image"
	"image/color"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stance/stance/assets/aseprite"
	"github.com/stance/stance/internal/asefile"
	"github.com/stance/stance/internal/asewrite"
	"github.com/stretchr/testify/assert"
	"github.com/yohamta/donburi/features/math"
)

func TestARawFileIsKnownByItsContent(t *testing.T) {
	data := asewrite.Encode(sprite(2, plainLayers("body"), []asefile.Cel{strip(0, 1, red)}))
	for _, name := range []string{"hero.aseprite", "hero.ase", "hero.json", "hero"} {
		sheet := aseprite.MustLoad(fstest.MapFS{name: {Data: data}}, name)
		assert.Equal(t, []color.NRGBA{none, red}, canvas(sheet, 0), name)
	}
}

func TestRawFramesAreTrimmedAndAlikeOnesShareAPlace(t *testing.T) {
	held := strip(0, 0, none, red, green, none)
	sheet := decodeFile(t, sprite(4, plainLayers("body"),
		[]asefile.Cel{held}, []asefile.Cel{held}, []asefile.Cel{strip(0, 2, red, green, blue)}, nil, []asefile.Cel{strip(0, 0, none)}))
	frames := sheet.Frames()
	assert.Equal(t, image.Rect(0, 0, 2, 1), sheet.Image().Bounds())
	assert.Equal(t, []color.NRGBA{none, red, green, none}, canvas(sheet, 1))
	assert.Equal(t, []color.NRGBA{none, none, red, green}, canvas(sheet, 2))
	for _, empty := range frames[3:] {
		assert.True(t, empty.Rect.Empty())
		assert.Equal(t, image.Pt(4, 1), empty.Canvas)
	}
}

func TestAnEmptyRawFileStillPlays(t *testing.T) {
	sheet := decodeFile(t, sprite(4, nil, nil, nil))
	assert.Equal(t, []int{0, 1}, shown(t, sheet, ""))
}

func TestRawTagsAndSlicesMeanWhatTheyDoInAnExport(t *testing.T) {
	file := sprite(8, nil, nil, nil, nil)
	file.Frames[1].Duration = 250 * time.Millisecond
	file.Tags = []asefile.Tag{
		{Name: "swing", From: 0, To: 2, Direction: asefile.PingPongReverse, Repeat: 2},
		{Name: "swing", From: 1, To: 1},
		{Name: "overlong", From: 1, To: 9, Direction: 77},
		{Name: "gone", From: 5, To: 9},
	}
	file.Slices = []asefile.Slice{
		{Name: "hitbox", Keys: []asefile.SliceKey{{Frame: 1, At: image.Pt(-2, 0), Size: image.Pt(5, 1)}, {Frame: 2}, {Frame: 7}}},
		{Name: "pivot", HasPivot: true, Keys: []asefile.SliceKey{{At: image.Pt(3, 0), Size: image.Pt(1, 1), Pivot: image.Pt(-1, 1)}}},
	}
	sheet := decodeFile(t, file)
	assert.Equal(t, []string{"swing", "overlong"}, sheet.Clips())
	assert.Equal(t, []int{2, 1, 0, 1, 2}, shown(t, sheet, "swing"))
	assert.Equal(t, []int{1, 2}, shown(t, sheet, "overlong"))
	assert.Equal(t, []float64{0, 5, 0}, sliceWidths(t, sheet, "hitbox"))
	assert.Equal(t, math.NewVec2(2, 1), sheet.Frames()[2].Pivot)
	assert.Equal(t, 250*time.Millisecond, sheet.Frames()[1].Duration)
}

func TestRawUserDataSendsEventsFromTheCelsThatShow(t *testing.T) {
	noted := func(layer int, text string) asefile.Cel {
		cel := strip(layer, 0, red)
		cel.UserData = text
		return cel
	}
	linked := noted(0, "event:step\nevent:dust")
	file := sprite(1, plainLayers("body", "sketch"),
		[]asefile.Cel{linked}, []asefile.Cel{noted(0, "redraw the arm"), noted(1, "event:boom")},
		[]asefile.Cel{linked}, []asefile.Cel{noted(0, " land_hard ")})
	file.Layers[1].Hidden = true
	assert.Equal(t, [][]string{{"step", "dust"}, nil, {"step", "dust"}, {"land_hard"}}, frameEvents(t, decodeFile(t, file)))
}

func TestTagsWithACountPlayTheirOwnWayInsideAnother(t *testing.T) {
	type tag = asefile.Tag
	for name, c := range map[string]struct {
		direction asefile.Direction
		inner     []tag
		want      []int
	}{
		"a repeat":         {asefile.Forward, []tag{{From: 1, To: 2, Repeat: 2}}, []int{0, 1, 2, 1, 2, 3, 4}},
		"at both ends":     {asefile.Forward, []tag{{From: 0, To: 1, Repeat: 2}, {From: 4, To: 4, Repeat: 3}}, []int{0, 1, 0, 1, 2, 3, 4, 4, 4}},
		"reversed":         {asefile.Forward, []tag{{From: 1, To: 3, Direction: asefile.Reverse, Repeat: 1}}, []int{0, 3, 2, 1, 4}},
		"a ping-pong":      {asefile.Forward, []tag{{From: 1, To: 3, Direction: asefile.PingPong, Repeat: 3}}, []int{0, 1, 2, 3, 2, 1, 2, 3, 4}},
		"in a reverse":     {asefile.Reverse, []tag{{From: 1, To: 3, Direction: asefile.PingPong, Repeat: 2}}, []int{4, 3, 2, 1, 2, 3, 0}},
		"in a ping-pong":   {asefile.PingPong, []tag{{From: 1, To: 2, Repeat: 2}}, []int{0, 1, 2, 1, 2, 3, 4, 3, 2, 1, 2, 1}},
		"three deep":       {asefile.Forward, []tag{{From: 1, To: 1, Repeat: 2}, {From: 1, To: 2, Repeat: 2}}, []int{0, 1, 1, 2, 1, 1, 2, 3, 4}},
		"no count":         {asefile.Forward, []tag{{From: 1, To: 3, Direction: asefile.Reverse}}, []int{0, 1, 2, 3, 4}},
		"the same frames":  {asefile.Forward, []tag{{From: 0, To: 4, Repeat: 2}}, []int{0, 1, 2, 3, 4}},
		"partly outside":   {asefile.Forward, []tag{{From: 3, To: 5, Repeat: 2}}, []int{0, 1, 2, 3, 4}},
		"two that overlap": {asefile.Forward, []tag{{From: 1, To: 2, Repeat: 2}, {From: 2, To: 3, Repeat: 2}}, []int{0, 1, 2, 1, 2, 3, 4}},
	} {
		file := sprite(1, nil, make([][]asefile.Cel, 6)...)
		file.Tags = append([]tag{{Name: "outer", From: 0, To: 4, Direction: c.direction}}, c.inner...)
		assert.Equal(t, c.want, shown(t, decodeFile(t, file), "outer"), name)
	}
}
