package engine

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/stance/stance/internal/expression"
	"github.com/stance/stance/internal/suggest"
)

func (c *compiler) declareProps() {
	for _, spec := range c.Spec.Props {
		kind, initial, ok := propValueOf(spec.Initial)
		switch {
		case spec.Name == "":
			c.fail(nil, "a prop has no name; give it one")
		case c.props.find(spec.Name) >= 0:
			c.fail(nil, "prop %q is declared twice; remove one", spec.Name)
		case !ok:
			c.fail(nil, "prop %q is a %T; make it a bool, int, float64 or string", spec.Name, spec.Initial)
		default:
			c.props.add(spec.Name)
			c.Props = append(c.Props, Prop{Name: spec.Name, Kind: kind, initial: initial})
		}
	}
}

func (c *compiler) declareConditions(s *State) {
	for _, cond := range s.spec.Conditions {
		if c.conditions[s] == nil {
			c.conditions[s] = map[string]func(*Machine) bool{}
		}
		switch {
		case cond.Text == "":
			c.fail(s.spec, "a condition has no name; give it one")
		case c.conditions[s][cond.Text] != nil:
			c.fail(s.spec, "condition %q is declared twice; remove one", cond.Text)
		case s.parent == nil && c.props.find(cond.Text) >= 0:
			c.fail(s.spec, "%q is both a prop and a condition; rename one", cond.Text)
		}
		c.conditions[s][cond.Text] = cond.Func
	}
}

// allOf joins an edge's conditions. It returns nil for none.
func (c *compiler) allOf(e *Edge, conditions []Condition) (all func(*Machine) bool) {
	for _, cond := range conditions {
		next := cond.Func
		if next == nil {
			next = c.named(e.Source, cond.Text)
		}
		if next == nil {
			var err error
			if next, err = expression.Condition(cond.Text, c.env(e.Source)); err != nil {
				c.failEdge(e.Spec, "%v", err)
			}
		}
		if before := all; before == nil {
			all = next
		} else {
			all = func(m *Machine) bool { return before(m) && next(m) }
		}
	}
	return all
}

// named finds a registered condition from s outwards.
func (c *compiler) named(s *State, name string) func(*Machine) bool {
	for ; s != nil; s = s.parent {
		if f := c.conditions[s][name]; f != nil {
			return f
		}
	}
	return nil
}

func (c *compiler) env(source *State) expression.Env[*Machine] {
	return expression.Env[*Machine]{
		Name: func(name string) (expression.Value[*Machine], error) { return c.resolve(source, name) },
		Active: func(name string) (func(*Machine) bool, error) {
			s, reason := c.Find(name)
			switch reason {
			case Ambiguous:
				return nil, fmt.Errorf("several states are named %q; use a path", name)
			case TargetMissing:
				return nil, fmt.Errorf("unknown state %q%s", name, c.hint(name, c.stateNames))
			}
			return func(m *Machine) bool { return m.Active(s) }, nil
		},
	}
}

func (c *compiler) resolve(from *State, name string) (v expression.Value[*Machine], err error) {
	name, atRoot := strings.CutPrefix(name, "$")
	if atRoot {
		from = c.Root
	}
	if v.Bool = c.named(from, name); v.Bool != nil {
		return v, nil
	}
	if i := c.props.find(name); i >= 0 {
		return c.Props[i].reader(i), nil
	}
	if c.Spec.Unbound != nil {
		if v.Bool = c.Spec.Unbound(name); v.Bool != nil {
			return v, nil
		}
	}
	hint := c.hint(name, func() []string {
		names := slices.Clone(c.props.names)
		for s := from; s != nil; s = s.parent {
			names = append(names, slices.Sorted(maps.Keys(c.conditions[s]))...)
		}
		return names
	})
	if hint == "" {
		hint = "; declare it with Condition or Prop"
	}
	return v, fmt.Errorf("unknown condition %q%s", name, hint)
}

// hint suggests a name for the first hundred errors, which keeps a broken chart quick to refuse.
func (c *compiler) hint(wrong string, names func() []string) string {
	if c.hints++; c.hints > 100 {
		return ""
	}
	return suggest.Hint(wrong, names())
}

func (t *Tables) stateNames() []string { return slices.Sorted(maps.Keys(t.names)) }
