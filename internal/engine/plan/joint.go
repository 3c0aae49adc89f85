package plan

import "slices"

// maxJoints bounds the plans that are kept joined to one, since they are searched in turn.
const maxJoints = 8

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
