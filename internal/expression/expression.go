// Package expression parses, type-checks and evaluates the conditions and delays of edges.
//
// expr-lang parses the text. Only the nodes handled here are accepted, so an
// expression cannot loop, allocate or call anything that its Env does not offer.
// Props, states and the game's functions are known here only by number.
package expression

import (
	"errors"
	"fmt"
	"strings"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"
	"github.com/expr-lang/expr/parser/lexer"
)

// MaxBytes is the limit on the length of an expression.
const MaxBytes = 4 << 10

// Env gives meaning to the names in an expression.
type Env struct {
	// Name resolves a condition or prop, which may start with "$", to a [Call] or a [Prop].
	Name func(name string) (*Node, error)
	// State resolves the argument of active("State") to the state's number.
	State func(name string) (int, error)
}

// ParseCondition checks an expression that must be true or false.
func ParseCondition(text string, env Env) (*Node, error) {
	n, err := parse(text, env)
	if err == nil && n.typ != Bool {
		return nil, fmt.Errorf("a condition must be a bool, not %s; compare it with something, as in hp > 0, at column 1 of %q", n.typ, text)
	}
	return n, err
}

// ParseTicks checks an expression that must be a number, for [Node.Ticks].
func ParseTicks(text string, env Env) (*Node, error) {
	n, err := parse(text, env)
	if err == nil && !n.isNumber() {
		return nil, misused(fmt.Errorf("a delay must be a number of ticks, not %s, at column 1 of %q", n.typ, text), n)
	}
	return n, err
}

func parse(text string, env Env) (*Node, error) {
	if len(text) > MaxBytes {
		return nil, fmt.Errorf("the expression has %d bytes and the limit is 4 KiB; move some of it to a named condition", len(text))
	}
	var n *Node
	check := checker{env: env, nodesLeft: 2 * len(text)}
	tree, err := parser.Parse(negationFirst(text))
	if err == nil {
		n, err = check.node(tree.Node)
	} else {
		err = advise(text, err)
	}
	var at *file.Error
	if errors.As(err, &at) {
		err = fmt.Errorf("%s, at column %d of %q", at.Message, at.From+1, text)
	}
	return n, misused(err, check.misfits...)
}

// negationFirst turns $!name into !$name, which the parser can read.
func negationFirst(text string) string {
	if !strings.Contains(text, "$") {
		return text
	}
	tokens, err := lexer.Lex(file.NewSource(text))
	if err != nil {
		return text // The parser reports it.
	}
	runes := []rune(text)
	for i := 1; i < len(tokens); i++ {
		if root, not := tokens[i-1], tokens[i]; root.Is(lexer.Identifier, "$") && not.Is(lexer.Operator, "!") {
			runes[root.From], runes[not.From] = '!', '$'
		}
	}
	return string(runes)
}

func fault(n ast.Node, format string, args ...any) error {
	return &file.Error{Location: n.Location(), Message: fmt.Sprintf(format, args...)}
}
