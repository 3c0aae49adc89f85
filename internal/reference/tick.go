package reference

// clock is a machine's own time.
type clock struct {
	now        int  // the ticks that it has completed
	isUpdating bool // its Update handlers are running
	paused     bool
	frozen     int
	pace       pace

	awaitsTick bool // the world's tick has yet to come to its Update handlers
	// A Freeze that comes ahead of the machine's turn first decides whether the earlier freeze skips that turn.
	isDecided, skips bool
}

// pace turns a time scale into whole ticks. It is exact for scales that are binary fractions.
type pace struct{ scale, credit float64 }

func (p *pace) ticks() int {
	p.credit += p.scale
	whole := int(p.credit)
	p.credit -= float64(whole)
	return whole
}

// nextTick returns the first tick that a state or a timer that begins now will have in full.
func (c *clock) nextTick() int {
	if c.isUpdating {
		return c.now + 1
	}
	return c.now
}

// Freeze skips the machine's next ticks, unless more are left to skip. Zero ends a freeze.
// During the world's tick it counts from the next, whether or not the machine has had its turn.
func (c *clock) Freeze(ticks int) {
	if c.awaitsTick && !c.isDecided {
		c.isDecided, c.skips = true, c.frozen > 0
		if c.skips && !c.paused {
			c.frozen--
		}
	}
	if ticks > 0 {
		c.frozen = max(c.frozen, ticks)
	} else {
		c.frozen = 0
	}
}

// skipsTick reports whether a pause or a freeze holds the machine, and counts a freeze down.
func (c *clock) skipsTick() bool {
	switch {
	case c.paused:
		return true
	case c.isDecided:
		return c.skips
	case c.frozen > 0:
		c.frozen--
		return true
	}
	return false
}

// Pause stops the machine's ticks.
func (c *clock) Pause() { c.paused = true }

// Resume ends a Pause.
func (c *clock) Resume() { c.paused = false }

// IsPaused reports whether Pause holds the machine.
func (c *clock) IsPaused() bool { return c.paused }

// FreezeLeft returns the ticks that are left of a Freeze.
func (c *clock) FreezeLeft() int { return c.frozen }

// SetTimeScale sets the ticks that the machine runs for each of its world's.
func (c *clock) SetTimeScale(scale float64) { c.pace.scale = scale }

// followWorldTick gives the machine the ticks that it has in one of its world's.
func (m *Machine) followWorldTick() {
	defer func() { m.awaitsTick, m.isDecided = false, false }()
	if m.skipsTick() {
		return
	}
	for range m.pace.ticks() {
		m.begin()
		m.tryQueued()
		m.tryBuffers()
		if m.paused { // a handler has asked for that just now
			return
		}
		m.awaitsTick = false
		m.tick()
		if m.paused || m.frozen > 0 && !m.isDecided {
			return
		}
		m.awaitsTick = true
	}
}

func (m *Machine) tick() {
	m.isUpdating = true
	visit(m, func(s *State) []func(Handle) { return s.Update }, func(_ *State, update func(Handle)) { update(m) })
	m.isUpdating = false
	m.now++
	m.serve(m.countHolds)
	m.reportDelays()
	m.fireTimers()
	m.serve(m.poll)
}

// poll takes the Always edges, and then at most one step of When and AtEnd edges.
func (m *Machine) poll() {
	if moves := m.chooseUnasked(byAlways, nil); len(moves) > 0 {
		m.makeStep(&step{moves: moves})
		m.settle()
	}
	if moves := m.chooseUnasked(byPoll, nil); len(moves) > 0 {
		m.makeStep(&step{moves: moves})
	}
}

// Step calls the Step handlers.
func (m *Machine) Step() {
	m.begin()
	visit(m, func(s *State) []func(Handle) { return s.Step }, func(_ *State, turn func(Handle)) { turn(m) })
}

// visit calls one kind of handler of the states that are active now, outermost first, each while its state lasts.
func visit[H any](m *Machine, handlersOf func(*State) []H, call func(*State, H)) {
	var stays []*stay
	for _, s := range m.activeStates() {
		stays = append(stays, m.active[s])
	}
	for _, st := range stays {
		for _, handler := range handlersOf(st.state) {
			if m.lasts(st) {
				m.as(st.state, func() { call(st.state, handler) })
			}
		}
	}
}
