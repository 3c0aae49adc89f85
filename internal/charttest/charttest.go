// Package charttest makes charts for the tests of the engine's own packages, which lie beneath the public builder.
package charttest

import (
	"path"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/stance/stance/internal/engine/chart"
)

// Spec is a chart that is being declared. Its states go by their bare names, which must differ.
type Spec struct {
	chart.Spec
	States map[string]*chart.StateSpec // "" is the root
}

// New declares the states of these paths, such as "Air/Jump", with their ancestors.
func New(paths ...string) *Spec {
	root := new(chart.StateSpec)
	s := &Spec{chart.Spec{Settings: chart.Settings{Name: "test", TPS: 60}, Root: root}, map[string]*chart.StateSpec{"": root}}
	for _, p := range paths {
		s.declare(p)
	}
	return s
}

func (s *Spec) declare(statePath string) *chart.StateSpec {
	if statePath == "." {
		return s.Root
	}
	name := path.Base(statePath)
	if s.States[name] == nil {
		parent := s.declare(path.Dir(statePath))
		s.States[name] = &chart.StateSpec{Name: name, Parent: parent}
		parent.Children = append(parent.Children, s.States[name])
	}
	return s.States[name]
}

// Edge declares an edge, whose event may be "".
func (s *Spec) Edge(from, to, event string) *chart.EdgeSpec {
	e := &chart.EdgeSpec{Source: s.States[from], Target: s.States[to], Event: event}
	s.Edges = append(s.Edges, e)
	return e
}

// Compile returns the tables, and fails the test if the chart has errors.
func (s *Spec) Compile(t *testing.T) *chart.Tables {
	t.Helper()
	tables, problems := chart.Compile(&s.Spec)
	require.Empty(t, problems)
	return tables
}

// State returns the state of a name, or nil.
func State(t *chart.Tables, name string) *chart.State {
	s, _ := t.Find(name)
	return s
}

// Active returns the whole configuration that has these states, and the default starts elsewhere.
func Active(t *chart.Tables, names ...string) chart.Active {
	active := chart.NewActive(t)
	for _, name := range names {
		for s := State(t, name); s != nil; s = s.Parent {
			active.Slots[s.Slot].State = s.Index
		}
	}
	active.Complete()
	return active
}

// Names returns the bare names of states.
func Names(states []*chart.State) (names []string) {
	for _, s := range states {
		names = append(names, s.Name())
	}
	return names
}
