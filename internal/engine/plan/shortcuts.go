package plan

import (
	"slices"

	"github.com/stance/stance/internal/engine/chart"
)

// Shortcuts is what a kept plan knows beyond its states, so that the executor need not ask each of them.
type Shortcuts struct {
	// Quick says that its exits only fill histories, empty slots and cancel timers, and that no trail records it.
	Quick bool
	// Silent says that it is Quick, and that its entries only fill slots and start timers of a fixed length.
	Silent bool
	// Unguarded says that nothing but a named lock can block it.
	Unguarded bool
	// KeepsTimers says that some state which stays active has a timer.
	KeepsTimers bool
	// KeepsAlways says that it cannot open an Always edge which is not watched.
	KeepsAlways bool

	Records   []Record      // of the histories that its Exits fill
	Vacated   []uint16      // the slots of its Exits
	Filled    []Filling     // by its Entries
	Cancelled []*chart.Edge // the timed edges of its Exits
	Started   []*chart.Edge // the delays that run from its Entries
}

// Filling is a slot with the index of the state that goes in it.
type Filling struct{ Slot, State uint16 }

func newShortcuts(from *Config, p *Plan) Shortcuts {
	sc := Shortcuts{Records: recordsOf(p.Exits), Unguarded: true, KeepsAlways: keepsAlways(from, p.Next)}
	sc.Quick = p.Parent != nil && !p.Next.Loose && from.active.Tables.Trail == 0
	for _, s := range p.Exits {
		sc.Quick = sc.Quick && s.Exit == nil && !s.Followed
		sc.Unguarded = sc.Unguarded && s.LockFor == 0 && s.Guards == nil
		sc.Vacated, sc.Cancelled = append(sc.Vacated, s.Slot), append(sc.Cancelled, s.Timed...)
	}
	sc.KeepsTimers = len(sc.Cancelled) < from.timers
	sc.Silent = sc.Quick && p.History == nil && !from.active.Tables.ChoosesClips // Any step may start a clip.
	for _, s := range p.Entries {
		sc.Silent = sc.Silent && s.Enter == nil && !s.Followed && !slices.ContainsFunc(s.Timed, (*chart.Edge).ComputesDelay)
		sc.Unguarded = sc.Unguarded && s.EnterGuards == nil
		sc.Filled = append(sc.Filled, Filling{s.Slot, s.Index})
		for _, e := range s.Timed {
			if e.Trigger == chart.OnEntry {
				sc.Started = append(sc.Started, e)
			}
		}
	}
	return sc
}

// keepsAlways reports whether each Always edge of the next configuration has its answer from the one before.
func keepsAlways(from, next *Config) bool {
	sameAnswer := func(a, b Candidate) bool { return a.Edge == b.Edge && !a.Edge.AsksStates && !a.Edge.ToHistory() }
	return !next.Loose && slices.EqualFunc(from.choices[chart.OnAlways].Candidates, next.choices[chart.OnAlways].Candidates, sameAnswer)
}
