package component

// Hears reports whether an event means anything to the machine: an edge of its chart names it, or
// an active state has an Event handler. Any other event is refused and logged as misspelt, so a
// system that tells all sorts of machines asks this first.
func (m *Machine) Hears(event string) bool {
	tables := m.engine().Tables()
	_, named := tables.EventTrigger(event)
	if named || !tables.HearsEvents {
		return named
	}
	for state := range m.engine().Active().All() {
		if len(state.Event) > 0 {
			return true
		}
	}
	return false
}
