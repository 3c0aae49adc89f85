package chart

// Entrance works out which states a step enters, once its exits are made. It keeps its
// memory from one use to the next.
type Entrance struct {
	// Consulted has each history that Enter has come to since Begin. If there are
	// none, the entries depend on the active states alone.
	Consulted []*State

	active  Active
	past    Past
	wanted  []uint16 // by slot, the state to enter in place of a default start
	marked  []uint16 // the slots that may be set in wanted
	entries []*State
}

// Begin starts a step. The caller makes the states of each Enter active before it calls the next.
func (n *Entrance) Begin(active Active, past Past) {
	for _, slot := range n.marked {
		n.wanted[slot] = 0
	}
	if len(n.wanted) < len(active.Slots) {
		n.wanted = make([]uint16, len(active.Slots))
	}
	n.active, n.past, n.marked, n.Consulted = active, past, n.marked[:0], n.Consulted[:0]
}

// Want has s entered in place of its parent's start, if the parent needs a child.
func (n *Entrance) Want(s *State) {
	n.wanted[s.Slot] = s.Index
	n.marked = append(n.marked, s.Slot)
}

// Enter returns the target of a course and all that must be active above and beneath it,
// less what is active already, in document order. The slice lasts until the next call.
func (n *Entrance) Enter(c *Course) []*State {
	n.entries = n.entries[:0]
	top := c.Target
	switch {
	case top == nil:
	case !top.Kind.IsHistory():
		for ; top.Parent != c.Parent; top = top.Parent {
			n.Want(top)
		}
		n.enter(top)
	case c.Parent == nil:
		n.aim(top, nil)
		n.enter(n.active.Tables.Root)
	default:
		n.aim(top, c.Parent)
		n.fill(c.Parent)
	}
	return n.entries
}

// aim wants target, or what a history stands for, and its ancestors beneath under.
func (n *Entrance) aim(target, under *State) {
	if target.Kind.IsHistory() {
		var recalled []Held
		n.Consulted = append(n.Consulted, target)
		if n.past != nil {
			recalled = n.past.Recall(target)
		}
		if len(recalled) == 0 {
			n.aim(target.Start, under)
			return
		}
		for _, held := range recalled {
			if under == nil || under.Contains(held.State) {
				n.Want(held.State)
			}
		}
		target = target.Parent
	}
	for s := target; s != nil && (under == nil || under.Contains(s)); s = s.Parent {
		n.Want(s)
	}
}

func (n *Entrance) enter(s *State) {
	n.wanted[s.Slot] = 0
	if !n.active.Has(s) {
		n.entries = append(n.entries, s)
	}
	if !s.IsLeaf() {
		n.fill(s)
	}
}

// fill enters whatever is missing beneath s.
func (n *Entrance) fill(s *State) {
	if s.Kind == Parallel {
		for _, region := range s.Children {
			n.enter(region)
		}
		return
	}
	child := n.active.In(s.Slot + 1)
	if child == nil {
		if n.wanted[s.Slot+1] == 0 {
			n.aim(s.Start, s)
		}
		child = n.active.Tables.ByIndex[n.wanted[s.Slot+1]]
	}
	n.enter(child)
}

// Complete makes a set a whole configuration, with the default starts wherever it has no state.
// The set must have the ancestors of its states.
func (a Active) Complete() {
	var n Entrance
	n.Begin(a, nil)
	for _, s := range n.Enter(&Course{Target: a.Tables.Root}) {
		a.Slots[s.Slot].State = s.Index
	}
}
