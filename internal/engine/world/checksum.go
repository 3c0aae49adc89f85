package world

import "github.com/stance/stance/internal/engine/machine"

// Checksum returns a hash of all that decides what a machine will do.
func Checksum(m *machine.Machine) uint64 {
	sum := m.Checksum(valuesOf(m))
	addSprites(&sum, m)
	return sum.Word
}

// Checksum returns a hash of the clock and of all machines of all scenes, in their order.
func (rt *Runtime) Checksum() uint64 {
	var sum machine.Sum
	for _, each := range rt.Stack() {
		each.scene.adopt()
		sum.Add(uint64(each.ticks), uint64(each.credit))
		for m := range each.Machines() {
			if Counts(m) {
				machine.AddText(&sum, m.Tables().Name)
				sum.Add(Checksum(m))
			}
		}
	}
	return sum.Word
}

// Counts is false for a shared machine that was only looked at, which is as good as none.
func Counts(m *machine.Machine) bool {
	return m.Entry() != nil || !m.Has(machine.Unstarted) || m.IsSetUp()
}
