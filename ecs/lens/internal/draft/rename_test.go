package draft

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/internal/chartdoc"
)

var sees, reach = EdgeRef{Source: "patrol"}, EdgeRef{Source: "chase"}

func TestRenamingAPropRenamesItsUsesAndNothingElse(t *testing.T) {
	b := openGuard(t)
	b.do(setWhen(sees, `hp>1 && max_hp > $hp && mood == "hp" && (hp`), SetTrigger(reach, Trigger{If: "hp && $!hp", After: ParseDelay("$hp / 2")}),
		ChangeState("combat", func(s *chartdoc.State) error { s.Conditions = ParseConditions("hp = healthy"); return nil }))
	before := b.Doc()
	b.do(RenameProp(0, "life"))
	assert.Equal(t, "life <= 0", b.Doc().Root.Edges[0].If)
	assert.Equal(t, `life>1 && max_hp > $life && mood == "hp" && (life`, b.tree().Edge(sees).When)
	assert.Equal(t, "after $life / 2 if hp && $!life", Label(b.tree().Edge(reach)), "within Combat, hp is a condition")
	b.Undo()
	assert.Same(t, before, b.Doc())
}

func TestARenameThatWouldChangeMeaningIsRefused(t *testing.T) {
	b := openGuard(t)
	b.do(AddProp)
	for want, command := range map[string]Command{
		"name of a condition already": RenameProp(0, "sees_player"),
		`cannot say "hit points"`:     RenameProp(0, "hit points"),
		`cannot say "not"`:            RenameProp(0, "not"),
		`a prop named "hp" already`:   RenameProp(1, "hp"),
		`an event named "hit"`:        RenameEvent("reach", "hit"),
		"a tag needs a name":          RenameTag("soft", ""),
	} {
		assert.ErrorContains(t, b.Do(command), want)
	}
	require.NoError(t, b.Do(RenameProp(1, "sees_player")), "an unused prop may be declared for a name in use")
}

func TestEventsAndTagsAreRenamedEverywhere(t *testing.T) {
	b := openGuard(t)
	b.do(RenameEdge(reach, "hit"))
	b.do(RenameEvent("hit", "struck"), RenameTag("soft", "weak"))
	assert.Equal(t, []string{"Chase → Attack: struck", "#weak → Attack: struck"}, b.edges([]EdgeRef{reach, {Tagged: true}}))
	assert.Equal(t, []string{"weak"}, b.state("patrol").Tags)
}

func TestAConditionOnAStateFollowsThatState(t *testing.T) {
	b := openGuard(t)
	when := func() string { return b.tree().Edge(sees).When }
	b.do(setWhen(sees, `active("Combat/Chase") && active('Attack') && active("dead") && mood == "Attack"`))
	b.do(rename("attack", "Strike"), Move([]string{"chase"}, Root), SetID("dead", "gone"))
	assert.Equal(t, `active("Chase") && active("Strike") && active("Dead") && mood == "Attack"`, when())
	b.do(rename("patrol", "Strike"))
	assert.Contains(t, when(), `active("Combat/Strike")`)
}

func TestConditionsInACopyKeepToTheCopy(t *testing.T) {
	b := openGuard(t)
	const condition = `active("Attack") && active("Combat/Chase") && active("chase") && active("Patrol")`
	b.do(SetTrigger(reach, Trigger{When: condition}))
	paste, ids := Copy(b.tree(), []string{"combat"}, func(string) chartdoc.Position { return at(0, 0) }).Paste(b.tree(), Root, at(0, 0))
	b.do(paste)
	copied := EdgeRef{Source: b.state(ids[0]).States[0].ID}
	assert.Equal(t, condition, b.tree().Edge(reach).When)
	assert.Equal(t, `active("Attack") && active("Combat 2/Chase") && active("Combat 2/Chase") && active("Patrol")`, b.tree().Edge(copied).When)

	b.do(rename("attack", "Strike"))
	assert.Contains(t, b.tree().Edge(reach).When, `active("Strike")`, "a name that two states have means the nearer")
	assert.Contains(t, b.tree().Edge(copied).When, `active("Attack")`)
	for _, p := range Problems(b.tree(), nil) {
		assert.True(t, p.Warning, p.Text)
	}
}

func TestAConditionKeepsItsStateWhenItsEdgeMovesNearerANamesake(t *testing.T) {
	b := openGuard(t)
	b.do(rename("patrol", "Attack"), rename("dead", "Chase"))
	b.do(setWhen(reach, `active("Chase")`))
	require.Same(t, b.state("dead"), newStateNames(b.tree()).find("Chase", reach), "a path comes before a name")

	b.do(AddState("den", Root, at(0, 0)), Move([]string{"patrol", "dead"}, "den"))
	b.do(setWhen(reach, `active("Attack")`))
	command, moved := MoveSource(b.tree(), reach, "patrol")
	b.do(command)
	assert.Equal(t, `active("Combat/Attack")`, b.tree().Edge(moved).When)
}
