package engine

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"time"
)

type compiler struct {
	*Tables
	bySpec     map[*StateSpec]*State
	conditions map[*State]map[string]func(*Machine) bool
	problems   []Problem
	hints      int // suggestions made; each costs a pass over all names
}

// Compile checks spec and returns its tables, or else all its errors.
func Compile(spec *Spec) (*Tables, []Problem) {
	c := &compiler{Tables: &Tables{Settings: spec.Settings, Spec: spec, sprite: spec.Sprite}}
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
	c.pack()
	c.warn()
	return c.Tables, nil
}

// Build compiles spec into its chart, or into a new one if that is already built.
func (spec *Spec) Build() (*Chart, error) {
	tables, problems := Compile(spec)
	if problems != nil {
		errs := make([]error, len(problems))
		for i, p := range problems {
			errs[i] = fmt.Errorf("stance: chart %q: %s", spec.Name, p)
		}
		return nil, errors.Join(errs...)
	}
	chart := spec.Chart
	if chart.loose.Tables != nil {
		chart = NewChart(spec)
	}
	chart.Fill(tables)
	return chart, nil
}

// pack works out what ticks and steps would otherwise ask again and again.
func (c *compiler) pack() {
	c.rows = make([]row, len(c.states))
	for _, s := range c.States() {
		s.followed = s.handlers.OnEntered != nil || s.handlers.OnExited != nil || s.owns != nil
		s.recorded = c.branches || c.remembers
		s.atomic = s.isLeaf() && !s.kind.IsHistory()
		s.setsUp = s.handlers.Enter != nil || s.delayed != nil
		s.tearsDown = s.handlers.Exit != nil || s.delayed != nil || s.recorded
		row := &c.rows[s.index]
		if row.state, row.needs = s, s.needs; s.parent != nil {
			row.needs |= c.rows[s.parent.index].needs
		}
		for above := s; above != nil && s.isLeaf(); above = above.parent {
			row.keys |= above.keys
		}
		if s.handlers.Update != nil {
			row.update, c.updateSlots = updateChain(s), append(c.updateSlots, s.slot)
		}
	}
	slices.Sort(c.updateSlots)
	c.updateSlots = slices.Compact(c.updateSlots)
	onlyTop := slices.Equal(c.updateSlots, []uint16{topSlot})
	for i := range c.rows {
		if c.rows[i].tick = (*Machine).updateAll; onlyTop {
			c.rows[i].tick = c.rows[i].update
		}
	}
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

func (c *compiler) fail(state *StateSpec, format string, args ...any) {
	c.problems = append(c.problems, c.problem(state, nil, fmt.Sprintf(format, args...)))
}

func (c *compiler) failEdge(edge *EdgeSpec, format string, args ...any) {
	c.problems = append(c.problems, c.problem(nil, edge, fmt.Sprintf(format, args...)))
}

func (c *compiler) checkSettings() {
	if c.TPS < 1 {
		c.fail(nil, "%d ticks a second; give TPS a positive number", c.TPS)
		c.TPS = 1
	}
	if c.Trail < 0 || c.Trail > MaxTrail {
		c.fail(nil, "a trail of %d; give Trail a number from 0 to %d", c.Trail, MaxTrail)
	}
	if c.Scope > Global {
		c.fail(nil, "unknown scope %d; use Local, Scene or Global", c.Scope)
	}
	names := map[string]reflect.Type{}
	for _, p := range slices.Concat(basicPayloads(), c.Payloads) {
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

// Ticks converts a duration to the nearest number of ticks, and a positive one to at least 1.
func (s *Settings) Ticks(d time.Duration) int {
	ticks := math.Round(d.Seconds() * float64(s.TPS))
	if d > 0 {
		ticks = max(ticks, 1)
	}
	return int(max(min(ticks, math.MaxInt32), math.MinInt32))
}
