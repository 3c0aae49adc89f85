package machine

import (
	"reflect"

	"github.com/stance/stance/internal/engine/chart"
)

// Handle is the name of a prop or an event, with its key.
type Handle struct {
	Key  chart.Key
	Name string
}

// PropOf returns the prop of a handle. If the chart has none of that name and type, it logs that once and returns nil.
func (m *Machine) PropOf(h *Handle, kind reflect.Kind) *chart.Prop {
	number := m.group.Keyed(h.Key)
	if number < 0 {
		m.group.warnOfProp(h.Name, kind)
		return nil
	}
	return &m.group.Props[number]
}

// triggerOf returns the trigger of a request's event, if any edge names that.
func (g *Group) triggerOf(q *Request) (chart.Trigger, bool) {
	if q.Key == 0 {
		return g.EventTrigger(q.Name)
	}
	number := g.Keyed(q.Key)
	return chart.EventTriggerOf(number), number >= 0
}
