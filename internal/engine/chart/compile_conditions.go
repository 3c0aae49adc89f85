package chart

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/stance/stance/internal/expression"
)

func (c *compiler) declareProps() {
	for i := range c.Spec.Props {
		spec := &c.Spec.Props[i]
		initial := ValueOf(spec.Initial)
		switch {
		case spec.Name == "":
			c.fail(nil, "a prop has no name; give it one").Prop = spec
		case c.PropNames.Find(spec.Name) >= 0:
			c.fail(nil, "prop %q is declared twice; remove one", spec.Name).Prop = spec
		case initial.Kind == reflect.Invalid:
			c.fail(nil, "prop %q is a %T; make it a bool, int, float64 or string", spec.Name, spec.Initial).Prop = spec
		default:
			number := c.PropNames.add(spec.Name)
			c.Props = append(c.Props, Prop{Name: spec.Name, Number: number, Initial: initial, Bit: 1 << (number % 64)})
		}
	}
}

func (c *compiler) declareConditions(s *State) {
	for _, cond := range s.Spec.Conditions {
		if c.conditions[s] == nil {
			c.conditions[s] = map[string]int{}
		}
		switch _, taken := c.conditions[s][cond.Text]; {
		case cond.Text == "":
			c.fail(s.Spec, "a condition has no name; give it one")
		case taken:
			c.fail(s.Spec, "condition %q is declared twice; remove one", cond.Text)
		case s.Parent == nil && c.PropNames.Find(cond.Text) >= 0:
			c.fail(s.Spec, "%q is both a prop and a condition; rename one", cond.Text)
		}
		c.conditions[s][cond.Text] = c.addFunc(cond.Func)
	}
}

func (c *compiler) addFunc(f func(Self) bool) (number int) {
	c.Funcs = append(c.Funcs, f)
	return len(c.Funcs) - 1
}

// declareTests compiles an edge's conditions, and notes what they read.
func (c *compiler) declareTests(e *Edge) {
	guard, guardClauses := c.allOf(e, "if", e.If)
	when, whenClauses := c.allOf(e, "when", e.When)
	e.Clauses = append(whenClauses, guardClauses...)
	if e.HeldFor != nil {
		e.Hold, when = expression.NewCondition(when), nil
	}
	test := expression.And(when, guard)
	e.Guard = expression.NewCondition(guard)
	e.Test = e.Guard
	if when != nil {
		e.Test = expression.NewCondition(test)
	}
	if number, sole := test.SoleCall(); sole {
		e.Func = c.Funcs[number]
	}
	uses := test.Uses()
	e.AsksStates = uses.States != nil
	e.Watched = uses.Calls != nil || uses.Ages != nil
	for _, prop := range uses.Props {
		e.Reads |= c.Props[prop.Number].Bit
	}
	for _, index := range uses.States {
		c.ByIndex[index].Asked = c.ByIndex[index].Asked || e.Trigger == OnAlways
	}
}

// allOf joins conditions. It returns nil for none.
func (c *compiler) allOf(e *Edge, key string, conditions []Condition) (all *expression.Node, clauses []Clause) {
	at := Mention{e.Spec, key}
	for _, cond := range conditions {
		node, err := c.clause(e.Source, at, cond)
		if err != nil {
			c.failExpression(at, err)
			continue
		}
		all, clauses = expression.And(all, node), append(clauses, Clause{cond.Text, node, node.Uses().Calls != nil})
	}
	return all, clauses
}

// clause tries a registered name first, since that need not be a valid expression.
func (c *compiler) clause(source *State, at Mention, cond Condition) (*expression.Node, error) {
	if cond.Func != nil {
		return expression.Call("", c.addFunc(cond.Func)), nil
	}
	if number, found := c.registered(source, cond.Text); found {
		return expression.Call(cond.Text, number), nil
	}
	return expression.ParseCondition(cond.Text, c.env(source, at))
}

// registered finds a condition from s outwards.
func (c *compiler) registered(s *State, name string) (number int, found bool) {
	for ; s != nil && !found; s = s.Parent {
		number, found = c.conditions[s][name]
	}
	return number, found
}

func (c *compiler) env(source *State, at Mention) expression.Env {
	return expression.Env{
		Name: func(name string) (*expression.Node, error) { return c.resolve(source, at, name) },
		State: func(name string) (int, error) {
			s, shared := c.Resolve(name, source)
			switch {
			case s != nil:
				return int(s.Index), nil
			case shared:
				return 0, fmt.Errorf("several states are named %q; use a path", name)
			}
			return 0, fmt.Errorf("unknown state %q%s", name, c.hints.CloseHint(name, c.StateNames))
		},
		Source:         int(source.Index),
		AgeIsCondition: c.hasCondition(source, "age"),
	}
}

// hasCondition reports whether a name is a bool in the expressions of a state's edges.
func (c *compiler) hasCondition(source *State, name string) bool {
	_, registered := c.registered(source, name)
	isBound := c.Origin != nil && c.Origin.Code != nil && c.Origin.Code.Bound(name)
	return registered || isBound || c.PropOf(name, reflect.Bool) != nil
}

// namesInReach lists the props, and the conditions from s outwards.
func (c *compiler) namesInReach(s *State) []string {
	names := slices.Clone(c.PropNames.All())
	for ; s != nil; s = s.Parent {
		names = append(names, slices.Sorted(maps.Keys(c.conditions[s]))...)
	}
	return names
}

func (c *compiler) resolve(from *State, at Mention, written string) (*expression.Node, error) {
	name, atRoot := strings.CutPrefix(written, "$")
	if atRoot {
		from = c.Root
	}
	if number, found := c.registered(from, name); found {
		return expression.Call(written, number), nil
	}
	if number := c.PropNames.Find(name); number >= 0 {
		return expression.Prop(written, number, c.Props[number].Initial.expressionType()), nil
	}
	declared := func() []string { return c.namesInReach(from) }
	if c.Spec.Unbound != nil {
		f := c.Spec.Unbound(name, at, declared)
		if f != nil {
			return expression.Call(written, c.addFunc(f)), nil
		}
	}
	hint := c.hints.CloseHint(name, declared)
	if hint == "" {
		hint = "; declare it with Condition or Prop"
	}
	return nil, fmt.Errorf("unknown condition %q%s", name, hint)
}
