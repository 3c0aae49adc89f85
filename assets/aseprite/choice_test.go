package aseprite_test

import (
	"bytes"
	"image/color"
	"strings"
	"testing"

	"github.com/stance/stance/assets/aseprite"
	"github.com/stance/stance/internal/asefile"
	"github.com/stance/stance/internal/asewrite"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// wardrobe gives each layer a pixel of its own, at its place in the list.
func wardrobe() *asefile.File {
	layers := plainLayers("body", "hats", "cap", "crown", "left", "arm", "right", "arm", "a/b", "photo")
	for child, parent := range map[int]int{2: 1, 3: 1, 5: 4, 7: 6} {
		layers[child].Parent, layers[parent].Kind = parent, asefile.GroupLayer
	}
	layers[3].Hidden, layers[6].Hidden, layers[9].Reference = true, true, true
	var cels []asefile.Cel
	for i, layer := range layers {
		if layer.Kind != asefile.GroupLayer {
			cels = append(cels, strip(i, i, red))
		}
	}
	return sprite(len(layers), layers, cels)
}

func TestLayersChoosesWhatARawFileShows(t *testing.T) {
	type names = []string
	data := asewrite.Encode(wardrobe())
	for _, c := range []struct {
		choice aseprite.Layers
		want   []int
	}{
		{aseprite.Layers{}, []int{0, 2, 5, 8}},
		{aseprite.Layers{Only: names{"body", "crown"}}, []int{0, 3}},
		{aseprite.Layers{Only: names{"HATS"}}, []int{2}},
		{aseprite.Layers{Only: names{"arm"}}, []int{5, 7}},
		{aseprite.Layers{Only: names{"right/arm", "a/b", "photo"}}, []int{7, 8}},
		{aseprite.Layers{Show: names{"right"}, Hide: names{"left", "a/b"}}, []int{0, 2, 7}},
		{aseprite.Layers{Show: names{"hats/crown"}, Hide: names{"hats"}}, []int{0, 3, 5, 8}},
		{aseprite.Layers{Only: names{"body"}, Hide: names{"body"}}, nil},
	} {
		sheet, err := c.choice.Decode(bytes.NewReader(data))
		require.NoError(t, err)
		var got []int
		for layer, pixel := range canvas(sheet, 0) {
			if pixel != (color.NRGBA{}) {
				got = append(got, layer)
			}
		}
		assert.Equal(t, c.want, got, "%+v", c.choice)
	}
	_, err := aseprite.Layers{Hide: names{"crwon"}}.Decode(bytes.NewReader(data))
	assert.EqualError(t, err, `aseprite: unknown layer "crwon" (did you mean "crown"?)`)
}

const armLayers = `,"layers":[{"name":"left"},{"name":"arm","group":"left","opacity":255},
	{"name":"right"},{"name":"arm","group":"right","opacity":255}]`

func TestSplitLayersAreStackedAsChosen(t *testing.T) {
	for name, c := range map[string]struct {
		names, tags, meta string
		only              string
		want              [][]int
	}{
		"one of two":        {"a (body) 0@,a (body) 1@,a (hat) 0@,a (hat) 1@", "", twoLayers, "hat", [][]int{{2, 3}}},
		"not listed":        {"a (2) (body) 0@,a (2) (hat) 0@", "", "", "hat", [][]int{{1}}},
		"custom names":      {"a_body_0,a_body_1,a_hat_0,a_hat_1", "", twoLayers, "body", [][]int{{0, 1}}},
		"custom, unlisted":  {"a.top_1.run,a.top_1.run,a.cap.run,a.cap.run", "run 0 1", "", "top_1", [][]int{{0, 1}}},
		"one name twice":    {"a (arm) 0@,a (arm) 1@,a (arm) 0@,a (arm) 1@", "", armLayers, "", [][]int{{0, 1}, {2, 3}}},
		"the same unlisted": {"a (arm) 0@,a (arm) 1@,a (arm) 0@,a (arm) 1@", "run 0 1", "", "", [][]int{{0, 1}, {2, 3}}},
		"by group":          {"a (arm)@,a (arm)@", "", armLayers, "right/arm", [][]int{{1}}},
		"Ignore Empty":      {"a (body) 0@,a (body) 2@,a (hat) 1@,a (hat) 2@", "run 0 2", "", "", [][]int{{0, -1, 1}, {-1, 2, 3}}},
		"a frame each":      {"a (body) 0@,a (hat) 1@", "", "", "", [][]int{{0, -1}, {-1, 1}}},
		"an empty choice":   {"a (body) 0@,a (body) 1@,a (hat) 1@", "", twoLayers, "hat", [][]int{{-1, 2}}},
		"Split Tags": {"a (body) #run 0@,a (body) #run 1@,a (hat) #run 0@,a (hat) #run 1@,a (body) #hit 2@,a (hat) #hit 2@",
			"run 1 2,hit 2 0 0", twoLayers, "", [][]int{{0, 1, 4}, {2, 3, 5}}},
		"tags that end in digits": {"a (body) #hit1@,a (hat) #hit1@,a (body) #hit2@,a (hat) #hit2@",
			"hit1 0 0,hit2 3 3", twoLayers, "", [][]int{{0, 2}, {1, 3}}},
		"tags of one name": {"a (body) #hit@,a (hat) #hit@,a (body) #hit@,a (hat) #hit@",
			"hit 0 0,hit 3 3", twoLayers, "", [][]int{{0, 2}, {1, 3}}},
		"all three options": {"a (hat) #idle@,a (body) #run 1@,a (hat) #run 0@",
			"idle 0 0,run 1 2", twoLayers, "", [][]int{{-1, -1, 1}, {0, 2, -1}}},
		"custom names with Split Tags": {"body_idle_0,hat_idle_0,body_run_0,body_run_1,hat_run_0,hat_run_1",
			"idle 0 0,run 3 4", twoLayers, "", [][]int{{0, 2, 3}, {1, 4, 5}}},
		"custom names with Ignore Empty": {"body_0,body_1,body_2,hat_1", "", twoLayers, "", [][]int{{0, 1, 2}, {-1, 3, -1}}},
		"custom names twice":             {"arm_0,arm_1,arm_0,arm_1", "", armLayers, "", [][]int{{0, 1}, {2, 3}}},
		"custom names with groups":       {"left_arm_0,left_arm_1,right_arm_1", "", armLayers, "right", [][]int{{-1, 2}}},
		"a title that is a layer":        {"body_0,body_1,body_0", "", twoLayers, "", [][]int{{0, 1, 2}}},
		"a z-index": {"a (body) #run 0@,a (body) #run 1@,a (hat) #run 0@,a (hat) #run 1@",
			"run 4 5", `,"layers":[{"name":"body","cels":[{"frame":5,"zIndex":1}]},{"name":"hat"}]`, "", [][]int{{0, 3}, {2, 1}}},
		"a z-index that a group uses up": {"a (body) 0@,a (hat) 0@",
			"", `,"layers":[{"name":"body"},{"name":"g"},{"name":"hat","group":"g","cels":[{"frame":0,"zIndex":-1}]}]`, "", [][]int{{0}, {1}}},
	} {
		sheet, err := aseprite.Layers{Only: strings.Fields(c.only)}.Decode(strings.NewReader(exportOf(c.names, c.tags, c.meta)))
		if assert.NoError(t, err, name) {
			assert.Equal(t, c.want, entries(sheet, 8), name)
		}
	}
}

func TestALayerThatIsLeftOutOfAnExportSendsNoEvents(t *testing.T) {
	text := exportOf("a (body)@,a (hat)@", "", `,"layers":[
		{"name":"body","cels":[{"frame":0,"data":"event:step"}]},{"name":"hat","cels":[{"frame":0,"data":"event:glint"}]}]`)
	sheet, err := aseprite.Layers{Hide: []string{"hat"}}.Decode(strings.NewReader(text))
	require.NoError(t, err)
	assert.Equal(t, [][]string{{"step"}}, frameEvents(t, sheet))
}

func TestMergedLayersCannotBeChosen(t *testing.T) {
	_, err := aseprite.Layers{Hide: []string{"hat"}}.Decode(strings.NewReader(fixture(t)))
	assert.ErrorContains(t, err, "--split-layers")
}
