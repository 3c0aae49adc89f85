package engine

import "github.com/yohamta/donburi"

// Machine is one instance of a chart. It has only what a plain tick reads, in 32 bytes,
// since a crowd's frame is as slow as the memory that it goes through.
type Machine struct {
	entry   *donburi.Entry
	update  func(*Machine) // all that the active states do in a tick, or nil
	flags   flags
	version uint32 // the low half of its entity
	*core
}

// core is the rest of what all machines use. It fills a 96-byte size class exactly.
type core struct {
	group *group
	flat  [2]slot // the root and a leaf; wider charts use rare.slots
	focus focus

	previous uint16    // the state that Back returns to
	latest   uint16    // the slot that was entered last
	index    uint32    // in the roster; while on none, its place in the order of creation
	id       uint32    // the high half of its entity
	timers   [1]*timer // a list; wider charts have one for each slot, in rare
	rare     *rare
	sibling  *Machine // the next on the same entity
}

func newMachine(g *group, with flags) *Machine { return &Machine{flags: with, core: &core{group: g}} }

type flags uint32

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

	wide       // its slots are in rare
	running    // it is inside a request
	subscribed // it has subscribers of its own
	carrier    // it only stands for the shared machine of its chart
	stale      // its entity's state-owned components are out of date
	despawning
	leaving // it is exiting for good
	cutOff  // its notices are dropped until the delivery ends
	gone    // it is on no roster

	stateNeeds = updates | decides | polls | reportsDelays
	anyNeed    = stateNeeds | unstarted | waiting | ripe | animates | ownClock
)

// slot holds an active state.
type slot struct {
	data    any
	entered uint32 // on the machine's clock
	state   uint16 // 0 while empty
	serial  uint8  // goes up at each exit
	shown   bool   // its clip has been started
}

// focus names one stay in a state: that of the running handler.
type focus struct {
	slot   uint16
	serial uint8
	set    bool
}

// rare is what few machines use.
type rare struct {
	tables *Tables
	slots  []slot
	timers []*timer
	clock  uint32
	left   donburi.World // that of its entity, once the chart was taken off that
	heard  subscribers
	extras
}

func (m *Machine) slots() []slot {
	if m.flags&wide == 0 {
		return m.flat[:]
	}
	return m.rare.slots
}

func (m *Machine) more() *rare {
	if m.rare == nil {
		m.rare = &rare{tables: m.group.Tables, extras: extras{scale: unitScale}}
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
	if width := int(g.Root.end); width > len(m.flat) {
		if m.flags |= wide; m.more().slots == nil {
			m.rare.slots, m.rare.timers = make([]slot, width), make([]*timer, width)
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
	return donburi.Entity(m.id)<<32 | donburi.Entity(m.version)
}

// Gone reports whether the machine has left its runtime.
func (m *Machine) Gone() bool { return m.flags&gone != 0 }

// Entry returns the machine's entity while the machine is on it, and otherwise nil.
func (m *Machine) Entry() *donburi.Entry { return m.entry }

// mendEntry undoes what a World.Entry call with a stale entity does to the live one in its place.
func (m *Machine) mendEntry() {
	if m.entry != nil && uint32(m.entry.Entity()) != m.version {
		m.entry.World.Entry(m.Entity())
	}
}

// host is Entry that also finds an entity which has lost only the chart.
func (m *Machine) host() *donburi.Entry {
	if x := m.rare; m.entry == nil && x != nil && x.left != nil && x.left.Valid(m.Entity()) {
		return x.left.Entry(m.Entity())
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
