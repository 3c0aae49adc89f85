package engine

import "github.com/yohamta/donburi"

// Machine is one instance of a chart. It fills one cache line, and has all that a flat chart's
// ticks and changes touch, since a crowd's frame is as slow as the memory that it goes through.
type Machine struct {
	entry    *donburi.Entry
	group    *group
	top      slot // of the root's child
	flags    flags
	previous uint16     // the state that Back returns to
	version  uint32     // the low half of its entity
	index    uint32     // in the roster; while on none, its place in the order of creation
	timers   [1]timerID // a list; wider charts have one for each slot, in rare
	*cold
}

// cold is the rest of what all machines have. It fills a 48-byte size class.
type cold struct {
	root       slot
	rare       *rare
	sibling    *Machine // the next on the same entity
	id         uint32   // the high half of its entity
	latest     uint16   // the slot that was entered last, unless that is top
	stale      bool     // its entity's state-owned components are out of date
	despawning bool
}

func newMachine(g *group, with flags) *Machine {
	return &Machine{group: g, flags: with, cold: new(cold)}
}

type flags uint16

const (
	updates       flags = 1 << iota // an active state has an Update
	decides                         // … an Always edge
	polls                           // … a When or AtEnd edge
	reportsDelays                   // … a Pending handler
	unstarted
	waiting  // it has a queued change or a buffer
	ripe     // it has a timer that is not in the wheel
	animates // it drives a sprite
	ownClock // it is or was paused, frozen or scaled

	hasRare
	wide      // it has slots in rare
	topLatest // top is the slot that was entered last
	running   // it is inside a request
	carrier   // it only stands for the shared machine of its chart
	leaving   // it is exiting for good
	gone      // it is on no roster

	stateNeeds = updates | decides | polls | reportsDelays
	anyNeed    = stateNeeds | unstarted | waiting | ripe | animates | ownClock
)

// rare is what few machines use.
type rare struct {
	tables *Tables
	slots  []slot // those after top
	timers []timerID
	clock  uint32
	left   donburi.World // that of its entity, once the chart was taken off that
	heard  subscribers
	extras
}

func (m *Machine) more() *rare {
	if m.rare == nil {
		m.rare = &rare{tables: m.group.Tables, extras: extras{scale: unitScale}}
		m.flags |= hasRare
	}
	return m.rare
}

// bind fits a machine that is in no state to a group's tables.
func (m *Machine) bind(g *group) {
	m.group = g
	if g.shared != nil && g.shared != m {
		m.flags = m.flags&^unstarted | carrier
		return
	}
	if m.rare != nil && m.rare.tables != g.Tables {
		m.rare.tables, m.rare.slots = g.Tables, nil
		m.rare.copyFrom(&extras{scale: unitScale})
	}
	m.flags &^= wide
	if width := int(g.Root.end); width > flatWidth {
		if m.flags |= wide; m.more().slots == nil {
			m.rare.slots, m.rare.timers = make([]slot, width-flatWidth), make([]timerID, width)
		}
	}
}

// real returns the shared machine for a carrier, and otherwise m.
func (m *Machine) real() *Machine {
	if m.flags&carrier != 0 {
		return m.group.shared
	}
	return m
}

// Tables returns the tables that the machine runs on now.
func (m *Machine) Tables() *Tables { return m.group.Tables }

// Chart returns the machine's chart.
func (m *Machine) Chart() *Chart { return m.group.chart }

// Entity returns the machine's entity, which may be gone, or Null.
func (m *Machine) Entity() donburi.Entity {
	if m.entry != nil { // which spares a visit to cold
		return donburi.Entity(m.entry.Id())<<32 | donburi.Entity(m.version)
	}
	return donburi.Entity(m.id)<<32 | donburi.Entity(m.version)
}

// Gone reports whether the machine has left its runtime.
func (m *Machine) Gone() bool { return m.flags&gone != 0 }

// Entry returns the machine's entity while the machine is on it, and otherwise nil.
func (m *Machine) Entry() *donburi.Entry { return m.entry }

// mendEntry undoes what a World.Entry call with a stale entity does to the live one in its place.
func (m *Machine) mendEntry() {
	if m.entry != nil && uint32(m.entry.Entity()) != m.version {
		m.renewEntry()
	}
}

//go:noinline
func (m *Machine) renewEntry() { m.entry.World.Entry(m.Entity()) }

// host is Entry that also finds an entity which has lost only the chart.
func (m *Machine) host() *donburi.Entry {
	if m.entry == nil && m.rare != nil && m.rare.left != nil && m.rare.left.Valid(m.Entity()) {
		return m.rare.left.Entry(m.Entity())
	}
	m.mendEntry()
	return m.entry
}

// World returns the world of the machine's runtime, or nil.
func (m *Machine) World() donburi.World {
	if rt := m.group.rt; rt != nil && rt.scene != nil {
		return rt.scene.world
	}
	return nil
}
