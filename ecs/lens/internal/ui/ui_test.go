package ui_test

import (
	"strconv"
	"testing"

	"github.com/ebitenui/ebitenui"
	"github.com/ebitenui/ebitenui/input"
	"github.com/ebitenui/ebitenui/widget"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"

	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/ecs/lens/internal/ui/uitest"
	"github.com/stance/stance/internal/geom"
)

// withButton shows a button, and counts its clicks.
func withButton(look ui.Look) (*uitest.Desk, *int) {
	d, clicks := uitest.New(), 0
	d.Show = func() {
		if d.UI.Button("b", geom.R(0, 0, 100, 30), look) {
			clicks++
		}
	}
	d.Frame()
	return d, &clicks
}

func TestAButtonAnswersOnlyAWholeClickOnIt(t *testing.T) {
	d, clicks := withButton(ui.Look{Text: "Go"})
	d.Click(geom.Pt(10, 10))
	d.Click(geom.Pt(200, 10))
	d.Drag(geom.Pt(10, 10), geom.Pt(200, 10))
	assert.Equal(t, 1, *clicks)

	d, clicks = withButton(ui.Look{Text: "Go", Disabled: true})
	d.Click(geom.Pt(10, 10))
	assert.Zero(t, *clicks)
}

func TestAMenuTakesTheClickFromWhatIsUnderIt(t *testing.T) {
	d, clicks := withButton(ui.Look{Text: "Go"})
	chosen := 0
	d.UI.OpenMenu(geom.Pt(4, 4), ui.Item{Text: "Item", Do: func() { chosen++ }})
	d.Click(geom.Pt(30, 20))
	assert.Equal(t, []int{1, 0}, []int{chosen, *clicks})
	assert.False(t, d.UI.Busy())
}

func TestAListDescribesOnlyTheRowsInSight(t *testing.T) {
	d, rows := uitest.New(), []int(nil)
	d.Show = func() {
		rows = nil
		d.UI.List("list", geom.R(0, 0, 100, 48), 1000, 24, func(i int, _ geom.Rect) { rows = append(rows, i) })
	}
	d.Move(geom.Pt(10, 10))
	d.Scroll(-1)
	assert.Equal(t, []int{2, 3}, rows)
}

func TestAColumnScrollsToTheFieldThatGetsTheKeyboard(t *testing.T) {
	d, view, last := uitest.New(), geom.R(0, 0, 200, 100), geom.Rect{}
	d.Show = func() {
		d.UI.Column("column", view, func(c *ui.Column) {
			for i := range 20 {
				last = c.Control()
				d.UI.Field(strconv.Itoa(i), last, ui.Field{})
			}
		})
	}
	d.UI.Focus("19")
	d.Frame()
	d.Frame()
	assert.True(t, view.Holds(last), last)
}

func TestAGamesOwnUIHoveredIsLeftAlone(t *testing.T) {
	input.CursorManagementEnabled = false // which needs a window
	t.Cleanup(func() { input.CursorManagementEnabled = true })
	screen := ebiten.NewImage(8, 8)
	for _, hovered := range []bool{true, false} {
		// With no window the game's cursor is at the origin, which is on its container.
		game := &ebitenui.UI{Container: widget.NewContainer(widget.ContainerOpts.WidgetOpts(widget.WidgetOpts.TrackHover(hovered)))}
		lens, _ := withButton(ui.Look{Text: "Go"})
		for range 2 {
			game.Update()
			lens.Move(geom.Pt(10, 10))
			game.Draw(screen)
		}
		assert.Equal(t, hovered, input.UIHovered)
	}
}
