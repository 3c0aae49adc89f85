package expression

import (
	"cmp"
	"math"
)

// Inputs is what an expression is evaluated on.
type Inputs struct {
	// Words holds the bits of each bool, int and float prop, by its number.
	Words []uint64
	Reader
}

// Reader answers what is not in the words.
type Reader interface {
	// Call calls the game's condition of that number.
	Call(function int) bool
	// Active reports whether the state of that number is active.
	Active(state int) bool
	// Age returns the ticks that the state of that number has completed, or 0 if it is not active.
	Age(state int) int64
	// Text returns the string prop of that number.
	Text(prop int) string
}

// Bit returns the word of a bool.
func Bit(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

// Ticks evaluates a number as a delay, which is not negative and fits any int. A float is rounded.
func (n *Node) Ticks(in Inputs) int {
	if n.typ == Int {
		return int(min(max(n.integer(in), 0), math.MaxInt32))
	}
	ticks := n.float(in)
	if ticks > 0 {
		return int(math.Round(min(ticks, math.MaxInt32)))
	}
	return 0
}

// Holds evaluates a bool by walking the tree. A [Condition] gives the same answer sooner.
func (n *Node) Holds(in Inputs) bool {
	a, b := n.operands[0], n.operands[1]
	switch n.op {
	case constant:
		return n.word != 0
	case prop:
		return in.Words[n.word] != 0
	case call:
		return in.Call(int(n.word))
	case active:
		return in.Active(int(n.word))
	case choice:
		return n.chosen(in).Holds(in)
	case not:
		return !a.Holds(in)
	case and:
		return a.Holds(in) && b.Holds(in)
	case or:
		return a.Holds(in) || b.Holds(in)
	}
	switch a.typ {
	case Bool:
		return compare(n.op, Bit(a.Holds(in)), Bit(b.Holds(in)))
	case Int:
		return compare(n.op, a.integer(in), b.integer(in))
	case Float:
		return compare(n.op, a.float(in), b.float(in))
	}
	return compare(n.op, a.string(in), b.string(in))
}

func (n *Node) chosen(in Inputs) *Node {
	if n.operands[0].Holds(in) {
		return n.operands[1]
	}
	return n.operands[2]
}

func (n *Node) integer(in Inputs) int64 {
	switch n.op {
	case constant:
		return int64(n.word)
	case prop:
		return int64(in.Words[n.word])
	case age:
		return in.Age(int(n.word))
	case choice:
		return n.chosen(in).integer(in)
	case negate:
		return -n.operands[0].integer(in)
	}
	a, b := n.operands[0].integer(in), n.operands[1].integer(in)
	switch {
	case n.op != remainder:
		return arithmetic(n.op, a, b)
	case b == 0:
		return 0 // A prop must not be able to crash a tick.
	}
	return a % b
}

func (n *Node) float(in Inputs) float64 {
	switch n.op {
	case constant:
		return math.Float64frombits(n.word)
	case prop:
		return math.Float64frombits(in.Words[n.word])
	case choice:
		return n.chosen(in).float(in)
	case negate:
		return -n.operands[0].float(in)
	case toFloat:
		return float64(n.operands[0].integer(in))
	case divide:
		return n.operands[0].float(in) / n.operands[1].float(in)
	}
	return arithmetic(n.op, n.operands[0].float(in), n.operands[1].float(in))
}

func (n *Node) string(in Inputs) string {
	switch n.op {
	case prop:
		return in.Text(int(n.word))
	case choice:
		return n.chosen(in).string(in)
	}
	return n.text
}

func arithmetic[T int64 | float64](op operation, a, b T) T {
	switch op {
	case add:
		return a + b
	case subtract:
		return a - b
	}
	return a * b
}

func compare[T cmp.Ordered](op operation, a, b T) bool {
	switch op {
	case equal:
		return a == b
	case notEqual:
		return a != b
	case less:
		return a < b
	case lessOrEqual:
		return a <= b
	case greater:
		return a > b
	}
	return a >= b
}
