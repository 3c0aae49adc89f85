package expression

import "github.com/expr-lang/expr/ast"

type compiler[M any] struct {
	env   Env[M]
	nodes int
}

func (c *compiler[M]) node(node ast.Node) (v Value[M], err error) {
	// The parser shares the middle of a < b < c, so nesting can double the work.
	if c.nodes++; c.nodes > 2*MaxBytes {
		return v, fault(node, "the expression is too involved; move some of it to a named condition")
	}
	switch n := node.(type) {
	case *ast.BoolNode:
		v.Bool = constant[M](n.Value)
	case *ast.IntegerNode:
		v.Int = constant[M](n.Value)
	case *ast.FloatNode:
		v.Float = constant[M](n.Value)
	case *ast.StringNode:
		v.String = constant[M](n.Value)
	case *ast.IdentifierNode:
		if v, err = c.env.Name(n.Value); err != nil {
			err = fault(n, "%v", err)
		}
	case *ast.CallNode:
		return c.call(n)
	case *ast.BuiltinNode:
		err = fault(n, "%s cannot be called; only conditions and active can", n.Name)
	case *ast.UnaryNode:
		return c.unary(n)
	case *ast.BinaryNode:
		return c.binary(n)
	case *ast.ConditionalNode:
		return c.choice(n)
	default:
		err = fault(n, `only names, literals, operators and active("State") may be used`)
	}
	return v, err
}

func constant[M, T any](value T) func(M) T { return func(M) T { return value } }

func (c *compiler[M]) call(n *ast.CallNode) (v Value[M], err error) {
	name, ok := n.Callee.(*ast.IdentifierNode)
	if !ok {
		return v, fault(n.Callee, "only conditions and active can be called")
	}
	if name.Value != "active" {
		if v, err = c.node(name); err == nil && (v.Bool == nil || len(n.Arguments) > 0) {
			err = fault(name, "%s cannot be called like that; write its bare name", name.Value)
		}
		return v, err
	}
	if len(n.Arguments) == 1 {
		if state, ok := n.Arguments[0].(*ast.StringNode); ok {
			if v.Bool, err = c.env.Active(state.Value); err != nil {
				err = fault(state, "%v", err)
			}
			return v, err
		}
	}
	return v, fault(name, `active takes one state in quotes, as in active("Air")`)
}

func (c *compiler[M]) unary(n *ast.UnaryNode) (v Value[M], err error) {
	x, err := c.node(n.Node)
	switch op := n.Operator; {
	case err != nil:
	case (op == "!" || op == "not") && x.Bool != nil:
		v.Bool = func(m M) bool { return !x.Bool(m) }
	case op == "-" && x.Int != nil:
		v.Int = func(m M) int { return -x.Int(m) }
	case op == "-" && x.Float != nil:
		v.Float = func(m M) float64 { return -x.Float(m) }
	case op == "+" && x.number() != nil:
		v = x
	default:
		err = fault(n, "%s does not apply to %s", op, x.kind())
	}
	return v, err
}

func (c *compiler[M]) choice(n *ast.ConditionalNode) (v Value[M], err error) {
	test, err := c.node(n.Cond)
	if err != nil {
		return v, err
	}
	a, b, err := c.pair(n.Exp1, n.Exp2)
	switch {
	case err != nil:
	case test.Bool == nil:
		err = fault(n.Cond, "what comes before ? must be a bool, not %s", test.kind())
	case a.kind() != b.kind():
		err = fault(n.Exp2, "one branch is %s and the other %s", a.kind(), b.kind())
	default:
		v = Value[M]{
			either(test.Bool, a.Bool, b.Bool), either(test.Bool, a.Int, b.Int),
			either(test.Bool, a.Float, b.Float), either(test.Bool, a.String, b.String),
		}
	}
	return v, err
}

func either[M, T any](test func(M) bool, yes, no func(M) T) func(M) T {
	if yes == nil {
		return nil
	}
	return func(m M) T {
		if test(m) {
			return yes(m)
		}
		return no(m)
	}
}

// pair compiles two operands, and makes an int a float if the other is one.
func (c *compiler[M]) pair(left, right ast.Node) (a, b Value[M], err error) {
	if a, err = c.node(left); err == nil {
		b, err = c.node(right)
	}
	if a.Int != nil && b.Float != nil || a.Float != nil && b.Int != nil {
		a, b = Value[M]{Float: a.number()}, Value[M]{Float: b.number()}
	}
	return a, b, err
}
