package expression

import (
	"cmp"

	"github.com/expr-lang/expr/ast"
)

// checker turns the parser's tree into typed nodes.
type checker struct {
	env       Env
	nodesLeft int
	named     map[string]*Node // one node serves each use of a name
	// misfits are the operands to which an operator does not apply, once that has ended the check.
	misfits []*Node
	wide    map[int]int64 // by column, the ints that the parser was given as 0
}

// nodesFor bounds the work on an expression by its length. The parser shares the middle
// of a < b < c, so each level of nesting can double it.
func nodesFor(text string) int { return len(text)*5/4 + 64 }

func (c *checker) node(node ast.Node) (*Node, error) {
	c.nodesLeft--
	if c.nodesLeft < 0 {
		return nil, fault(node, "the expression is too involved; move some of it to a named condition")
	}
	switch n := node.(type) {
	case *ast.BoolNode:
		return &Node{typ: Bool, word: Bit(n.Value)}, nil
	case *ast.IntegerNode:
		return &Node{typ: Int, word: uint64(cmp.Or(c.wide[n.Location().From], int64(n.Value)))}, nil
	case *ast.FloatNode:
		return floatConstant(n.Value), nil
	case *ast.StringNode:
		return &Node{typ: String, text: n.Value}, nil
	case *ast.IdentifierNode:
		return c.name(n)
	case *ast.CallNode:
		return c.call(n)
	case *ast.BuiltinNode:
		return nil, fault(n, "%s cannot be called; only conditions, active and age can", n.Name)
	case *ast.UnaryNode:
		return c.unary(n)
	case *ast.BinaryNode:
		return c.binary(n)
	case *ast.ConditionalNode:
		return c.choice(n)
	}
	return nil, fault(node, `only names, literals, operators, active("State") and age() may be used`)
}

func (c *checker) name(n *ast.IdentifierNode) (*Node, error) {
	if known := c.named[n.Value]; known != nil {
		return known, nil
	}
	named, err := c.env.Name(n.Value)
	if err != nil {
		return nil, fault(n, "%v", err)
	}
	c.named[n.Value] = named
	return named, nil
}

func (c *checker) call(n *ast.CallNode) (*Node, error) {
	name, ok := n.Callee.(*ast.IdentifierNode)
	if !ok {
		return nil, fault(n.Callee, "only conditions, active and age can be called")
	}
	if name.Value == "active" {
		return c.aboutState(n, &Node{op: active, typ: Bool}, `active takes one state in quotes, as in active("Air")`)
	}
	if name.Value == "age" && (len(n.Arguments) > 0 || !c.env.AgeIsCondition) {
		return c.age(n)
	}
	named, err := c.node(name)
	if err == nil && (named.typ != Bool || len(n.Arguments) > 0) {
		return nil, fault(name, "%s cannot be called like that; write its bare name", name.Value)
	}
	return named, err
}

func (c *checker) age(n *ast.CallNode) (*Node, error) {
	node := &Node{op: age, typ: Int, word: uint64(c.env.Source), text: n.String()}
	if len(n.Arguments) == 0 {
		return node, nil
	}
	return c.aboutState(n, node, `age takes nothing, or one state in quotes, as in age("Air")`)
}

// aboutState completes a node with the state that is the call's one argument.
func (c *checker) aboutState(n *ast.CallNode, into *Node, usage string) (*Node, error) {
	if len(n.Arguments) != 1 {
		return nil, fault(n.Callee, "%s", usage)
	}
	name, ok := n.Arguments[0].(*ast.StringNode)
	if !ok {
		return nil, fault(n.Callee, "%s", usage)
	}
	state, err := c.env.State(name.Value)
	if err != nil {
		return nil, fault(name, "%v", err)
	}
	into.word = uint64(state)
	return into, nil
}

func (c *checker) unary(n *ast.UnaryNode) (*Node, error) {
	x, err := c.node(n.Node)
	switch op := n.Operator; {
	case err != nil:
		return nil, err
	case (op == "!" || op == "not") && x.typ == Bool:
		return newNode(not, Bool, x), nil
	case op == "-" && x.isNumber():
		return negated(x), nil
	case op == "+" && x.isNumber():
		return x, nil
	}
	c.misfits = []*Node{x}
	return nil, fault(n, "%s does not apply to %s; %s", n.Operator, x.typ, mendUnary(n, x))
}

// negated keeps a constant a constant, so that "vy < -1" is compared as quickly as "vy < 1".
func negated(x *Node) *Node {
	switch {
	case x.op != constant:
		return newNode(negate, x.typ, x)
	case x.typ == Float:
		return floatConstant(-x.float(Inputs{}))
	}
	return &Node{typ: Int, word: -x.word}
}

func (c *checker) choice(n *ast.ConditionalNode) (*Node, error) {
	test, err := c.node(n.Cond)
	if err != nil {
		return nil, err
	}
	a, b, err := c.pair(n.Exp1, n.Exp2)
	switch {
	case err != nil:
		return nil, err
	case test.typ != Bool:
		return nil, fault(n.Cond, "what comes before ? must be a bool, not %s", test.typ)
	case a.typ != b.typ:
		c.misfits = []*Node{a, b}
		return nil, fault(n.Exp2, "one branch is %s and the other %s", a.typ, b.typ)
	}
	return newNode(choice, a.typ, test, a, b), nil
}

// pair checks two operands, and makes an int a float if the other is one.
func (c *checker) pair(left, right ast.Node) (a, b *Node, err error) {
	a, err = c.node(left)
	if err != nil {
		return nil, nil, err
	}
	b, err = c.node(right)
	if err != nil {
		return nil, nil, err
	}
	if a.typ != b.typ && a.isNumber() && b.isNumber() {
		a, b = a.asFloat(), b.asFloat()
	}
	return a, b, nil
}

var binaryOperations = map[string]operation{
	"&&": and, "and": and, "||": or, "or": or,
	"+": add, "-": subtract, "*": multiply, "/": divide, "%": remainder,
	"==": equal, "!=": notEqual, "<": less, "<=": lessOrEqual, ">": greater, ">=": greaterOrEqual,
}

func (c *checker) binary(n *ast.BinaryNode) (*Node, error) {
	a, b, err := c.pair(n.Left, n.Right)
	if err != nil {
		return nil, err
	}
	op, known := binaryOperations[n.Operator]
	switch {
	case !known || a.typ != b.typ:
	case op == equal || op == notEqual, op >= less && a.typ != Bool, op <= or && a.typ == Bool:
		return newNode(op, Bool, a, b), nil
	case op == divide && a.isNumber():
		return newNode(op, Float, a.asFloat(), b.asFloat()), nil
	case op == remainder && a.typ == Int, op >= add && op <= multiply && a.isNumber():
		return newNode(op, a.typ, a, b), nil
	}
	if op != and && op != or { // A condition is never what is wrong with those.
		c.misfits = []*Node{a, b}
	}
	return nil, fault(n, "%s does not apply to %s and %s; %s", n.Operator, a.typ, b.typ, mendBinary(n, a, b))
}
