package asedraw

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"github.com/stance/stance/internal/asefile"
)

// Depth is a cel's place among the others of its frame.
type Depth struct {
	Layer  int // from the bottom, counting groups and hidden layers
	ZIndex int
}

// Compare is negative if d is drawn before other.
func (d Depth) Compare(other Depth) int {
	return cmp.Or(cmp.Compare(d.Layer+d.ZIndex, other.Layer+other.ZIndex), cmp.Compare(d.ZIndex, other.ZIndex))
}

// step draws a cel, or else a group that is blended as a whole.
type step struct {
	layer  int
	depth  Depth
	bounds image.Rectangle // what it covers of the canvas
	cel    *asefile.Cel
	inner  []*step // of a group, in order
}

// planner works out what a frame draws, without touching a pixel.
type planner struct {
	file  *asefile.File
	drawn []bool
	// places is each layer's Depth.Layer. An isolated group's layers are ordered
	// among themselves alone.
	places []int
	// filled says that the canvas starts as the colour of the transparent index,
	// which an indexed background shows like any other.
	filled bool
}

func newPlanner(file *asefile.File, drawn []bool) planner {
	p := planner{file: file, drawn: drawn, places: make([]int, len(file.Layers))}
	siblings := map[int]int{}
	for i, layer := range file.Layers {
		p.places[i] = siblings[p.groupOf(i)]
		siblings[p.groupOf(i)]++
		p.filled = p.filled || layer.Background && drawn[i] && file.Mode == asefile.Indexed
	}
	return p
}

// groupOf is the group on whose picture a layer is drawn, or NoParent for the canvas.
func (p planner) groupOf(layer int) int {
	if p.file.IsolateGroups {
		return p.file.Layers[layer].Parent
	}
	return asefile.NoParent
}

// plan returns a frame as one group.
func (p planner) plan(frame asefile.Frame) (*step, error) {
	canvas := image.Rectangle{Max: p.file.Size}
	root := &step{layer: asefile.NoParent}
	if p.filled {
		root.bounds = canvas
	}
	groups := map[int]*step{asefile.NoParent: root}
	for i := range frame.Cels {
		cel := &frame.Cels[i]
		if !p.drawn[cel.Layer] {
			continue
		}
		bounds, err := p.boundsOf(cel)
		if err != nil {
			return nil, fmt.Errorf("layer %q: %w", p.file.Layers[cel.Layer].Name, err)
		}
		bounds = bounds.Intersect(canvas)
		if !bounds.Empty() {
			p.add(groups, &step{layer: cel.Layer, depth: Depth{p.places[cel.Layer], cel.ZIndex}, bounds: bounds, cel: cel})
		}
	}
	for _, group := range groups {
		slices.SortFunc(group.inner, p.compare)
	}
	return root, nil
}

// add puts a step in its group, and makes and widens the groups around it.
func (p planner) add(groups map[int]*step, s *step) {
	bounds, isNew := s.bounds, true
	for s.layer != asefile.NoParent {
		layer := p.groupOf(s.layer)
		group, known := groups[layer]
		if !known {
			group = &step{layer: layer, depth: Depth{Layer: p.places[layer]}}
			groups[layer] = group
		}
		if isNew {
			group.inner = append(group.inner, s)
		}
		group.bounds = group.bounds.Union(bounds)
		s, isNew = group, !known
	}
}

// compare keeps the background at the bottom, whatever the z-indexes say.
func (p planner) compare(a, b *step) int {
	aIsBackground, bIsBackground := p.file.Layers[a.layer].Background, p.file.Layers[b.layer].Background
	switch {
	case aIsBackground == bIsBackground:
		return a.depth.Compare(b.depth)
	case aIsBackground:
		return -1
	}
	return 1
}

func (p planner) boundsOf(cel *asefile.Cel) (image.Rectangle, error) {
	layer, size := p.file.Layers[cel.Layer], cel.Size
	if layer.Kind == asefile.TilemapLayer {
		set, ok := p.file.Tilesets[layer.Tileset]
		switch {
		case !ok:
			return image.Rectangle{}, fmt.Errorf("its tileset, %d, is not in the file", layer.Tileset)
		case set.External:
			return image.Rectangle{}, fmt.Errorf("its tileset, %d, is in another file: convert the layer to a plain one, or leave it out", layer.Tileset)
		}
		// Nothing this far out is on a canvas, and the sizes fit in 32 bits.
		const far = 1 << 20
		size.X = int(min(int64(size.X)*int64(set.TileSize.X), far))
		size.Y = int(min(int64(size.Y)*int64(set.TileSize.Y), far))
	}
	return image.Rectangle{Max: size}.Add(cel.At), nil
}
