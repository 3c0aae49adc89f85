package plan

import "slices"

const (
	// MaxJoined bounds the moves that are joined, since a store keeps a plan for each way of combining them.
	MaxJoined = 4
	// maxJoints bounds the plans that are kept joined to one, since they are searched in turn.
	maxJoints = 8
)

// joint is a plan, and that which it makes together with an earlier one.
type joint struct{ later, both *Plan }

// Join returns the plan of a step that makes two Quick plans of a configuration, which do not conflict.
// The earlier may itself be such a plan. It returns nil if the store does not keep one.
func (s *Store) Join(c *Config, earlier, later *Plan) *Plan {
	for _, known := range earlier.joints {
		if known.later == later {
			return known.both
		}
	}
	if s.IsFull() || len(earlier.joints) == maxJoints {
		return nil
	}
	after := slices.Clone(earlier.Next.active.Slots)
	copy(after[later.From:later.To], later.Next.active.Slots[later.From:later.To])
	both := &Plan{
		Course: earlier.Course, Exits: slices.Concat(later.Exits, earlier.Exits),
		Entries: slices.Concat(earlier.Entries, later.Entries), Next: s.Find(after),
	}
	both.Shortcuts = newShortcuts(c, both)
	earlier.joints = append(earlier.joints, joint{later, both})
	s.room -= both.size()
	return both
}

// together returns the Together of choices that the store has just taken in.
func (s *Store) together(c *Config, choices *Choices) (firsts []*Candidate) {
	if len(choices.starts) < 2 || len(choices.starts) > MaxJoined || len(choices.ranked) > 0 {
		return nil
	}
	for i, start := range choices.starts {
		first := &choices.Candidates[start.first]
		if first.Leaf != start.leaf || first.Edge.Delay != nil || first.Edge.ToHistory() {
			return nil
		}
		p := s.PlanOf(c, first)
		// The leaves are in document order, so only neighbours can conflict.
		if !first.isSure() || i > 0 && p.Overlaps(&firsts[i-1].Plan.Course) {
			return nil
		}
		firsts = append(firsts, first)
	}
	return firsts
}
