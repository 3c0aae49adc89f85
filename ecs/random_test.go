package ecs_test

import (
	"fmt"
	"log/slog"
	"testing"

	"pgregory.net/rapid"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/seeded"
)

func TestMain(m *testing.M) {
	slog.SetDefault(slog.New(slog.DiscardHandler))
	checks := 100
	if seeded.IsLong() {
		checks = 1000
	}
	seeded.Run(m, checks)
}

// plan is a random chart, as data, so that it can be built more than once.
type plan struct {
	States []statePlan // the root first, and parents before children
	Edges  []edgePlan
}

type statePlan struct {
	Parent, Kind, LockFor, Start        int
	Guarded, End                        bool
	Enter, Exit, Update, Entered, Event act
}

type edgePlan struct {
	From, To, Trigger, After, Event int
	Guarded, Reenter, Force         bool
	Do                              act
}

// act is a random request. Kind 0 does nothing.
type act struct{ Kind, Arg, Data int }

const (
	lastRequest = 13 // the kinds up to here answer with a result
	lastKeeping = 20 // the kinds after this remove the entity
	lastKind    = 23
)

var eventNames = []string{"a", "b", "c"}

func drawAct(t *rapid.T, maxKind int) act {
	return act{rapid.IntRange(1, maxKind).Draw(t, "kind"), rapid.IntRange(0, 15).Draw(t, "arg"), rapid.IntRange(0, 3).Draw(t, "data")}
}

func oneIn(t *rapid.T, n int) bool { return rapid.IntRange(1, n).Draw(t, "chance") == n }

func drawPlan(t *rapid.T, maxKind int) (p plan) {
	handler := func() act {
		switch {
		case oneIn(t, 6):
			return drawAct(t, maxKind)
		case oneIn(t, 8):
			return drawAct(t, 2) // a Change, which redirects inside Exit
		}
		return act{}
	}
	count := rapid.IntRange(2, 12).Draw(t, "states")
	for i := range count {
		p.States = append(p.States, statePlan{
			Parent: max(0, i-1-rapid.IntRange(0, 3).Draw(t, "up")), Kind: rapid.IntRange(0, 5).Draw(t, "kind"),
			Start: rapid.IntRange(0, 11).Draw(t, "start"), Guarded: oneIn(t, 10), End: oneIn(t, 5),
			Enter: handler(), Exit: handler(), Update: handler(), Entered: handler(), Event: handler(),
		})
		if oneIn(t, 8) {
			p.States[i].LockFor = 2
		}
	}
	for range rapid.IntRange(0, 16).Draw(t, "edges") {
		p.Edges = append(p.Edges, edgePlan{
			From: rapid.IntRange(0, count-1).Draw(t, "from"), To: rapid.IntRange(-1, 15).Draw(t, "to"),
			Trigger: rapid.IntRange(0, 7).Draw(t, "trigger"), After: rapid.IntRange(0, 4).Draw(t, "after"),
			Event: rapid.IntRange(0, 2).Draw(t, "event"), Guarded: oneIn(t, 4), Reenter: oneIn(t, 4), Force: oneIn(t, 6), Do: handler(),
		})
	}
	return p
}

// do carries out an act. targets are the ids of the chart's states.
func (a act) do(m *machine, targets []string) (res component.Result) {
	to, event := targets[a.Arg%len(targets)], eventNames[a.Arg%3]
	var data component.Option
	if a.Data > 0 {
		data = component.Data(a.Data)
	}
	acts := [lastKind + 1]func(){
		func() {},
		func() { res = m.Change(to, data) }, func() { res = m.Change(to, component.Force()) },
		func() { res = m.Send(event, data) }, func() { res = m.Push(to, data) }, func() { res = m.Pop(data) },
		func() { res = m.Take(event) }, func() { res = m.Reenter(data) }, func() { res = m.ReenterState(to) },
		func() { res = m.Back() }, func() { res = m.Queue(to, data, component.Within(a.Arg)) },
		func() { res = m.Buffer(event, a.Arg, data) }, func() { res = m.Stop(data) }, func() { res = m.Start() },
		func() { m.Lock("held") }, func() { m.Unlock("held") }, func() { _ = m.Set("flag", a.Data > 1) },
		func() { m.Freeze(a.Data) }, func() { m.SetTimeScale(float64(a.Data+1) / 2) }, m.Pause, m.Resume,
		m.Despawn, func() { removeOwn(m) }, func() { removeChart(m) },
	}
	acts[a.Kind]()
	return res
}

func removeOwn(m *machine) {
	if e := m.Entry(); e != nil && m.Request().Cause != component.CauseRemoved {
		e.Remove()
	}
}

func removeChart(m *machine) {
	if e := m.Entry(); e != nil {
		e.RemoveComponent(m.Chart())
	}
}

// burn lets handlers act only so often between refills, which keeps most charts from looping.
func burn(m *machine) bool {
	fuel := m.Int("fuel")
	return fuel > 0 && m.Set("fuel", fuel-1) == nil
}

// build makes the chart. moved hears each Enter and Exit.
func (p plan) build(moved func(m *machine, line string)) (*component.Chart, []string) {
	b, _, ids := p.declare("random", moved)
	return b.MustBuild(), ids
}

// declare returns the chart's builder, its states with the root first, and the ids of its targets.
func (p plan) declare(name string, moved func(m *machine, line string)) (*component.Builder, []*state, []string) {
	b := component.NewChart(name).Prop("fuel", 5).Prop("flag", false).Trail(2)
	var ids []string
	run := func(a act) func(*machine) {
		return func(m *machine) {
			if a.Kind != 0 && burn(m) {
				a.do(m, ids)
			}
		}
	}
	states, children := []*state{b.Root()}, make([][]*state, len(p.States))
	targets := []*state{}
	for i, s := range p.States[1:] {
		id, add := fmt.Sprint("s", i+1), states[s.Parent].State
		if s.Kind == 1 || s.Kind == 2 {
			add = states[s.Parent].Parallel
		}
		built := add(id).ID(id).LockFor(s.LockFor)
		built.Enter(func(m *machine, _ transition) { moved(m, "+"+id) }).Exit(func(m *machine, _ transition) { moved(m, "-"+id) })
		states, targets, ids = append(states, built), append(targets, built), append(ids, id)
		children[s.Parent] = append(children[s.Parent], built)
	}
	for i, s := range p.States {
		built := states[i].Enter(inChange(run(s.Enter))).Exit(inChange(run(s.Exit)))
		if s.Update.Kind != 0 {
			built.Update(run(s.Update))
		}
		built.OnEntered(func(_ *entry, n component.Notice) { run(s.Entered)(n.Machine) })
		built.Event(func(m *machine, _ string, _ any) { run(s.Event)(m) })
		if s.Guarded {
			built.ExitGuard("flag", func(m *machine) bool { return m.Bool("flag") })
		}
		if len(children[i]) == 0 {
			if s.End {
				built.End()
			}
		} else if id, add := fmt.Sprint("h", i), built.DeepHistory; s.Kind >= 2 {
			if s.Kind == 3 {
				add = built.History
			}
			targets, ids = append(targets, add(id).ID(id).StartAt(children[i][s.Start%len(children[i])])), append(ids, id)
		}
	}
	for _, e := range p.Edges {
		e.declare(states[e.From], targets).Do(inChange(run(e.Do)))
	}
	return b, states, ids
}

func (e edgePlan) declare(from *state, targets []*state) (edge *component.EdgeBuilder) {
	if e.To < 0 {
		edge = from.Stay()
	} else if edge = from.To(targets[e.To%len(targets)]); e.Reenter {
		edge.Reenter()
	}
	switch e.Trigger {
	case 1:
		edge.After(e.After)
	case 2:
		edge.On(eventNames[e.Event]).After(e.After)
	case 3:
		edge.When("flag")
	case 4:
		edge.AtEnd()
	case 5:
		edge.Always().If("fuel == 3")
	case 6:
		edge.When("!flag").AfterExpr("fuel")
	default:
		edge.On(eventNames[e.Event])
	}
	if e.Guarded {
		edge.If("!flag")
	}
	if e.Force {
		edge.Force()
	}
	return edge
}
