package engine

import (
	"slices"
	"strconv"
)

func (r *run) push(target *State, res *Result) {
	m := r.m
	if m.StackDepth() >= MaxStack {
		res.refuse(StackFull, "the limit is "+strconv.Itoa(MaxStack))
	} else if r.planChange(target, CausePush, res) {
		x := m.more()
		x.stack = slices.Grow(x.stack, 1)[:len(x.stack)+1]
		mem := &x.stack[len(x.stack)-1]
		mem.states, mem.timers = mem.states[:0], mem.timers[:0]
		for s := range m.ActiveStates() {
			mem.states = append(mem.states, heldState{s, m.Data(s)})
		}
		for _, t := range m.allTimers() {
			if !t.spent {
				mem.timers = append(mem.timers, t.held(m.epoch()))
			}
		}
		r.stepInto(res)
	}
}

func (r *run) pop(q *Request, res *Result) {
	m := r.m
	res.Cause = CausePop
	if m.StackDepth() == 0 {
		res.refuse(StackEmpty, "")
		return
	}
	x := m.rare
	mem := &x.stack[len(x.stack)-1]
	mem.replaced = q.HasData
	if len(mem.states) == 0 && m.Active(m.group.Root) {
		r.planStop(&res.Transition)
	}
	for i := 0; i < len(mem.states); i++ {
		top := mem.states[i].state
		if m.Active(top) {
			continue
		}
		for !mem.isTip(i) {
			i++
		}
		tip := mem.states[i]
		if !q.HasData {
			res.Data = tip.data
		} else if !fits(tip.state, res) {
			return
		}
		r.moves = append(r.moves, r.route(tip.state, &res.Transition))
		if !r.permit(&r.moves[len(r.moves)-1], res) {
			return
		}
		for i+1 < len(mem.states) && top.Contains(mem.states[i+1].state) {
			i++
		}
	}
	if len(mem.states) == 0 && len(r.moves) > 0 && !r.permit(&r.moves[0], res) {
		return
	}
	x.stack = x.stack[:max(len(x.stack)-1, 0)] // a guard may have cleared it
	if len(r.moves) == 0 {                     // it is back already
		res.To, res.Requested = res.From, res.From
		return
	}
	r.recalled = mem
	r.stepInto(res)
}

// StackDepth returns the number of pushes that have not been popped.
func (m *Machine) StackDepth() int {
	if m.rare == nil {
		return 0
	}
	return len(m.rare.stack)
}

// ClearStack forgets all pushes.
func (m *Machine) ClearStack() {
	if m.rare != nil {
		m.rare.stack = m.rare.stack[:0]
	}
}

// Pushed returns the first leaf at a place in the stack, counted from the bottom.
func (m *Machine) Pushed(i int) *State { return m.rare.stack[i].firstTip() }
