package component_test

import (
	"bytes"
	"encoding/json"
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/stance/stance/component"
)

type caseState struct {
	Name, Kind, Start string
	States            []caseState
	Enter, Exit       []string
	Edges             []struct {
		To, On, If string
		Reenter    bool
		Do         []string
	}
}

type caseStep struct {
	Send          string
	Active, Trace []string
}

func TestChartsFollowTheSCXMLAlgorithm(t *testing.T) {
	for _, file := range []string{"scxml.jsonl", "generated.jsonl"} {
		data, err := os.ReadFile("../../shared/conformance/" + file)
		if os.IsNotExist(err) {
			t.Skip("the statechart cases are not in ../shared/conformance")
		}
		require.NoError(t, err)
		for line := range bytes.Lines(data) {
			var c struct {
				Name  string
				Chart caseState
				Start caseStep
				Steps []caseStep
			}
			require.NoError(t, json.Unmarshal(line, &c))
			t.Run(c.Name, func(t *testing.T) {
				trace := []string{}
				m := buildCase(t, c.Chart, &trace).NewMachine()
				for i, step := range append([]caseStep{c.Start}, c.Steps...) {
					if i == 0 {
						m.Start()
					} else {
						m.Send(step.Send)
					}
					require.Equal(t, step.Trace, trace, "step %d", i)
					require.Equal(t, step.Active, leaves(m), "step %d", i)
					trace = trace[:0]
				}
			})
		}
	}
}

func leaves(m *component.Machine) (names []string) {
	for s := range m.Leaves() {
		names = append(names, s.Name())
	}
	return names
}

func buildCase(t *testing.T, root caseState, trace *[]string) *component.Chart {
	b := component.NewChart(t.Name())
	states := map[string]*component.StateBuilder{root.Name: b.Root()}
	handler := func(line string, events []string) func(*component.Machine, component.Transition) {
		return func(m *component.Machine, _ component.Transition) {
			if line != "" {
				*trace = append(*trace, line)
			}
			for _, event := range events {
				m.Send(event)
			}
		}
	}
	all := []caseState{root}
	for i := 0; i < len(all); i++ {
		parent := states[all[i].Name]
		for _, s := range all[i].States {
			all = append(all, s)
			switch s.Kind {
			case "history":
				states[s.Name] = parent.History(s.Name)
			case "deep-history":
				states[s.Name] = parent.DeepHistory(s.Name)
			case "parallel":
				states[s.Name] = parent.Parallel(s.Name).Enter(handler("+"+s.Name, s.Enter)).Exit(handler("-"+s.Name, s.Exit))
			default:
				states[s.Name] = parent.State(s.Name).Enter(handler("+"+s.Name, s.Enter)).Exit(handler("-"+s.Name, s.Exit))
			}
		}
	}
	for _, s := range all {
		source := states[s.Name]
		if s.Start != "" {
			source.StartAt(states[s.Start])
		}
		for _, e := range s.Edges {
			var edge *component.EdgeBuilder
			if e.To == "" {
				edge = source.Stay()
			} else {
				edge = source.To(states[e.To])
			}
			if edge.On(e.On).Do(handler("", e.Do)); e.On == "" {
				edge.Always()
			}
			if e.If != "" {
				edge.If(e.If)
			}
			if e.Reenter {
				edge.Reenter()
			}
		}
	}
	chart, err := b.Build()
	require.NoError(t, err)
	return chart
}
