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
		"2s":                       {After: ParseDelay("2s")},
		"1.5 seconds":              {After: ParseDelay("1.5s")},
		"12 ticks":                 {After: ParseDelay("12")},
		"20 frames":                {After: ParseDelay("20")},
		"500 ms":                   {After: ParseDelay("0.5s")},
		"1 s..2 s":                 {After: ParseDelay("1s..2s")},
		"hp / 2":                   {After: ParseDelay("hp / 2")},
		"hp - 1 > 0":               {When: "hp - 1 > 0"},
		"2S":                       {On: "2S"},
		"wall-jump":                {On: "wall-jump"},
		"wait for 2":               {On: "wait for 2"},
		"sees_player for 6":        {When: "sees_player", HeldFor: chartdoc.Span{Ticks: 6}},
		"when a for 12 ticks if b": {When: "a", HeldFor: chartdoc.Span{Ticks: 12}, If: "b"},
		`mood == "up for 2"`:       {When: `mood == "up for 2"`},
		"After 12":                 {After: ParseDelay("12")},
		"66":                       {On: "66"},
		"on 22":                    {On: "22"},
		"236P":                     {On: "236P"},
		"on_floor":                 {On: "on_floor"},
		"heavy attack":             {On: "heavy attack"},
		"sees_player":              {When: "sees_player"},
		"hp < 3":                   {When: "hp < 3"},
		"not tired":                {When: "not tired"},
		`when mood == "a if b"`:    {When: `mood == "a if b"`},
		"at end if hp > 0":         {AtEnd: true, If: "hp > 0"},
		"always if hp <= 0":        {Always: true, If: "hp <= 0"},
		"hit after hp / 2 if low":  {On: "hit", After: ParseDelay("hp / 2"), If: "low"},
		"":                         {},
	} {
		got, err := ParseTrigger(text, names)
		require.NoError(t, err, text)
		assert.Equal(t, want, got, text)
	}
	for _, e := range b.Doc().Edges() {
		got, err := ParseTrigger(TriggerOf(e).String(), names)
		require.NoError(t, err)
		assert.Equal(t, TriggerOf(e), got)
	}
}

func TestAMistypedDelayMakesNoEvent(t *testing.T) {
	b := openGuard(t)
	for _, text := range []string{"1.5", ".5", "1,5s", "30-90", "30 to 90", "30..", "1..2.5", "2 min", "2 S"} {
		assert.ErrorContains(t, b.Do(TypeTrigger(reach, text, nil)), "is no delay; type ticks (90)", text)
		assert.ErrorContains(t, b.Do(TypeTrigger(reach, "hit after "+text, nil)), "is no delay; type ticks (90)", text)
	}
	b.do(TypeTrigger(reach, "after 0.5 * hp", nil))
	assert.ErrorContains(t, b.Do(TypeTrigger(reach, "hp < 3 for 1.5", nil)), "neither ticks nor a duration")
}

func TestAnotherTriggerTakesTheHoldAwayWithItsCondition(t *testing.T) {
	b := openGuard(t)
	b.do(TypeTrigger(reach, "hp < 3 for 6", nil))
	assert.Equal(t, "when hp < 3 for 6", Label(b.tree().Edge(reach)))
	b.do(TypeTrigger(reach, "2s", nil))
	assert.Zero(t, b.tree().Edge(reach).HeldFor)
}

func TestCompletionOffersTheNamesThatFitThePlace(t *testing.T) {
	names := NamesOf(openGuard(t).tree(), &chartbuild.Code{Bindings: chartfile.Bindings{
		"has_key": func(*component.Machine) bool { return true }, "shout": func(*component.Machine) {}, "cape": component.Sprite,
		"emotes": new(component.Sheet),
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
		{"e", "e", []Sort{SheetNames}, []Name{{"emotes", SheetNames}}},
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

func TestAnEventNamedLikeATimeOrAComparisonIsWarnedOf(t *testing.T) {
	b := openGuard(t)
	for event, field := range map[string]string{"2s": "Delay", "30..90": "Delay", "hp < 3": "When", "near && low": "When"} {
		b.do(RenameEdge(reach, event))
		problems := Problems(b.tree(), nil)
		require.Len(t, problems, 1, event)
		assert.Contains(t, problems[0].Text, "move the text from Event to "+field)
	}
	for _, event := range []string{"66", "2K", "5h", "2m", "light>heavy"} {
		b.do(RenameEdge(reach, event))
		assert.Empty(t, Problems(b.tree(), nil), event)
	}
}

func TestAdviceNamesTheFieldsOfTheInspector(t *testing.T) {
	b := openGuard(t)
	b.do(setWhen(reach, "hp < 3"))
	assert.Equal(t, "it has Event and When, and an edge has one trigger; use Only if for a further condition, or write two edges",
		Problems(b.tree(), nil)[0].Text)
}
