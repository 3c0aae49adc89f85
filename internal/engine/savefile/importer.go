package savefile

import (
	"fmt"
	"slices"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
	"github.com/stance/stance/internal/suggest"
)

// importer fits a saved machine to tables that may be later than its own. It leaves
// out whatever does not fit and lists that in errs: a reload goes on, a load refuses.
type importer struct {
	*chart.Tables
	renames   map[string]string
	unwrap    func(*savedValue) (any, error)
	sameShape bool // whether the chart's tree is as it was saved, so that a state which does not fit is damage
	retime    bool // whether running timers follow a changed delay
	inWorld   bool // whether the save is part of a whole world's
	edges     edgeNames
	errs      []error
	failures  int // with those that repeat one of errs
	hints     suggest.Budget
	hinted    map[string]string
}

// Translate fits a snapshot to other tables of its chart.
func Translate(s *machine.Snapshot, t *chart.Tables) *machine.Snapshot {
	in := importer{Tables: t, retime: true, unwrap: func(v *savedValue) (any, error) { return v.value, nil }}
	return in.snapshot(export(s, givenProps, func(data any) *savedValue { return &savedValue{value: data} }))
}

// hasSaidEnough keeps a save with very many faults quick to refuse.
func (in *importer) hasSaidEnough() bool { return len(in.errs) >= 20 || in.failures >= 1000 }

func (in *importer) fail(format string, args ...any) {
	if !in.hasSaidEnough() {
		in.failures++
		err := fmt.Errorf(format, args...)
		if !slices.ContainsFunc(in.errs, func(known error) bool { return known.Error() == err.Error() }) {
			in.errs = append(in.errs, err)
		}
	}
}

// require notes the damage unless ok, and returns ok.
func (in *importer) require(ok bool, what string) bool {
	if !ok {
		in.fail("it is damaged: %s", what)
	}
	return ok
}

// lookUp returns nil for a state that is gone or mapped away.
func (in *importer) lookUp(id string) *chart.State {
	if next, mapped := in.renames[id]; mapped && id != "" {
		if next == "" {
			return nil
		}
		id = next
	}
	return in.ByID(id)
}

// needed is lookUp for a state that must be there, unless it is mapped away.
func (in *importer) needed(id string) *chart.State {
	s := in.lookUp(id)
	switch next, mapped := in.renames[id]; {
	case s != nil || in.hasSaidEnough():
	case !mapped:
		in.fail("state %q is no longer in the chart%s; %s", id, in.hintFor(id), in.adviceFor(id))
	case next != "":
		in.fail("state %q is mapped to %q, which is no state's id", id, next)
	}
	return s
}

// hintFor gives the same hint each time, so that errors about one state stay one.
func (in *importer) hintFor(id string) string {
	hint, known := in.hinted[id]
	if !known {
		if in.hinted == nil {
			in.hinted = map[string]string{}
		}
		hint = in.hints.CloseHint(id, in.StateNames)
		in.hinted[id] = hint
	}
	return hint
}

// adviceFor says how to map a state that is gone.
func (in *importer) adviceFor(id string) string {
	if in.inWorld {
		return fmt.Sprintf("map %q to another with LoadMapped", in.Name+":"+id)
	}
	return "map it to another with UnmarshalMapped"
}

// optional is lookUp for a state that is only remembered. "" is none, not the root.
func (in *importer) optional(id string) *chart.State {
	if id == "" {
		return nil
	}
	return in.lookUp(id)
}

func (in *importer) value(v *savedValue) any {
	if v == nil {
		return nil
	}
	data, err := in.unwrap(v)
	if err != nil {
		in.fail("%w", err)
	}
	return data
}
