package chartbuild

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser/lexer"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/chartdoc"
	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/expression"
)

// conditionInExpression supplies each name that the chart does not declare. It takes
// an unbound one for a condition too, or the compiler would stop at the first.
func (b *builder) conditionInExpression(name string) func(chart.Self) bool {
	if f, ok := as[func(*component.Machine) bool](b.code.Bindings[name]); ok {
		return func(m chart.Self) bool { return f((*component.Machine)(m)) }
	}
	b.guessed[name] = true
	if b.holds != nil {
		return toggle[chart.Self](b, name)
	}
	return func(chart.Self) bool { return false }
}

// reportGuesses reports each unbound name in an expression, where it is first used.
func (b *builder) reportGuesses() {
	if b.holds != nil || len(b.guessed) == 0 {
		return
	}
	known := b.propNames()
	for name := range b.code.Bindings {
		known[name] = true
	}
	left := maps.Clone(b.guessed)
	report := func(at site, name string) {
		delete(left, name)
		if binding, bound := b.code.Bindings[name]; bound {
			b.fail(at, "condition %q is bound to %s, not to a func(*component.Machine) bool", name, describe(binding))
		} else {
			b.fail(at, "%q is neither a prop nor bound%s; declare the prop, or bind a func(*component.Machine) bool", name, hint(b, name, known))
		}
	}
	for _, at := range b.edges {
		for _, use := range b.guessesOf(at) {
			if left[use.name] {
				report(at.of(use.key), use.name)
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(left)) { // on edges that Go code added
		report(site{}, name)
	}
}

// A use is a name in the expression under a key.
type use struct{ key, name string }

func (b *builder) guessesOf(at site) (uses []use) {
	expressions := [][2]string{{"when", at.edge.When}, {"if", at.edge.If}}
	if at.edge.After.Kind == chartdoc.DelayExpr {
		expressions = append(expressions, [2]string{"after", at.edge.After.Text})
	}
	for _, keyed := range expressions {
		if len(keyed[1]) > expression.MaxBytes {
			continue
		}
		tokens, _ := lexer.Lex(file.NewSource(keyed[1])) // the compiler reports bad syntax
		for _, token := range tokens {
			name, atRoot := strings.CutPrefix(token.Value, "$")
			if token.Kind == lexer.Identifier && b.guessed[name] && (atRoot || !at.state.declares(name)) {
				uses = append(uses, use{keyed[0], name})
			}
		}
	}
	return uses
}

func (s *state) declares(name string) bool {
	return s != nil && (s.parent.declares(name) ||
		slices.ContainsFunc(s.spec.Conditions, func(c chart.Condition) bool { return c.Text == name }))
}

// explainGuess explains a type error that may come of a misspelt prop.
func (b *builder) explainGuess(at site, text string) string {
	if at.edge == nil || b.hints >= maxHints || !strings.Contains(text, "bool") {
		return ""
	}
	var names []string
	props, seen := b.propNames(), map[string]bool{}
	for _, use := range b.guessesOf(at) {
		if !seen[use.name] {
			seen[use.name] = true
			names = append(names, fmt.Sprintf("%q%s", use.name, hint(b, use.name, props)))
		}
	}
	if names == nil {
		return ""
	}
	return "; not props, and so taken for conditions: " + strings.Join(names, ", ")
}

func (b *builder) propNames() map[string]bool {
	names := map[string]bool{}
	for _, p := range b.doc.Props {
		names[p.Name] = true
	}
	return names
}
