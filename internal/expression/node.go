package expression

import "math"

// Type is the type of a value.
type Type uint8

// The types. An Int has 64 bits on every platform, so that peers agree.
const (
	Bool Type = iota
	Int
	Float
	String
)

// String names the type inside a sentence.
func (t Type) String() string { return [...]string{"a bool", "an int", "a float", "a string"}[t] }

type operation uint8

const (
	constant operation = iota
	prop
	call
	active
	age
	choice
	toFloat
	not
	negate
	and
	or
	add
	subtract
	multiply
	divide
	remainder
	equal
	notEqual
	less
	lessOrEqual
	greater
	greaterOrEqual
)

// Node is a checked expression. It never changes.
type Node struct {
	op       operation
	typ      Type
	word     uint64 // a constant's bits, or the number of a prop, function or state
	text     string // a constant's text, or the name of a prop or function as it was written
	operands [3]*Node
}

// Prop returns the node that reads a prop.
func Prop(name string, number int, typ Type) *Node {
	return &Node{op: prop, typ: typ, word: uint64(number), text: name}
}

// Call returns the node that calls one of the game's conditions.
func Call(name string, number int) *Node { return &Node{op: call, word: uint64(number), text: name} }

// And returns the node that holds if both do. Either may be nil, which always holds.
func And(a, b *Node) *Node {
	switch {
	case a == nil:
		return b
	case b == nil:
		return a
	}
	return newNode(and, Bool, a, b)
}

func newNode(op operation, typ Type, operands ...*Node) *Node {
	n := &Node{op: op, typ: typ}
	copy(n.operands[:], operands)
	return n
}

func floatConstant(f float64) *Node { return &Node{typ: Float, word: math.Float64bits(f)} }

func (n *Node) isNumber() bool { return n.typ == Int || n.typ == Float }

// asFloat returns a number as a float.
func (n *Node) asFloat() *Node {
	switch {
	case n.typ == Float:
		return n
	case n.op == constant:
		return floatConstant(float64(int64(n.word)))
	}
	return newNode(toFloat, Float, n)
}

// Name is a prop or function that an expression names.
type Name struct {
	Text   string // as it was written
	Number int
}

// Uses is all that an expression reads, in the order in which it is written.
type Uses struct {
	Props, Calls []Name
	States       []int  // those that active asks about
	Ages         []Name // the states that age asks about
}

// Uses lists what n reads. n may be nil.
func (n *Node) Uses() (u Uses) {
	n.addUses(&u)
	return u
}

func (n *Node) addUses(u *Uses) {
	if n == nil {
		return
	}
	switch n.op {
	case prop:
		u.Props = append(u.Props, Name{n.text, int(n.word)})
	case call:
		u.Calls = append(u.Calls, Name{n.text, int(n.word)})
	case active:
		u.States = append(u.States, int(n.word))
	case age:
		u.Ages = append(u.Ages, Name{n.text, int(n.word)})
	}
	for _, operand := range n.operands {
		operand.addUses(u)
	}
}

// SoleCall returns the number of the function, if n is nothing but a call. n may be nil.
func (n *Node) SoleCall() (number int, ok bool) {
	if n == nil || n.op != call {
		return 0, false
	}
	return int(n.word), true
}
