package editor

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/stance/stance/ecs/lens/internal/canvas"
	"github.com/stance/stance/internal/geom"
)

func TestTheSearchFieldIsWideEnoughToUseAtAnyWidth(t *testing.T) {
	outer := open(t, writeHeir(t), "")
	for _, visiting := range []bool{false, true} {
		d := outer
		if visiting {
			d.selectStates("Stomp")
			d = d.visitSource()
		}
		for _, width := range []float64{312, 440, 531, 532, 600, 720} {
			area := geom.R(0, 0, width, 720)
			d.Desk.Show = func() { outer.Editor.Show(area, canvas.Marks{}) }
			rest := area
			bar := d.cutToolbar(&rest)
			right := width - 8
			if bar.H == 40 {
				right -= 72 // Play is beside it
			}
			for _, x := range []float64{right - 4, right - findLeast + 4} {
				d.UI.Blur()
				d.Click(geom.Pt(x, bar.H-20))
				assert.Equal(t, "canvas/find", d.UI.Focused(), "visiting %v, width %v, at %v", visiting, width, x)
			}
		}
	}
}
