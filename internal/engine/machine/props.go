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

// Set changes a prop, and then takes any Always edge that this opens. Systems call it for
// each entity in each frame, so the usual case makes no further call.
func (m *Machine) Set(name string, value any) error {
	var word uint64
	var kind reflect.Kind
	switch value := value.(type) {
	case bool:
		word, kind = expression.Bit(value), reflect.Bool
	case int:
		word, kind = uint64(value), reflect.Int
	case float64:
		word, kind = math.Float64bits(value), reflect.Float64
	}
	number := m.group.PropNames.Guess(name)
	if number < 0 || m.group.Props[number].Initial.Kind != kind {
		return m.setValue(name, value)
	}
	prop := &m.group.Props[number]
	changed := m.storeWord(prop, word)
	if changed || m.flags&(watchesAlways|alwaysDue) != 0 {
		m.afterSet(prop, changed)
	}
	return nil
}

func (m *Machine) setValue(name string, value any) error {
	v := chart.ValueOf(value)
	switch prop := m.group.PropOf(name, v.Kind); {
	case prop == nil:
		return m.group.propError(name, reflect.TypeOf(value))
	case v.Kind == reflect.String:
		m.SetText(prop, v.Text)
	default:
		m.SetWord(prop, v.Word)
	}
	return nil
}

// storeWord also marks the prop as given. It reports whether the value is new.
func (m *Machine) storeWord(prop *chart.Prop, word uint64) (changed bool) {
	l := &m.group.layout
	*m.word(l.given, prop.Number>>6) |= prop.Bit
	at := m.word(l.props, prop.Number)
	changed, *at = *at != word, word
	return changed
}

// SetWord is Set for the bits of a prop that is no string.
func (m *Machine) SetWord(prop *chart.Prop, word uint64) {
	changed := m.storeWord(prop, word)
	if changed || m.flags&(watchesAlways|alwaysDue) != 0 {
		m.afterSet(prop, changed)
	}
}

// SetText is Set for a string prop.
func (m *Machine) SetText(prop *chart.Prop, text string) {
	changed := m.extras().textOf(prop) != text
	if changed {
		m.ensureExtras().setText(m.group.Tables, prop, text)
	}
	m.storeWord(prop, 0)
	m.afterSet(prop, changed)
}

func (m *Machine) afterSet(prop *chart.Prop, changed bool) {
	if changed && m.config.PolledReads&prop.Bit != 0 {
		m.makeDue(polledDue)
	}
	if changed && m.config.AlwaysReads&prop.Bit != 0 {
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
func (m *Machine) namedWord(name string, kind reflect.Kind) uint64 {
	g := m.group
	number := g.PropNames.Guess(name)
	if number < 0 {
		number = g.PropNames.Find(name)
	}
	if number < 0 || g.Props[number].Initial.Kind != kind {
		g.warnOfProp(name, kind)
		return 0
	}
	return *m.word(g.layout.props, number)
}

func (g *Group) warnOfProp(name string, used reflect.Kind) {
	_ = g.propError(name, reflect.TypeOf(chart.Value{Kind: used}.Any()))
}

// Word returns the bits of a prop of the machine's tables that is no string.
func (m *Machine) Word(prop *chart.Prop) uint64 { return *m.word(m.group.layout.props, prop.Number) }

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
