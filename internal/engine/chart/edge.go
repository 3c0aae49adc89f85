package chart

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/stance/stance/internal/expression"
)

// Trigger says what sets an edge off.
type Trigger int32

// The triggers. Events follow them, by their number.
const (
	OnAlways Trigger = iota
	OnPoll           // When, or AtEnd alone
	OnInput          // Accepts, or no trigger
	OnEntry          // After alone
	firstEvent
)

// IsEvent reports whether the trigger is an event.
func (t Trigger) IsEvent() bool { return t >= firstEvent }

// EventTriggerOf returns the trigger of the event with that number.
func EventTriggerOf(event int) Trigger { return firstEvent + Trigger(event) }

// Event returns the number of a trigger that is an event.
func (t Trigger) Event() int { return int(t - firstEvent) }

// IsChecked reports whether the machine checks edges of this trigger by itself, with no request or timer.
func (t Trigger) IsChecked() bool { return t <= OnPoll }

// Cause returns the cause of the transitions that the trigger sets off.
func (t Trigger) Cause() Cause {
	if t == OnInput || t.IsEvent() {
		return CauseEvent
	}
	return CauseAuto
}

// Edge is a compiled edge.
type Edge struct {
	Trigger        Trigger
	Source, Target *State // Target is nil for an edge that stays
	// Rank is the edge's place in the order of precedence: innermost source first, and then as declared.
	Rank int

	// Test is all its When and If conditions, and Guard those of If alone. Each is nil if there are none.
	Test, Guard *expression.Condition
	// Func is the game's function if Test is nothing but a call of it.
	Func func(Self) bool
	// Clauses has its conditions one by one, those of When first, for an explanation.
	Clauses []Clause
	// Reads has the [Prop.Bit] of each prop in Test.
	Reads uint64
	// Calls says that Test may call the game's functions.
	Calls bool
	// Watched says that the edge can open with no change of a prop or a state.
	Watched bool
	// Certain says that nothing but a lock or a guard can keep its trigger from taking it.
	Certain bool
	// Acts says that taking it may do more than exit and enter states.
	Acts bool

	// Timer is its slot among a machine's timers, if it is among its source's Timed.
	// Edges that can be timed together have different ones.
	Timer int
	// Ticks is its delay, unless TicksExpr or the DelaySpec's Func gives that.
	Ticks     int
	TicksExpr *expression.Node

	EdgeSpec
	Spec   *EdgeSpec // as declared
	course Course    // unless its target is a history
}

// Clause is one condition of an edge.
type Clause struct {
	Text string // empty for a function
	Node *expression.Node
}

// String names the edge for a message.
func (e *Edge) String() string {
	if e.Target == nil {
		return e.Source.String() + " (stays)"
	}
	return e.Source.String() + " → " + e.Target.String()
}

// ComputesDelay reports whether the edge's delay is worked out each time that it starts.
func (e *Edge) ComputesDelay() bool {
	return e.TicksExpr != nil || e.Delay != nil && e.Delay.Func != nil
}

// IsTimed reports whether the edge has a timer. One with AtEnd may use it to mark that it has fired.
func (e *Edge) IsTimed() bool { return e.Delay != nil || e.AtEnd }

// ToHistory reports whether the edge's target is a history.
func (e *Edge) ToHistory() bool { return e.Target != nil && e.Target.Kind.IsHistory() }

// FiresOnce reports whether the edge would be taken again and again while its source is done.
func (e *Edge) FiresOnce() bool {
	return e.AtEnd && e.Target == nil && e.Trigger.IsChecked() && e.When == nil
}

// Beats reports whether e wins against an edge that an earlier region has chosen and that
// exits some of the same states. As in SCXML, it does only if it starts inside the other's source.
func (e *Edge) Beats(earlier *Edge) bool { return earlier.Source.Contains(e.Source) }

// IsPointless reports whether an edge that needs no request would only lead to where the
// machine is. Such an edge is not taken, or it would be in every tick.
func (e *Edge) IsPointless(active Active, past Past) bool {
	if e.Target == nil || e.Reenter || e.Target == e.Source || !active.IsAt(e.Target, past) {
		return false
	}
	return e.When != nil || e.Source.Contains(e.Target)
}

// Label says what sets the edge off, such as `hit if hp > 0`.
func (e *Edge) Label() string {
	var parts []string
	add := func(applies bool, part string) {
		if applies {
			parts = append(parts, part)
		}
	}
	add(e.Event != "", e.Event)
	add(e.Always, "always")
	add(e.When != nil, "when "+conditionText(e.When))
	add(e.Accepts != nil, "accepts")
	if e.ComputesDelay() {
		add(true, "after "+cmp.Or(e.Delay.Text, "func"))
	} else {
		add(e.Delay != nil, "after "+strconv.Itoa(e.Ticks))
	}
	add(e.AtEnd, "at end")
	add(e.If != nil, "if "+conditionText(e.If))
	add(e.Reenter, "(reenter)")
	add(e.Force, "(force)")
	return strings.Join(parts, " ")
}

func conditionText(conditions []Condition) string {
	texts := make([]string, len(conditions))
	for i, cond := range conditions {
		texts[i] = cmp.Or(cond.Text, "func")
	}
	return strings.Join(texts, " and ")
}
