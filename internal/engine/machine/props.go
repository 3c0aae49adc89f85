package machine

import (
	"fmt"
	"math"
	"reflect"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/expression"
	"github.com/stance/stance/internal/suggest"
)

// Prop returns the value of a prop of the machine's tables.
func (m *Machine) Prop(prop *chart.Prop) chart.Value { return m.extras().valueOf(prop, m.view()) }

func (x *Extras) valueOf(prop *chart.Prop, cells Cells) chart.Value {
	return chart.Value{Kind: prop.Initial.Kind, Word: cells.Props[prop.Number], Text: x.textOf(prop)}
}

func (x *Extras) textOf(prop *chart.Prop) string {
	if prop.Number < len(x.Texts) {
		return x.Texts[prop.Number]
	}
	return prop.Initial.Text
}

func (x *Extras) setText(t *chart.Tables, prop *chart.Prop, text string) {
	for len(x.Texts) <= prop.Number {
		x.Texts = append(x.Texts, t.Props[len(x.Texts)].Initial.Text)
	}
	x.Texts[prop.Number] = text
}

// Set changes a prop, and then takes any Always edge that this opens.
func (m *Machine) Set(name string, value any) error {
	v := chart.ValueOf(value)
	prop := m.group.PropOf(name, v.Kind)
	switch {
	case prop == nil:
		return m.group.propError(name, reflect.TypeOf(value))
	case v.Kind == reflect.String:
		m.SetText(prop, v.Text)
	default:
		m.SetWord(prop, v.Word)
	}
	return nil
}

// SetWord is Set for the bits of a prop that is no string.
func (m *Machine) SetWord(prop *chart.Prop, word uint64) {
	at := m.word(m.group.layout.props, prop.Number)
	changed := *at != word
	*at = word
	m.afterSet(prop, changed)
}

// SetText is Set for a string prop.
func (m *Machine) SetText(prop *chart.Prop, text string) {
	changed := m.extras().textOf(prop) != text
	if changed {
		m.ensureExtras().setText(m.group.Tables, prop, text)
	}
	m.afterSet(prop, changed)
}

func (m *Machine) afterSet(prop *chart.Prop, changed bool) {
	bit := prop.Bit()
	*m.word(m.group.layout.given, prop.Number>>6) |= bit
	if changed && m.config.PolledReads&bit != 0 {
		m.makeDue(polledDue)
	}
	if changed && m.config.AlwaysReads&bit != 0 {
		m.flags |= m.flags & hasAlways << dueShift
	}
	if m.flags&(watchesAlways|alwaysDue) != 0 {
		m.decide()
	}
}

// decide has the Always edges checked: now, or when the request that is under way settles.
func (m *Machine) decide() {
	switch {
	case m.flags&running != 0:
		m.run().undecided = true
		m.Wake() // The run may end without settling.
	case m.isAt(inQuickPoll):
		m.group.crowd.undecided = true
		m.flags |= disturbed
	case m.mayTakeAlways():
		m.serveOwn(&Request{Kind: decide})
	}
}

// propError logs a mistake too, since a handler has nobody to return an error to.
func (g *Group) propError(name string, used reflect.Type) error {
	kind, advice := "unknown prop", ""
	if number := g.PropNames.Find(name); number >= 0 {
		kind, advice = "prop", fmt.Sprintf(" is of type %v, not %v", g.Props[number].Initial.Kind, used)
	} else {
		advice = suggest.Hint(name, g.PropNames.All())
	}
	g.host.Warn(kind, name, func() string { return advice })
	return fmt.Errorf("stance: chart %q: %s %q%s", g.Name, kind, name, advice)
}

// namedWord goes on after a mistake, since a reload may take a prop away.
func namedWord[T any](m *Machine, name string, kind reflect.Kind) uint64 {
	prop := m.group.PropOf(name, kind)
	if prop == nil {
		_ = m.group.propError(name, reflect.TypeFor[T]())
		return 0
	}
	return m.Word(prop)
}

// Word returns the bits of a prop of the machine's tables that is no string.
func (m *Machine) Word(prop *chart.Prop) uint64 { return *m.word(m.group.layout.props, prop.Number) }

// Bool returns a bool prop.
func (m *Machine) Bool(name string) bool { return namedWord[bool](m, name, reflect.Bool) != 0 }

// Int returns an int prop.
func (m *Machine) Int(name string) int { return int(namedWord[int](m, name, reflect.Int)) }

// Float returns a float64 prop.
func (m *Machine) Float(name string) float64 {
	return math.Float64frombits(namedWord[float64](m, name, reflect.Float64))
}

// Text returns a string prop.
func (m *Machine) Text(name string) string {
	prop := m.group.PropOf(name, reflect.String)
	if prop == nil {
		_ = m.group.propError(name, reflect.TypeFor[string]())
		return ""
	}
	return m.extras().textOf(prop)
}

// reader is a machine as expressions see it.
type reader Machine

func (r *reader) Call(function int) bool { return r.group.Funcs[function](chart.Self(r)) }

func (r *reader) Active(state int) bool { return (*Machine)(r).isActive(r.group.ByIndex[state]) }

func (r *reader) Age(state int) int64 { return int64((*Machine)(r).Age(r.group.ByIndex[state])) }

func (r *reader) Text(prop int) string { return (*Machine)(r).extras().textOf(&r.group.Props[prop]) }

// Inputs returns what the machine's expressions are evaluated on.
func (m *Machine) Inputs() expression.Inputs {
	return expression.Inputs{Words: m.propWords(), Reader: (*reader)(m)}
}

// holds evaluates a condition, which holds if it is nil.
func (m *Machine) holds(condition *expression.Condition) bool {
	return condition == nil || condition.Holds(m.propWords(), (*reader)(m))
}
