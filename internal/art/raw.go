package main

import (
	"image"
	"time"

	"github.com/stance/stance/internal/asefile"
	"github.com/stance/stance/internal/asewrite"
)

// raw returns the sprite as an .aseprite file, with its clips and pivot but no boxes or events.
func (s sprite) raw() []byte {
	pivot := asefile.SliceKey{At: image.Pt(-1, -1).Sub(s.canvas.Min), Size: image.Pt(2, 1), Pivot: image.Pt(1, 1)}
	file := &asefile.File{
		Size:   s.canvas.Size(),
		Mode:   asefile.RGBA,
		Layers: []asefile.Layer{asewrite.Layer("art")},
		Slices: []asefile.Slice{{Name: "pivot", HasPivot: true, Keys: []asefile.SliceKey{pivot}}},
	}
	for _, c := range s.clips {
		tag := asefile.Tag{Name: c.name, From: len(file.Frames), To: len(file.Frames) + len(c.frames) - 1}
		if !c.loop {
			tag.Repeat = 1
		}
		file.Tags = append(file.Tags, tag)
		for _, f := range c.frames {
			onCanvas := picture{}
			onCanvas.over(f.picture, image.Point{}.Sub(s.canvas.Min))
			file.Frames = append(file.Frames, asefile.Frame{
				Duration: time.Duration(f.ticks*1000/60) * time.Millisecond,
				Cels:     []asefile.Cel{asewrite.Cel(0, onCanvas.image(onCanvas.bounds()))},
			})
		}
	}
	return asewrite.Encode(file)
}
