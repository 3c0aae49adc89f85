package engine

import (
	"fmt"
	"math"
	"reflect"

	"github.com/stance/stance/internal/expression"
	"github.com/stance/stance/internal/suggest"
)

// Prop is a compiled prop. Kind is Bool, Int, Float64 or String.
type Prop struct {
	Name    string
	Kind    reflect.Kind
	initial propValue
}

type propValue struct {
	bits uint64
	text string
	set  bool // by Set or a load; if not, it follows the chart through a reload
}

func propValueOf(value any) (kind reflect.Kind, v propValue, ok bool) {
	switch value := value.(type) {
	case bool:
		if value {
			v.bits = 1
		}
		return reflect.Bool, v, true
	case int:
		return reflect.Int, propValue{bits: uint64(value)}, true
	case float64:
		return reflect.Float64, propValue{bits: math.Float64bits(value)}, true
	case string:
		return reflect.String, propValue{text: value}, true
	}
	return reflect.Invalid, v, false
}

func (v propValue) bool() bool     { return v.bits != 0 }
func (v propValue) int() int       { return int(v.bits) }
func (v propValue) float() float64 { return math.Float64frombits(v.bits) }

func (v propValue) as(kind reflect.Kind) any {
	switch kind {
	case reflect.Bool:
		return v.bool()
	case reflect.Int:
		return v.int()
	case reflect.Float64:
		return v.float()
	}
	return v.text
}

func (p *Prop) reader(i int) (v expression.Value[*Machine]) {
	switch p.Kind {
	case reflect.Bool:
		v.Bool = func(m *Machine) bool { return m.prop(i).bool() }
	case reflect.Int:
		v.Int = func(m *Machine) int { return m.prop(i).int() }
	case reflect.Float64:
		v.Float = func(m *Machine) float64 { return m.prop(i).float() }
	default:
		v.String = func(m *Machine) string { return m.prop(i).text }
	}
	return v
}

func (m *Machine) prop(i int) propValue {
	if x := m.rare; x != nil && i < len(x.props) {
		return x.props[i]
	}
	return m.group.Props[i].initial
}

// Prop returns the value of the prop at that place in [Tables.Props].
func (m *Machine) Prop(i int) any { return m.prop(i).as(m.group.Props[i].Kind) }

// Set changes a prop, and then takes any Always edge that this opens.
func (m *Machine) Set(name string, value any) error {
	g := m.group
	i := g.props.find(name)
	kind, v, _ := propValueOf(value)
	if i < 0 || kind != g.Props[i].Kind {
		return g.propError(name, reflect.TypeOf(value))
	}
	m.more().setProp(g.Tables, i, v)
	if m.flags&running != 0 {
		m.run().undecided = true
	} else if m.flags&decides != 0 {
		m.internally(&Request{Kind: decide})
	}
	return nil
}

func (x *extras) setProp(t *Tables, i int, v propValue) {
	for len(x.props) < len(t.Props) {
		x.props = append(x.props, t.Props[len(x.props)].initial)
	}
	v.set = true
	x.props[i] = v
}

// propError logs a mistake too, since a handler has nobody to return an error to.
func (g *group) propError(name string, used reflect.Type) error {
	kind, advice := "unknown prop", ""
	if i := g.props.find(name); i >= 0 {
		kind, advice = "prop", fmt.Sprintf(" is of type %v, not %v", g.Props[i].Kind, used)
	} else {
		advice = suggest.Hint(name, g.props.names)
	}
	g.chart.logOnce(kind, name, func() string { return advice })
	return fmt.Errorf("stance: chart %q: %s %q%s", g.Name, kind, name, advice)
}

// typedProp goes on after a mistake, since a reload may take a prop away.
func typedProp[T any](m *Machine, name string, kind reflect.Kind) propValue {
	g := m.group
	if i := g.props.find(name); i >= 0 && g.Props[i].Kind == kind {
		return m.prop(i)
	}
	_ = g.propError(name, reflect.TypeFor[T]())
	return propValue{}
}

// Bool returns a bool prop.
func (m *Machine) Bool(name string) bool { return typedProp[bool](m, name, reflect.Bool).bool() }

// Int returns an int prop.
func (m *Machine) Int(name string) int { return typedProp[int](m, name, reflect.Int).int() }

// Float returns a float64 prop.
func (m *Machine) Float(name string) float64 {
	return typedProp[float64](m, name, reflect.Float64).float()
}

// Text returns a string prop.
func (m *Machine) Text(name string) string { return typedProp[string](m, name, reflect.String).text }
