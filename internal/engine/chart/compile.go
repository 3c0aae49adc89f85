package chart

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/stance/stance/internal/suggest"
)

type compiler struct {
	*Tables
	bySpec     map[*StateSpec]*State
	conditions map[*State]map[string]int // the numbers in Funcs of those that each state registers
	problems   []Problem
	hints      suggest.Budget // which ends before suggestions make a broken chart slow to refuse
}

// Compile checks spec and returns its tables, or else all its errors.
func Compile(spec *Spec) (*Tables, []Problem) {
	c := &compiler{Tables: &Tables{Settings: spec.Settings, Spec: spec}}
	c.Payloads = slices.Clone(c.Payloads)
	if !c.declareStates() {
		return nil, c.problems
	}
	c.checkSettings()
	c.declareProps()
	c.nameStates()
	for _, s := range c.States() {
		c.completeState(s)
	}
	c.declareEdges()
	for _, p := range spec.Faults {
		c.problems = append(c.problems, c.problem(p.State, p.Edge, p.Text))
	}
	if c.problems != nil {
		return nil, c.problems
	}
	c.finish()
	c.warn()
	return c.Tables, nil
}

// finish works out what ticks and steps would otherwise ask again and again.
func (c *compiler) finish() {
	c.EventNames.seal()
	c.PropNames.seal()
	c.TagNames.seal()
	c.stateNames.seal()
	c.fillKeys()
	c.hashShape()
	c.NameHash = uint64(KeyOf(c.Name, EventKind))
	c.Width, c.TimerWidth = int(c.Root.End), placeTimers(c.Root, 0)

	// Only an Exit handler can redirect, and a redirect in a plain tree has nothing to return to.
	hasExit := slices.ContainsFunc(c.States(), func(s *State) bool { return s.Exit != nil })
	c.HasHistory = slices.ContainsFunc(c.States(), func(s *State) bool { return s.Kind.IsHistory() })
	c.Root.Recorded = hasExit && (c.Branches || c.HasHistory)
	for _, s := range c.States() {
		s.Followed = s.OnEntered != nil || s.OnExited != nil || s.Owns != nil
		s.inherited = s.triggers
		if s.Parent != nil {
			s.inherited |= s.Parent.inherited
			s.Recorded = s.Parent.Recorded
		}
		s.Recorded = s.Recorded || s.Histories != nil
		s.noteAwaited()
	}
	for _, e := range c.Edges {
		if e.Trigger == OnAlways {
			c.AlwaysReads |= e.Reads
			c.RegionsWatch = c.RegionsWatch || e.Watched && e.Source.isInRegion()
		}
	}
	c.UpdateSlots = c.slotsOf(func(s *State) bool { return s.Update != nil })
	c.TimedSlots = c.slotsOf(func(s *State) bool { return s.Timed != nil })
}

// slotsOf returns, in order, the slots of the states that match.
func (c *compiler) slotsOf(match func(*State) bool) (slots []uint16) {
	for _, s := range c.States() {
		if match(s) {
			slots = append(slots, s.Slot)
		}
	}
	slices.Sort(slots)
	return slices.Compact(slots)
}

// placeTimers gives slots to the timers of s and its descendants, as states have them, and returns the next.
func placeTimers(s *State, first int) (end int) {
	for i, e := range s.Timed {
		e.Timer = first + i
	}
	first += len(s.Timed)
	end = first
	for _, child := range s.Children {
		if s.Kind == Parallel {
			first = end
		}
		end = max(end, placeTimers(child, first))
	}
	return end
}

func (c *compiler) problem(state *StateSpec, edge *EdgeSpec, text string) Problem {
	p := Problem{State: state, Edge: edge, Text: text}
	switch {
	case edge != nil:
		p.State = edge.Source
		p.Where = "edge " + c.bySpec[edge.Source].String()
		if edge.Source == nil {
			p.Where = fmt.Sprintf("edge from tag %q", edge.Tag)
		}
		if target := c.bySpec[edge.Target]; target != nil {
			p.Where += " → " + target.String()
		}
	case state != nil:
		p.Where = "state " + c.bySpec[state].String()
	}
	return p
}

func (c *compiler) checkSettings() {
	if c.TPS < 1 {
		c.fail(nil, "%d ticks a second", c.TPS).of("tps").advise("give TPS a positive number", `give "tps" a positive number`)
		c.TPS = 1
	}
	if c.Trail < 0 || c.Trail > MaxTrail {
		c.fail(nil, "a trail of %d", c.Trail).of("trail").advise("give Trail a number from 0 to %d", `give "trail" a number from 0 to %d`, MaxTrail)
	}
	if c.Scope > Global {
		c.fail(nil, "unknown scope %d; use Local, Scene or Global", c.Scope)
	}
	names := map[string]reflect.Type{}
	for _, p := range c.PayloadTypes() {
		switch other, taken := names[p.Name]; {
		case p.Name == "":
			c.fail(nil, "payload type %v has no name; give it one", p.Type)
		case p.Type.Kind() == reflect.Interface:
			c.fail(nil, "payload type %v is an interface; register each concrete type", p.Type)
		case taken && other != p.Type:
			c.fail(nil, "payload name %q is used for %v and %v; rename one", p.Name, other, p.Type)
		}
		names[p.Name] = p.Type
	}
}
