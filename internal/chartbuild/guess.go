package chartbuild

import (
	"fmt"
	"strings"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/engine/chart"
)

// conditionInExpression supplies each name that the chart does not declare. It takes
// an unbound one for a condition too, or the compiler would stop at the first.
func (b *builder) conditionInExpression(name string, where chart.Mention, declared func() []string) func(chart.Self) bool {
	if f, ok := as[func(*component.Machine) bool](b.code.Bindings[name]); ok {
		return func(m chart.Self) bool { return f((*component.Machine)(m)) }
	}
	isFirst := !b.guessed[name]
	b.guessed[name] = true
	if b.isSketch() {
		return toggle[chart.Self](b, name)
	}
	if isFirst {
		b.reportUnbound(name, b.edgeSite[where.Edge].of(where.Key), declared)
	}
	return func(chart.Self) bool { return false }
}

func (b *builder) reportUnbound(name string, at site, declared func() []string) {
	if binding, bound := b.code.Bindings[name]; bound {
		b.fail(at, "condition %q is bound to %s, not to a func(*component.Machine) bool", name, describe(binding))
		return
	}
	nearest := b.hints.CloseHint(name, func() []string { return append(declared(), sortedKeys(b.code.Bindings)...) })
	b.fail(at, "%q is neither a prop nor bound%s; declare the prop, or bind a func(*component.Machine) bool", name, nearest)
}

// explainGuess explains a type error that may come of a misspelt prop.
func (b *builder) explainGuess(misused []string) string {
	var names []string
	for _, written := range misused {
		if name := strings.TrimPrefix(written, "$"); b.guessed[name] {
			names = append(names, fmt.Sprintf("%q%s", name, b.hints.CloseHint(name, b.propNames)))
		}
	}
	if names == nil {
		return ""
	}
	return "; not props, and so taken for conditions: " + strings.Join(names, ", ")
}

func (b *builder) propNames() (names []string) {
	for _, p := range b.doc.Props {
		names = append(names, p.Name)
	}
	return names
}
