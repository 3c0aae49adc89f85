package chart

import (
	"errors"
	"fmt"

	"github.com/stance/stance/internal/expression"
)

// maxProblems keeps a chart with very many bad edges quick to refuse.
const maxProblems = 1000

// Problem is an error or a warning about a chart. Its fields say what it concerns, so that no caller need read its text.
type Problem struct {
	State *StateSpec // the state concerned, or the source of Edge; may be nil
	Edge  *EdgeSpec  // may be nil
	Prop  *PropSpec  // one of the spec's Props; may be nil
	Key   string     // the setting at fault, as a chart file spells it, or "" for the whole item
	Where string     // "state A/B", "edge A → B" or "", set by Compile

	Text string // the cause, and the way to mend it unless Advice has that
	// Advice is the way to mend it where that differs between the builder and a file, for which FileAdvice is.
	Advice, FileAdvice string
	// Misused has the conditions that an expression uses as if they were numbers or text.
	Misused []string
}

// String gives the place, the cause and the way to mend it.
func (p Problem) String() string {
	text := p.Text
	if p.Advice != "" {
		text += "; " + p.Advice
	}
	if p.Where == "" {
		return text
	}
	return p.Where + ": " + text
}

// of names the setting at fault.
func (p *Problem) of(key string) *Problem {
	p.Key = key
	return p
}

// advise gives the way to mend the problem in the builder's terms and in a file's. Both formats take the same arguments.
func (p *Problem) advise(inCode, inFile string, args ...any) {
	p.Advice, p.FileAdvice = fmt.Sprintf(inCode, args...), fmt.Sprintf(inFile, args...)
}

// fail reports an error about a state, or about the chart if that is nil. The result is valid until the next.
func (c *compiler) fail(state *StateSpec, format string, args ...any) *Problem {
	return c.report(c.problem(state, nil, fmt.Sprintf(format, args...)))
}

func (c *compiler) failEdge(edge *EdgeSpec, format string, args ...any) *Problem {
	return c.report(c.problem(nil, edge, fmt.Sprintf(format, args...)))
}

func (c *compiler) failExpression(at Mention, err error) {
	p := c.failEdge(at.Edge, "%v", err).of(at.Key)
	var misuse *expression.MisuseError
	if errors.As(err, &misuse) {
		p.Misused = misuse.Conditions
	}
}

func (c *compiler) report(p Problem) *Problem {
	c.problems = append(c.problems, p)
	return &c.problems[len(c.problems)-1]
}
