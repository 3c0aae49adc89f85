package aseprite

import (
	"cmp"
	"maps"
	"slices"

	"github.com/stance/stance/internal/anim"
)

// This file reads the Split Layers exports that are not one even run of entries
// for each layer: those with Split Tags or Ignore Empty too, or with layers that
// share a name. It needs names that give each entry's layer, tag and number: the
// default ones, or custom ones that hold the names in the JSON's lists.

// nth tells apart layers, or tags, that share a name.
type nth struct {
	name string
	n    int
}

// slot is a frame of the sheet.
type slot struct {
	tag    int // its place in the list of tags
	number int
}

func (s slot) compare(other slot) int {
	return cmp.Or(cmp.Compare(s.tag, other.tag), cmp.Compare(s.number, other.number))
}

// cell is where an entry belongs.
type cell struct {
	layer int // in the order of their first entries
	slot  slot
}

// unevenLayers is splitLayers for such exports. It reports false if the export
// is not one, or if its entries do not fit together.
func (e *export) unevenLayers(names []frameName) ([]splitLayer, []frameName, bool) {
	parted := e.Meta.withListedParts(names)
	if slices.ContainsFunc(parted, func(n frameName) bool { return n.layer == "" }) {
		return nil, nil, false
	}
	layers, cells, ok := e.cells(parted)
	if !ok || len(layers) < 2 {
		return nil, nil, false
	}
	firstEntries := map[slot]int{}
	for entry, c := range cells {
		first, seen := firstEntries[c.slot]
		if !seen {
			firstEntries[c.slot] = entry
		} else if e.Frames[first].Duration != e.Frames[entry].Duration {
			return nil, nil, false
		}
	}
	slots := slices.SortedFunc(maps.Keys(firstEntries), slot.compare)
	// With nothing left out, the export would be over the limit of entries.
	if len(layers) > anim.MaxFrames/len(slots) {
		return nil, nil, false
	}
	for i := range layers {
		layers[i].entries = slices.Repeat([]int{noEntry}, len(slots))
	}
	for entry, c := range cells {
		frame, _ := slices.BinarySearchFunc(slots, c.slot, slot.compare)
		layers[c.layer].entries[frame] = entry
	}
	frames := make([]frameName, len(slots))
	for i, s := range slots {
		// The frames get the names that an export without Split Layers has.
		frames[i] = names[firstEntries[s]].withoutLayer(parted[firstEntries[s]].layer)
	}
	return layers, frames, true
}

// cells gives each entry its place. Entries come in runs, each of one layer and
// one tag, in which the numbers rise.
func (e *export) cells(names []frameName) (layers []splitLayer, cells []cell, ok bool) {
	listed := e.Meta.layerCounts()
	tagPlaces, tagCounts := e.Meta.tagPlaces()
	layerPlaces := map[nth]int{}
	runs := map[[2]string]int{} // how many there have been of a layer's name and a tag's
	topLayers := map[int]int{}  // the layer of each tag's latest run
	var current cell
	for i, name := range names {
		current.slot.number = name.number
		if i > 0 && name.follows(names[i-1]) {
			cells = append(cells, current)
			continue
		}
		own := layerName(name, "", listed)
		earlier := runs[[2]string{own, name.tag}]
		runs[[2]string{own, name.tag}]++
		layer, tag := nth{own, earlier}, nth{name.tag, 0}
		if tagCounts[name.tag] > 1 {
			namesakes := max(listed[own], 1)
			layer.n, tag.n = earlier%namesakes, earlier/namesakes
		}
		// A name may come again because it is a custom one with no {frame} in it.
		if layer.n > 0 && layer.n >= listed[own] && (len(listed) > 0 || name.number < 0) {
			return nil, nil, false
		}
		current.layer, current.slot.tag = placeOf(layerPlaces, layer), placeOf(tagPlaces, tag)
		if current.layer == len(layers) {
			layers = append(layers, splitLayer{name: own})
		}
		// With no list of layers, their order is known only if no tag contradicts it.
		if len(listed) == 0 && current.layer < topLayers[current.slot.tag] {
			return nil, nil, false
		}
		topLayers[current.slot.tag] = current.layer
		cells = append(cells, current)
	}
	return layers, cells, true
}

// placeOf gives a key that is new the next place.
func placeOf(places map[nth]int, key nth) int {
	if _, known := places[key]; !known {
		places[key] = len(places)
	}
	return places[key]
}

// tagPlaces returns each tag's place in the list, and how many have each name.
func (m *meta) tagPlaces() (places map[nth]int, counts map[string]int) {
	places, counts = map[nth]int{}, map[string]int{}
	for i, t := range m.FrameTags {
		places[nth{t.Name, counts[t.Name]}] = i
		counts[t.Name]++
	}
	return places, counts
}
