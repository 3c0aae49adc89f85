package draft

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/stance/stance/internal/chartdoc"
	"github.com/stance/stance/internal/graph"
)

func TestASequenceStartsAtWhicheverStepIsFirst(t *testing.T) {
	b := openGuard(t)
	sequence := func(on bool) Command {
		return ChangeState("combat", func(s *chartdoc.State) error { return SetSequence(s, on) })
	}
	b.do(sequence(true), SwapSteps("combat", 0, 1))
	assert.True(t, b.tree().IsStart(b.state("attack")))
	assert.False(t, b.tree().IsStart(b.state("chase")))
	assert.Contains(t, NewPicture(b.tree(), nil).Links, graph.Link{ID: "attack#then", From: "attack", To: "chase", Label: "then", Dashed: true})

	b.do(sequence(false))
	assert.Equal(t, "attack", b.state("combat").Start)
}

func TestWeightedEdgesMayShareAnEvent(t *testing.T) {
	b := openGuard(t)
	refs := []EdgeRef{{Source: "chase"}, b.connect("chase", "dead")}
	b.do(RenameEdge(refs[1], "reach"))
	assert.Len(t, b.tree().namesakes(refs), 2)
	b.do(ChangeEdges(refs, func(e *chartdoc.Edge) error { e.Weight.Set, e.Weight.Value = true, 2; return nil }))
	assert.Empty(t, b.tree().namesakes(refs))
	assert.Equal(t, "reach (weight 2)", Label(b.tree().Edge(refs[0])))
}
