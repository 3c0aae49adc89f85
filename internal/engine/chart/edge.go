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
	// Rank is the edge's place in the order of precedence: by priority, then innermost source first, and then as declared.
	Rank int

	// Test is all its When and If conditions, and Guard those of If alone. Each is nil if there are none.
	Test, Guard *expression.Condition
	// Hold is the When conditions of an edge with HeldFor, whose Test then leaves them out.
	Hold *expression.Condition
	// Func is the game's function if Test is nothing but a call of it.
	Func func(Self) bool
	// Clauses has its conditions one by one, those of When first, for an explanation.
	Clauses []Clause
	// Reads has the [Prop.Bit] of each prop in Test.
	Reads uint64
	// AsksStates says that Test asks whether a state is active.
	AsksStates bool
	// Watched says that the edge can open with no change of a prop or a state.
	Watched bool
	// Certain says that nothing but a lock or a guard can keep its trigger from taking it.
	Certain bool
	// Acts says that taking it may do more than exit and enter states.
	Acts bool

	// Timer is its slot among a machine's timers, if it is among its source's Timed.
	// Edges that can be timed together have different ones.
	Timer int
	// Ticks is its HeldFor or its delay, unless TicksExpr or the DelaySpec's Func gives that.
	// A random delay is from Ticks to MaxTicks.
	Ticks, MaxTicks int
	TicksExpr       *expression.Node

	// CooldownTicks is 0 if it has no cooldown, and else Cooler is its place among the tables' Cooldowns.
	CooldownTicks, Cooler int
	// CooldownName names the cooldown as an obstacle.
	CooldownName string
	// Peers are the edges that a draw chooses among, itself included, in order. It is nil without a weight.
	Peers []*Edge
	// Gated says that a cooldown, a HeldFor or a weight of 0 can close it, whatever its Test says.
	Gated bool

	EdgeSpec
	Spec   *EdgeSpec // as declared
	course Course    // unless its target is a history
}

// Clause is one condition of an edge.
type Clause struct {
	Text  string // empty for a function
	Node  *expression.Node
	Calls bool // asking it may call a function of the game's
}

// IfClauses returns the clauses of the edge's If, which follow those of its When.
func (e *Edge) IfClauses() []Clause { return e.Clauses[len(e.When):] }

// String names the edge for a message.
func (e *Edge) String() string {
	if e.Target == nil {
		return e.Source.String() + " (stays)"
	}
	return e.Source.String() + " → " + e.Target.String()
}

// ComputesDelay reports whether the edge's delay is worked out each time that it starts.
func (e *Edge) ComputesDelay() bool {
	return e.TicksExpr != nil || e.Delay != nil && (e.Delay.Func != nil || e.Delay.Max != nil)
}

// IsTimed reports whether the edge has a timer. One with AtEnd may use it to mark that it has fired.
func (e *Edge) IsTimed() bool { return e.Counts() || e.AtEnd }

// Counts reports whether the edge's timer can run: for a delay, or for a HeldFor.
func (e *Edge) Counts() bool { return e.Delay != nil || e.HeldFor != nil }

// ToHistory reports whether the edge's target is a history.
func (e *Edge) ToHistory() bool { return e.Target != nil && e.Target.Kind.IsHistory() }

// FiresOnce reports whether the edge would be taken again and again while its source is done.
func (e *Edge) FiresOnce() bool {
	return e.AtEnd && e.Target == nil && e.Trigger.IsChecked() && e.When == nil
}

// Beats reports whether e wins against an edge that an earlier region has chosen and that
// exits some of the same states. At one priority, as in SCXML, it does only if it starts inside the other's source.
func (e *Edge) Beats(earlier *Edge) bool {
	if e.Priority != earlier.Priority {
		return e.Priority > earlier.Priority
	}
	return earlier.Source.Contains(e.Source)
}

// PayloadFor returns the payload of a transition by the edge, given what comes with its cause.
func (e *Edge) PayloadFor(given any, cause Cause) any {
	if e.Payload != nil && (given == nil || cause == CauseAuto) {
		return e.Payload
	}
	return given
}

// IsWeightless reports whether a weight of 0 closes the edge.
func (e *Edge) IsWeightless() bool { return e.Weight != nil && *e.Weight == 0 }

// DrawsWith reports whether one draw chooses between the two edges.
func (e *Edge) DrawsWith(other *Edge) bool {
	return e.Peers != nil && other.Peers != nil && e.Peers[0] == other.Peers[0]
}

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
	add(e.HeldFor != nil, "for "+strconv.Itoa(e.Ticks))
	add(e.Delay != nil, "after "+e.delayText())
	add(e.AtEnd, "at end")
	add(e.If != nil, "if "+conditionText(e.If))
	add(e.Reenter, "(reenter)")
	add(e.Force, "(force)")
	add(e.Priority != 0, "(priority "+strconv.Itoa(e.Priority)+")")
	add(e.CooldownTicks > 0, "(cooldown "+strconv.Itoa(e.CooldownTicks)+")")
	if e.Weight != nil {
		add(true, "(weight "+strconv.FormatFloat(*e.Weight, 'g', -1, 64)+")")
	}
	return strings.Join(parts, " ")
}

func (e *Edge) delayText() string {
	switch {
	case !e.ComputesDelay():
		return strconv.Itoa(e.Ticks)
	case e.Delay.Max != nil:
		return strconv.Itoa(e.Ticks) + " to " + strconv.Itoa(e.MaxTicks)
	}
	return cmp.Or(e.Delay.Text, "func")
}

func conditionText(conditions []Condition) string {
	texts := make([]string, len(conditions))
	for i, cond := range conditions {
		texts[i] = cmp.Or(cond.Text, "func")
	}
	return strings.Join(texts, " and ")
}
