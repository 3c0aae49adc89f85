package engine

import (
	"cmp"
	"fmt"
	"slices"
)

// Explanation is all that bears on what a machine does next.
type Explanation struct {
	Notes   []string // why the machine as a whole stands still or runs oddly
	States  []StateStatus
	Edges   []EdgeStatus // those that leave an active state, innermost first and then as declared
	Stack   []*State     // from the bottom
	Waiting []string     // the queued change and the buffered events
}

// StateStatus describes an active state.
type StateStatus struct {
	State *State
	Age   int
	Locks []string
}

// EdgeStatus says what stands in an edge's way.
type EdgeStatus struct {
	Edge    *Edge
	Waits   string   // the trigger or delay that has yet to come, or ""
	Blocks  []string // all that would stop it if that came now
	Unknown []string // what was not called, or panicked
}

type explainer struct {
	*run
	names *compiler // resolves the names in conditions
	call  bool      // whether the game's functions may be called
}

// Explain describes the machine and leaves it as it is. With call set it calls the game's conditions, exit
// guards and DoneWhen functions; requests that they make of this machine are dropped.
func (m *Machine) Explain(call bool) Explanation {
	if m.flags&gone != 0 {
		return Explanation{Notes: []string{"gone: its entity was removed, lost the chart or is in another scene"}}
	}
	x := Explanation{Notes: m.notes(), Waiting: m.awaited()}
	for i := range m.StackDepth() {
		x.Stack = append(x.Stack, m.Pushed(i))
	}
	names := &compiler{Tables: m.group.Tables, conditions: map[*State]map[string]func(*Machine) bool{}}
	var edges []*Edge
	for s := range m.ActiveStates() {
		if s.parent != nil {
			x.States = append(x.States, StateStatus{s, m.Age(s), m.locksOn(s)})
		}
		for above := s; above != nil && names.conditions[above] == nil; above = above.parent {
			names.declareConditions(above)
		}
		edges = append(edges, s.edges...)
	}
	slices.SortFunc(edges, func(a, b *Edge) int { return cmp.Compare(a.rank, b.rank) })

	inHandler := m.flags & running
	r := m.open()
	defer func() {
		r.finished = true
		r.dropLater()
		r.close()
		m.flags |= inHandler
	}()
	winners := map[int][]*Edge{} // by key, the edges that nothing stops
	for _, e := range edges {
		if r.over() {
			break
		}
		status := explainer{r, names, call}.edge(e)
		if i := slices.IndexFunc(winners[e.key], e.yieldsTo); i >= 0 {
			status.Blocks = append(status.Blocks, fmt.Sprintf("%v is tried first", winners[e.key][i]))
		} else if e.key >= keyEvents && status.Blocks == nil && status.Unknown == nil {
			winners[e.key] = append(winners[e.key], e)
		}
		x.Edges = append(x.Edges, status)
	}
	return x
}

// yieldsTo reports whether no leaf can reach e once the earlier edge is open.
func (e *Edge) yieldsTo(earlier *Edge) bool {
	for s := earlier.Source; s != nil; s = s.parent {
		if s == e.Source {
			return true
		}
		if s.parent != nil && s.parent.kind == Parallel {
			break
		}
	}
	return false
}

func (m *Machine) notes() (notes []string) {
	switch {
	case m.flags&unstarted != 0 && !m.group.NoStart:
		notes = append(notes, "not started: it starts at its first tick or request")
	case !m.Active(m.group.Root):
		notes = append(notes, "in no state: it waits for Start or Change")
	}
	if m.Paused() {
		notes = append(notes, "paused: it does not tick until Resume")
	}
	if n := m.Frozen(); n > 0 {
		notes = append(notes, "frozen for "+countTicks(n))
	}
	if scale := m.TimeScale(); scale != 1 {
		notes = append(notes, fmt.Sprintf("its time scale is %.3g", scale))
	}
	if sc := m.group.rt.scene; sc != nil && !m.group.Unpausable {
		if sc.ecs.IsPaused() {
			notes = append(notes, "the world is paused")
		} else if scale := sc.ecs.Time.TimeScale(); scale != 1 {
			notes = append(notes, fmt.Sprintf("the world's time scale is %.3g", scale))
		}
	}
	if m.despawning {
		notes = append(notes, "it despawns at the end of the frame")
	}
	return notes
}

func (m *Machine) awaited() (waiting []string) {
	if m.rare == nil {
		return nil
	}
	if q := m.rare.queued; q.state != nil && q.tries < 0 {
		waiting = append(waiting, fmt.Sprintf("change to %v is queued", q.state))
	} else if q.state != nil {
		waiting = append(waiting, fmt.Sprintf("change to %v is queued for %s", q.state, countTicks(q.tries)))
	}
	for _, b := range m.rare.buffers {
		waiting = append(waiting, fmt.Sprintf("event %q is buffered for %s", b.event, countTicks(b.tries)))
	}
	return waiting
}

func (m *Machine) locksOn(s *State) (names []string) {
	if m.rare != nil {
		for _, l := range m.rare.locks {
			if l.state == s {
				names = append(names, l.name)
			}
		}
	}
	if m.Age(s) < int(s.lockFor) {
		names = append(names, s.lockName)
	}
	return names
}

// OnlyLeaf returns the active leaf, or nil, of a machine whose chart has no regions. Otherwise only is false.
func (m *Machine) OnlyLeaf() (leaf *State, only bool) {
	switch {
	case m.flags&wide == 0:
		return m.stateIn(topSlot), true
	case m.group.branches:
		return nil, false
	}
	return m.Current(), true
}
