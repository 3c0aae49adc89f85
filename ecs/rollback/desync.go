package rollback

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/stance/stance/internal/values"
)

// Desync is the first difference between two runs of a frame.
type Desync struct {
	// Frame counts from 0.
	Frame int
	// Entity is its place among the tracked entities in order of creation, from 1. It is 0
	// for a shared machine and for the world's clock.
	Entity int
	// Component is the name of the component or chart. It is "" if the entity itself is the difference.
	Component string
	// State is, for a chart, the innermost active state in the first run.
	State string
	// Field is a path within the component or the machine, such as "Speed.X" or "props[hp].value".
	Field string
	// First and Second are what each run had there.
	First, Second string

	holds   []string // the entity's charts and components
	covered bool     // it is in a scene beneath the current one

	unlisted []string // the components of any tracked entity that are not rolled back
}

// Error says all of that, and where to look for the cause: first at the components that tracked
// entities have and [Track] does not list.
func (d *Desync) Error() string {
	var where []string
	if d.covered {
		where = append(where, "a covered scene")
	}
	if d.Entity > 0 {
		where = append(where, fmt.Sprintf("entity %d (%s)", d.Entity, strings.Join(d.holds, ", ")))
	}
	switch {
	case d.State != "":
		where = append(where, fmt.Sprintf("chart %q in state %s", d.Component, d.State))
	case d.Component != "":
		where = append(where, fmt.Sprintf("component %q", d.Component))
	}
	if d.Field != "" {
		where = append(where, d.Field)
	}
	advice := "look for state that is not tracked, a query or a map's order in place of Each, the time, or an outside random number"
	if len(d.unlisted) > 0 {
		advice = fmt.Sprintf("tracked entities have components that Track does not list (%s): list those that change, or else %s",
			strings.Join(d.unlisted, ", "), advice)
	}
	return fmt.Sprintf("stance: desync in frame %d: %s was %s, and is %s when resimulated; %s",
		d.Frame, strings.Join(where, ": "), d.First, d.Second, advice)
}

// compare looks at the scenes from the current one down.
func compare(first, second *savedWorld) *Desync {
	if len(first.Scenes) != len(second.Scenes) {
		return &Desync{Field: "the number of scenes", First: fmt.Sprint(len(first.Scenes)), Second: fmt.Sprint(len(second.Scenes))}
	}
	for i := range slices.Backward(first.Scenes) {
		if d := compareScenes(&first.Scenes[i], &second.Scenes[i]); d != nil {
			d.covered = i < len(first.Scenes)-1
			return d
		}
	}
	return &Desync{Field: "the checksum", First: "one number", Second: "another"}
}

func compareScenes(first, second *savedScene) *Desync {
	d := firstDifference(first, second)
	if d == nil {
		return nil
	}
	d.Field = strings.TrimPrefix(d.Field, ".")
	if d.Entity > len(first.Entities) {
		first = second
	}
	if d.Entity > 0 {
		d.holds = first.Entities[d.Entity-1].holds()
	}
	return d
}

func (e savedEntity) holds() []string {
	return slices.Concat(e.Charts, slices.Sorted(maps.Keys(e.Components)))
}

// firstDifference looks at which entities there are, then at machines, which mostly are the
// cause of what else differs, and then at components.
func firstDifference(first, second *savedScene) *Desync {
	if d := compareEntities(first.Entities, second.Entities); d != nil {
		return d
	}
	for i := range min(len(first.Machines), len(second.Machines)) {
		if d := compareMachines(first.Machines[i], second.Machines[i]); d != nil {
			return d
		}
	}
	for i, a := range first.Entities {
		if d := compareComponents(a, second.Entities[i]); d != nil {
			return d
		}
	}
	if len(first.Machines) != len(second.Machines) {
		return &Desync{Field: "the number of machines", First: fmt.Sprint(len(first.Machines)), Second: fmt.Sprint(len(second.Machines))}
	}
	if first.Clock != second.Clock {
		return &Desync{Field: "the world's clock", First: fmt.Sprintf("%+v", first.Clock), Second: fmt.Sprintf("%+v", second.Clock)}
	}
	return nil
}

func compareEntities(first, second []savedEntity) *Desync {
	same := 0
	for same < min(len(first), len(second)) && first[same].Number == second[same].Number {
		same++
	}
	switch {
	case len(first) > len(second):
		return &Desync{Entity: same + 1, First: "there", Second: "absent"}
	case len(first) < len(second):
		return &Desync{Entity: same + 1, First: "absent", Second: "there"}
	}
	return nil
}

func compareComponents(a, b savedEntity) *Desync {
	for _, name := range slices.Concat(a.holds(), b.holds()) {
		d := &Desync{Entity: int(a.ID), Component: name}
		switch {
		case !slices.Contains(b.holds(), name):
			d.First, d.Second = "there", "absent"
			return d
		case !slices.Contains(a.holds(), name):
			d.First, d.Second = "absent", "there"
			return d
		}
		if diff, differ := values.Diff(a.Components[name], b.Components[name]); differ {
			d.Field, d.First, d.Second = diff.Path, diff.A, diff.B
			return d
		}
	}
	return nil
}

func compareMachines(a, b savedMachine) *Desync {
	statesA, statesB := a.states(), b.states()
	d := &Desync{Entity: int(a.Entity), Component: a.Chart, State: statesA[len(statesA)-1]}
	diff, differ := values.Diff(a.Save, b.Save)
	switch {
	case a.Entity != b.Entity || a.Chart != b.Chart:
		d.Field, d.First, d.Second = "the turn to tick", "this machine's", fmt.Sprintf("that of %q on %s", b.Chart, entityName(b.Entity))
	case !slices.Equal(statesA, statesB):
		d.Field, d.First, d.Second = "the state", strings.Join(statesA, ", "), strings.Join(statesB, ", ")
	case differ:
		d.Field, d.First, d.Second = diff.Path, diff.A, diff.B
	default:
		return nil
	}
	return d
}

// states returns the ids of the active states, outermost first, or "(none)".
func (m savedMachine) states() (ids []string) {
	var save struct{ States []struct{ ID string } }
	if json.Unmarshal(m.Save, &save) != nil || len(save.States) < 2 {
		return []string{"(none)"}
	}
	for _, state := range save.States[1:] { // the first is the root
		ids = append(ids, state.ID)
	}
	return ids
}
