package engine

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/stance/stance/internal/expression"
)

// edge asks what selection would ask of e, but goes on past the first obstacle.
func (x explainer) edge(e *Edge) EdgeStatus {
	m, status := x.m, EdgeStatus{Edge: e}
	request := Transition{Event: e.Event, Cause: CauseAuto}
	if e.key == keyInput || e.key >= keyEvents {
		request.Cause = CauseEvent
	}
	t := m.timerOf(e)
	timed := t != nil && !t.spent
	if timed {
		request.Data, request.Forced = t.data, t.forced
	}
	x.moves = x.moves[:0]
	mv := x.plan(e, m.leafUnder(e.Source), &request)
	x.trying = &mv.Transition

	if delay, _ := m.Delay(e); !timed {
		x.trigger(&status, t != nil)
	} else if delay.Remaining > 0 {
		status.Waits = fmt.Sprintf("%d of %s left", delay.Remaining, countTicks(delay.Total))
	}
	if e.AtEnd {
		x.ask(&status, e.Source.brief()+" is done", func(skip func() bool) (bool, string) {
			return (!m.asksDoneWhen(e.Source) || !skip()) && x.done(e.Source), e.Source.brief() + " is not done: " + m.unfinished(e.Source)
		})
	}
	for _, cond := range e.If {
		x.condition(&status, cond)
	}
	if !mv.Forced {
		x.exits(&status, mv)
	}
	return status
}

// trigger describes an edge that has no timer running.
func (x explainer) trigger(status *EdgeStatus, spent bool) {
	m, e := x.m, status.Edge
	switch {
	case e.key >= keyEvents:
		status.Waits = fmt.Sprintf("waits for event %q", e.Event)
	case e.key == keyInput && e.Accepts != nil:
		status.Waits = "waits for an input that it accepts"
	case e.key == keyInput:
		status.Waits = "waits for Advance"
	case e.key == keyEntry || spent:
		status.Blocks = append(status.Blocks, fmt.Sprintf("its turn has passed until %v is entered again", e.Source.brief()))
	case m.mayTakeItself(e):
	case e.when != nil && m.Age(e.Source) == 0:
		status.Waits = fmt.Sprintf("waits for the first tick of %v", e.Source.brief())
	default:
		status.Blocks = append(status.Blocks, fmt.Sprintf("%v is already active", e.Target.brief()))
	}
	for _, cond := range e.When {
		x.condition(status, cond)
	}
}

// exits lists the locks and the false guards on the states that a move would leave.
func (x explainer) exits(status *EdgeStatus, mv *move) {
	m := x.m
	for i := mv.to; i > mv.from; i-- {
		s := m.stateIn(i - 1)
		if s == nil {
			continue
		}
		for _, name := range m.locksOn(s) {
			status.Blocks = append(status.Blocks, fmt.Sprintf("lock %q holds %v", name, s.brief()))
		}
		for _, guard := range s.handlers.Guards {
			what := fmt.Sprintf("exit guard %q of %v", guard.Text, s.brief())
			x.ask(status, what, func(skip func() bool) (bool, string) {
				x.focusOn(s)
				return !skip() && guard.Func(m), what + " refuses"
			})
		}
	}
}

// ask puts a question and notes the answer. The question must call skip before any function of the game's,
// and leave that function uncalled if it returns true.
func (x explainer) ask(status *EdgeStatus, what string, question func(skip func() bool) (yes bool, whyNot string)) {
	defer func() {
		if cause := recover(); cause != nil { // such as a condition that expects a payload
			status.Unknown = append(status.Unknown, fmt.Sprintf("%s panicked: %v", what, cause))
		}
	}()
	skipped := false
	yes, whyNot := question(func() bool {
		skipped = !x.call
		return skipped
	})
	if skipped {
		status.Unknown = append(status.Unknown, what+": not called")
	} else if !yes {
		status.Blocks = append(status.Blocks, whyNot)
	}
}

// condition compiles cond afresh, so that it can tell the values that it reads.
func (x explainer) condition(status *EdgeStatus, cond Condition) {
	m, source, what := x.m, status.Edge.Source, cmp.Or(cond.Text, "its condition")
	x.ask(status, what, func(skip func() bool) (bool, string) {
		x.focusOn(source)
		f := cond.Func
		if f == nil {
			f = x.names.named(source, cond.Text)
		}
		if f != nil {
			return !skip() && f(m), what + " is false"
		}
		var values []string
		note := func(name string, value any) {
			if line := name + " = " + Describe(value); !slices.Contains(values, line) {
				values = append(values, line)
			}
		}
		env := x.names.env(source)
		env.Name = func(name string) (expression.Value[*Machine], error) {
			v, err := x.names.resolve(source, name)
			bare, atRoot := strings.CutPrefix(name, "$")
			if i := m.group.props.find(bare); i >= 0 && (atRoot || x.names.named(source, bare) == nil) {
				note(name, m.Prop(i))
			} else if named := v.Bool; named != nil {
				v.Bool = func(m *Machine) bool {
					holds := !skip() && named(m)
					note(name, holds)
					return holds
				}
			}
			return v, err
		}
		f, err := expression.Condition(cond.Text, env)
		if err != nil {
			panic(err) // Build has compiled the same text
		}
		holds := f(m)
		if len(values) == 0 || len(values) == 1 && values[0] == what+" = false" {
			return holds, what + " is false"
		}
		return holds, what + " is false (" + strings.Join(values, ", ") + ")"
	})
}

// asksDoneWhen reports whether finding out if s is done may call a function of the game's.
func (m *Machine) asksDoneWhen(s *State) bool {
	return s.handlers.DoneWhen != nil || s.kind == Parallel && slices.ContainsFunc(s.children, m.asksDoneWhen)
}

// unfinished says why s, if it is not done, is not.
func (m *Machine) unfinished(s *State) string {
	switch playing, _ := m.clipProgress(s); {
	case s.handlers.DoneWhen != nil:
		return "its DoneWhen is false"
	case playing:
		return "its clip has not played through"
	case s.kind == Parallel && !s.isLeaf():
		return "a region is not done"
	case s.hasFinal:
		return "it is not in an End state"
	}
	return "its clip was interrupted"
}
