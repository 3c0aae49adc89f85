package draft

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/chartbuild"
	"github.com/stance/stance/internal/chartdoc"
	"github.com/stance/stance/internal/graph"
)

func TestFurtherEdgesBetweenAPairGetFreeNames(t *testing.T) {
	b := openGuard(t)
	b.connect("dead", "patrol")
	second := b.connect("dead", "patrol")
	b.connect("dead", "patrol")
	b.do(DeleteEdges(second))
	b.connect("dead", "patrol")
	b.connect("dead", "chase")
	assert.Equal(t, []string{"Dead → Patrol: ", "Dead → Patrol: Transition 3", "Dead → Patrol: Transition 2", "Dead → Chase: "},
		b.edges(b.tree().Out("dead")))
}

func TestARenameThatMakesTwoEdgesAlikeIsRefused(t *testing.T) {
	b := openGuard(t)
	first, second := b.connect("dead", "patrol"), b.connect("dead", "patrol")
	assert.EqualError(t, b.Do(RenameEdge(first, "Transition 2")), `another edge between these states is named "Transition 2"`)
	assert.ErrorContains(t, b.Do(RenameEdge(second, "")), "has no name")
	assert.Equal(t, []string{"Dead → Patrol: ", "Dead → Patrol: Transition 2"}, b.edges(b.tree().Out("dead")))
	b.do(RenameEdge(first, "revive"), RenameEdge(second, ""))
}

func TestEdgesWithOtherTriggersNeedNoName(t *testing.T) {
	b := openGuard(t)
	ref := b.connect("patrol", "chase")
	assert.Equal(t, "Transition 2", b.tree().Edge(ref).On)
	b.do(setWhen(ref, "hears_player"))
	assert.Equal(t, []string{"Patrol → Chase: when sees_player", "Patrol → Chase: when hears_player"}, b.edges(b.tree().Out("patrol")))
	b.do(RenameEdge(ref, "noise"), setWhen(ref, "loud"))
	assert.Equal(t, "noise", b.tree().Edge(ref).On, "a name that the user gave stays")
}

func TestRetargetingKeepsNamesApart(t *testing.T) {
	b := openGuard(t)
	first, second := b.connect("dead", "patrol"), b.connect("dead", "chase")
	b.do(Retarget(second, "patrol"))
	assert.Equal(t, "Transition 2", b.tree().Edge(second).On)
	b.do(Retarget(first, "chase"), RenameEdge(first, "Transition 2"))
	assert.ErrorContains(t, b.Do(Retarget(first, "patrol")), "rename one first")
}

func TestALoopIsListedOnceAndEdgesOutCanBeReordered(t *testing.T) {
	b := openGuard(t)
	b.do(Reorder(b.connect("attack", "attack"), 0))
	assert.Equal(t, []string{"Attack → Attack: ", "Attack → Chase: done"}, b.edges(b.tree().Out("attack")))
	assert.Equal(t, []string{"Chase → Attack: reach", "#soft → Attack: hit"}, b.edges(b.tree().In("attack")))
}

func TestOneNameToTwoTargetsIsAWarningOnBothEdges(t *testing.T) {
	b := openGuard(t)
	require.Empty(t, Problems(b.tree(), nil))
	ref := b.connect("attack", "patrol")
	b.do(RenameEdge(ref, "done"), ChangeEdge(EdgeRef{Source: "attack"}, func(e *chartdoc.Edge) error { e.If = "angry"; return nil }))
	problems := Problems(b.tree(), nil)
	require.Len(t, problems, 2)
	for i, rival := range []string{"Patrol", "Chase"} {
		assert.True(t, problems[i].Warning)
		assert.Equal(t, &EdgeRef{Source: "attack", Index: i}, problems[i].Edge)
		assert.Contains(t, problems[i].Text, "the edge to "+rival+` is also named "done"`)
	}
}

func TestErrorsAreTiedToWhatTheyConcern(t *testing.T) {
	b, ref := openGuard(t), EdgeRef{Source: "patrol"}
	b.do(setWhen(ref, "hp <"), ToggleStart("chase"))
	problems := Problems(b.tree(), nil)
	require.Len(t, problems, 2)
	assert.Equal(t, &ref, problems[0].Edge)
	assert.Equal(t, "Patrol → Chase", problems[0].Where)
	assert.Equal(t, Problem{
		State: "combat", Where: "Combat", Text: "it has states but no start; right-click one of its states and choose Set as start state",
	}, problems[1])
}

func TestAGamesCodeIsPartOfTheCheck(t *testing.T) {
	b := openGuard(t)
	code := &chartbuild.Code{Bindings: map[string]any{"sees_player": func(*component.Machine) bool { return true }}}
	assert.Empty(t, Problems(b.tree(), code))
	b.do(setWhen(EdgeRef{Source: "patrol"}, "sees_playr"))
	problems := Problems(b.tree(), code)
	require.Len(t, problems, 1)
	assert.Contains(t, problems[0].Text, `did you mean "sees_player"?`)

	code.Declare = append(code.Declare, func(*component.Builder) { panic("no legs") })
	assert.Equal(t, []Problem{{Text: "building it panicked in the game's code: no legs"}}, Problems(b.tree(), code))
}

func TestDelaysReadBackAsTheyAreShown(t *testing.T) {
	for text, want := range map[string]chartdoc.Delay{
		"":         {},
		"0":        {Kind: chartdoc.DelayTicks},
		"1.5s":     {Kind: chartdoc.DelayDuration, Duration: 1500 * time.Millisecond},
		"breath()": {Kind: chartdoc.DelayFunc, Text: "breath"},
		"hp / 2":   {Kind: chartdoc.DelayExpr, Text: "hp / 2"},
	} {
		assert.Equal(t, want, ParseDelay(text))
		assert.Equal(t, text, want.String())
	}
}

func TestAPropRefusesTextOfAnotherType(t *testing.T) {
	for text, like := range map[string]any{"1.5": 0, "NaN": 0.0, "1e999": 0.0, "1,5": 0.0, "maybe": false} {
		_, err := ParseValue(text, like)
		assert.ErrorContains(t, err, text)
	}
}

func TestAnEdgeLeadsToAStateOfTheGamesCodeOnceItIsDeclared(t *testing.T) {
	b, reach := openGuard(t), EdgeRef{Source: "chase"}
	require.Error(t, b.Do(Retarget(reach, "flee")))
	b.do(func(d *chartdoc.Doc) error { d.Declared = []string{"flee"}; return nil }, Retarget(reach, "flee"))
	assert.Contains(t, NewPicture(b.tree(), nil).Links, graph.Link{ID: "chase#0", From: "chase", Label: "reach → flee (in code)"})
}
