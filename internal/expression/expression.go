// Package expression compiles the text of conditions and delays to Go closures.
//
// expr-lang parses the text. Only the nodes handled here are accepted, so an
// expression cannot loop, allocate or call anything that its Env does not offer.
package expression

import (
	"errors"
	"fmt"
	"math"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"
	"github.com/expr-lang/expr/parser/lexer"
)

// MaxBytes is the limit on the length of an expression.
const MaxBytes = 4 << 10

// Value is a compiled expression over a machine M. Exactly one field is set.
type Value[M any] struct {
	Bool   func(M) bool
	Int    func(M) int
	Float  func(M) float64
	String func(M) string
}

// Env gives meaning to the names in an expression.
type Env[M any] struct {
	// Name resolves a condition or prop, which may start with "$".
	Name func(name string) (Value[M], error)
	// Active resolves the argument of active("State").
	Active func(state string) (func(M) bool, error)
}

// Condition compiles an expression that must be true or false.
func Condition[M any](text string, env Env[M]) (func(M) bool, error) {
	v, err := compile(text, env)
	if err == nil && v.Bool == nil {
		err = fmt.Errorf("a condition must be a bool, not %s; compare it with something, as in hp > 0, at column 1 of %q", v.kind(), text)
	}
	return v.Bool, err
}

// Ticks compiles an expression that must be a number. A float is rounded.
func Ticks[M any](text string, env Env[M]) (func(M) int, error) {
	v, err := compile(text, env)
	switch {
	case err != nil:
		return nil, err
	case v.Int != nil:
		return v.Int, nil
	case v.Float == nil:
		return nil, fmt.Errorf("a delay must be a number of ticks, not %s, at column 1 of %q", v.kind(), text)
	}
	return func(m M) int {
		if f := v.Float(m); f > 0 {
			return int(math.Round(min(f, math.MaxInt32)))
		}
		return 0
	}, nil
}

func compile[M any](text string, env Env[M]) (Value[M], error) {
	if len(text) > MaxBytes {
		return Value[M]{}, fmt.Errorf("the expression has %d bytes and the limit is 4 KiB; move some of it to a named condition", len(text))
	}
	var v Value[M]
	tree, err := parser.Parse(negationFirst(text))
	if err == nil {
		v, err = (&compiler[M]{env: env}).node(tree.Node)
	} else {
		err = advise(text, err)
	}
	if at := (*file.Error)(nil); errors.As(err, &at) {
		err = fmt.Errorf("%s, at column %d of %q", at.Message, at.From+1, text)
	}
	return v, err
}

// negationFirst turns $!name into !$name, which the parser can read.
func negationFirst(text string) string {
	tokens, err := lexer.Lex(file.NewSource(text))
	if err != nil {
		return text // the parser reports it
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

func (v Value[M]) kind() string {
	switch {
	case v.Bool != nil:
		return "a bool"
	case v.Int != nil:
		return "an int"
	case v.Float != nil:
		return "a float"
	}
	return "a string"
}

// number returns v as a float, or nil if it is no number.
func (v Value[M]) number() func(M) float64 {
	if f := v.Int; f != nil {
		return func(m M) float64 { return float64(f(m)) }
	}
	return v.Float
}
