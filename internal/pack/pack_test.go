package pack

import (
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestPicturesKeepTheirSizeAndApartWithinPages(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		sizes := make([]image.Point, random.IntN(40))
		for i := range sizes {
			sizes[i] = image.Pt(1+random.IntN(32), 1+random.IntN(32))
		}
		places, pages := Layout(sizes, 64)
		placed := 0
		for _, page := range pages {
			require.LessOrEqual(t, max(page.Size.X, page.Size.Y), 64)
			for n, i := range page.Pictures {
				placed++
				require.Equal(t, sizes[i], places[i].Size())
				require.True(t, places[i].In(image.Rectangle{Max: page.Size}))
				for _, earlier := range page.Pictures[:n] {
					require.False(t, places[i].Inset(-Gap).Overlaps(places[earlier]))
				}
			}
		}
		require.Equal(t, len(sizes), placed)
	}
}

func TestImageIsRoughlySquare(t *testing.T) {
	packed, _, err := Blank(slices.Repeat([]image.Point{{32, 48}}, 1000))
	require.NoError(t, err)
	assert.InEpsilon(t, packed.Rect.Dx(), packed.Rect.Dy(), 0.1)
}

func TestImagesKeepsStraightAlphaExactly(t *testing.T) {
	faint := color.NRGBA{R: 201, G: 77, B: 3, A: 2}
	straight := image.NewNRGBA(image.Rect(5, 5, 8, 7))
	straight.SetNRGBA(7, 6, faint)
	indexed := image.NewPaletted(image.Rect(0, 0, 1, 1), color.Palette{faint})

	packed, places, err := Images([]image.Image{indexed, nil, straight, &image.NRGBA{}})
	require.NoError(t, err)
	assert.Equal(t, faint, packed.At(places[0].Min.X, places[0].Min.Y))
	assert.Equal(t, faint, packed.At(places[2].Max.X-1, places[2].Max.Y-1))
	assert.Zero(t, places[1])
	assert.Zero(t, places[3])
}

func TestBlankRefusesTooManyPixels(t *testing.T) {
	for _, sizes := range [][]image.Point{{{60000, 60000}}, {{60000, 1}, {1, 60000}}} {
		_, _, err := Blank(sizes)
		assert.ErrorContains(t, err, "over the limit")
	}
}
