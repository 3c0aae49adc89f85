package explain

import (
	"cmp"
	"slices"
	"strings"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/expression"
)

// witness is a machine's Reader that keeps what the game's functions answer.
type witness struct {
	expression.Reader
	mayCall func() bool
	calls   []expression.Name // that the expression has
	values  []string
}

func (w *witness) Call(function int) bool {
	holds := w.mayCall() && w.Reader.Call(function)
	called := slices.IndexFunc(w.calls, func(name expression.Name) bool { return name.Number == function })
	w.note(w.calls[called].Text, holds)
	return holds
}

func (w *witness) note(name string, value any) {
	line := name + " = " + Describe(value)
	if name != "" && !slices.Contains(w.values, line) {
		w.values = append(w.values, line)
	}
}

// clauses asks each condition, and for a false one tells the values that it has read.
func (x explainer) clauses(status *EdgeStatus, clauses []chart.Clause) {
	for _, clause := range clauses {
		what := cmp.Or(clause.Text, "its condition")
		x.ask(status, what, func(mayCall func() bool) (bool, string) {
			uses, inputs := clause.Node.Uses(), x.m.Inputs()
			w := &witness{Reader: inputs.Reader, mayCall: mayCall, calls: uses.Calls}
			for _, prop := range uses.Props {
				w.note(prop.Text, x.m.Prop(&x.m.Tables().Props[prop.Number]).Any())
			}
			for _, age := range uses.Ages {
				w.note(age.Text, inputs.Age(age.Number))
			}
			x.probe.Focus(status.Edge.Source)
			inputs.Reader = w
			holds := clause.Node.Holds(inputs)
			if len(w.values) == 0 || len(w.values) == 1 && w.values[0] == what+" = false" {
				return holds, what + " is false"
			}
			return holds, what + " is false (" + strings.Join(w.values, ", ") + ")"
		})
	}
}
