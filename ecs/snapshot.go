package ecs

import (
	"errors"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/internal/engine/world"
)

// Snapshot is a copy in memory of all a plugin's machines in their order, the components that
// their states own, the playback of its sprites, the notices that wait, and the world's clock,
// pause and time scale, for covered scenes too. The zero value is ready to fill, and filling it
// again allocates nothing. Package rollback copies entities and other components too.
type Snapshot struct{ data world.StackSnapshot }

// MarshalJSON returns an error, since a snapshot has meaning only in its process.
func (Snapshot) MarshalJSON() ([]byte, error) {
	return nil, errors.New("stance: a Snapshot lives in memory only; marshal each Machine, or write a whole game with rollback.World.Save")
}

// Snapshot copies the machines. Call it between frames or from a system: it panics
// inside a handler or callback.
func (p *Plugin) Snapshot(into *Snapshot) { p.rt.Snapshot(&into.data) }

// Restore makes the machines as the snapshot has them, with no handler and no notice.
// Entities, their other components and what payloads point to are the game's to restore
// first: a machine whose entity is gone is skipped, and one made since is left as it is.
// It undoes PushScene and PopScene, and refuses a snapshot whose bottom scene LoadScene has replaced.
func (p *Plugin) Restore(from *Snapshot) error { return p.RestoreMapped(from, nil) }

// RestoreMapped is Restore for a game that has made entities again. successors maps
// each such entity of the snapshot to the one that now stands for it, which also takes its
// place in payloads and owned components, as an Entity or an *Entry. It is for the scene that was current.
func (p *Plugin) RestoreMapped(from *Snapshot, successors map[donburi.Entity]donburi.Entity) error {
	if from == nil {
		from = new(Snapshot)
	}
	return p.rt.Restore(&from.data, successors)
}

// Checksum returns a hash of the clock and of each machine's Checksum in order, for
// peers to find a desync. Entity ids are not in it.
func (p *Plugin) Checksum() uint64 { return p.rt.Checksum() }
