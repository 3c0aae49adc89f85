package explain

import (
	"fmt"
	"slices"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
)

type explainer struct {
	m     *machine.Machine
	probe machine.Probe
	call  bool // whether the game's functions may be called
}

// edge asks what a request would ask of e, but goes on past the first obstacle.
func (x explainer) edge(e *chart.Edge) EdgeStatus {
	status := EdgeStatus{Edge: e}
	timer, trigger := x.m.TimerOf(e)
	transition, course := x.probe.Try(e, trigger)
	when, guard := e.Clauses[:len(e.When)], e.IfClauses()
	switch delay, runs := x.m.Delay(e); {
	case !runs:
		x.trigger(&status, timer.IsSpent())
		x.clauses(&status, when)
	case delay.Remaining > 0 && e.HeldFor != nil:
		status.Waits = fmt.Sprintf("its condition must hold for %d more of %s", delay.Remaining, countTicks(delay.Total))
		x.clauses(&status, when)
	case delay.Remaining > 0:
		status.Waits = fmt.Sprintf("%d of %s left", delay.Remaining, countTicks(delay.Total))
	}
	x.gates(&status)
	if e.AtEnd {
		x.end(&status)
	}
	x.clauses(&status, guard)
	if !transition.Forced {
		x.exits(&status, &course)
		x.entries(&status, course)
	}
	return status
}

// trigger describes an edge that has no timer running.
func (x explainer) trigger(status *EdgeStatus, spent bool) {
	m, e := x.m, status.Edge
	switch {
	case e.Trigger.IsEvent():
		status.Waits = fmt.Sprintf("waits for event %q", e.Event)
	case e.Trigger == chart.OnInput && e.Accepts != nil:
		status.Waits = "waits for an input that it accepts"
	case e.Trigger == chart.OnInput:
		status.Waits = "waits for Advance"
	case e.Trigger == chart.OnEntry || spent:
		status.block("its turn has passed until %s is entered again", e.Source.Brief())
	case m.IsTooYoung(e):
		status.Waits = "waits for the first tick of " + e.Source.Brief()
	case e.IsPointless(m.Active(), m.Past()):
		status.block("%s is already active", e.Target.Brief())
	case e.HeldFor != nil:
		status.Waits = "its condition must hold for " + countTicks(e.Ticks)
	}
}

// gates lists what closes an edge whatever its conditions say.
func (x explainer) gates(status *EdgeStatus) {
	e := status.Edge
	if left := x.m.CooldownLeft(e); left > 0 {
		status.block("its cooldown has %d of %s left", left, countTicks(e.CooldownTicks))
	}
	if e.IsWeightless() {
		status.block("its weight is 0")
	}
	if drawn := x.m.DrawnPeer(e); drawn != nil && drawn != e {
		status.block("%v has been drawn, and waits for its delay", drawn)
	}
}

func (status *EdgeStatus) block(format string, args ...any) {
	status.Blocks = append(status.Blocks, fmt.Sprintf(format, args...))
}

var unfinishedText = map[machine.Unfinished]string{
	machine.DoneWhenIsFalse: "its DoneWhen is false",
	machine.ClipPlays:       "its clip has not played through",
	machine.RegionIsNotDone: "a region is not done",
	machine.NotInEnd:        "it is not in an End state",
	machine.SequenceGoesOn:  "its last state is not done",
	machine.ClipInterrupted: "its clip was interrupted",
}

func (x explainer) end(status *EdgeStatus) {
	s := status.Edge.Source
	x.ask(status, s.Brief()+" is done", func(mayCall func() bool) (bool, string) {
		if asksDoneWhen(s) && !mayCall() {
			return false, ""
		}
		why := x.probe.Unfinished(s)
		return why == machine.Finished, s.Brief() + " is not done: " + unfinishedText[why]
	})
}

// asksDoneWhen reports whether finding out if s is done may call a function of the game's.
func asksDoneWhen(s *chart.State) bool {
	return s.DoneWhen != nil || (s.Kind == chart.Parallel || s.Sequence) && slices.ContainsFunc(s.Children, asksDoneWhen)
}

// exits lists the locks and the false guards on the states that a course would leave.
func (x explainer) exits(status *EdgeStatus, course *chart.Course) {
	for _, s := range x.m.Active().AppendExits(nil, course) {
		for name := range x.m.LocksOn(s) {
			status.block("lock %q holds %s", name, s.Brief())
		}
		for _, guard := range s.Guards {
			what := fmt.Sprintf("exit guard %q of %s", guard.Text, s.Brief())
			x.ask(status, what, func(mayCall func() bool) (bool, string) {
				x.probe.Focus(s)
				return mayCall() && guard.Func(chart.Self(x.m)), what + " refuses"
			})
		}
	}
}

// entries lists the false guards on the states that a course would enter.
func (x explainer) entries(status *EdgeStatus, course chart.Course) {
	for _, s := range x.probe.Entries(course) {
		for _, guard := range s.EnterGuards {
			what := fmt.Sprintf("enter guard %q of %s", guard.Text, s.Brief())
			x.ask(status, what, func(mayCall func() bool) (bool, string) {
				x.probe.FocusNear(s)
				return mayCall() && guard.Func(chart.Self(x.m)), what + " refuses"
			})
		}
	}
}

// ask puts a question and notes the answer. The question must call mayCall before any function
// of the game's, and leave that function uncalled if it returns false.
func (x explainer) ask(status *EdgeStatus, what string, question func(mayCall func() bool) (yes bool, whyNot string)) {
	defer func() {
		cause := recover() // such as from a condition that expects a payload
		if cause != nil {
			status.Unknown = append(status.Unknown, fmt.Sprintf("%s panicked: %v", what, cause))
		}
	}()
	skipped := false
	yes, whyNot := question(func() bool {
		skipped = !x.call
		return x.call
	})
	if skipped {
		status.Unknown = append(status.Unknown, what+": not called")
	} else if !yes {
		status.Blocks = append(status.Blocks, whyNot)
	}
}
