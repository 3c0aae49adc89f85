package plan

import (
	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/expression"
)

// Config is a set of active states. What every tick reads comes first, to share a cache line.
type Config struct {
	// Update is the handler in Updates, if that has exactly one, and UpdateSlot is its state's slot.
	Update     func(chart.Self)
	UpdateSlot uint16
	Needs      chart.Needs
	// Loose says that this stands for any set with these Needs. It then has no lists and no Current.
	Loose bool
	// Watched has the Always and polled edges that each tick must ask, in the order of asking.
	// Rechecked adds the other polled edges, for a tick after a prop or a state has changed.
	Watched, Rechecked []Poll

	// AlwaysReads and PolledReads have the bits of the props that edges which are not watched read.
	AlwaysReads, PolledReads uint64
	// Updates has all Update handlers, in calling order.
	Updates []Update
	// Current is the first leaf.
	Current *chart.State
	// Tags has those of all the states.
	Tags []string

	choices []*Choices // by trigger; nil until first used
	routes  []*Plan    // of direct changes, by their Target
	active  chart.Active
}

// Update is an Update handler with its state.
type Update struct {
	State   *chart.State
	Handler func(chart.Self)
}

// AppendUpdates appends the Update handlers of a set of states, outermost first.
func AppendUpdates(updates []Update, active chart.Active) []Update {
	for _, slot := range active.Tables.UpdateSlots {
		if s := active.In(slot); s != nil {
			for _, handler := range s.Update {
				updates = append(updates, Update{s, handler})
			}
		}
	}
	return updates
}

// Poll is an edge that a tick asks. One of Func and Test is set if that is all there is to ask.
type Poll struct {
	Func func(chart.Self) bool
	Test *expression.Condition
	Edge *chart.Edge
	// Leaf is the first that reaches the edge, and Order the edge's place among its trigger's Candidates.
	Leaf  *chart.State
	Order int
}

func newConfig(active chart.Active, needs chart.Needs) *Config {
	c := &Config{Needs: needs, Current: active.Current(), active: chart.NewActive(active.Tables)}
	c.choices = make([]*Choices, active.Tables.Triggers())
	for s := range active.All() {
		c.active.Slots[s.Slot].State = s.Index
		c.Tags = append(c.Tags, s.Tags...)
	}
	c.Updates = AppendUpdates(nil, active)
	if len(c.Updates) == 1 {
		c.Update, c.UpdateSlot = c.Updates[0].Handler, c.Updates[0].State.Slot
	}
	c.addPolls(chart.OnAlways, &c.AlwaysReads)
	c.addPolls(chart.OnPoll, &c.PolledReads)
	return c
}

// addPolls lists the edges of a trigger in the order in which they are asked if none is open.
func (c *Config) addPolls(trigger chart.Trigger, reads *uint64) {
	choices := c.newChoices(trigger)
	c.choices[trigger] = choices
	for order, candidate := range choices.Candidates {
		e := candidate.Edge
		poll := Poll{Edge: e, Leaf: candidate.Leaf, Order: order}
		if !e.IsTimed() && !e.ToHistory() && !e.Gated {
			poll.Func, poll.Test = e.Func, e.Test
		}
		if e.Watched {
			c.Watched = append(c.Watched, poll)
		} else {
			*reads |= e.Reads
		}
		if e.Watched || trigger == chart.OnPoll {
			c.Rechecked = append(c.Rechecked, poll)
		}
	}
}

func (c *Config) newChoices(trigger chart.Trigger) *Choices {
	choices := &Choices{}
	choices.Fill(c.active, trigger, 0, uint16(len(c.active.Slots)))
	choices.firstOf, choices.placeOf = nil, nil
	return choices
}

// Choices returns the edges that a trigger can take, or nil if the [Store] has yet to list them.
func (c *Config) Choices(trigger chart.Trigger) *Choices {
	if uint(trigger) < uint(len(c.choices)) {
		return c.choices[trigger]
	}
	return nil
}

func (c *Config) holds(slots []chart.Slot) bool {
	for i, slot := range c.active.Slots {
		if slots[i].State != slot.State {
			return false
		}
	}
	return true
}
