// Package expression parses, type-checks and evaluates the conditions and delays of edges.
//
// expr-lang parses the text. Only the nodes handled here are accepted, so an
// expression cannot loop, allocate or call anything that its Env does not offer.
// Props, states and the game's functions are known here only by number.
package expression

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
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
	// Source is the number of the state that age() asks about.
	Source int
	// AgeIsCondition says that the chart has a condition named age, which age() then calls.
	AgeIsCondition bool
}

// ParseCondition checks an expression that must be true or false.
func ParseCondition(text string, env Env) (*Node, error) {
	n, err := parse(text, env)
	if err == nil && n.typ != Bool {
		return nil, fmt.Errorf("a condition must be a bool, not %s; compare it with something, as in %s, at column 1 of %q",
			n.typ, asTest(text, n.typ, false), text)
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
	readable, wide := prepare(text)
	check := checker{env: env, wide: wide, nodesLeft: nodesFor(text), named: map[string]*Node{}}
	tree, err := parser.Parse(readable)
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

// mayNeedPreparing spares most expressions a second pass of the lexer.
var mayNeedPreparing = regexp.MustCompile(`\$|\d\w{9}`)

// prepare rewrites what the parser cannot read, and keeps all columns. It turns $!name into !$name.
// It also takes out the ints that need more than 32 bits, since the parser's are the platform's,
// and returns those by column.
func prepare(text string) (readable string, wide map[int]int64) {
	if !mayNeedPreparing.MatchString(text) {
		return text, nil
	}
	tokens, err := lexer.Lex(file.NewSource(text))
	if err != nil {
		return text, nil // The parser reports it.
	}
	runes, wide := []rune(text), map[int]int64{}
	for i, token := range tokens {
		if i > 0 && tokens[i-1].Is(lexer.Identifier, "$") && token.Is(lexer.Operator, "!") {
			runes[tokens[i-1].From], runes[token.From] = '!', '$'
		}
		if value := intOf(token); value > math.MaxInt32 {
			wide[token.From] = value
			copy(runes[token.From:], []rune(strings.Repeat("0", token.To-token.From)))
		}
	}
	return string(runes), wide
}

// intOf returns the value of a token that is an int, and otherwise 0.
func intOf(token lexer.Token) int64 {
	if !token.Is(lexer.Number) {
		return 0
	}
	digits, base := strings.ReplaceAll(token.Value, "_", ""), 10 // A leading zero does not mean octal.
	if strings.ContainsAny(digits, "xXoObB") {
		base = 0
	}
	value, err := strconv.ParseInt(digits, base, 64)
	if err != nil {
		return 0
	}
	return value
}

func fault(n ast.Node, format string, args ...any) error {
	return &file.Error{Location: n.Location(), Message: fmt.Sprintf(format, args...)}
}
