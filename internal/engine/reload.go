package engine

import (
	"fmt"
	"slices"

	"github.com/yohamta/donburi"
)

type reload struct {
	handle  donburi.IComponentType
	tables  *Tables
	earlier *reload
}

// Reload has the machines of a chart run on other tables from the next frame on.
// It is safe on any goroutine.
func (rt *Runtime) Reload(chart *Chart, handle donburi.IComponentType, next *Tables) error {
	switch first := chart.Tables(); {
	case next.Scope != first.Scope:
		return fmt.Errorf("stance: chart %q: a reload cannot change its scope from %v to %v; restart the game", chart.name, first.Scope, next.Scope)
	case next.Name != first.Name:
		return fmt.Errorf("stance: chart %q: a reload cannot rename it to %q, since saves name it; restart the game", chart.name, next.Name)
	}
	job := &reload{handle: handle, tables: next}
	for job.earlier = rt.reloads.Load(); !rt.reloads.CompareAndSwap(job.earlier, job); {
		job.earlier = rt.reloads.Load()
	}
	return nil
}

func (rt *Runtime) takeReloads() {
	if rt.reloads.Load() != nil {
		rt.applyReloads(rt.reloads.Swap(nil))
	}
}

func (rt *Runtime) applyReloads(job *reload) {
	if job != nil {
		rt.applyReloads(job.earlier)
		rt.scene.reconcile()
		rt.groupOf(job.handle).reload(job.tables)
	}
}

// reload moves the machines over one at a time. Those that wait stay on a copy of
// the group, so that the handlers of one may make requests of any other.
func (g *group) reload(next *Tables) {
	rt, old := g.rt, *g
	old.holders, old.attached = nil, 0
	var machines []*Machine
	for m := range rt.Machines() {
		if m.group == g {
			m.mark(false)
			m.group, machines = &old, append(machines, m)
			m.mark(true)
		}
	}
	g.use(next)
	rt.Epoch++
	defer func() {
		for _, m := range machines {
			if m.group == &old && m.flags&gone == 0 { // a handler has panicked
				var s Snapshot
				m.captureStates(&s)
				m.switchTo(g)
				m.restore(&s)
			}
			for bearer := range m.bearers() {
				rt.scene.syncComponents(bearer, old.owned)
			}
		}
		g.attached += old.attached // less those that were removed while they waited
	}()
	for _, m := range machines {
		if m.flags&gone == 0 {
			m.migrate(g)
		}
	}
}

// migrate exits the states that the new tables lack, and enters what must replace them.
func (m *Machine) migrate(g *group) {
	r := m.open()
	defer r.close()
	var before Snapshot
	m.capture(&before)
	s := before.translate(g.Tables)
	if r.exitMissing(s) {
		if r.over() {
			return
		}
		m.capture(&before)
		s = before.translate(g.Tables)
	}
	for i := range r.later {
		r.later[i].state = nil
	}
	m.switchTo(g)
	m.load(s)
	m.restoreSprites(s)
	r.g, r.focus = g, focus{}
	r.fit()
	r.mend(s)
	r.settle()
	r.finished = true
}

func (r *run) exitMissing(next *Snapshot) (exited bool) {
	m := r.m
	r.moves = append(r.moves[:0], move{Transition: Transition{From: m.Current(), Cause: CauseReload, Forced: true}})
	r.left.states, r.left.timers = r.left.states[:0], r.left.timers[:0]
	for _, s := range slices.Backward(slices.Collect(m.ActiveStates())) {
		if kept := next.tables.ByID(s.id); !r.over() && (kept == nil || kept.kind.IsHistory() || next.slots[kept.slot].state != kept.index) {
			r.exit(s, &r.moves[0])
			exited = true
		}
	}
	return exited
}

// switchTo leaves the machine in no state on the group's tables.
func (m *Machine) switchTo(g *group) {
	m.empty()
	m.mark(false)
	for i := range m.width() {
		*m.slot(i) = slot{}
	}
	m.previous = 0
	m.setLatest(rootSlot)
	m.bind(g)
}
