package machine

import (
	"reflect"

	"github.com/stance/stance/internal/engine/chart"
)

// Handle is the name of a prop or an event, with all that can be worked out from it for any chart.
type Handle struct {
	Name string
	key  chart.Key
	kind reflect.Kind
}

// NewHandle returns the handle to a prop of some kind, or with [chart.EventKind] to an event.
func NewHandle(name string, kind reflect.Kind) Handle {
	return Handle{Name: name, key: chart.KeyOf(name, kind), kind: kind}
}

// Key returns the key that a request for the handle's event carries.
func (h *Handle) Key() chart.Key { return h.key }

// triggerOf returns the trigger of a request's event, if any edge names that.
func (g *Group) triggerOf(q *Request) (chart.Trigger, bool) {
	if q.Key == 0 {
		return g.EventTrigger(q.Name)
	}
	number := g.Keyed(q.Key)
	return chart.EventTriggerOf(number), number >= 0
}
