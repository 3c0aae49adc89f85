package world

import (
	"errors"
	"fmt"

	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/machine"
	"github.com/stance/stance/internal/engine/savefile"
)

// MachineSnapshot is one machine at rest, with its sprites.
type MachineSnapshot struct {
	states  machine.Snapshot
	sprites []heldSprite
	// drives names the sprite components that the machine drove, if states has been through a save or a translation.
	drives     []string
	translated bool // the links of the sprites name the states of other tables
}

var (
	errGone    = errors.New("the machine's entity is gone, or its scene is not loaded")
	errMidStep = errors.New("the machine is in the middle of a change; do this outside Enter, Exit, Do and conditions")
)

func fault(m *machine.Machine, action string, err error) error {
	return fmt.Errorf("stance: chart %q: %s: %w", m.Tables().Name, action, err)
}

// Take copies a machine into s.
func (s *MachineSnapshot) Take(m *machine.Machine) {
	if m.IsBusy() {
		panic(fault(m, "Snapshot", errMidStep).Error())
	}
	s.capture(m)
}

func (s *MachineSnapshot) capture(m *machine.Machine) {
	m.Capture(&s.states)
	s.captureSprites(m)
}

// fitted returns s as it is on the tables of a group.
func (s *MachineSnapshot) fitted(g *group) *MachineSnapshot {
	if s.states.Tables == g.Tables {
		return s
	}
	return s.translatedTo(g)
}

func (s *MachineSnapshot) translatedTo(g *group) *MachineSnapshot {
	return &MachineSnapshot{*savefile.Translate(&s.states, g.Tables), s.sprites, s.drivenKinds(), true}
}

// Restore makes a machine as it was at s, with no handler and no notice.
func (s *MachineSnapshot) Restore(m *machine.Machine) error {
	err := checkRestorable(m)
	switch {
	case err != nil:
	case s.states.Tables == nil:
		err = errors.New("the snapshot is empty; fill it with Snapshot first")
	case s.states.Tables.Name != m.Tables().Name:
		err = fmt.Errorf("the snapshot is of chart %q", s.states.Tables.Name)
	}
	if err != nil {
		return fault(m, "Restore", err)
	}
	s.restore(m)
	return nil
}

func checkRestorable(m *machine.Machine) error {
	switch {
	case m.Has(machine.Gone | machine.Leaving):
		return errGone
	case m.InHandler():
		return errors.New("one of the machine's own handlers is running; do this from a system or between frames")
	}
	return nil
}

func (s *MachineSnapshot) restore(m *machine.Machine) {
	s = s.fitted(groupOf(m))
	restoreStates(m, &s.states)
	s.restoreSprites(m)
	RuntimeOf(m).Epoch++
}

// restoreStates translates s if it is of other tables.
func restoreStates(m *machine.Machine, s *machine.Snapshot) {
	if s.Tables != m.Tables() {
		s = savefile.Translate(s, m.Tables())
	}
	load(m, s)
	m.Mend(s)
}

// load also keeps the runtime's sets and lists up to date.
func load(m *machine.Machine, s *machine.Snapshot) {
	g := groupOf(m)
	g.rt.track(m, false)
	m.Load(s)
	g.rt.track(m, true)
	g.markStale(m)
	if s.Flags&machine.Despawning != 0 {
		Despawn(m)
	}
}

// Save returns a machine as JSON.
func Save(m *machine.Machine) ([]byte, error) { return SaveIn(nil, m) }

// SaveIn is Save for a part of a whole world's save.
func SaveIn(whole savefile.World, m *machine.Machine) ([]byte, error) {
	switch {
	case m.IsBusy():
		return nil, fault(m, "cannot save", errMidStep)
	case m.Has(machine.Gone):
		return nil, fault(m, "cannot save", errGone)
	}
	var s MachineSnapshot
	s.capture(m)
	data, err := savefile.Encode(&s.states, s.drivenKinds(), whole)
	if err != nil {
		return nil, fault(m, "cannot save", err)
	}
	return data, nil
}

// Parse reads a machine's save. whole is the world's save that it is a part of, or nil.
func Parse(whole savefile.World, t *chart.Tables, data []byte, renames map[string]string) (*MachineSnapshot, error) {
	states, drives, err := savefile.Decode(data, t, renames, whole)
	if err != nil {
		return nil, err
	}
	return &MachineSnapshot{states: *states, drives: drives, translated: true}, nil
}

// Load makes a machine as it was saved, or refuses and changes nothing.
func Load(m *machine.Machine, data []byte, renames map[string]string) error {
	if !m.HasChart() {
		return errors.New("stance: cannot load a save into a Machine with no chart; get one from Chart.Get or Chart.NewMachine")
	}
	err := checkRestorable(m)
	if err != nil && !awaitsScene(m) {
		return fault(m, "cannot load the save", err)
	}
	s, err := Parse(nil, m.Tables(), data, renames)
	if err != nil {
		return fault(m, "cannot load the save", err)
	}
	restore := func() {
		if checkRestorable(m) == nil {
			s.restore(m)
		}
	}
	if !groupOf(m).Defer(m, restore) {
		restore()
	}
	return nil
}
