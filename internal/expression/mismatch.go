package expression

import (
	"fmt"

	"github.com/expr-lang/expr/ast"
)

// This file says what to type when an expression reads well but its types do not fit.

// asTest returns a condition that could be made of a number or a string. With negated, it is the opposite one.
func asTest(value string, typ Type, negated bool) string {
	switch {
	case typ == String && negated:
		return value + ` == ""`
	case typ == String:
		return value + ` != ""`
	case negated:
		return value + " == 0"
	}
	return value + " > 0"
}

// mendUnary gives advice on an operator whose operand has the wrong type.
func mendUnary(n *ast.UnaryNode, x *Node) string {
	switch {
	case n.Operator == "!" || n.Operator == "not":
		return "compare it, as in " + asTest(n.Node.String(), x.typ, true)
	case x.typ == Bool:
		return "for its opposite, write !" + n.Node.String()
	}
	return "remove the " + n.Operator
}

// mendBinary gives advice on an operator that is unknown, or whose operands have the wrong types.
func mendBinary(n *ast.BinaryNode, a, b *Node) string {
	op, known := binaryOperations[n.Operator]
	switch {
	case n.Operator == "..":
		return "for a range, write two comparisons, as in hp >= 1 && hp <= 3"
	case !known:
		return "use == != < <= > >= to compare, && || ! to join, and + - * / % to calculate"
	case op <= or && a.typ != Bool:
		return "make each side a comparison, as in " + asTest(n.Left.String(), a.typ, false)
	case op <= or:
		return "make each side a comparison, as in " + asTest(n.Right.String(), b.typ, false)
	case op == remainder && a.isNumber() && b.isNumber():
		return "use whole numbers and int props on both sides"
	case op < equal:
		return "only numbers can be calculated with"
	case b.typ == String && a.typ != String:
		return mendComparison(n.Right, n.Left, b, a)
	case a.typ == String || a.typ == Bool:
		return mendComparison(n.Left, n.Right, a, b)
	}
	return mendComparison(n.Right, n.Left, b, a)
}

// mendComparison gives advice on comparing a string or a bool, which is x, with something that does not fit it.
func mendComparison(xText, otherText ast.Node, x, other *Node) string {
	switch {
	case x.op == call && other.isNumber():
		return fmt.Sprintf("%s is a condition, so write it alone, or make it a prop if it is a number", xText)
	case x.typ == Bool && x.op == constant && other.isNumber():
		return "compare it with a number, as in " + asTest(otherText.String(), other.typ, x.word == 0)
	case x.typ == Bool:
		return fmt.Sprintf("%s is true or false already, so write it alone, or with ! before it", xText)
	case x.op == constant && other.typ == Bool:
		return mendComparison(otherText, xText, other, x)
	case x.op == constant:
		return fmt.Sprintf("%s is a number, so compare it with one, without quotes", otherText)
	}
	return fmt.Sprintf("text goes in quotes, as in %s == %q", xText, otherText.String())
}
