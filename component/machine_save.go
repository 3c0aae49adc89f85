package component

import (
	"errors"

	"github.com/stance/stance/internal/engine/world"
)

// Snapshot is a copy of a machine in memory, with the playback of its sprites. The zero
// value is ready to fill, and filling it again allocates nothing. Payloads are copied
// shallowly: what they point to is the game's to restore.
type Snapshot struct{ data world.MachineSnapshot }

// MarshalJSON returns an error, since a snapshot has meaning only in its process. Marshal the [Machine].
func (Snapshot) MarshalJSON() ([]byte, error) {
	return nil, errors.New("stance: a Snapshot lives in memory only; marshal the Machine itself")
}

// Snapshot copies the machine. It panics inside one of the machine's own changes.
func (m *Machine) Snapshot(into *Snapshot) { into.data.Take(m.engine()) }

// Restore makes the machine as the snapshot has it, which may be of another machine of
// the chart, or from before a reload. It runs no handler and sends no notice. It returns
// an error, and changes nothing, for another chart or inside the machine's own handlers.
func (m *Machine) Restore(from *Snapshot) error {
	if from == nil {
		from = new(Snapshot)
	}
	return from.data.Restore(m.engine())
}

// Checksum returns a hash of all that decides what the machine will do, which is the
// same on every platform. Of a payload it covers what is not behind a pointer, and no entity's id.
func (m *Machine) Checksum() uint64 { return world.Checksum(m.engine()) }

// MarshalJSON saves the machine by state id. A payload whose type has no [Payload]
// call, or that JSON would not bring back whole, is an error.
func (m *Machine) MarshalJSON() ([]byte, error) { return world.Save(m.engine()) }

// UnmarshalJSON loads a save of this chart, or of an earlier version of it, into a
// machine from Get or NewMachine. It runs no handler and sends no notice. After an
// error the machine is as it was. After a LoadScene inside a frame, the new world's
// machines and those of scope Scene take their saves when the scene takes effect.
func (m *Machine) UnmarshalJSON(data []byte) error { return world.Load(m.engine(), data, nil) }

// UnmarshalMapped is UnmarshalJSON for a save that names what the chart has lost.
// renames maps a state's old id to a new one, or to "" for its parent's start; and
// "prop:" with a prop's old name to a new one, or to "" to drop it.
func (m *Machine) UnmarshalMapped(data []byte, renames map[string]string) error {
	return world.Load(m.engine(), data, renames)
}
