package plan

import (
	"slices"

	"github.com/stance/stance/internal/engine/chart"
)

// Record is what a history keeps when a plan exits its parent.
type Record struct {
	History *chart.State
	States  []chart.Held
	// Timed has the edges whose timers it keeps if they run.
	Timed []*chart.Edge
}

// recordsOf returns the records of the histories whose parents are among some exits.
func recordsOf(exits []*chart.State) (records []Record) {
	for _, parent := range exits {
		for _, history := range parent.Histories {
			records = append(records, newRecord(history, exits))
		}
	}
	return records
}

func newRecord(history *chart.State, exits []*chart.State) Record {
	record := Record{History: history}
	for _, s := range slices.Backward(exits) {
		if history.Remembers(s) {
			record.States = append(record.States, chart.Held{State: s})
		} else if s != history.Parent {
			continue
		}
		for _, e := range slices.Backward(s.Timed) {
			record.Timed = append(record.Timed, e)
		}
	}
	return record
}

// maxReturns bounds the memories for which an edge to a history keeps a plan, since they are searched in turn.
const maxReturns = 16

// wayBack is the plan of an edge to a history that holds certain states. It is nil if that depends on more.
type wayBack struct {
	recalled []chart.Held
	plan     *Plan
}

// ReturnOf is PlanOf for a candidate whose target is a history, in a machine with that past.
func (s *Store) ReturnOf(c *Config, candidate *Candidate, past chart.Past) *Plan {
	e := candidate.Edge
	if !candidate.plannable || c.active.Has(e.Target.Parent) { // The step's own exits may then fill the history.
		return nil
	}
	recalled := past.Recall(e.Target)
	for _, way := range candidate.returns {
		if slices.EqualFunc(way.recalled, recalled, func(a, b chart.Held) bool { return a.State == b.State }) {
			return way.plan
		}
	}
	if s.IsFull() || len(candidate.returns) == maxReturns {
		return nil
	}
	way := wayBack{recalled: slices.Clone(recalled)}
	course := e.CourseAfter(past)
	entries := s.trial.Entries(c.active, course, Setting{Past: past})
	if len(s.trial.entrance.Consulted) == 1 {
		way.plan = s.keepTrial(c, course, entries, e.Target)
	}
	candidate.returns = append(candidate.returns, way)
	s.room -= way.size()
	return way.plan
}
