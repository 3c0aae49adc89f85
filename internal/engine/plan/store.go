package plan

import (
	"slices"

	"github.com/stance/stance/internal/engine/chart"
)

const (
	// DefaultLimit is the usual bound of a store, in bytes. A game's chart uses a few hundredths of it.
	DefaultLimit = 2 << 20
	// maxWidth bounds the charts whose configurations are kept. Finding one takes a pass
	// over all slots, which in a wider chart would cost each step more than it saves.
	maxWidth = 128
	// maxRoutes bounds the direct changes that are kept for each configuration, since they are searched in turn.
	maxRoutes = 12
)

// Store keeps the configurations and plans of one chart. It belongs to one goroutine.
type Store struct {
	tables  *chart.Tables
	configs map[uint64]*Config
	loose   map[chart.Needs]*Config
	room    int // in bytes, roughly
	trial   Trial
	asker   Asker
}

// NewStore returns a store that keeps about limit bytes.
func NewStore(t *chart.Tables, limit int, asker Asker) *Store {
	if t.Width > maxWidth {
		limit = 0
	}
	return &Store{tables: t, configs: map[uint64]*Config{}, loose: map[chart.Needs]*Config{}, room: limit, asker: asker}
}

// IsFull reports whether the store makes nothing more. What it has stays.
func (s *Store) IsFull() bool { return s.room <= 0 }

// Find returns the configuration of a set of states, which is loose if it is new and the store is full.
func (s *Store) Find(slots []chart.Slot) *Config {
	var hash uint64
	var needs chart.Needs
	for _, slot := range slots {
		hash = (hash + uint64(slot.State) + 1) * 0x9e3779b97f4a7c15
		if slot.State != 0 {
			needs |= s.tables.ByIndex[slot.State].Needs
		}
	}
	switch c := s.configs[hash]; {
	case c != nil && c.hasStates(slots):
		return c
	case c != nil || s.IsFull(): // Of two sets with one hash, only the first is kept.
		return s.Loose(needs)
	}
	c := newConfig(chart.Active{Tables: s.tables, Slots: slots}, needs, s.asker)
	c.Number = len(s.configs)
	s.configs[hash] = c
	s.room -= c.size()
	return c
}

// Loose returns the configuration that stands for any set with at most these needs.
func (s *Store) Loose(needs chart.Needs) *Config {
	c := s.loose[needs]
	if c == nil {
		c = &Config{Needs: needs, TPS: s.tables.TPS, Loose: true, AwaitsEnd: true, AlwaysReads: s.tables.AlwaysReads, PolledReads: ^uint64(0), Reads: ^uint64(0)}
		if needs&(chart.WatchesAlways|chart.WatchesPolled) != 0 {
			c.Watched = &Question{Ask: func(chart.Self) bool { return true }}
		}
		s.loose[needs] = c
	}
	return c
}

// AddChoices lists and keeps the edges that a trigger can take. It returns nil if it cannot.
func (s *Store) AddChoices(c *Config, trigger chart.Trigger) *Choices {
	if c.Loose || s.IsFull() {
		return nil
	}
	c.choices[trigger] = c.newChoices(trigger)
	c.choices[trigger].Together = s.together(c, c.choices[trigger])
	s.room -= c.choices[trigger].size()
	return c.choices[trigger]
}

// PlanOf returns the plan of a candidate of the configuration whose target is no history, which it
// makes at the first call. It returns nil if it cannot keep one, as for a candidate that is not the store's own.
func (s *Store) PlanOf(c *Config, candidate *Candidate) *Plan {
	if candidate.plannable {
		candidate.Plan = s.newPlan(c, candidate.Edge.CourseAfter(nil))
		candidate.Direct = candidate.isSure() && candidate.decisive
	}
	candidate.plannable = false
	return candidate.Plan
}

// Route returns the plan of a direct change, or nil if the store does not keep it.
func (s *Store) Route(c *Config, target *chart.State) *Plan {
	for _, p := range c.routes {
		if p.Target == target {
			return p
		}
	}
	if c.Loose || len(c.routes) == maxRoutes || target.Kind.IsHistory() {
		return nil
	}
	p := s.newPlan(c, c.active.Route(target, nil))
	if p != nil {
		c.routes = append(c.routes, p)
	}
	return p
}

// newPlan makes the course on a copy of the configuration's states. It returns nil if
// the store is full, or if the entries depend on a history.
func (s *Store) newPlan(c *Config, course chart.Course) *Plan {
	if s.IsFull() {
		return nil
	}
	entries := s.trial.Entries(c.active, course, Setting{})
	if len(s.trial.entrance.Consulted) > 0 {
		return nil
	}
	return s.keepTrial(c, course, entries, nil)
}

// keepTrial returns the plan of the course that has just been tried.
func (s *Store) keepTrial(c *Config, course chart.Course, entries []*chart.State, history *chart.State) *Plan {
	p := &Plan{Entries: slices.Clone(entries), Next: s.Find(s.trial.after.Slots), History: history}
	p.Fill(c.active, course)
	p.Shortcuts = newShortcuts(c, p)
	s.room -= p.size()
	return p
}
