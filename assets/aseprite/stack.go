package aseprite

import (
	"errors"
	"slices"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/asedraw"
	"github.com/stance/stance/internal/asefile"
)

// stack is the layers of an export, once the game has chosen among them.
type stack struct {
	split []splitLayer
	// tree is the JSON's list of layers. If that lacks one of the split layers,
	// it is made of those instead.
	tree   []asefile.Layer
	drawn  []bool // for each of tree
	places []int  // of each split layer in tree
	listed []layer
	// isListed says that tree is the JSON's list.
	isListed bool
}

func (m *meta) newStack(split []splitLayer, choice Layers) (stack, error) {
	if len(split) == 1 && split[0].name == "" && !choice.isZero() {
		return stack{}, errors.New("the export has its layers merged, so none can be chosen: " +
			"export with Split Layers (--split-layers), or load the .aseprite file")
	}
	s := stack{split: split, listed: m.Layers, tree: m.layerTree()}
	s.places, s.isListed = placesIn(s.tree, split)
	if !s.isListed {
		s.tree, s.places = nil, count(0, len(split))
		for _, l := range split {
			s.tree = append(s.tree, asefile.Layer{Name: l.name, Parent: asefile.NoParent})
		}
	}
	var err error
	s.drawn, err = choice.drawn(s.tree)
	return s, err
}

// layerTree finds each listed layer's group, which the JSON gives only by name.
func (m *meta) layerTree() []asefile.Layer {
	tree := make([]asefile.Layer, len(m.Layers))
	groups := map[string]int{} // the latest of each name that may be a group
	for i, l := range m.Layers {
		tree[i] = asefile.Layer{Name: l.Name, Parent: asefile.NoParent}
		parent, found := groups[l.Group]
		if found && l.Group != "" {
			tree[i].Parent, tree[parent].Kind = parent, asefile.GroupLayer
		}
		_, taken := groups[l.Name]
		if !taken || l.Opacity == nil {
			groups[l.Name] = i
		}
	}
	return tree
}

// placesIn matches split layers with those of their names in a tree, in turn.
func placesIn(tree []asefile.Layer, split []splitLayer) (places []int, ok bool) {
	byName := map[string][]int{}
	for i, l := range tree {
		if l.Kind != asefile.GroupLayer {
			byName[l.Name] = append(byName[l.Name], i)
		}
	}
	for _, l := range split {
		left := byName[l.name]
		if len(left) == 0 {
			return nil, false
		}
		places, byName[l.name] = append(places, left[0]), left[1:]
	}
	return places, true
}

// levels returns the sheet's frames and then each of its overlays. A z-index
// moves a layer's picture to another level for one frame.
func (s stack) levels(entries []component.Frame, moments []int) [][]component.Frame {
	type picture struct {
		depth asedraw.Depth
		frame component.Frame
	}
	zIndexes := s.zIndexes()
	var levels [][]component.Frame
	var pictures []picture
	for frame, moment := range moments {
		blank := s.blank(entries, frame)
		pictures = pictures[:0]
		for i, l := range s.split {
			if !s.drawn[s.places[i]] {
				continue
			}
			p := picture{asedraw.Depth{Layer: s.places[i], ZIndex: zIndexes[[2]int{s.places[i], moment}]}, blank}
			if l.entries[frame] != noEntry {
				p.frame = entries[l.entries[frame]]
			}
			pictures = append(pictures, p)
		}
		if len(pictures) == 0 {
			pictures = append(pictures, picture{frame: blank})
		}
		slices.SortFunc(pictures, func(a, b picture) int { return a.depth.Compare(b.depth) })
		if levels == nil {
			levels = make([][]component.Frame, len(pictures))
		}
		for level, p := range pictures {
			levels[level] = append(levels[level], p.frame)
		}
	}
	return levels
}

// blank is a frame without its pixels. Every frame has an entry in some layer.
func (s stack) blank(entries []component.Frame, frame int) component.Frame {
	some := slices.IndexFunc(s.split, func(l splitLayer) bool { return l.entries[frame] != noEntry })
	entry := entries[s.split[some].entries[frame]]
	return component.Frame{Canvas: entry.Canvas, Duration: entry.Duration}
}

// zIndexes is by a layer's place in the tree and a moment.
func (s stack) zIndexes() map[[2]int]int {
	if !s.isListed {
		return nil
	}
	zIndexes := map[[2]int]int{}
	for place, l := range s.listed {
		for _, c := range l.Cels {
			zIndexes[[2]int{place, c.Frame}] = int(c.ZIndex)
		}
	}
	return zIndexes
}

// events reads the user data of the cels that show.
func (s stack) events() (all []celEvents) {
	for place, l := range s.listed {
		if s.isListed && !s.drawn[place] {
			continue
		}
		for _, c := range l.Cels {
			all = append(all, celEvents{moment: c.Frame, events: eventsIn(c.Data)})
		}
	}
	return all
}
