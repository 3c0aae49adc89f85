package draft

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/internal/chartdoc"
)

func TestADragIsOneStep(t *testing.T) {
	b := openGuard(t)
	for x := range 50 {
		require.NoError(t, b.Preview(Place(map[string]chartdoc.Position{"dead": at(float64(x), 0)})))
	}
	b.Undo()
	assert.False(t, b.Unsaved())
	assert.False(t, b.CanUndo())
	b.Redo()
	assert.Equal(t, at(49, 0), b.state("dead").At)
}

func TestARefusedNameLeavesNoneOfItsLetters(t *testing.T) {
	b := openGuard(t)
	ref := b.connect("attack", "chase")
	require.NoError(t, b.Preview(RenameEdge(ref, "don")))
	require.Error(t, b.Preview(RenameEdge(ref, "done")))
	b.Commit()
	assert.Equal(t, "Transition 2", b.tree().Edge(ref).On)
}

func TestOnlyARealEditIsAStepAndDropsRedo(t *testing.T) {
	b := openGuard(t)
	b.do(rename("dead", "Gone"))
	b.Undo()
	b.do(rename("dead", "Dead"))
	assert.False(t, b.CanUndo())
	assert.True(t, b.CanRedo())
	b.do(rename("dead", "Down"))
	assert.False(t, b.CanRedo())
}

func TestStepsShareTheStatesThatDidNotChange(t *testing.T) {
	b := openGuard(t)
	before := b.tree()
	b.do(rename("chase", "Hunt"))
	assert.Same(t, before.State("attack"), b.state("attack"))
	assert.Same(t, before.State("patrol"), b.state("patrol"))
	assert.Equal(t, "Chase", before.State("chase").Name)
}
