package expression

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/expr-lang/expr/file"
)

// This file words syntax errors for someone who is not a programmer. It runs only on
// text that the parser has refused, so it cannot change what an expression means.

// A slip is a common mistake that has one sure correction.
type slip struct {
	pattern *regexp.Regexp // its first group is the mistake
	cause   string
	mend    string // takes the place of that group
}

var slips = []slip{
	{regexp.MustCompile(`(=>|≥)`), "at least is written >=", ">="},
	{regexp.MustCompile(`(=<|≤)`), "at most is written <=", "<="},
	{regexp.MustCompile(`(<>|!==|=!|~=|≠|\bis not\b)`), "not equal is written !=", "!="},
	{regexp.MustCompile(`(===|\bis\b)`), "equal is written ==", "=="},
	{regexp.MustCompile(`(?:^|[^=!<>])(=)(?:$|[^=])`), "one = does not compare", "=="},
	{regexp.MustCompile(`(?:^|[^&])(&)(?:$|[^&])`), `"and" is written &&`, "&&"},
	{regexp.MustCompile(`(?:^|[^|])(\|)(?:$|[^|])`), `"or" is written ||`, "||"},
	{regexp.MustCompile(`\b(AND|And)\b`), `"and" is written &&`, "&&"},
	{regexp.MustCompile(`\b(OR|Or)\b`), `"or" is written ||`, "||"},
	{regexp.MustCompile(`\b((?:NOT|Not)\b\s*)`), `"not" is written !`, "!"},
	{regexp.MustCompile(`(?i)^\s*((?:if|when)\s+)`), "a condition needs no word before it", ""},
	{regexp.MustCompile(`\d(,)\d`), "a fraction is written with a point", "."},
}

var (
	quoted          = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'`)
	assignment      = regexp.MustCompile(`[-+*/]=`)
	withUnit        = regexp.MustCompile(`\b\d+(?:\.\d+)?(?:ms|s|sec|m|f|t)\b`)
	endsInOperator  = regexp.MustCompile(`(&&|\|\||[=!<>]=|[-+*/%<>!?:]|\b(?:and|or|not))\s*$`)
	opensOnOperator = regexp.MustCompile(`(?:^|\(|&&|\|\|)\s*(&&|\|\||[=!<>]=|[*/%<>]|(?:and|or)\b)`)
	twoValues       = regexp.MustCompile(`[\pL\pN_)"]\s+[\pL\pN_$"]$`)
)

// advise turns the parser's error into one that says what to type.
func advise(text string, err error) error {
	var parsed *file.Error
	if !errors.As(err, &parsed) {
		return err
	}
	offset, message := diagnose(text, len(string([]rune(text)[:min(parsed.From, utf8.RuneCountInString(text))])))
	return &file.Error{Location: file.Location{From: utf8.RuneCountInString(text[:offset])}, Message: message}
}

// diagnose returns where text is wrong and how to mend it, given where the parser stopped. Both are in bytes.
func diagnose(text string, stopped int) (int, string) {
	// What is in quotes is blanked, byte for byte, so that it is not taken for a slip.
	code := quoted.ReplaceAllStringFunc(text, func(s string) string { return `"` + strings.Repeat("_", len(s)-2) + `"` })
	if at := strings.IndexAny(code, "“”‘’"); at >= 0 {
		return at, "quotes must be straight; write " + strings.NewReplacer("“", `"`, "”", `"`, "‘", `"`, "’", `"`).Replace(text)
	}
	if unquoted := quoted.ReplaceAllStringFunc(text, blank); strings.ContainsAny(unquoted, `"'`) {
		at := strings.IndexAny(unquoted, `"'`)
		return at, fmt.Sprintf("the quote is not closed; add a %c after the text", text[at])
	}
	if at := assignment.FindStringIndex(code); at != nil {
		return at[0], "an expression cannot change a prop; do that in a function that the game binds"
	}
	for _, s := range slips {
		if at := s.pattern.FindStringSubmatchIndex(code); at != nil {
			return at[2], s.cause + "; write " + text[:at[2]] + s.mend + text[at[3]:]
		}
	}
	if at := withUnit.FindStringIndex(code); at != nil {
		return at[0], fmt.Sprintf("a number in an expression has no unit; write ticks in place of %s, or give the edge a delay of just that", text[at[0]:at[1]])
	}
	if at := opensOnOperator.FindStringSubmatchIndex(code); at != nil {
		return at[2], fmt.Sprintf("something is missing before %s; put a name or a value there", text[at[2]:at[3]])
	}
	if at := endsInOperator.FindStringSubmatchIndex(code); at != nil {
		return at[2], fmt.Sprintf("something is missing after %s; put a name or a value there", text[at[2]:at[3]])
	}
	return diagnoseShape(code, stopped)
}

func blank(s string) string { return strings.Repeat(" ", len(s)) }

// diagnoseShape explains text whose every word is right, but which does not hold together.
func diagnoseShape(code string, stopped int) (int, string) {
	_, size := utf8.DecodeRuneInString(code[stopped:])
	switch open := strings.Count(code, "(") - strings.Count(code, ")"); {
	case strings.TrimSpace(code) == "":
		return 0, "the expression is empty; write one such as hp > 0"
	case open > 0:
		return strings.Index(code, "("), "a ( is not closed; add a )"
	case open < 0:
		return strings.LastIndex(code, ")"), "a ) has no ( before it; remove it or add one"
	case twoValues.MatchString(code[:stopped+size]):
		return stopped, "two things stand side by side; put && or a comparison between them, or _ if they are one name"
	}
	return stopped, "this cannot be read; use names, numbers, text in quotes, comparisons such as == and <, and && || ! to join them"
}
