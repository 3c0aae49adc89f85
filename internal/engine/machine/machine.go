package machine

import (
	"unsafe"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/plan"
)

// Machine is one instance of a chart. It fills one cache line, and a tick in which nothing
// changes reads no other, since a crowd's frame is as slow as the memory that it goes through.
type Machine struct {
	// entry stays set after the machine has left its entity, to tell which that was.
	entry *donburi.Entry
	// config stands for the active states between steps. During one, only the slots are right.
	config   *plan.Config
	flags    Flags
	index    uint32 // its place in the order of ticks; while Gone, in the order of creation
	version  uint32 // the low half of its entity
	due      uint32 // no timer is due before this
	group    *Group
	cells    unsafe.Pointer // see [Cells]
	payloads *any           // one for each slot after the root's; nil until the group has carried any
	rare     *rare
}

// Flags is a set of facts about a machine.
type Flags uint32

// The low flags repeat the Needs of the configuration.
const (
	hasAlways     = Flags(chart.HasAlways)
	hasPolled     = Flags(chart.HasPolled)
	watchesAlways = Flags(chart.WatchesAlways)
	watchesPolled = Flags(chart.WatchesPolled)
	updates       = Flags(chart.Updates)
	followsDelays = Flags(chart.FollowsDelays)
	allNeeds      = Flags(chart.AllNeeds)

	// An edge that is not watched is asked only while its kind is due: after a step,
	// after a change of a prop that it reads, and for as long as it is open but blocked.
	dueShift  = 6
	alwaysDue = hasAlways << dueShift
	polledDue = hasPolled << dueShift
	anyDue    = alwaysDue | polledDue
)

// The other flags. The host sets and clears those from Animates on.
const (
	stepped    Flags = 1 << (iota + 8) // it has made a step since its Update handlers began
	disturbed                          // a condition in a quick poll has left it work to do
	unplanned                          // its loose configuration may claim needs that it has lost
	waiting                            // it has a queued change or a buffer
	timed                              // it may have a timer running
	ownClock                           // it is or was paused, frozen or scaled
	asleep                             // passes leave it out
	running                            // it has a run open
	detached                           // it is on no entity
	subscribed                         // it has had subscribers of its own
	encumbered                         // it may have locks, marks, or timers with a payload or force
	otherLane                          // its chart is unpausable
	enrolled                           // it is not Gone

	Unstarted  // it has had no tick or request yet
	Leaving    // it is exiting for good
	Gone       // it is in no crowd
	Animates   // it drives a sprite
	CameRound  // a looping clip whose end it waits for has ended in this tick
	Despawning // its entity goes at the end of the frame
	Carrier    // it only stands for the shared machine of its chart
	Stale      // the components that its states own are out of date
	Released   // its chart was taken off its entity
	HasSibling // a later machine is on the same entity

	// keepsAwake are the reasons, apart from timers, for which each pass must visit a machine.
	keepsAwake = Flags(chart.EveryTick) | anyDue | Unstarted | waiting | Animates | ownClock
)

// New returns a machine that is in no state and no crowd. order is its place in the order of creation.
func New(g *Group, order uint32) *Machine {
	m := &Machine{flags: Unstarted | Gone | detached, index: order}
	m.Bind(g)
	return m
}

// Bind moves the machine to a group. If that has other tables, the machine loses all that it held.
func (m *Machine) Bind(g *Group) {
	old := m.group
	m.group = g
	m.Mark(otherLane, g.Unpausable)
	if old == nil || old.Tables != g.Tables {
		cells := g.layout.allocate()
		if old != nil {
			(*Header)(cells).Birth = m.Birth()
		}
		m.cells, m.payloads = cells, nil
		if m.rare != nil {
			m.rare.dropExtras()
		}
	}
	if g.carriesPayloads {
		m.ensurePayloads()
	}
	m.findConfig()
}

// Has reports whether the machine has any of the flags.
func (m *Machine) Has(flags Flags) bool { return m.flags&flags != 0 }

// Mark sets or clears flags.
func (m *Machine) Mark(flags Flags, on bool) {
	m.flags &^= flags
	if on {
		m.flags |= flags
	}
}

// self returns the machine as the game's functions take it.
func (m *Machine) self() chart.Self { return chart.Self(m) }

// Of returns the machine that a handler is called for.
func Of(self chart.Self) *Machine { return (*Machine)(self) }

// Tables returns the tables that the machine runs on now.
func (m *Machine) Tables() *chart.Tables { return m.group.Tables }

// Host returns the host of the machine's group.
func (m *Machine) Host() Host { return m.group.host }

// Index returns the machine's place in the order of ticks, or while it is Gone in that of creation.
func (m *Machine) Index() uint32 { return m.index }

// Enrol gives the machine a place in its group's crowd, where it starts awake.
func (m *Machine) Enrol(index uint32) {
	m.index = index
	m.flags = m.flags&^(Gone|asleep) | enrolled
}

// Strike takes the machine out of its crowd. It must have exited its states, or be loaded anew before it is used.
func (m *Machine) Strike() {
	m.flags = m.flags&^(keepsAwake|allNeeds|timed|enrolled) | Gone
	m.header().Previous = 0 // A reload may renumber the states.
	if m.rare != nil {
		m.rare.promise = promise{} // Another crowd counts other passes.
	}
}

// Renew makes a machine that is in no state as it was when created, apart from its subscribers.
func (m *Machine) Renew() {
	m.flags &^= keepsAwake | timed | Leaving | Despawning
	m.Mark(Unstarted, !m.Has(Carrier))
	m.group.layout.reset(m.cells)
	clear(m.payloadList())
	m.clearExtras()
	m.findConfig()
	m.Wake()
}

// Wake has passes visit the machine again.
func (m *Machine) Wake() {
	if m.flags&(asleep|Gone) == asleep {
		m.flags &^= asleep
		m.group.host.Wake(m)
	}
}

// HasChart is false for the zero value, which a game may declare.
func (m *Machine) HasChart() bool { return m.group != nil }
