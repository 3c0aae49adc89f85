package input

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
)

const saveVersion = 1

type savedController struct {
	Version    int             `json:"version"`
	Held       Frame           `json:"held"`
	FacingLeft bool            `json:"facingLeft"`
	Moves      json.RawMessage `json:"moves,omitempty"`
	Now        int             `json:"now"`
	Changes    []change        `json:"changes"`
	Matches    []match         `json:"matches"`
}

type savedMoves struct {
	Buttons       []string    `json:"buttons,omitempty"`
	List          []savedMove `json:"list,omitempty"`
	WaitForChords bool        `json:"waitForChords,omitempty"`
}

type savedMove struct {
	Event   string  `json:"event"`
	Command string  `json:"command"`
	Windows Windows `json:"windows,omitzero"` // zero for the defaults, which are part of the format
}

// MarshalJSON writes all of the controller, with its moves, so that a new process can load it.
func (c ControllerData) MarshalJSON() ([]byte, error) {
	h := &c.history
	return json.Marshal(savedController{saveVersion, c.Held, c.FacingLeft, json.RawMessage(c.source), h.Now, h.changes(), h.matchesSince(0)})
}

// UnmarshalJSON reads what MarshalJSON wrote. It refuses a save that is damaged or of a newer
// version, and the controller then stays as it was.
func (c *ControllerData) UnmarshalJSON(data []byte) error {
	loaded, err := decodeController(data)
	if err != nil {
		return fmt.Errorf("input: cannot load the controller: %w", err)
	}
	*c = loaded
	return nil
}

func decodeController(data []byte) (c ControllerData, err error) {
	var saved savedController
	err = json.Unmarshal(data, &saved)
	switch {
	case saved.Version > saveVersion:
		return c, fmt.Errorf("it has version %d, and this release reads up to %d; update Stance", saved.Version, saveVersion)
	case err != nil:
		return c, err
	case saved.Version < 1:
		return c, errors.New(`it has no "version"`)
	}
	moves, err := decodeMoves(saved.Moves)
	if err != nil {
		return c, err
	}
	c = NewController(moves)
	c.Held, c.FacingLeft, c.history.Now = saved.Held, saved.FacingLeft, saved.Now
	copy(c.history.Changes[:], saved.Changes)
	copy(c.history.Matches[:], saved.Matches)
	return c, saved.checkHistory(len(moves.list))
}

// checkHistory holds a save to what the search relies on.
func (s *savedController) checkHistory(moves int) error {
	if s.Now < 0 || s.Now > math.MaxInt/2 || len(s.Changes) > maxChanges || len(s.Matches) > maxMatches {
		return fmt.Errorf(`its "now" is out of range, or it has more than %d "changes" or %d "matches"`, maxChanges, maxMatches)
	}
	latest := s.Now
	for i, c := range s.Changes {
		if c.Tick < 1 || c.Tick > latest {
			return fmt.Errorf("changes[%d]: tick %d is out of order", i, c.Tick)
		}
		latest = c.Tick - 1
	}
	latest = s.Now
	for i, m := range s.Matches {
		if m.Tick < 1 || m.Tick > latest || m.Move < 0 || m.Move >= moves {
			return fmt.Errorf("matches[%d]: tick %d is out of order, or there is no move %d", i, m.Tick, m.Move)
		}
		latest = m.Tick
	}
	return nil
}

func (m *Moves) encode() string {
	saved := savedMoves{Buttons: m.buttons, WaitForChords: m.waitForChords}
	for _, mv := range m.list {
		next := savedMove{Event: mv.Event, Command: mv.Command}
		if mv.windows != defaultWindows {
			next.Windows = mv.windows
		}
		saved.List = append(saved.List, next)
	}
	data, _ := json.Marshal(saved) // strings and integers cannot fail
	return string(data)
}

func decodeMoves(data []byte) (*Moves, error) {
	if len(data) == 0 {
		return noMoves, nil
	}
	var saved savedMoves
	if err := json.Unmarshal(data, &saved); err != nil {
		return nil, err
	}
	list := make([]Move, len(saved.List))
	for i, mv := range saved.List {
		list[i] = Move{mv.Event, mv.Command}
	}
	m, err := NewMoves(saved.Buttons, list...)
	if err != nil {
		return nil, err
	}
	m.waitForChords = saved.WaitForChords
	for i, mv := range saved.List {
		if err := mv.Windows.check(); err != nil {
			return nil, err
		}
		m.list[i].windows = mv.Windows.over(defaultWindows)
	}
	return m.finish(), nil
}

// mustDecodeMoves is for a controller's source, which only ever comes from moves that were checked.
func mustDecodeMoves(source string) *Moves {
	m, err := decodeMoves([]byte(source))
	if err != nil {
		panic(err)
	}
	return m
}
