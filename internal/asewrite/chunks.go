package asewrite

import "github.com/stance/stance/internal/asefile"

func paletteChunk(palette *asefile.Palette) []byte {
	var r record
	r.long(len(palette), 0, len(palette)-1)
	r.zeros(8)
	for _, c := range palette {
		r.word(0)
		r.byte(c.R, c.G, c.B, c.A)
	}
	return Chunk(asefile.ChunkPalette, r)
}

func (e *encoder) tilesetChunk(id uint32) []byte {
	set := e.file.Tilesets[id]
	flags := flag(set.External, asefile.TilesetLinked) | flag(!set.External, asefile.TilesetEmbedded) |
		flag(set.ZeroIsEmpty, asefile.TilesetZeroIsEmpty)
	var r record
	r.long(int(id), flags, set.Size.Y/max(set.TileSize.Y, 1))
	r.word(set.TileSize.X, set.TileSize.Y, 1)
	r.zeros(14)
	r.text("tiles")
	if set.External {
		r.zeros(8)
	} else {
		data := e.compressed(set.Grid)
		r.long(len(data))
		r.bytes(data)
	}
	return Chunk(asefile.ChunkTileset, r)
}

func tagsChunk(tags []asefile.Tag) []byte {
	var r record
	r.word(len(tags))
	r.zeros(8)
	for _, tag := range tags {
		r.word(tag.From, tag.To)
		r.byte(uint8(tag.Direction))
		r.word(tag.Repeat)
		r.zeros(10)
		r.text(tag.Name)
	}
	return Chunk(asefile.ChunkTags, r)
}

func (e *encoder) layerChunk(layer asefile.Layer) []byte {
	level := 0
	for parent := layer.Parent; parent != asefile.NoParent; parent = e.file.Layers[parent].Parent {
		level++
	}
	const editable = 2
	flags := editable | flag(!layer.Hidden, asefile.LayerVisible) |
		flag(layer.Background, asefile.LayerBackground) | flag(layer.Reference, asefile.LayerReference)
	var r record
	r.word(flags, int(layer.Kind), level, 0, 0, int(layer.Blend))
	r.byte(layer.Opacity, 0, 0, 0)
	r.text(layer.Name)
	if layer.Kind == asefile.TilemapLayer {
		r.long(int(layer.Tileset))
	}
	return Chunk(asefile.ChunkLayer, r)
}

func sliceChunk(slice asefile.Slice) []byte {
	var r record
	r.long(len(slice.Keys), flag(slice.HasPivot, asefile.SliceHasPivot), 0)
	r.text(slice.Name)
	for _, key := range slice.Keys {
		r.long(key.Frame, key.At.X, key.At.Y, key.Size.X, key.Size.Y)
		if slice.HasPivot {
			r.long(key.Pivot.X, key.Pivot.Y)
		}
	}
	return Chunk(asefile.ChunkSlice, r)
}

// celChunks returns a cel's chunk, and that of its user data if it has any.
func (e *encoder) celChunks(cel asefile.Cel, frame int) [][]byte {
	var r record
	start := func(kind int) {
		r.word(cel.Layer, cel.At.X, cel.At.Y)
		r.byte(cel.Opacity)
		r.word(kind, cel.ZIndex)
		r.zeros(5)
	}
	if first, linked := e.written[link{cel.Layer, cel.Content}]; linked {
		start(asefile.CelLinked)
		r.word(first)
		return [][]byte{Chunk(asefile.ChunkCel, r)}
	}
	e.written[link{cel.Layer, cel.Content}] = frame
	if masks := cel.Masks; masks != (asefile.TileMasks{}) {
		start(asefile.CelTilemap)
		r.word(cel.Size.X, cel.Size.Y, 8*asefile.TileBytes)
		r.long(int(masks.Number), int(masks.FlipX), int(masks.FlipY), int(masks.FlipDiagonal))
		r.zeros(10)
	} else {
		start(asefile.CelCompressed)
		r.word(cel.Size.X, cel.Size.Y)
	}
	r.bytes(e.compressed(cel.Grid))
	chunks := [][]byte{Chunk(asefile.ChunkCel, r)}
	if cel.UserData != "" {
		var data record
		data.long(asefile.UserDataHasText)
		data.text(cel.UserData)
		chunks = append(chunks, Chunk(asefile.ChunkUserData, data))
	}
	return chunks
}
