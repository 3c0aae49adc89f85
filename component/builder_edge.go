package component

import (
	"time"

	"github.com/stance/stance/internal/engine/chart"
)

// EdgeBuilder declares an edge. Edges are tried by priority, then innermost state first, then in
// declared order. One with no trigger is taken by [Machine.Advance] or by Take("").
type EdgeBuilder struct {
	chart *chart.Spec
	edge  *chart.EdgeSpec
}

// TagBuilder declares edges that start from every state with a tag.
type TagBuilder struct {
	chart *chart.Spec
	tag   string
}

// To adds an edge to target and returns it.
func (t *TagBuilder) To(target *StateBuilder) *EdgeBuilder { return t.Stay().to(target) }

// Stay adds and returns an edge that has no target.
func (t *TagBuilder) Stay() *EdgeBuilder { return newEdge(t.chart, &chart.EdgeSpec{Tag: t.tag}) }

func newEdge(spec *chart.Spec, edge *chart.EdgeSpec) *EdgeBuilder {
	spec.Edges = append(spec.Edges, edge)
	return &EdgeBuilder{spec, edge}
}

func (e *EdgeBuilder) to(target *StateBuilder) *EdgeBuilder {
	if e.check(target != nil, "To is given nil; declare the target first, or use Stay") {
		e.edge.Target = target.state
	}
	return e
}

// check notes a mistake for Build to report, unless ok.
func (e *EdgeBuilder) check(ok bool, mistake string) bool {
	if !ok {
		e.chart.Faults = append(e.chart.Faults, chart.Problem{Edge: e.edge, Text: mistake})
	}
	return ok
}

// On has the edge taken by [Machine.Send] or [Machine.Take] of the event.
func (e *EdgeBuilder) On(event string) *EdgeBuilder {
	e.check(e.edge.Event == "", "it has two events; declare an edge for each")
	e.edge.Event = event
	return e
}

// Always has the edge taken as soon as its If holds, which is checked after each
// step, Set and tick. It is not taken to an active descendant, unless it has Reenter.
func (e *EdgeBuilder) Always() *EdgeBuilder {
	e.edge.Always = true
	return e
}

// AtEnd lets the edge be taken only when its source is done; with no other trigger,
// at the end of that tick. A state is done when its DoneWhen says so; else when its
// clip has played through; else when it is in an End child, or all its regions are
// done; else always.
func (e *EdgeBuilder) AtEnd() *EdgeBuilder {
	e.edge.AtEnd = true
	return e
}

// Accepts has the edge taken by [Machine.Advance] of an input for which f is true.
func (e *EdgeBuilder) Accepts(f func(input any) bool) *EdgeBuilder {
	e.check(f != nil && e.edge.Accepts == nil, "Accepts is given nil, or is called twice; pass one function")
	e.edge.Accepts = f
	return e
}

// After has the edge taken that many ticks after its source is entered, or after its
// trigger if it has one. Leaving the source cancels it; history and Pop resume it.
func (e *EdgeBuilder) After(ticks int) *EdgeBuilder {
	return e.after(true, chart.DelaySpec{Ticks: ticks})
}

// AfterDuration is After for the nearest number of ticks at the chart's TPS.
func (e *EdgeBuilder) AfterDuration(d time.Duration) *EdgeBuilder {
	return e.after(true, chart.DelaySpec{Duration: d})
}

// AfterBetween is After for ticks that are drawn when the delay starts, from least to
// most, both included. See [Machine.Rand].
func (e *EdgeBuilder) AfterBetween(least, most int) *EdgeBuilder {
	return e.after(true, chart.DelaySpec{Ticks: least, Max: &chart.Length{Ticks: most}})
}

// AfterExpr is After for ticks that an expression gives when the delay starts.
func (e *EdgeBuilder) AfterExpr(ticks string) *EdgeBuilder {
	return e.after(ticks != "", chart.DelaySpec{Text: ticks})
}

// AfterFunc is After for ticks that a function gives when the delay starts.
func (e *EdgeBuilder) AfterFunc(ticks func(*Machine) int) *EdgeBuilder {
	return e.after(ticks != nil, chart.DelaySpec{Func: engineFunc(ticks)})
}

func (e *EdgeBuilder) after(given bool, delay chart.DelaySpec) *EdgeBuilder {
	e.check(given, "its delay is empty; pass an expression or a function")
	e.check(e.edge.Delay == nil, "it has two delays; remove one")
	e.edge.Delay = &delay
	return e
}

// If lets the edge be taken only while a condition holds: a registered name, or an
// expression such as `hp < 50 && !active("Air")`. If there are several, all must hold.
func (e *EdgeBuilder) If(condition string) *EdgeBuilder { return e.require(&e.edge.If, condition, nil) }

// IfFunc is If for a function.
func (e *EdgeBuilder) IfFunc(f func(*Machine) bool) *EdgeBuilder { return e.require(&e.edge.If, "", f) }

// When has the edge taken at the end of a tick in which a condition holds, once its
// source has had a tick. It is not taken to another active state, unless it has Reenter.
func (e *EdgeBuilder) When(condition string) *EdgeBuilder {
	return e.require(&e.edge.When, condition, nil)
}

// WhenFunc is When for a function.
func (e *EdgeBuilder) WhenFunc(f func(*Machine) bool) *EdgeBuilder {
	return e.require(&e.edge.When, "", f)
}

// HeldFor has a When edge wait until its condition has held in that many ticks on end, as
// for an enemy that gives up after a second with nothing in sight.
func (e *EdgeBuilder) HeldFor(ticks int) *EdgeBuilder {
	e.edge.HeldFor = &chart.Length{Ticks: ticks}
	return e
}

func (e *EdgeBuilder) require(list *[]chart.Condition, text string, f func(*Machine) bool) *EdgeBuilder {
	if e.check(text != "" || f != nil, "a condition is empty; pass a name, an expression or a function") {
		*list = append(*list, chart.Condition{Text: text, Func: engineFunc(f)})
	}
	return e
}

// Do adds a handler that runs between the exits and the entries.
func (e *EdgeBuilder) Do(f func(*Machine, Transition)) *EdgeBuilder {
	if e.check(f != nil, "Do is given nil; pass a function, or leave the call out") {
		e.edge.Do = append(e.edge.Do, transitionHandler(f))
	}
	return e
}

// Reenter makes an edge to a descendant exit and enter its source too, and lets an
// automatic edge be taken to a state that is active.
func (e *EdgeBuilder) Reenter() *EdgeBuilder {
	e.edge.Reenter = true
	return e
}

// Force lets the edge pass locks and guards.
func (e *EdgeBuilder) Force() *EdgeBuilder {
	e.edge.Force = true
	return e
}

// Priority has the edge tried before those of a lower one with the same trigger, however
// deep their sources, and win against them between regions. The default is 0.
func (e *EdgeBuilder) Priority(priority int) *EdgeBuilder {
	e.edge.Priority = priority
	return e
}

// Cooldown closes the edge for that many of the machine's ticks each time that it is taken,
// whichever states come and go. The edges from a tag have one between them.
func (e *EdgeBuilder) Cooldown(ticks int) *EdgeBuilder {
	e.edge.Cooldown = chart.Length{Ticks: ticks}
	return e
}

// Weight has the edge take part in a draw. When a weighted edge is the first that is open,
// one is drawn from all the open weighted edges of its source, trigger and priority, in
// proportion to their weights. A weight of 0 closes the edge. See [Machine.Rand].
func (e *EdgeBuilder) Weight(weight float64) *EdgeBuilder {
	e.edge.Weight = &weight
	return e
}

// Payload gives the edge's transitions a payload when the edge is taken by itself, and
// when the request that takes it has none.
func (e *EdgeBuilder) Payload(payload any) *EdgeBuilder {
	e.edge.Payload = payload
	return e
}
