package editor

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/internal/chartdoc"
	"github.com/stance/stance/internal/geom"
	"github.com/stance/stance/internal/seeded"
)

func TestRandomInputLeavesAChartThatCanBeSavedAndUndone(t *testing.T) {
	runs := uint64(2)
	if seeded.IsLong() {
		runs = 40
	}
	for seed := range runs {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			d, random := open(t, writeHeir(t), t.TempDir()), rand.New(rand.NewPCG(seed, 0))
			first := d.file.Doc().OwnPart()
			for range 300 {
				d.fumble(random)
			}
			d.UI.Reset()
			data, err := d.file.Doc().OwnPart().Marshal()
			require.NoError(t, err)
			_, err = chartdoc.Parse("heir.json", data)
			require.NoError(t, err)
			for d.file.CanUndo() {
				d.file.Undo()
			}
			require.True(t, d.file.Doc().OwnPart().Equal(first))
		})
	}
}

// fumble does one thing at random.
func (d desk) fumble(random *rand.Rand) {
	for d.inner != nil {
		d.Editor = d.inner
	}
	within := func(r geom.Rect) geom.Point { return geom.Pt(r.X+r.W*random.Float64(), r.Y+r.H*random.Float64()) }
	onCanvas := func() geom.Point {
		if boxes := d.canvas.Layout.Boxes; len(boxes) > 0 && random.IntN(4) > 0 {
			return within(d.box(boxes[random.IntN(len(boxes))].ID).Grow(6).Intersect(d.canvas.View))
		}
		return within(d.canvas.View)
	}
	switch random.IntN(12) {
	case 0, 1:
		d.Click(onCanvas())
	case 2:
		d.Drag(onCanvas(), onCanvas())
	case 3:
		at := onCanvas()
		d.Move(at)
		d.Button(ebiten.MouseButtonRight, true)
		d.Button(ebiten.MouseButtonRight, false)
		d.Click(within(geom.R(at.X+20, at.Y, 10, 260)))
	case 4, 5, 6:
		d.Click(within(geom.R(960, 44, 310, 640)))
	case 7:
		d.Click(within(geom.R(1224, 44, 44, 640))) // the small buttons
	case 8:
		d.Type([]string{"2s", "hp", "hp < 3", "[1", "roar.json", "Sleep", "7"}[random.IntN(7)])
	case 9:
		d.Press([]ebiten.Key{ebiten.KeyDelete, ebiten.KeyTab, ebiten.KeyEscape, ebiten.KeyEnter}[random.IntN(4)])
	case 10:
		d.Ctrl([]ebiten.Key{ebiten.KeyZ, ebiten.KeyY, ebiten.KeyC, ebiten.KeyV, ebiten.KeyD}[random.IntN(5)])
	case 11:
		d.Scroll(float64(random.IntN(7) - 3))
	}
}
