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
