package canvas

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/ecs/lens/internal/ui/uitest"
	"github.com/stance/stance/internal/geom"
	"github.com/stance/stance/internal/graph"
	"github.com/stance/stance/internal/layout"
)

// jumper shows a small chart under a search field, and records what is found.
func jumper() (*uitest.Desk, *Canvas, *layout.Hit) {
	d, chosen := uitest.New(), new(layout.Hit)
	c := New(d.UI.Fonts)
	c.SetGraph(graph.Graph{
		Nodes: []graph.Node{
			{ID: "idle", Name: "Idle"}, {ID: "air", Name: "Air"},
			{ID: "double", Parent: "air", Name: "DoubleJump"}, {ID: "jump", Parent: "air", Name: "Jump"},
		},
		Links: []graph.Link{
			{ID: "up", From: "idle", To: "jump", Label: "press"}, {ID: "again", From: "jump", To: "double", Label: "press if vy > 0"},
			{ID: "stay", From: "jump", Label: "flap"}, {ID: "loop", From: "air", To: "air"},
		},
	})
	d.Show = func() {
		c.Find(d.UI, geom.R(0, 0, 200, 26), Finder{Chosen: func(hit layout.Hit) { *chosen = hit }})
		c.Update(d.UI, geom.R(0, 30, 1280, 690))
		c.Show(d.UI, Marks{})
	}
	d.Frame()
	return d, c, chosen
}

func TestTheChevronFoldsAStateAndItsArrowsEndOnIt(t *testing.T) {
	d, c, _ := jumper()
	chevron := func() geom.Point { return c.scene(Marks{}).foldSwitch(c.Layout.Box("air")).Center() }
	d.Click(chevron())
	require.Len(t, c.Layout.Boxes, 2)
	assert.Equal(t, "2 states", c.Layout.Box("air").Note)
	assert.Equal(t, "air", c.Layout.Arrow("up").To)
	assert.Len(t, c.Layout.Arrows, 2, "the arrow in, and its own loop")
	d.Click(chevron())
	assert.Len(t, c.Layout.Boxes, 4)
}

func TestAFoldedStateShowsTheProblemsThatItHides(t *testing.T) {
	_, c, _ := jumper()
	c.FoldAll()
	marks := Marks{Nodes: map[string]NodeMark{"jump": {Badge: Error}, "double": {Badge: Warning, Break: true}}}
	assert.Equal(t, NodeMark{Badge: Error, Break: true}, c.scene(marks).marks.Nodes["air"])
	assert.Len(t, marks.Nodes, 2)
}

func TestFindingUnfoldsTheBestMatch(t *testing.T) {
	d, c, chosen := jumper()
	find := func(query string) {
		c.FoldAll()
		d.Ctrl(ebiten.KeyF)
		d.Type(query)
		assert.True(t, c.found.boxes["air"])
		d.Press(ebiten.KeyEnter)
	}
	find("jump")
	assert.Same(t, c.Layout.Box("jump"), chosen.Box)
	find("VY")
	assert.Same(t, c.Layout.Arrow("again"), chosen.Arrow)
	assert.False(t, c.AnyFolded())
}
