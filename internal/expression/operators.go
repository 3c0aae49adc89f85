package expression

import (
	"cmp"

	"github.com/expr-lang/expr/ast"
)

func (c *compiler[M]) binary(n *ast.BinaryNode) (v Value[M], err error) {
	a, b, err := c.pair(n.Left, n.Right)
	switch op := n.Operator; {
	case err != nil:
		return v, err
	case a.kind() != b.kind():
	case a.Bool != nil:
		v.Bool = logic(op, a.Bool, b.Bool)
	case a.String != nil:
		v.Bool = comparison(op, a.String, b.String)
	case op == "/":
		x, y := a.number(), b.number()
		v.Float = func(m M) float64 { return x(m) / y(m) }
	case a.Float != nil:
		v.Bool, v.Float = comparison(op, a.Float, b.Float), arithmetic(op, a.Float, b.Float)
	case op == "%":
		v.Int = remainder(a.Int, b.Int)
	default:
		v.Bool, v.Int = comparison(op, a.Int, b.Int), arithmetic(op, a.Int, b.Int)
	}
	if v.Bool == nil && v.Int == nil && v.Float == nil {
		err = fault(n, "%s does not apply to %s and %s", n.Operator, a.kind(), b.kind())
	}
	return v, err
}

func logic[M any](op string, a, b func(M) bool) func(M) bool {
	switch op {
	case "&&", "and":
		return func(m M) bool { return a(m) && b(m) }
	case "||", "or":
		return func(m M) bool { return a(m) || b(m) }
	case "==":
		return func(m M) bool { return a(m) == b(m) }
	case "!=":
		return func(m M) bool { return a(m) != b(m) }
	}
	return nil
}

func comparison[M any, T cmp.Ordered](op string, a, b func(M) T) func(M) bool {
	switch op {
	case "==":
		return func(m M) bool { return a(m) == b(m) }
	case "!=":
		return func(m M) bool { return a(m) != b(m) }
	case "<":
		return func(m M) bool { return a(m) < b(m) }
	case "<=":
		return func(m M) bool { return a(m) <= b(m) }
	case ">":
		return func(m M) bool { return a(m) > b(m) }
	case ">=":
		return func(m M) bool { return a(m) >= b(m) }
	}
	return nil
}

func arithmetic[M any, T int | float64](op string, a, b func(M) T) func(M) T {
	switch op {
	case "+":
		return func(m M) T { return a(m) + b(m) }
	case "-":
		return func(m M) T { return a(m) - b(m) }
	case "*":
		return func(m M) T { return a(m) * b(m) }
	}
	return nil
}

// remainder gives 0 for a divisor of 0, so that a prop cannot crash a tick.
func remainder[M any](a, b func(M) int) func(M) int {
	return func(m M) int {
		if x, y := a(m), b(m); y != 0 {
			return x % y
		}
		return 0
	}
}
