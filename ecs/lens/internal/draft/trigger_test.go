package draft

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/assets/chartfile"
	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/chartbuild"
	"github.com/stance/stance/internal/chartdoc"
)

func TestATriggerIsTakenForWhatItLooksLike(t *testing.T) {
	b := openGuard(t)
	b.do(RenameEdge(reach, "66"))
	names := NamesOf(b.tree(), nil, nil)
	for text, want := range map[string]Trigger{
		"2s":                      {After: ParseDelay("2s")},
		"1.5 seconds":             {After: ParseDelay("1.5s")},
		"12 ticks":                {After: ParseDelay("12")},
		"After 12":                {After: ParseDelay("12")},
		"66":                      {On: "66"},
		"on 22":                   {On: "22"},
		"236P":                    {On: "236P"},
		"on_floor":                {On: "on_floor"},
		"heavy attack":            {On: "heavy attack"},
		"sees_player":             {When: "sees_player"},
		"hp < 3":                  {When: "hp < 3"},
		"not tired":               {When: "not tired"},
		`when mood == "a if b"`:   {When: `mood == "a if b"`},
		"at end if hp > 0":        {AtEnd: true, If: "hp > 0"},
		"always if hp <= 0":       {Always: true, If: "hp <= 0"},
		"hit after hp / 2 if low": {On: "hit", After: ParseDelay("hp / 2"), If: "low"},
		"":                        {},
	} {
		assert.Equal(t, want, ParseTrigger(text, names), text)
	}
	for _, e := range b.Doc().Edges() {
		assert.Equal(t, TriggerOf(e), ParseTrigger(TriggerOf(e).String(), names))
	}
}

func TestCompletionOffersTheNamesThatFitThePlace(t *testing.T) {
	names := NamesOf(openGuard(t).tree(), &chartbuild.Code{Bindings: chartfile.Bindings{
		"has_key": func(*component.Machine) bool { return true }, "shout": func(*component.Machine) {}, "cape": component.Sprite,
	}}, nil)
	expression := []Sort{Events, Props, Conditions}
	for _, c := range []struct {
		before, word string
		sorts        []Sort
		want         []Name
	}{
		{"h", "h", expression, []Name{{"hit", Events}, {"hp", Props}, {"has_key", Conditions}, {"reach", Events}}},
		{"x && !H", "H", expression, []Name{{"hp", Props}, {"has_key", Conditions}}},
		{`active("ch`, "ch", expression, []Name{{"Chase", States}}},
		{`mood == "h`, "", expression, nil},
		{"hp > 2", "", expression, nil},
		{"big, s", "s", []Sort{Tags}, []Name{{"soft", Tags}}},
		{"", "", []Sort{Functions, Components}, []Name{{"shout", Functions}, {"cape", Components}}},
	} {
		word, got := names.Complete(c.before, c.sorts...)
		assert.Equal(t, c.word, word, c.before)
		assert.Equal(t, c.want, got, c.before)
	}
}

func TestAnEdgeMovesToAnotherSourceWithAllItSays(t *testing.T) {
	b := openGuard(t)
	command, moved := MoveSource(b.tree(), reach, "patrol")
	b.do(command)
	assert.Equal(t, []string{"Patrol → Attack: reach"}, b.edges([]EdgeRef{moved}))
	b.do(DeleteEdges(b.tree().Out("patrol")...))
	assert.Empty(t, b.state("patrol").Edges)
}

func TestStatesArePastedIntoAnotherChartWithTheirProps(t *testing.T) {
	from := openGuard(t)
	from.do(AddProp, setWhen(reach, "hp > 5"))
	text, err := Copy(from.tree(), []string{"combat"}, func(string) chartdoc.Position { return at(0, 0) }).Text()
	require.NoError(t, err)
	copied, err := ParseClipboard(text)
	require.NoError(t, err)

	into := NewDraft(&chartdoc.Doc{Name: "other"})
	paste, _ := copied.Paste(NewTree(into.Doc()), Root, at(0, 0))
	require.NoError(t, into.Do(paste))
	require.Len(t, into.Doc().Props, 1)
	assert.Equal(t, 10, into.Doc().Props[0].Value)
	assert.Len(t, into.Doc().Edges(), 2, "the edge to Patrol has no target here")

	_, err = ParseClipboard("a shopping list")
	assert.ErrorContains(t, err, "holds no states")
}

func TestAnErrorInAConditionSaysWhatToType(t *testing.T) {
	b := openGuard(t)
	b.do(setWhen(sees, `hp = 3 && mood == "sad"`))
	assert.Equal(t, `one = does not compare; write hp == 3 && mood == "sad"`, Problems(b.tree(), nil)[0].Text)
	for _, condition := range []string{"hpp > 3", "sees && 3 == hpp", "hp - hpp > 0"} {
		b.do(setWhen(sees, condition))
		assert.Contains(t, Problems(b.tree(), nil)[0].Text, `there is no prop "hpp" (did you mean "hp"?); to add one`)
	}
}
