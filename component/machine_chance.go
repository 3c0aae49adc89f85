package component

import (
	"math/rand/v2"

	"github.com/stance/stance/internal/engine/machine"
)

// Rand returns the machine's generator, from which weights and random delays draw too. Its
// state is in the machine's snapshots, saves and checksum. Unless it is seeded, it starts from
// the chart's name and the machine's place in the order of creation, so that two runs of a game
// agree and two machines differ.
func (m *Machine) Rand() *rand.Rand { return rand.New((*machine.Source)(m)) }

// Seed starts the machine's generator anew. Machines with one seed draw alike.
func (m *Machine) Seed(seed uint64) { m.engine().Seed(seed) }
