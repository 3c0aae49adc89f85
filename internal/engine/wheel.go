package engine

func (l *lane) bucket(due uint32) *timerID { return &l.wheel[due&uint32(len(l.wheel)-1)] }

// schedule puts a timer in the wheel if that will turn to it in time, and else has the machine watch it.
func (m *Machine) schedule(id timerID, t *timer) {
	l := m.group.lane
	switch {
	case t.spent:
	case m.flags&ownClock != 0 || int32(t.due-l.clock) <= 1:
		m.flags |= ripe
		m.wake()
	default:
		first := l.bucket(t.due)
		t.wheeled, t.before, t.after = true, 0, *first
		m.group.rt.timers[t.after].before, *first = id, id
	}
}

// unschedule takes a timer out of the wheel.
func (m *Machine) unschedule(t *timer) { m.group.lane.unlink(m.group.rt.timers, t) }

func (l *lane) unlink(timers []timer, t *timer) {
	if t.before == 0 {
		*l.bucket(t.due) = t.after
	} else {
		timers[t.before].after = t.after
	}
	timers[t.after].before, t.wheeled = t.before, false
}

// turn wakes the machines with a timer that is due at the end of the lane's coming tick.
func (rt *Runtime) turn(l *lane) {
	due := rt.list(nil)
	for id := *l.bucket(l.clock + 1); id != 0; {
		t := &rt.timers[id]
		if id = t.after; t.due == l.clock+1 {
			l.unlink(rt.timers, t)
			due = append(due, t.m)
		}
	}
	for _, m := range due { // a loop this short waits for many machines at once
		m.flags |= ripe
		m.wake()
	}
	rt.unlist(due)
}
