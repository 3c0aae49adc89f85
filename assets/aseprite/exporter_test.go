package aseprite_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stance/stance/assets/aseprite"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// TestSplitLayersComesBackWithAnyOtherOptions names entries as Aseprite's exporter
// does, and expects each to land on its own layer and frame.
func TestSplitLayersComesBackWithAnyOtherOptions(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		layers := rapid.SliceOfN(rapid.SampledFrom([]string{"body", "arm", "Layer 1", "Layer 2", "run"}), 2, 4).Draw(t, "layers")
		tagNames := rapid.SliceOfNDistinct(rapid.SampledFrom([]string{"idle", "run", "hit1", "hit 7"}), 1, 3, rapid.ID).Draw(t, "tags")
		splitTags := rapid.Bool().Draw(t, "Split Tags")
		// An entry that is missing between layers of one name could be either's.
		distinct := len(slices.Compact(slices.Sorted(slices.Values(layers)))) == len(layers)
		ignoreEmpty := distinct && rapid.Bool().Draw(t, "Ignore Empty")

		type part struct {
			tag          string
			from, length int
		}
		var parts []part
		var tags []string
		frames := 0
		for _, name := range tagNames {
			length := rapid.IntRange(1, 3).Draw(t, "length")
			parts = append(parts, part{" #" + name, frames, length})
			tags = append(tags, fmt.Sprint(name, " ", frames, " ", frames+length-1))
			frames += length
		}
		if !splitTags {
			parts = []part{{"", 0, frames}}
		}
		// Each frame has pixels in some layer, and each layer in the first frame.
		fullLayers := rapid.SliceOfN(rapid.IntRange(0, len(layers)-1), frames, frames).Draw(t, "full layers")

		var names, listed []string
		want := make([][]int, len(layers))
		for _, p := range parts {
			for l, layer := range layers {
				for i := range p.length {
					frame := p.from + i
					if ignoreEmpty && frame > 0 && fullLayers[frame] != l && rapid.Bool().Draw(t, "empty") {
						want[l] = append(want[l], -1)
						continue
					}
					name := "hero (" + layer + ")" + p.tag
					if p.length > 1 {
						name += fmt.Sprint(" ", i)
					}
					want[l], names = append(want[l], len(names)), append(names, name+"@")
				}
			}
		}
		for _, layer := range layers {
			listed = append(listed, fmt.Sprintf(`{"name":%q,"opacity":255}`, layer))
		}
		meta := rapid.SampledFrom([]string{"", `,"layers":[` + strings.Join(listed, ",") + `]`}).Draw(t, "list")
		if !distinct && meta == "" && slices.ContainsFunc(parts, func(p part) bool { return p.length == 1 }) {
			return // with no number and no list, a name that comes again tells nothing
		}
		sheet, err := aseprite.Decode(strings.NewReader(exportOf(strings.Join(names, ","), strings.Join(tags, ","), meta)))
		require.NoError(t, err, names)
		require.Equal(t, want, entries(sheet, 8), names)
		require.Equal(t, tagNames, sheet.Clips())
	})
}
