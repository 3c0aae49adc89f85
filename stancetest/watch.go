package stancetest

import (
	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/engine"
)

// watcher observes one machine, and passes everything on to the observer that was there before.
type watcher struct {
	machine *engine.Machine
	moved   func(s *engine.State, entered bool)
	took    func(*engine.Edge)
	next    engine.Observer
}

func watch(machine *component.Machine, moved func(*engine.State, bool), took func(*engine.Edge)) {
	m := (*engine.Machine)(machine)
	rt := m.Runtime()
	rt.Observe(&watcher{m, moved, took, rt.Observer()}, true)
}

func (w *watcher) Moved(m *engine.Machine, s *engine.State, entered bool) {
	if m == w.machine && s.Parent() != nil {
		w.moved(s, entered)
	}
	if w.next != nil {
		w.next.Moved(m, s, entered)
	}
}

func (w *watcher) Took(m *engine.Machine, t *engine.Transition, e *engine.Edge) {
	if m == w.machine && e != nil {
		w.took(e)
	}
	if w.next != nil {
		w.next.Took(m, t, e)
	}
}

func (w *watcher) Refused(m *engine.Machine, kind engine.RequestKind, name string, res engine.Result) {
	if w.next != nil {
		w.next.Refused(m, kind, name, res)
	}
}
