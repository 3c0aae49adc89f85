package aseprite

import (
	"fmt"
	"slices"
	"strings"
)

// splitLayer is the entries of the JSON's "frames" that belong to one layer.
type splitLayer struct {
	name    string
	entries []int // for each frame of the sheet; noEntry where Ignore Empty left one out
}

const noEntry = -1

// splitLayers sorts the entries into layers, and returns a name for each frame of
// the sheet. An export without Split Layers is one layer.
func (e *export) splitLayers(names []frameName) ([]splitLayer, []frameName, error) {
	n := e.evenRun(names)
	// A run in which a name comes again may itself be several layers of one name.
	if n == 0 || hasRepeats(names[:n]) {
		if layers, frames, ok := e.unevenLayers(names); ok {
			return layers, frames, nil
		}
	}
	if n > 0 {
		return e.evenLayers(names, n), names[:n], nil
	}
	for _, name := range names {
		if name.layer != names[0].layer {
			return nil, nil, fmt.Errorf("layers %q and %q do not have the same frames in the same order: "+
				"export again with the layers listed (--list-layers) and let no tool reorder the JSON's keys, "+
				"or turn off Split Layers (--split-layers) or Ignore Empty (--ignore-empty)",
				names[0].layer, name.layer)
		}
	}
	return []splitLayer{{name: names[0].layer, entries: count(0, len(names))}}, names, nil
}

// evenRun is how many entries a layer has if each has one run of as many, or else 0.
func (e *export) evenRun(names []frameName) int {
	for n := 1; n <= len(names)/2; n++ {
		if len(names)%n == 0 && e.repeatsEvery(n) && e.areLayers(names, n) {
			return n
		}
	}
	return 0
}

func hasRepeats(names []frameName) bool {
	seen := map[string]bool{}
	for _, name := range names {
		seen[name.text] = true
	}
	return len(seen) < len(names)
}

// evenLayers cuts the entries into one run of n for each layer.
func (e *export) evenLayers(names []frameName, n int) []splitLayer {
	var firsts []string
	for run := range slices.Chunk(names, n) {
		firsts = append(firsts, run[0].text)
	}
	listed := e.Meta.layerCounts()
	layers := make([]splitLayer, len(firsts))
	for i, own := range ownParts(firsts) {
		layers[i] = splitLayer{name: layerName(names[i*n], own, listed), entries: count(i*n, n)}
	}
	return layers
}

func (e *export) repeatsEvery(n int) bool {
	for i := n; i < len(e.Frames); i++ {
		if e.Frames[i].Duration != e.Frames[i-n].Duration {
			return false
		}
	}
	return true
}

// areLayers reports whether each run of n names is the first run with one part
// changed, and that part is a layer and not a tag or another sprite.
func (e *export) areLayers(names []frameName, n int) bool {
	tags, layers := map[string]bool{}, map[string]bool{}
	repeatedTag := false
	for _, t := range e.Meta.FrameTags {
		repeatedTag = repeatedTag || tags[t.Name]
		tags[t.Name] = true
	}
	for _, l := range e.Meta.Layers {
		layers[l.Name] = true
	}
	// Runs that go through the same tags are layers, since a second sprite would
	// list its own tags again.
	sameTags := !repeatedTag && len(tags) > 0
	for _, t := range e.Meta.FrameTags {
		sameTags = sameTags && *t.To < n && strings.Contains(names[*t.From].text, t.Name)
	}
	for run := range slices.Chunk(names[n:], n) {
		was, is := difference(names[0].text, run[0].text)
		for i, name := range run {
			if a, b := difference(names[i].text, name.text); a != was || b != is {
				return false
			}
			if name.layer != run[0].layer {
				return false
			}
			// With Ignore Empty, two layers may have as many frames and not the same ones.
			if name.layer != names[i].layer && (name.number != names[i].number || name.tag != names[i].tag) {
				return false
			}
		}
		switch {
		case run[0].layer != names[0].layer:
		case was == is || tags[is] || strings.Trim(is, "0123456789") == "":
			return false
		case !sameTags && !namesAnotherLayer(run[0], names[0], layers, tags):
			return false
		}
	}
	return true
}

func namesAnotherLayer(name, first frameName, layers, tags map[string]bool) bool {
	for phrase := range phrases(name.text) {
		if layers[phrase] && !tags[phrase] && !strings.Contains(first.text, phrase) {
			return true
		}
	}
	return false
}

// difference strips the whole words with which both names begin and end.
func difference(a, b string) (string, string) {
	x, y := strings.FieldsFunc(a, separator), strings.FieldsFunc(b, separator)
	for len(x) > 0 && len(y) > 0 && x[0] == y[0] {
		x, y = x[1:], y[1:]
	}
	for len(x) > 0 && len(y) > 0 && x[len(x)-1] == y[len(y)-1] {
		x, y = x[:len(x)-1], y[:len(y)-1]
	}
	return strings.Join(x, " "), strings.Join(y, " ")
}
