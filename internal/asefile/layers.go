package asefile

import (
	"errors"
	"fmt"
	"image"
)

func (p *parser) readLayer(f *fields) error {
	flags, kind, level := f.word(), LayerKind(f.word()), f.word()
	f.skip(4)
	blend, opacity := Blend(f.word()), f.byte()
	f.skip(3)
	layer := Layer{
		Name: f.text(), Kind: kind, Parent: NoParent, Opacity: 255,
		Hidden: flags&LayerVisible == 0, Background: flags&LayerBackground != 0, Reference: flags&LayerReference != 0,
	}
	if kind == TilemapLayer {
		layer.Tileset = f.dword()
	}
	if !layer.Background && (kind != GroupLayer || p.file.IsolateGroups) {
		layer.Blend = blend
		if p.hasOpacity {
			layer.Opacity = opacity
		}
	}
	switch {
	case len(p.file.Layers) == MaxLayers:
		return fmt.Errorf("the sprite is over the limit of %d layers", MaxLayers)
	case kind > TilemapLayer:
		return fmt.Errorf("layer %q is of the unknown type %d", layer.Name, kind)
	case layer.Blend > Divide:
		return fmt.Errorf("layer %q has the unknown blend mode %d", layer.Name, blend)
	case level > MaxNesting:
		return fmt.Errorf("layer %q is over the limit of %d groups within each other", layer.Name, MaxNesting)
	case level > len(p.openGroups):
		return fmt.Errorf("layer %q is in a group that is not there", layer.Name)
	}
	p.openGroups = p.openGroups[:level]
	if level > 0 {
		layer.Parent = p.openGroups[level-1]
	}
	if kind == GroupLayer {
		p.openGroups = append(p.openGroups, len(p.file.Layers))
	}
	p.file.Layers = append(p.file.Layers, layer)
	return nil
}

func (p *parser) readCel(f *fields) error {
	cel := Cel{Layer: f.word(), At: image.Pt(f.short(), f.short()), Opacity: f.byte()}
	kind := f.word()
	cel.ZIndex = f.short()
	f.skip(5)
	place := celPlace{frame: len(p.file.Frames) - 1, layer: cel.Layer}
	switch {
	case cel.Layer >= len(p.file.Layers):
		return fmt.Errorf("a cel is on layer %d, but there are %d layers", cel.Layer, len(p.file.Layers))
	case len(p.contents) == MaxCels:
		return fmt.Errorf("the sprite is over the limit of %d cels", MaxCels)
	case p.contents[place] != nil:
		return fmt.Errorf("layer %q has two cels", p.file.Layers[cel.Layer].Name)
	}
	var err error
	cel.Content, err = p.readContent(f, kind, cel.Layer)
	if err != nil {
		return fmt.Errorf("layer %q: %w", p.file.Layers[cel.Layer].Name, err)
	}
	p.contents[place], p.lastCel = cel.Content, cel.Content
	p.currentFrame().Cels = append(p.currentFrame().Cels, cel)
	return nil
}

func (p *parser) readContent(f *fields, kind, layer int) (*Content, error) {
	layerKind := p.file.Layers[layer].Kind
	switch {
	case kind == CelLinked:
		frame := f.word()
		content := p.contents[celPlace{frame, layer}]
		if content == nil {
			return nil, fmt.Errorf("its cel is linked to frame %d, which has no earlier cel", frame)
		}
		return content, nil
	case layerKind == ImageLayer && (kind == CelUncompressed || kind == CelCompressed):
		size := f.size()
		content := &Content{Grid: Grid{Size: size, Data: f.rest, Compressed: kind == CelCompressed}}
		return content, content.check(int(p.file.Mode))
	case layerKind == TilemapLayer && kind == CelTilemap:
		return readTilemap(f)
	}
	return nil, fmt.Errorf("it cannot hold a cel of type %d", kind)
}

func readTilemap(f *fields) (*Content, error) {
	size, bits := f.size(), f.word()
	masks := TileMasks{Number: f.dword(), FlipX: f.dword(), FlipY: f.dword(), FlipDiagonal: f.dword()}
	f.skip(10)
	if bits != 8*TileBytes {
		return nil, fmt.Errorf("its tilemap has %d bits a tile, and Aseprite reads only %d", bits, 8*TileBytes)
	}
	content := &Content{Grid: Grid{Size: size, Data: f.rest, Compressed: true}, Masks: masks}
	return content, content.check(TileBytes)
}

func (p *parser) readTileset(f *fields) error {
	id, flags, tiles := f.dword(), f.dword(), f.dword()
	set := Tileset{TileSize: f.size(), ZeroIsEmpty: flags&TilesetZeroIsEmpty != 0}
	f.skip(16)
	name := f.text()
	if flags&TilesetLinked != 0 {
		f.skip(8)
	}
	set.External = flags&TilesetEmbedded == 0
	switch {
	case len(p.file.Tilesets) == MaxEntries:
		return fmt.Errorf("the sprite is over the limit of %d tilesets", MaxEntries)
	case Area(set.TileSize) == 0:
		return fmt.Errorf("tileset %q has tiles of %d×%d pixels", name, set.TileSize.X, set.TileSize.Y)
	case !set.External && int64(tiles) > (MaxPixels-p.tilePixels)/Area(set.TileSize):
		return errors.New("the tilesets are over the limit of 8192×8192 pixels in all")
	}
	if !set.External && tiles > 0 {
		f.skip(4) // the length of the rest
		set.Grid = Grid{Size: image.Pt(set.TileSize.X, set.TileSize.Y*int(tiles)), Data: f.rest, Compressed: true}
		if err := set.check(int(p.file.Mode)); err != nil {
			return fmt.Errorf("tileset %q: %w", name, err)
		}
		p.tilePixels += Area(set.Size)
	}
	if p.file.Tilesets == nil {
		p.file.Tilesets = map[uint32]Tileset{}
	}
	p.file.Tilesets[id] = set
	return nil
}
