package draft

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/stance/stance/internal/suggest"
)

// What stands after or before a name that is used as a number or as text, which no bound condition can be.
var (
	afterValue  = regexp.MustCompile(`^\s*(?:[-+*/%<>]|[=!]=\s*[-\d"'])`)
	beforeValue = regexp.MustCompile(`(?:[-+*/%]|[<>]=?|[\d"']\s*[=!]=)\s*$`)
)

var isCall = regexp.MustCompile(`^\s*\(`)

// undeclaredProp says what to do if an edge uses, as only a prop can be used, a name that is none. Otherwise it
// returns "". With no game, the compiler takes such a name for a bound condition, and speaks only of types.
func (t *Tree) undeclaredProp(ref EdgeRef) string {
	var props []string
	for _, p := range t.Doc.Props {
		props = append(props, p.Name)
	}
	e := t.Edge(ref)
	for _, expression := range expressionsOf(e) {
		text := *expression
		for _, m := range mentionsIn(text) {
			if m.isState || slices.Contains(props, m.name) || t.isAlias(ref, m) || isCall.MatchString(text[m.to:]) {
				continue
			}
			wholeDelay := expression == &e.After.Text && text == m.name
			if wholeDelay || afterValue.MatchString(text[m.to:]) || beforeValue.MatchString(text[:m.from]) {
				return fmt.Sprintf("there is no prop %q%s; to add one, select nothing and click + beside Props", m.name, suggest.CloseHint(m.name, props))
			}
		}
	}
	return ""
}
