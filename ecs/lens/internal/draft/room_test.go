package draft

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/stance/stance/internal/chartdoc"
	"github.com/stance/stance/internal/graph"
	"github.com/stance/stance/internal/layout"
)

func layOut(g graph.Graph) *layout.Layout {
	return layout.BoxesOnly(g, func(text string, _ bool) float64 { return 7 * float64(len(text)) })
}

// boardOf returns a board with the spots that the canvas would first give to a document.
func boardOf(d *chartdoc.Doc) Board {
	board := Board{Spots: map[string]chartdoc.Position{}, Boxes: layOut}
	for _, box := range layOut(NewPicture(NewTree(d), nil).Graph).Boxes {
		board.Spots[box.ID] = Position(box.Offset())
	}
	return board
}

func TestGrowthPushesOnlyWhatIsInItsWay(t *testing.T) {
	b := openGuard(t)
	board := boardOf(b.Doc())
	b.do(Place(map[string]chartdoc.Position{
		"combat": at(0, 0), "chase": at(20, 60), "attack": at(20, 140), "patrol": at(260, 0), "dead": at(380, 0), Root: at(0, 400),
	}))
	b.do(board.WithRoom(Place(map[string]chartdoc.Position{"attack": at(180, 140)})))
	assert.Equal(t, at(0, 0), b.state("combat").At)
	assert.Greater(t, b.state("patrol").At.X, 300.0)
	assert.NotEqual(t, at(380, 0), b.state("dead").At)
	assert.Equal(t, at(0, 400), b.state(Root).At)
	b.Undo()
	assert.Equal(t, at(260, 0), b.state("patrol").At, "the push is part of the step")
}

func TestAnEditThatCoversNothingStoresNoPositions(t *testing.T) {
	b := openGuard(t)
	b.do(boardOf(b.Doc()).WithRoom(rename("dead", "Gone")))
	assert.False(t, b.state("dead").At.Placed)
}

func TestNoEditLeavesOneSiblingOverAnother(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		doc, err := chartdoc.Parse("guard", []byte(guard))
		require.NoError(t, err)
		d, board := NewDraft(doc), boardOf(doc)
		for range rapid.IntRange(1, 8).Draw(t, "edits") {
			_ = d.Do(board.WithRoom(All(board.Pin, anyCommand(t, NewTree(d.Doc()))))) // a refusal changes nothing
		}
		boxes := layOut(NewPicture(NewTree(d.Doc()), board.Spots).Graph).Boxes
		for i, a := range boxes {
			for _, b := range boxes[:i] {
				require.False(t, a.Up == b.Up && a.Rect.Overlaps(b.Rect), "%s covers %s", a.Name, b.Name)
			}
		}
	})
}
