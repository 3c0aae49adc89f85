package rollback

import "fmt"

// moment is what a timeline knows of one frame.
type moment[I comparable] struct {
	frame    int
	inputs   []I    // for each player: the real one, or else the prediction on which it ran
	known    []bool // which of them are real
	checksum uint64 // after it last ran
}

func newMoments[I comparable](players int) []moment[I] {
	moments := make([]moment[I], 2*horizon)
	for i := range moments {
		moments[i] = moment[I]{frame: i, inputs: make([]I, players), known: make([]bool, players)}
	}
	return moments
}

// holds reports whether a frame is within the ring of moments.
func (t *Timeline[I]) holds(frame int) bool {
	return frame >= max(t.confirmed-horizon, 0) && frame < t.confirmed+horizon
}

// moment returns a frame that the timeline holds, and takes over the place of one that it no longer does.
func (t *Timeline[I]) moment(frame int) *moment[I] {
	m := &t.moments[frame%len(t.moments)]
	if m.frame != frame {
		m.frame = frame
		clear(m.inputs)
		clear(m.known)
	}
	return m
}

// Add takes a player's input for a frame, whenever it arrives. One that it has had already is
// ignored. It is an error, and changes nothing, if there is no such player, if the input differs
// from an earlier one for that frame, or if the frame is 512 or more past the confirmed ones.
func (t *Timeline[I]) Add(player, frame int, input I) error {
	switch {
	case player < 0 || player >= t.options.Players:
		return fmt.Errorf("stance: timeline: there is no player %d, only 0 to %d", player, t.options.Players-1)
	case frame < 0 || frame >= t.confirmed+horizon:
		return fmt.Errorf("stance: timeline: player %d has an input for frame %d, which is not between 0 and %d", player, frame, t.confirmed+horizon-1)
	case !t.holds(frame): // it was confirmed long ago
		return nil
	}
	if m := t.moment(frame); m.known[player] && m.inputs[player] != input {
		return fmt.Errorf("stance: timeline: player %d has two inputs for frame %d, %v and %v", player, frame, m.inputs[player], input)
	}
	t.put(player, frame, input)
	return nil
}

// AddLocal takes what a player at this machine holds now, and returns the frame in which that
// counts, for the game to send to its peers. While the timeline waits, the player has an input
// for that frame already: ok is then false, and this one is dropped. It panics if there is no such player.
func (t *Timeline[I]) AddLocal(player int, input I) (frame int, ok bool) {
	frame = t.Received(player)
	if frame > t.frame+t.options.Delay {
		return 0, false
	}
	t.put(player, frame, input)
	return frame, true
}

func (t *Timeline[I]) put(player, frame int, input I) {
	m := t.moment(frame)
	if frame < t.frame && m.inputs[player] != input {
		t.wrong = min(t.wrong, frame)
	}
	m.inputs[player], m.known[player] = input, true
	for t.holds(t.received[player]) && t.moment(t.received[player]).known[player] {
		t.received[player]++
	}
}

// predict has each player whose input is missing go on as in the frame before.
func (t *Timeline[I]) predict(m *moment[I]) {
	for player, known := range m.known {
		if !known && m.frame > 0 {
			m.inputs[player] = t.moment(m.frame - 1).inputs[player]
		}
	}
}

// Received returns the first frame for which a player's input is missing. A peer that is told
// this knows from where to send its inputs again. It panics if there is no such player.
func (t *Timeline[I]) Received(player int) int {
	mustBeWithin("the player", player, 0, t.options.Players-1)
	return t.received[player]
}

// Input returns a player's real input for a frame, if that has arrived and is no more than 512
// frames before the first that is not confirmed.
func (t *Timeline[I]) Input(player, frame int) (input I, ok bool) {
	if player < 0 || player >= t.options.Players || !t.holds(frame) || !t.moment(frame).known[player] {
		return input, false
	}
	return t.moment(frame).inputs[player], true
}
