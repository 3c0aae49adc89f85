package expression

import (
	"testing"

	"github.com/expr-lang/expr/parser"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestASlipIsAnsweredWithWhatToType(t *testing.T) {
	for text, want := range map[string]string{
		"hp = 3":            `one = does not compare; write hp == 3, at column 4 of "hp = 3"`,
		`"é=" = mood`:       `write "é=" == mood, at column 6`,
		"hp -= 1":           "cannot change a prop",
		"a & b":             "write a && b",
		"a | b":             "write a || b",
		"a AND b":           "write a && b",
		"NOT a":             "write !a",
		"hp => 3":           "write hp >= 3",
		"hp =< 3":           "write hp <= 3",
		"hp <> 3":           "write hp != 3",
		"hp === 3":          "write hp == 3",
		"hp is not 3":       "write hp != 3",
		"if hp > 3":         "write hp > 3",
		"speed > 1,5":       "write speed > 1.5",
		"mood == “calm”":    `write mood == "calm"`,
		`mood == "calm`:     `the quote is not closed; add a " after the text, at column 9`,
		"wait > 2s":         "write ticks in place of 2s",
		"hp <":              "something is missing after <",
		"a &&":              "something is missing after &&",
		"< 3":               "something is missing before <",
		"hp > 1 && < 3":     "something is missing before <; put a name or a value there, at column 11",
		"(a && b":           "add a )",
		"a && b)":           "has no ( before it",
		"on floor":          "or _ if they are one name, at column 4",
		" ":                 "is empty",
		"hp > 3 && a @ 200": "this cannot be read",
	} {
		_, err := ParseCondition(text, Env{})
		assert.ErrorContains(t, err, want, text)
	}
}

func TestAnyTextThatDoesNotParseGetsAdvice(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOf(rapid.RuneFrom([]rune(`aé1 "'\=&|()<“,s`))).Draw(t, "text")
		if _, err := parser.Parse(text); err != nil {
			require.Contains(t, advise(text, err).Error(), "; ")
		}
	})
}

func TestTypesThatDoNotFitAreAnsweredWithWhatToType(t *testing.T) {
	types := map[string]Type{"hp": Int, "vy": Float, "mood": String, "ok": Bool}
	env := Env{Name: func(name string) (*Node, error) {
		if typ, isProp := types[name]; isProp {
			return Prop(name, 0, typ), nil
		}
		return Call(name, 0), nil
	}}
	for text, want := range map[string]string{
		"vy":           "as in vy > 0",
		"mood":         `as in mood != ""`,
		"!hp":          "as in hp == 0",
		"-ok":          "write !ok",
		"ok && vy":     "make each side a comparison, as in vy > 0",
		"mood == calm": `as in mood == "calm"`,
		"1 == mood":    `as in mood == "1"`,
		`hp == "3"`:    "hp is a number, so compare it with one, without quotes",
		`ok == "true"`: "ok is true or false already",
		"1 == ok":      "ok is true or false already",
		"hp == false":  "as in hp == 0",
		"hp < most":    "most is a condition, so write it alone, or make it a prop",
		"vy % 2 == 0":  "use whole numbers",
		"ok + 1 > 0":   "only numbers",
		"hp in 1..3":   "write two comparisons",
		"hp ^ 2 > 0":   "+ - * / % to calculate",
	} {
		_, err := ParseCondition(text, env)
		assert.ErrorContains(t, err, want, text)
	}
}
