package machine

import (
	"slices"
	"strings"
)

// maxReadingLists bounds the lists of readings that a group keeps.
const maxReadingLists = 1024

// readingLists keeps each list that BufferFirstOf is given, so that buffers and snapshots can share
// it, and a press that has come before allocates nothing.
type readingLists struct {
	byHash  map[uint64]*[]string
	scratch []string
}

// Readings returns those of the events that the chart has, each once, in a list that never changes.
// It logs the others. If there are none it returns nil.
func (m *Machine) Readings(events []string) *[]string {
	g, lists := m.group, &m.group.readings
	var hash uint64
	lists.scratch = lists.scratch[:0]
	for _, event := range events {
		number := g.EventNames.Find(event)
		if number < 0 {
			g.warnOfEvent(strings.Clone(event)) // The copy lets the caller's list stay on its stack.
		} else if !slices.Contains(lists.scratch, event) {
			lists.scratch = append(lists.scratch, g.EventNames.All()[number])
			hash = (hash + uint64(number) + 1) * 0x9e3779b97f4a7c15
		}
	}
	if len(lists.scratch) == 0 {
		return nil
	}
	if kept := lists.byHash[hash]; kept != nil && slices.Equal(*kept, lists.scratch) {
		return kept
	}
	if lists.byHash == nil || len(lists.byHash) == maxReadingLists {
		lists.byHash = map[uint64]*[]string{}
	}
	list := slices.Clone(lists.scratch)
	lists.byHash[hash] = &list
	return &list
}

// DropBuffered takes out each buffer that has the event among its readings, and reports whether there was any.
func (m *Machine) DropBuffered(event string) (dropped bool) {
	if m.group.EventNames.Find(event) < 0 {
		m.group.warnOfEvent(event)
	}
	for buffered := range m.Buffered() {
		if m.group.EventNames.All()[buffered.Event] == event || slices.Contains(buffered.Later, event) {
			m.rare.Buffers.remove(buffered)
			dropped = true
		}
	}
	return dropped
}
