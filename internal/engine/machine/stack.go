package machine

import (
	"slices"
	"strconv"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/plan"
)

// MaxStack is the limit on pushes that have not been popped.
const MaxStack = 256

func (r *run) push(target *chart.State, res *Result) {
	m := r.m
	if m.StackDepth() >= MaxStack {
		res.refuse(StackFull, "the limit is "+strconv.Itoa(MaxStack))
		return
	}
	if !r.planChange(target, chart.CausePush, res) {
		return
	}
	x := m.ensureExtras()
	x.Stack = slices.Grow(x.Stack, 1)[:len(x.Stack)+1]
	memory := &x.Stack[len(x.Stack)-1]
	memory.States, memory.Timers = memory.States[:0], memory.Timers[:0]
	for s := range m.Active().All() {
		memory.States = append(memory.States, chart.Held{State: s, Data: m.Data(s)})
		memory.Timers = m.appendHeldTimers(memory.Timers, s)
	}
	r.stepInto(res)
}

func (r *run) pop(q *Request, res *Result) {
	m := r.m
	res.Cause = chart.CausePop
	if m.StackDepth() == 0 {
		res.refuse(StackEmpty, "")
		return
	}
	x := &m.rare.Extras
	memory := &x.Stack[len(x.Stack)-1]
	if !r.planReturn(memory.States, q, res) {
		return
	}
	x.Stack = x.Stack[:max(len(x.Stack)-1, 0)] // A guard may have cleared it.
	if len(r.moves) == 0 {                     // It is back already.
		res.To, res.Requested = res.From, res.From
		return
	}
	r.popped, r.keepsPushed = memory, !q.HasData
	r.stepInto(res)
}

// planReturn plans a move for each outermost state that was pushed and is not active, and
// reports whether all of them may be made.
func (r *run) planReturn(pushed []chart.Held, q *Request, res *Result) bool {
	m := r.m
	r.returning = pushed
	defer func() { r.returning = nil }()
	if len(pushed) == 0 && m.isActive(m.group.Root) {
		r.moves = append(r.moves, plan.Move{Transition: res.Transition, Plan: r.scratchPlan(m.group.Stopping())})
		return r.permit(&r.moves[0], res)
	}
	for i := 0; i < len(pushed); i++ {
		top := pushed[i].State
		if m.isActive(top) {
			continue
		}
		for !chart.IsTip(pushed, i) {
			i++
		}
		tip := pushed[i]
		if !q.HasData {
			res.Data = tip.Data
		} else if !fits(tip.State, res) {
			return false
		}
		r.moves = append(r.moves, r.route(tip.State, r.scratchPlan(m.Active().Route(tip.State, nil)), &res.Transition))
		if !r.permit(&r.moves[len(r.moves)-1], res) {
			return false
		}
		for i+1 < len(pushed) && top.Contains(pushed[i+1].State) {
			i++
		}
	}
	return true
}

// StackDepth returns the number of pushes that have not been popped.
func (m *Machine) StackDepth() int { return len(m.extras().Stack) }

// ClearStack forgets all pushes.
func (m *Machine) ClearStack() {
	if m.rare != nil {
		m.rare.Stack = m.rare.Stack[:0]
	}
}

// Pushed returns the first leaf at a place in the stack, counted from the bottom.
func (m *Machine) Pushed(i int) *chart.State { return chart.FirstTip(m.rare.Stack[i].States) }
