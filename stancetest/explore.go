package stancetest

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"runtime"
	"slices"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
	"github.com/stance/stance/internal/engine/world"
)

// ExploreOptions say how to explore a chart. The zero value looks for panics and endless loops.
type ExploreOptions struct {
	// Invariant is checked after the start and after each step.
	Invariant func(*component.Machine) error
	// Setup returns a new machine, always the same, and the function that runs a frame.
	// The default is NewMachine and its Tick; handlers that need an entity need a plugin.
	Setup func() (m *component.Machine, frame func() error)
	// Actions are further steps, such as setting a prop. One that has an event's name
	// replaces the plain Send of it, and so can give it a payload.
	Actions map[string]func(*component.Machine)
	// Seed picks the sequences: one seed always gives one report.
	Seed uint64
	// Runs is the number of sequences, by default 100. Steps is the number of events,
	// actions and waits in each, by default 50.
	Runs, Steps int
}

// Explore sends a chart's events in random order, with waits between them, and reports
// the shortest failing sequence that it can find and what was never reached.
func Explore(chart *component.Chart, options ExploreOptions) Report {
	x := newExplorer(chart, options)
	random := rand.New(rand.NewPCG(options.Seed, 0))
	var report Report
	var shortest []step
	for run, failures := 0, 0; run < cmp.Or(options.Runs, 100); run++ {
		x.machineSeed = options.Seed + uint64(run)
		steps, err := x.play(x.draw(random))
		if err == nil || failures == 10 {
			continue
		}
		failures++
		steps, err = x.shrink(steps, err)
		if report.Err == nil || len(steps) < len(shortest) {
			shortest, report.Err, report.MachineSeed = steps, err, x.machineSeed
		}
	}
	report.Steps = x.describe(shortest)
	report.MissedStates, report.MissedEdges = x.missed()
	return report
}

// step is a place in explorer.names, or tick.
type step int

const tick step = -1

type explorer struct {
	ExploreOptions
	tables      *chart.Tables
	names       []string
	machineSeed uint64 // of the present run
	states      map[string]bool
	edges       map[*chart.EdgeSpec]bool
}

func newExplorer(c *component.Chart, options ExploreOptions) *explorer {
	x := &explorer{
		ExploreOptions: options, tables: (*world.Chart)(c).Tables(),
		states: map[string]bool{}, edges: map[*chart.EdgeSpec]bool{},
	}
	x.names = slices.AppendSeq(x.tables.Events(), maps.Keys(x.Actions))
	slices.Sort(x.names)
	x.names = slices.Compact(x.names)
	if x.Setup == nil {
		x.Setup = func() (*component.Machine, func() error) { m := c.NewMachine(); return m, m.Tick }
	}
	return x
}

// draw makes short waits common and long ones, of up to 256 ticks, rare.
func (x *explorer) draw(random *rand.Rand) (steps []step) {
	for range cmp.Or(x.Steps, 50) {
		if len(x.names) > 0 && random.IntN(3) > 0 {
			steps = append(steps, step(random.IntN(len(x.names))))
		} else {
			steps = append(steps, slices.Repeat([]step{tick}, 1+random.IntN(1<<random.IntN(9)))...)
		}
	}
	return steps
}

// play runs steps on a new machine, and returns those up to the first failure.
func (x *explorer) play(steps []step) (played []step, err error) {
	m, frame := x.Setup()
	if !(*machine.Machine)(m).HasGenerator() {
		m.Seed(x.machineSeed)
	}
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v", p)
			if _, crashed := p.(runtime.Error); crashed && m.World() == nil {
				err = fmt.Errorf("%w (the machine has no entity; if handlers need one, set Setup)", err)
			}
		}
	}()
	for s := range (*machine.Machine)(m).Active().All() {
		x.states[s.ID()] = true
	}
	watch(m, func(s *chart.State, _ bool) { x.states[s.ID()] = true }, func(e *chart.Edge) { x.edges[e.Spec] = true })
	(*machine.Machine)(m).Begin()
	err = x.check(m)
	for i := 0; i < len(steps) && err == nil && !(*machine.Machine)(m).Has(machine.Gone); i++ {
		played = steps[:i+1]
		if steps[i] == tick {
			err = frame()
		} else if name := x.names[steps[i]]; x.Actions[name] != nil {
			x.Actions[name](m)
		} else {
			m.Send(name)
		}
		if err == nil {
			err = x.check(m)
		}
	}
	return played, err
}

func (x *explorer) check(public *component.Machine) error {
	m := (*machine.Machine)(public)
	if err := cmp.Or(world.RuntimeOf(m).Err(), Legal(public)); err != nil || x.Invariant == nil || m.Has(machine.Gone) {
		return err
	}
	return x.Invariant(public)
}

// shrink removes ever smaller runs of steps, for as long as the rest still fail.
func (x *explorer) shrink(steps []step, err error) ([]step, error) {
	for before := len(steps) + 1; len(steps) < before; {
		before = len(steps)
		for size := len(steps); size > 0; size = min(size-1, max(size/2, 4)) {
			stride := size
			if size <= 4 {
				stride = 1
			}
			for at := 0; at+size <= len(steps); {
				if played, failure := x.play(slices.Concat(steps[:at], steps[at+size:])); failure != nil {
					steps, err = played, failure
				} else {
					at += stride
				}
			}
		}
	}
	return steps, err
}
