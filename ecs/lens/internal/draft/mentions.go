package draft

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/stance/stance/internal/chartdoc"
)

// tokenPattern finds quoted text, numbers and names. Unlike the parser's lexer it reads half-typed expressions too.
var tokenPattern = regexp.MustCompile(`"(?:[^"\\]|\\.)*"?|'(?:[^'\\]|\\.)*'?|\pN[\pL\pN_.]*|(?:\$!?)?[\pL_][\pL\pN_]*`)

var (
	namePattern = regexp.MustCompile(`^[\pL_][\pL\pN_]*$`)
	// reserved are the words that an expression cannot use as names.
	reserved = []string{"and", "or", "not", "true", "false", "nil", "in", "matches", "contains", "startsWith", "endsWith", "let", "if", "else"}
	// stateCalls are the functions whose argument is a state.
	stateCalls = []string{"active", "age"}
)

func isName(text string) bool {
	return namePattern.MatchString(text) && !slices.Contains(reserved, text)
}

// A mention is a name in an expression.
type mention struct {
	name     string
	from, to int  // its place, with the quotes of a state but without a $
	isState  bool // it is an argument such as that of active("Air")
	atRoot   bool // it follows a $
}

func mentionsIn(expression string) (found []mention) {
	call := "" // the last token, if that is a function that takes a state
	for _, at := range tokenPattern.FindAllStringIndex(expression, -1) {
		token, isArgument := expression[at[0]:at[1]], call != ""
		call = ""
		name := strings.TrimLeft(token, "$!")
		switch {
		case slices.Contains(stateCalls, token) && strings.HasPrefix(strings.TrimSpace(expression[at[1]:]), "("):
			call = token
		case isName(name):
			found = append(found, mention{name: name, from: at[1] - len(name), to: at[1], atRoot: name != token})
		case isArgument && len(token) >= 2:
			if state, err := strconv.Unquote(`"` + token[1:len(token)-1] + `"`); err == nil && token[0] == token[len(token)-1] {
				found = append(found, mention{name: state, from: at[0], to: at[1], isState: true})
			}
		}
	}
	return found
}

// expressionsOf returns the fields of e that hold expressions.
func expressionsOf(e *chartdoc.Edge) []*string {
	if e.After.Kind == chartdoc.DelayExpr {
		return []*string{&e.When, &e.If, &e.After.Text}
	}
	return []*string{&e.When, &e.If}
}

// eachMention calls visit for each mention in the document, with its edge. If that returns text, it takes the mention's place.
func (t *Tree) eachMention(visit func(EdgeRef, mention) string) {
	for _, ref := range t.Refs() {
		for _, expression := range expressionsOf(t.Edge(ref)) {
			for _, m := range slices.Backward(mentionsIn(*expression)) { // so that the places of the rest hold
				if text := visit(ref, m); text != "" {
					*expression = (*expression)[:m.from] + text + (*expression)[m.to:]
				}
			}
		}
	}
}

// isAlias reports whether a mention is of one of the states' own names for a condition, which hide props.
func (t *Tree) isAlias(ref EdgeRef, m mention) bool {
	s := t.State(ref.Source)
	if m.atRoot {
		s = &t.Doc.Root
	}
	for ; s != nil; s = t.Parent(s) {
		if slices.ContainsFunc(s.Conditions, func(c chartdoc.Condition) bool { return c.Name == m.name }) {
			return true
		}
	}
	return false
}
