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

// setValue is Set for any name and value.
func (m *Machine) setValue(name string, value any) error {
	v := chart.ValueOf(value)
	prop := m.group.PropOf(name, v.Kind)
	if prop == nil {
		return m.group.propError(name, reflect.TypeOf(value))
	}
	m.group.adopt(name, prop)
	m.setProp(prop, v)
	return nil
}

// setByName is setValue for a handle.
func (m *Machine) setByName(h *Handle, v chart.Value) {
	prop := m.group.PropOf(h.Name, v.Kind)
	if prop == nil {
		m.group.warnOfProp(h.Name, v.Kind)
		return
	}
	m.group.adopt(h.Name, prop)
	m.setProp(prop, v)
}

func (m *Machine) setProp(prop *chart.Prop, v chart.Value) {
	place := m.group.placeOf(prop)
	changed := place.store(m, v.Word)
	if v.Kind == reflect.String && m.extras().textOf(prop) != v.Text {
		m.ensureExtras().setText(m.group.Tables, prop, v.Text)
		changed = true
	}
	m.afterSet(prop.Bit, changed)
}

// afterSet follows a store to the prop that has this bit.
func (m *Machine) afterSet(bit uint64, changed bool) {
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

// findWord is namedWord for any name. It goes on after a mistake, since a reload may take a prop away.
func (m *Machine) findWord(name string, kind reflect.Kind) uint64 {
	prop := m.group.PropOf(name, kind)
	if prop == nil {
		m.group.warnOfProp(name, kind)
		return 0
	}
	m.group.adopt(name, prop)
	return m.propWords()[prop.Number]
}

func (g *Group) warnOfProp(name string, used reflect.Kind) {
	_ = g.propError(name, reflect.TypeOf(chart.Value{Kind: used}.Any()))
}

// Bool returns a bool prop.
func (m *Machine) Bool(name string) bool { return m.namedWord(name, reflect.Bool) != 0 }

// Int returns an int prop.
func (m *Machine) Int(name string) int { return int(m.namedWord(name, reflect.Int)) }

// Float returns a float64 prop.
func (m *Machine) Float(name string) float64 {
	return math.Float64frombits(m.namedWord(name, reflect.Float64))
}

// Text returns a string prop.
func (m *Machine) Text(name string) string {
	prop := m.group.PropOf(name, reflect.String)
	if prop == nil {
		m.group.warnOfProp(name, reflect.String)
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
