package plan

import (
	"slices"

	"github.com/stance/stance/internal/engine/chart"
)

// Config is a set of active states. What every tick reads comes first, to share a cache line.
type Config struct {
	// Update is the handler in Updates, if that has exactly one, and UpdateState is its state's index.
	Update      func(chart.Self)
	UpdateState uint16
	Needs       chart.Needs
	// Loose says that this stands for any set with these Needs. It then has no lists and
	// no Current, and if it has edges to watch, one Question that never finds them closed.
	Loose bool
	// AwaitsEnd is false if no edge waits for the end of any clip.
	AwaitsEnd bool
	// TPS is that of the tables.
	TPS int
	// Watched is the first of the Always and polled edges that each tick must ask, or nil.
	// Rechecked adds the other polled edges, for a tick after a prop or a state has changed.
	Watched, Rechecked *Question

	// AlwaysReads and PolledReads have the bits of the props that edges which are not watched read.
	// Reads has both.
	Reads, AlwaysReads, PolledReads uint64
	// Polls has all that there is to know of the edges in Rechecked.
	Polls []Poll
	// Timed has the edges of the states that have a delay.
	Timed []Candidate
	// Updates has all Update handlers, in calling order.
	Updates []Update
	// Current is the first leaf.
	Current *chart.State
	// Tags has those of all the states.
	Tags []string
	// Number counts the store's configurations from 0, so that others can keep tables by it.
	Number int

	choices []*Choices // by trigger; nil until first used
	routes  []*Plan    // of direct changes, by their Target
	active  chart.Active
	timers  int // the timed edges of its states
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

// AppendTimed appends the delayed edges of a set of states.
func AppendTimed(timed []Candidate, active chart.Active) []Candidate {
	for _, slot := range active.Tables.TimedSlots {
		if s := active.In(slot); s != nil {
			for _, e := range s.Timed {
				if e.Delay != nil {
					timed = append(timed, Candidate{Edge: e})
				}
			}
		}
	}
	return timed
}

// Question is what a tick asks about one edge.
type Question struct {
	// Ask returns false if the edge is closed.
	Ask func(chart.Self) bool
	// Poll is the edge's place in the configuration's Polls.
	Poll int
	// Next may be nil. A chain leaves a loop less to keep across its calls than a slice does.
	Next *Question
}

// Asker returns the Ask of an edge that needs no request.
type Asker func(*chart.Edge) func(chart.Self) bool

// Poll is an edge that a tick asks, with its place among its trigger's Candidates.
type Poll struct {
	*Candidate
	Order int
}

func newConfig(active chart.Active, needs chart.Needs, asker Asker) *Config {
	c := &Config{Needs: needs, TPS: active.Tables.TPS, Current: active.Current(), active: chart.NewActive(active.Tables)}
	c.choices = make([]*Choices, active.Tables.Triggers())
	for s := range active.All() {
		c.active.Slots[s.Slot].State = s.Index
		c.Tags = append(c.Tags, s.Tags...)
		c.timers += len(s.Timed)
		c.AwaitsEnd = c.AwaitsEnd || s.Awaited
	}
	c.Updates = AppendUpdates(nil, active)
	if len(c.Updates) == 1 {
		c.Update, c.UpdateState = c.Updates[0].Handler, c.Updates[0].State.Index
	}
	c.Timed = AppendTimed(nil, active)
	for i := range c.Timed {
		timed := &c.Timed[i]
		timed.Leaf, timed.plannable, timed.decisive = active.LeafUnder(timed.Edge.Source), true, true
	}
	c.addPolls(chart.OnAlways, &c.AlwaysReads)
	c.addPolls(chart.OnPoll, &c.PolledReads)
	c.Reads = c.AlwaysReads | c.PolledReads
	c.chainQuestions(asker)
	return c
}

// addPolls lists the edges of a trigger in the order in which they are asked if none is open.
func (c *Config) addPolls(trigger chart.Trigger, reads *uint64) {
	choices := c.newChoices(trigger)
	c.choices[trigger] = choices
	for order := range choices.Candidates {
		e := choices.Candidates[order].Edge
		if !e.Watched {
			*reads |= e.Reads
		}
		if !e.Watched && trigger == chart.OnAlways { // Set and each step see to it.
			continue
		}
		c.Polls = append(c.Polls, Poll{&choices.Candidates[order], order})
	}
}

func (c *Config) chainQuestions(asker Asker) {
	for i, poll := range slices.Backward(c.Polls) {
		ask := asker(poll.Edge)
		c.Rechecked = &Question{ask, i, c.Rechecked}
		if poll.Edge.Watched {
			c.Watched = &Question{ask, i, c.Watched}
		}
	}
}

func (c *Config) newChoices(trigger chart.Trigger) *Choices {
	choices := &Choices{}
	choices.Fill(c.active, trigger)
	choices.keep()
	return choices
}

// Choices returns the edges that a trigger can take, or nil if the [Store] has yet to list them.
func (c *Config) Choices(trigger chart.Trigger) *Choices {
	if uint(trigger) < uint(len(c.choices)) {
		return c.choices[trigger]
	}
	return nil
}

// maxSearched bounds FindTimed's work, since a tick may call it for each of its timers.
const maxSearched = 16

// FindTimed returns an edge's place in Timed, or nil if that is not among the first few.
func (c *Config) FindTimed(e *chart.Edge) *Candidate {
	for i := range min(len(c.Timed), maxSearched) {
		if c.Timed[i].Edge == e {
			return &c.Timed[i]
		}
	}
	return nil
}

// Active returns the states of a configuration that is not loose. They must not be changed.
func (c *Config) Active() chart.Active { return c.active }

// hasStates reports whether the slots have exactly the configuration's states.
func (c *Config) hasStates(slots []chart.Slot) bool {
	for i, slot := range c.active.Slots {
		if slots[i].State != slot.State {
			return false
		}
	}
	return true
}
