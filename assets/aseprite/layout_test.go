package aseprite_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stance/stance/assets/aseprite"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// exportOf writes a hash of 8×8 frames. Names are separated by commas, and @
// stands for ".aseprite". Each tag is "name from to".
func exportOf(names, tags, meta string) string {
	var frames, list []string
	for i, name := range strings.Split(strings.ReplaceAll(names, "@", ".aseprite"), ",") {
		frames = append(frames, fmt.Sprintf(`%q:{"frame":{"x":%d,"y":0,"w":8,"h":8},"sourceSize":{"w":8,"h":8},"duration":100}`, name, 8*i))
	}
	for tag := range strings.SplitSeq(tags, ",") {
		if f := strings.Fields(tag); len(f) >= 3 {
			last := len(f) - 1
			list = append(list, fmt.Sprintf(`{"name":%q,"from":%s,"to":%s}`, strings.Join(f[:last-1], " "), f[last-1], f[last]))
		}
	}
	return fmt.Sprintf(`{"frames":{%s},"meta":{"frameTags":[%s]%s}}`, strings.Join(frames, ","), strings.Join(list, ","), meta)
}

const twoLayers = `,"layers":[{"name":"body"},{"name":"hat"}]`

func TestExportsThatCanBeReadRightlyAre(t *testing.T) {
	for name, c := range map[string]struct {
		names, tags, meta string
		frames            int
		run               []int
	}{
		"repeated keys":                {"a,a,a", "run 1 2", "", 3, []int{1, 2}},
		"no names":                     {",,,", "run 0 1", "", 4, []int{0, 1}},
		"numbers only":                 {"0,1,2,3", "run 0 1", "", 4, []int{0, 1}},
		"counting from one":            {"a 1@,a 2@,a 3@", "run 1 2", "", 3, []int{1, 2}},
		"a title with a number":        {"a2 0@,a2 1@", "run 1 1", "", 2, []int{1}},
		"a title with brackets":        {"a (1) 0@,a (1) 1@", "run 1 1", "", 2, []int{1}},
		"a title that is a tag":        {"run 0@,run 1@,run 2@", "run 1 2", "", 3, []int{1, 2}},
		"a title that holds a tag":     {"a_run_0,a_run_1,a_run_2", "run 1 2", "", 3, []int{1, 2}},
		"tags in the title":            {"a idle 0@,a run 0@,a run 1@", "idle 0 0,run 1 2", "", 3, []int{1, 2}},
		"an untagged frame among them": {"a  0@,a run 0@,a run 1@", "run 1 2", "", 3, []int{1, 2}},
		"numbered tags":                {"_0,hit10,hit11,hit20,run0", "hit1 1 2,hit2 3 3,run 4 4", "", 5, []int{4}},
		"nested tags":                  {"all_0,run_0,run_1,all_3", "all 0 3,run 1 2", "", 4, []int{1, 2}},
		"a tag inside a tag's name":    {"run_0,run_fast_0,x_2", "run 0 0,run_fast 1 1", "", 3, []int{0}},
		"layers named as tags":         {"idle_0,idle_1,run_0,run_1", "idle 0 1,run 2 3", `,"layers":[{"name":"idle"},{"name":"run"}]`, 4, []int{2, 3}},
		"split tags":                   {"a #idle 0@,a #run 0@,a #run 1@", "idle 1 1,run 3 4", "", 3, []int{1, 2}},
		"split tags that overlap":      {"a #all 0@,a #all 1@,a #run 0@", "all 0 1,run 1 1", "", 3, []int{2}},
		"split tags of one frame":      {"a #idle@,a #run@", "idle 2 2,run 5 5", "", 2, []int{1}},
		"split tags, custom names":     {"idle_0,run_0,run_1", "idle 1 1,run 3 4", "", 3, []int{1, 2}},
		"one tag":                      {"a #run 0@,a #run 1@", "run 4 5", "", 2, []int{0, 1}},
		"split layers":                 {"a (body) 0@,a (body) 1@,a (hat) 0@,a (hat) 1@", "run 0 1", "", 2, []int{0, 1}},
		"split numbered layers":        {"a (Layer 1) 0@,a (Layer 1) 1@,a (Layer 2) 0@,a (Layer 2) 1@", "run 1 1", "", 2, []int{1}},
		"split layers, custom names":   {"body_0,body_1,hat_0,hat_1", "run 0 1", twoLayers, 2, []int{0, 1}},
		"split layers and tags":        {"a (body) #idle 0@,a (body) #run 0@,a (hat) #idle 0@,a (hat) #run 0@", "idle 1 1,run 3 3", "", 2, []int{1}},
	} {
		sheet, err := aseprite.Decode(strings.NewReader(exportOf(c.names, c.tags, c.meta)))
		if assert.NoError(t, err, name) {
			assert.Len(t, sheet.Frames(), c.frames, name)
			assert.Equal(t, c.run, shown(t, sheet, "run"), name)
		}
	}
}

func TestExportsThatWouldShowWrongFramesNameTheOption(t *testing.T) {
	for name, c := range map[string][3]string{
		"tags out of range":             {"a 0@,a 1@", "run 1 2", "--frame-range"},
		"sorted keys":                   {"a 0@,a 2@,a 1@", "run 0 1", "sorted the JSON's keys"},
		"a backward tag":                {"a 0@,a 1@", "run 1 0", "out of range"},
		"two sprites of one size":       {"a 0@,a 1@,b 0@,b 1@", "run 0 1,fly 0 1", "several sprites"},
		"two sprites of one frame":      {"a@,b@", "", "several sprites"},
		"two sprites, custom names":     {"a_0,a_1,b_0,b_1", "run 0 1,fly 0 1", "several sprites"},
		"two sprites, numbers only":     {"0,1,0,1", "run 0 1,fly 0 1", "several sprites"},
		"two sprites with like tags":    {"a_run_0,a_fly_0,b_run_0,b_fly_0", "run 0 0,fly 1 1,run 0 0,fly 1 1", "several sprites"},
		"two sprites named as tags":     {"run 0@,run 1@,fly 0@,fly 1@,fly 2@", "run 0 1,fly 0 1", "several sprites"},
		"an empty frame left out":       {"a 0@,a 2@,a 3@", "run 1 2", "Ignore Empty"},
		"an empty first frame":          {"a 1@,a 2@,a 3@", "run 0 1", "Ignore Empty"},
		"an empty frame in a tag":       {"run_0,run_2,idle_0,idle_1", "run 0 2,idle 3 3", "Ignore Empty"},
		"a frame empty in every layer":  {"a (body) 0@,a (body) 2@,a (hat) 2@,a (hat) 3@", "run 0 2", "Ignore Empty"},
		"a last frame empty in all":     {"a (body) 0@,a (body) 1@,a (hat) 1@", "run 0 2", "Ignore Empty"},
		"an empty frame, no tags":       {"a 0@,a 2@,a 3@", "", "Ignore Empty"},
		"the same, custom names":        {"a0,a2,a3", "", "Ignore Empty"},
		"the same, with unlisted tags":  {"a #run 0@,a #run 2@,a #idle 0@", "", "Ignore Empty"},
		"the same, in split layers":     {"a (body) 0@,a (body) 2@,a (hat) 0@,a (hat) 2@", "", "Ignore Empty"},
		"empty first frames, no tags":   {"a 2@,a 3@", "", "Ignore Empty"},
		"sorted keys, no tags":          {"a 0@,a 2@,a 1@", "", "sorted the JSON's keys"},
		"layers in no known order":      {"a (hat) #idle@,a (body) #run@,a (hat) #run@", "idle 0 0,run 1 1", "Split Layers"},
		"split tags with a frame short": {"a #all 0@,a #all 1@,a #run 0@", "all 0 1,run 0 1", "Split Tags"},
		"layers that cannot be told":    {"run,fly,run,fly", "run 0 0,fly 1 1", "Split Layers"},
	} {
		_, err := aseprite.Decode(strings.NewReader(exportOf(c[0], c[1], "")))
		assert.ErrorContains(t, err, c[2], name)
	}
}

func TestExportsWithNoTagsAndNoGapsLoadWhole(t *testing.T) {
	for _, names := range []string{
		"a 0@,a 1@,a 2@", "a 1@,a 2@,a 3@", "0,1,0", "a #run 0@,a #run 1@,a #idle 0@", "a_100,a_80,a_120", "_0,hit10,hit20",
		"a (1)@,a (1)@,a (1)@",
	} {
		assert.Len(t, decode(t, exportOf(names, "", "")).Frames(), 3, names)
	}
}

func TestSlicesAndEventsFollowSplitTags(t *testing.T) {
	sheet, err := aseprite.Decode(strings.NewReader(exportOf("a #run 0@,a #run 1@,a #idle 0@", "run 3 4,idle 0 0", `,
		"layers":[{"cels":[{"frame":4,"data":"event:step"}]}],
		"slices":[{"name":"hit","keys":[{"frame":2,"bounds":{"w":2,"h":1}},{"frame":4,"bounds":{"w":4,"h":1}}]}]`)))
	require.NoError(t, err)
	assert.Equal(t, []float64{2, 4, 0}, sliceWidths(t, sheet, "hit"))
	assert.Equal(t, [][]string{nil, {"step"}, nil}, frameEvents(t, sheet))
}
