package aseprite_test

import (
	"flag"
	"image"
	"image/color"
	"image/draw"
	"os"
	"testing"

	"github.com/stance/stance/assets/aseprite"
	"github.com/stance/stance/internal/asefile"
	"github.com/stance/stance/internal/asewrite"
	"github.com/stretchr/testify/require"
)

var update = flag.Bool("update", false, "write testdata/knight.aseprite again")

// knight is the sprite of the examples: a body, and a group of two hats.
func knight() *asefile.File {
	block := func(layer int, c color.NRGBA, bounds image.Rectangle) asefile.Cel {
		picture := image.NewNRGBA(bounds)
		draw.Draw(picture, bounds, image.NewUniform(c), image.Point{}, draw.Src)
		return asewrite.Cel(layer, picture)
	}
	file := sprite(8, plainLayers("body", "hats", "helmet", "crown"), nil, nil, nil)
	file.Size.Y, file.Layers[1].Kind = 8, asefile.GroupLayer
	file.Layers[2].Parent, file.Layers[3].Parent, file.Layers[3].Hidden = 1, 1, true
	file.Tags = []asefile.Tag{{Name: "idle"}, {Name: "walk", From: 1, To: 2}}
	for i, x := range []int{2, 1, 3} {
		file.Frames[i].Cels = []asefile.Cel{
			block(0, blue, image.Rect(x, 2, x+4, 8)), block(2, green, image.Rect(x, 0, x+4, 3)), block(3, red, image.Rect(x, 1, x+4, 2)),
		}
	}
	return file
}

func TestTheFileOfTheExamplesIsTheKnight(t *testing.T) {
	if *update {
		require.NoError(t, os.WriteFile("testdata/knight.aseprite", asewrite.Encode(knight()), 0o644))
	}
	assertSameSheet(t, decodeFile(t, knight()), aseprite.MustLoad(os.DirFS("testdata"), "knight.aseprite"))
}
