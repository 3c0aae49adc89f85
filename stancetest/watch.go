package stancetest

import (
	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
	"github.com/stance/stance/internal/engine/world"
)

// watcher observes one machine, and passes everything on to the observer that was there before.
type watcher struct {
	machine *machine.Machine
	moved   func(s *chart.State, entered bool)
	took    func(*chart.Edge)
	next    machine.Observer
}

func watch(public *component.Machine, moved func(*chart.State, bool), took func(*chart.Edge)) {
	m := (*machine.Machine)(public)
	rt := world.RuntimeOf(m)
	rt.Observe(&watcher{m, moved, took, rt.Observer()}, true)
}

func (w *watcher) Moved(m *machine.Machine, s *chart.State, entered bool) {
	if m == w.machine && s.Parent != nil {
		w.moved(s, entered)
	}
	if w.next != nil {
		w.next.Moved(m, s, entered)
	}
}

func (w *watcher) Took(m *machine.Machine, t *chart.Transition, e *chart.Edge) {
	if m == w.machine && e != nil {
		w.took(e)
	}
	if w.next != nil {
		w.next.Took(m, t, e)
	}
}

func (w *watcher) Refused(m *machine.Machine, kind machine.RequestKind, name string, res machine.Result) {
	if w.next != nil {
		w.next.Refused(m, kind, name, res)
	}
}
