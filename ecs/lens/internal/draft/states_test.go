package draft

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/internal/chartdoc"
)

func TestNewStatesAreNamedByNumberAndTheFirstIsTheStart(t *testing.T) {
	b := bench{&File{Draft: NewDraft(&chartdoc.Doc{})}, t}
	b.do(AddState("a", Root, at(0, 0)), AddState("b", Root, at(0, 0)), AddState("c", "b", at(0, 0)))
	assert.Equal(t, "State 2/State 3", b.tree().Path(b.state("c")))
	assert.Equal(t, "a", b.Doc().Root.Start)
	assert.Equal(t, "c", b.state("b").Start)

	b.do(DeleteStates([]string{"a"}), AddState("d", Root, at(0, 0)))
	assert.Equal(t, "State 4", b.state("d").Name, "State 3 is taken")
}

func TestRenameChangesOneLine(t *testing.T) {
	b := openGuard(t)
	b.do(rename("chase", "Hunt"))
	require.NoError(t, b.Save())
	assert.Equal(t, strings.Replace(guard, `"Chase"`, `"Hunt"`, 1), b.onDisk())
}

func TestDeleteTakesChildrenAndAllTheirEdges(t *testing.T) {
	b := openGuard(t)
	b.do(DeleteStates([]string{"chase", "combat"}))
	assert.Nil(t, b.state("attack"))
	assert.Equal(t, []string{"Any state → Dead: always if hp <= 0"}, b.edges(b.tree().Refs()))

	b.do(DeleteStates([]string{"patrol"}))
	assert.Empty(t, b.Doc().Root.Start)
}

func TestMovingKeepsEdgesAndMendsStarts(t *testing.T) {
	b := openGuard(t)
	before := b.edges(b.tree().Refs())
	b.do(Move([]string{"chase"}, Root))
	assert.Empty(t, b.state("combat").Start, "its start has left it")
	assert.ElementsMatch(t, before, b.edges(b.tree().Refs()))

	b.do(Move([]string{"patrol"}, "dead"))
	assert.Equal(t, "patrol", b.state("dead").Start)
	assert.Equal(t, "dead", b.Doc().Root.Start, "the chart still starts in Patrol, by way of its parent")
}

func TestAStateCannotGoInsideItselfOrAHistory(t *testing.T) {
	b := openGuard(t)
	assert.EqualError(t, b.Do(Move([]string{"combat"}, "chase")), "Combat cannot go inside itself")
	assert.False(t, b.CanUndo())
	b.do(SetKind("attack", chartdoc.History))
	assert.EqualError(t, b.Do(Move([]string{"dead"}, "attack")), "Attack is a history, which holds no states")
	assert.NotNil(t, b.state("dead"))
}

func TestEachKindGetsTheStartThatItNeeds(t *testing.T) {
	b := openGuard(t)
	b.do(SetKind("combat", chartdoc.Parallel))
	assert.Empty(t, b.state("combat").Start)
	assert.ErrorContains(t, b.Do(ToggleStart("chase")), "Combat is parallel")
	b.do(SetKind("combat", chartdoc.Plain))
	assert.Equal(t, "chase", b.state("combat").Start)
	b.do(SetKind("chase", chartdoc.DeepHistory))
	assert.Equal(t, "attack", b.state("chase").Start, "a history cannot default to itself")
	assert.ErrorContains(t, b.Do(SetKind("combat", chartdoc.History)), "drag them out of Combat first")
}

func TestStartCanBeSetAndRemoved(t *testing.T) {
	b := openGuard(t)
	b.do(ToggleStart("patrol"))
	assert.Empty(t, b.Doc().Root.Start)
	b.do(func(d *chartdoc.Doc) error { d.NoStart = true; return nil }, ToggleStart("combat"), ToggleStart("attack"))
	assert.Equal(t, "combat", b.Doc().Root.Start)
	assert.False(t, b.Doc().NoStart)
	assert.Equal(t, "attack", b.state("combat").Start)
	assert.Error(t, b.Do(SetStart("combat", "dead")))
}

func TestANewIDIsFollowedByEdgesAndStarts(t *testing.T) {
	b := openGuard(t)
	b.do(SetID("chase", "hunt"), SetID("attack", "strike"))
	require.NoError(t, b.Save())
	assert.Equal(t, strings.NewReplacer(`"chase"`, `"hunt"`, `"attack"`, `"strike"`).Replace(guard), b.onDisk())
	assert.EqualError(t, b.Do(SetID("dead", "hunt")), `Combat/Chase has the id "hunt" already`)
	assert.Error(t, b.Do(SetID("dead", "")))
}

func TestRepeatedAndEmptyIDsCanBeMended(t *testing.T) {
	d := &chartdoc.Doc{Root: chartdoc.State{States: []*chartdoc.State{{ID: "a", Name: "A"}, {ID: "a", Name: "B"}, {Name: "C"}}}}
	b := bench{&File{Draft: NewDraft(d)}, t}
	assert.True(t, b.tree().Hidden())
	b.do(MendIDs)
	assert.False(t, b.tree().Hidden())
	assert.Equal(t, "A", b.state("a").Name)
}

func TestPastedStatesGetNewIDsAndJoinEachOther(t *testing.T) {
	b := openGuard(t)
	clipboard := Copy(b.tree(), []string{"combat", "chase"}, func(string) chartdoc.Position { return at(100, 50) })
	for i, name := range []string{"Combat 2", "Combat 3"} {
		command, ids := clipboard.Paste(b.tree(), Root, at(10, 20))
		b.do(command)
		require.Len(t, ids, 1)
		combat := b.state(ids[0])
		chase, attack := combat.States[0], combat.States[1]
		assert.False(t, b.tree().Hidden(), "ids are unique")
		assert.Equal(t, name, combat.Name)
		assert.Equal(t, at(10, 20), combat.At)
		assert.Equal(t, chase.ID, combat.Start)
		assert.Equal(t, attack.ID, chase.Edges[0].To)
		assert.Len(t, chase.Edges, 2-i, "the edge to Patrol lasts as long as Patrol")
		b.do(DeleteStates([]string{"patrol"}))
	}
}

func TestEditsPastALimitAreRefused(t *testing.T) {
	b, parent := openGuard(t), Root
	for i := range chartdoc.MaxDepth {
		b.do(AddState(fmt.Sprint(i), parent, at(0, 0)))
		parent = fmt.Sprint(i)
	}
	assert.EqualError(t, b.Do(AddState("deep", parent, at(0, 0))), "states nest at most 64 deep")
	assert.EqualError(t, b.Do(func(d *chartdoc.Doc) error {
		for range chartdoc.MaxStates {
			d.Root.States = append(d.Root.States, &chartdoc.State{})
		}
		return nil
	}), "a chart has at most 10000 states")
	assert.NoError(t, b.Save())
}
