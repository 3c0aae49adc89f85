package world

import (
	"iter"
	"reflect"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
)

// family is what a runtime knows of one chart, whichever tables that has.
type family struct {
	rt     *Runtime // nil for the machines that no runtime has met
	chart  *Chart
	handle donburi.IComponentType
	group  *group // for the latest tables

	shared   *machine.Machine   // nil if the scope is Local
	standIn  *machine.Machine   // has the place of a global one in the roster of a scene that is not current
	carried  bool               // whether that has ever had a carrier
	unused   bool               // whether a restore has undone its first use
	carriers []*machine.Machine // may hold some that are gone

	attached        int    // machines on entities
	made            uint32 // what the chart's count of new values would be if all were accounted for
	madeBeforeFrame uint32 // what that count was when the present frame began
}

func (rt *Runtime) newFamily(c *Chart, handle donburi.IComponentType) *family {
	f := &family{rt: rt, chart: c, handle: handle}
	f.use(rt.LatestTables(c, handle))
	rt.families = rt.Tracker.sortedFamilies(append(rt.families, f))
	return f
}

// use makes a group for the tables, which new machines then join.
func (f *family) use(t *chart.Tables) {
	f.group = &group{family: f}
	f.group.Group = machine.NewGroup(t, f.rt.crowd, f.group, f.chart.storeLimit)
	f.rt.Reloads++
	f.rt.anyUnpausable = f.rt.anyUnpausable || t.Unpausable
}

// familyOf returns the family of a component type, or nil if that is no chart.
func (rt *Runtime) familyOf(handle donburi.IComponentType) *family {
	if f := rt.byType[handle]; f != nil {
		f.recall()
		return f
	}
	value, chartType := reflect.ValueOf(handle), reflect.TypeFor[*Chart]()
	if !value.CanConvert(chartType) {
		return nil
	}
	f := rt.newFamily(value.Convert(chartType).Interface().(*Chart), handle)
	rt.byType[handle] = f
	switch {
	case f.group.Scope == chart.Global && rt != rt.top:
		f.shared = rt.top.familyOf(handle).shared
		rt.enrol(f.newStandIn())
	case f.group.Scope != chart.Local:
		f.shared = machine.New(f.group.Group, 0)
		rt.enrol(f.shared)
	}
	return f
}

// bind fits an entity's machine, which is in no state, to the family.
func (f *family) bind(m *machine.Machine) {
	m.Bind(f.group.Group)
	if f.shared != nil {
		m.Mark(machine.Unstarted, false)
		m.Mark(machine.Carrier, true)
	}
}

// standsFor returns the shared machine for a carrier, and otherwise m.
func standsFor(m *machine.Machine) *machine.Machine {
	if m.Has(machine.Carrier) {
		return groupOf(m).shared
	}
	return m
}

// bearers yields the machines that tie m to entities: itself, or its carriers.
func bearers(m *machine.Machine) iter.Seq[*machine.Machine] {
	return func(yield func(*machine.Machine) bool) {
		if m.Entry() != nil {
			yield(m)
			return
		}
		for _, carrier := range groupOf(m).carriers {
			if !carrier.Has(machine.Gone) && !yield(carrier) {
				return
			}
		}
	}
}
