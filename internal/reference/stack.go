package reference

import (
	"slices"
	"strconv"

	"github.com/stance/stance/component"
)

const maxStack = 256

// Stack returns the first leaf of each Push that has not been popped, oldest first.
func (m *Machine) Stack() (leaves []*State) {
	for _, mem := range m.stack {
		leaves = append(leaves, first(mem.tips()))
	}
	return leaves
}

// ClearStack forgets all pushes.
func (m *Machine) ClearStack() { m.stack = nil }

func (m *Machine) push(q Request, res *Result) {
	if len(m.stack) == maxStack {
		res.refuse(component.StackFull, "the limit is "+strconv.Itoa(maxStack))
		return
	}
	mv := m.planChange(m.find(q, res), component.CausePush, res)
	if mv == nil {
		return
	}
	mem := newMemory()
	for _, s := range m.activeStates() {
		m.keep(s, &mem)
	}
	m.stack = append(m.stack, mem)
	*res = m.makeMove(mv)
}

func (m *Machine) pop(q Request, res *Result) {
	res.Cause = component.CausePop
	if len(m.stack) == 0 {
		res.refuse(component.StackEmpty, "")
		return
	}
	mem := m.stack[len(m.stack)-1]
	moves := m.planReturn(mem, q, res)
	if res.isBlocked() {
		return
	}
	m.stack = m.stack[:max(len(m.stack)-1, 0)] // a guard may have cleared it
	if len(moves) == 0 {
		res.To, res.Requested = res.From, res.From
		return
	}
	if q.Data != nil {
		for _, s := range mem.states {
			mem.data[s] = q.Data
		}
	}
	*res = m.makeStep(&step{moves: moves, popped: &mem})
}

// planReturn returns a move for each part of the tree that is not as it was pushed, or refuses res.
func (m *Machine) planReturn(mem memory, q Request, res *Result) (moves []*move) {
	if len(mem.states) == 0 && m.isActive(m.chart.Root) { // it was pushed while stopped
		stop := &move{Transition: res.Transition, scope: whole(m.chart.Root)}
		m.permit(stop, res)
		return []*move{stop}
	}
	for _, tip := range mem.tips() {
		if m.isActive(tip) || slices.ContainsFunc(moves, func(mv *move) bool { return mv.scope.has(tip) }) {
			continue
		}
		if q.Data == nil {
			res.Data = mem.data[tip]
		} else if !fits(tip, res) {
			return nil
		}
		mv := m.route(tip, res.Transition)
		mv.returnsTo = &mem
		if !m.permit(mv, res) {
			return nil
		}
		moves = append(moves, mv)
	}
	return moves
}
