package input

import (
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/ecs"

	"github.com/stance/stance/component"
)

// Update is the system that reads each controller's Held, once a frame, before the tick. It hands all the
// moves that one press completes to the BufferFirstOf of each machine on the entity, so at most one
// is taken. It allocates nothing.
//
// A frozen machine gets its presses, and they wait for it. One that is paused, by itself or with
// its world, gets none, and a button that is still held when it resumes is no press.
func Update(e *ecs.ECS) {
	// A donburi query would have to be kept for each world. The order does not matter,
	// since no controller touches another and no handler runs.
	for _, archetype := range e.World.Archetypes() {
		if !archetype.Layout().HasComponent(Controller) {
			continue
		}
		for _, entity := range archetype.Entities() {
			entry := e.World.Entry(entity)
			Controller.Get(entry).update(listeners{entry, e.IsPaused()})
		}
	}
}

func (c *ControllerData) update(to listeners) {
	h, moves := &c.history, c.Moves()
	h.read(c.Held)
	h.match(moves, c.FacingLeft)

	var scratch [maxMatches]string
	for _, event := range h.yieldToChords(moves, scratch[:0]) {
		to.withdraw(event)
	}
	// Presses go out oldest first, and within a tick best first.
	for tick := h.Now - moves.longestWait; tick <= h.Now; tick++ {
		for i, m := range h.matchesSince(tick) {
			if m.Tick == tick && m.Due == h.Now {
				to.offer(h.appendReadings(moves, scratch[:0], i), moves.list[m.Move].windows.Buffer)
			}
		}
	}
}

// listeners are the machines of an entity.
type listeners struct {
	entry       *donburi.Entry
	worldPaused bool
}

// running yields those that are not paused.
func (l listeners) running(yield func(*component.Machine) bool) {
	for _, t := range l.entry.Archetype().ComponentTypes() {
		chart, ok := t.(*component.Chart)
		if !ok || l.worldPaused {
			continue
		}
		if m := chart.Get(l.entry); !m.IsPaused() && !yield(m) {
			return
		}
	}
}

// offer gives each machine the readings of a press that its chart has.
func (l listeners) offer(events []string, ticks int) {
	var scratch [maxMatches]string
	for m := range l.running {
		known := scratch[:0]
		for _, event := range events {
			// One that no machine has may be misspelt. BufferFirstOf logs it and leaves it out.
			if m.KnowsEvent(event) || !l.anyHas(event) {
				known = append(known, event)
			}
		}
		if len(known) > 0 {
			m.BufferFirstOf(known, ticks)
		}
	}
}

func (l listeners) anyHas(event string) bool {
	for _, t := range l.entry.Archetype().ComponentTypes() {
		if chart, ok := t.(*component.Chart); ok && chart.Get(l.entry).KnowsEvent(event) {
			return true
		}
	}
	return false
}

func (l listeners) withdraw(event string) {
	for m := range l.running {
		if m.KnowsEvent(event) {
			m.DropBuffered(event)
		}
	}
}
