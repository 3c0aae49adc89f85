package expression

import "math"

// Games' conditions are mostly props and constants joined by &&, || and !, and a crowd asks
// them every tick. Walking the tree costs a call for each node. This file lays such a
// condition out as a chain of tests that one loop runs with no call. Any other part of it
// is one test that walks its own tree.

// Condition is a bool expression, laid out to be asked often.
type Condition struct {
	kind            testKind
	prop            int
	low, span       uint64  // of an inRange: the word less low is at most span
	least, most     float64 // of an inFloatRange
	tree            *Node
	ifTrue, ifFalse *Condition
}

type testKind uint8

const (
	never testKind = iota
	always
	inRange
	inFloatRange
	inTree
)

// NewCondition lays out a bool. For nil it returns nil.
func NewCondition(n *Node) *Condition {
	if n == nil {
		return nil
	}
	return chain(n, &Condition{kind: always}, &Condition{kind: never})
}

// chain returns the test that goes on to ifTrue if n holds, and else to ifFalse.
func chain(n *Node, ifTrue, ifFalse *Condition) *Condition {
	a, b := n.operands[0], n.operands[1]
	switch n.op {
	case not:
		return chain(a, ifFalse, ifTrue)
	case and:
		return chain(a, chain(b, ifTrue, ifFalse), ifFalse)
	case or:
		return chain(a, ifTrue, chain(b, ifTrue, ifFalse))
	case prop:
		return &Condition{kind: inRange, prop: int(n.word), low: 1, ifTrue: ifTrue, ifFalse: ifFalse}
	}
	c := &Condition{kind: inTree, tree: n, ifTrue: ifTrue, ifFalse: ifFalse}
	if n.op < equal || a.op != prop || b.op != constant || !a.isNumber() {
		return c
	}
	c.prop = int(a.word)
	if a.typ == Int {
		c.compareInt(n.op, int64(b.word))
	} else {
		c.compareFloat(n.op, math.Float64frombits(b.word))
	}
	return c
}

func (c *Condition) invert() { c.ifTrue, c.ifFalse = c.ifFalse, c.ifTrue }

func (c *Condition) compareInt(op operation, bound int64) {
	low, high := bound, bound
	switch op {
	case lessOrEqual, greater:
		low = math.MinInt64
	case greaterOrEqual, less:
		high = math.MaxInt64
	}
	c.kind, c.low, c.span = inRange, uint64(low), uint64(high-low)
	if op == notEqual || op == greater || op == less {
		c.invert()
	}
}

// compareFloat cannot invert an order as compareInt does, since a NaN is neither less nor more.
// A constant is finite, so it has a neighbour on each side.
func (c *Condition) compareFloat(op operation, bound float64) {
	c.kind, c.least, c.most = inFloatRange, bound, bound
	switch op {
	case notEqual:
		c.invert()
	case less:
		c.least, c.most = math.Inf(-1), math.Nextafter(bound, math.Inf(-1))
	case lessOrEqual:
		c.least = math.Inf(-1)
	case greater:
		c.least, c.most = math.Nextafter(bound, math.Inf(1)), math.Inf(1)
	case greaterOrEqual:
		c.most = math.Inf(1)
	}
}

// Holds evaluates the condition.
func (c *Condition) Holds(words []uint64, reader Reader) bool {
	for c.kind > always {
		var holds bool
		switch c.kind {
		case inRange:
			holds = words[c.prop]-c.low <= c.span
		case inFloatRange:
			f := math.Float64frombits(words[c.prop])
			holds = c.least <= f && f <= c.most
		default:
			holds = c.tree.Holds(Inputs{words, reader})
		}
		if holds {
			c = c.ifTrue
		} else {
			c = c.ifFalse
		}
	}
	return c.kind == always
}
