package ecs_test

import (
	"fmt"
	"testing"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs"
	"github.com/stance/stance/stancetest"
)

type (
	machine    = component.Machine
	transition = component.Transition
	state      = component.StateBuilder
	entry      = donburi.Entry
)

var (
	label  = donburi.NewComponentType[string]()
	marker = donburi.NewTag("marker")
)

// abc begins a chart of three states.
func abc() (chart *component.Builder, a, b, c *state) {
	chart = component.NewChart("test")
	return chart, chart.State("A"), chart.State("B"), chart.State("C")
}

func spawn(world donburi.World, name string, components ...donburi.IComponentType) *donburi.Entry {
	e := world.Entry(world.Create(append(components, label)...))
	label.SetValue(e, name)
	return e
}

func frames(t *testing.T, game *ecs.Plugin, n int) {
	t.Helper()
	stancetest.Run(t, n, game.Update)
}

func inChange(f func(*machine)) func(*machine, transition) {
	return func(m *machine, _ transition) { f(m) }
}

func nameOf(e *donburi.Entry) string {
	if e == nil {
		return "nobody"
	}
	return label.GetValue(e)
}

// journal records calls in order, each with the label of its entity.
type journal []string

func (j *journal) add(format string, args ...any) { *j = append(*j, fmt.Sprintf(format, args...)) }

func (j *journal) take() []string {
	lines := *j
	*j = nil
	return lines
}

func (j *journal) handler(what string) func(*machine) {
	return func(m *machine) { j.add("%s %s", nameOf(m.Entry()), what) }
}

func (j *journal) hear(e *donburi.Entry, n component.Notice) {
	j.add("%s %s%s", nameOf(e), map[bool]string{true: "+", false: "-"}[n.Entered], n.State.Name())
}

func (j *journal) listen(states ...*state) {
	for _, s := range states {
		s.OnEntered(j.hear).OnExited(j.hear)
	}
}
