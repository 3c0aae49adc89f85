package chart

import "unsafe"

// Names numbers a set of names. Games pass names in every frame, so Find first tries a small
// table that it reaches with no hashing of the whole name, which takes a fifth of a map's time.
type Names struct {
	all     []string
	numbers map[string]int
	quick   [quickNames]numberedName
	spread  uint32 // the multiplier under which the fewest of the names share a place
}

// quickNames is the number of places in the small table.
const quickNames = 32

type numberedName struct {
	name   string
	number int
}

// All returns the names by number. The slice must not be changed.
func (n *Names) All() []string { return n.all }

// Guess is Find for the very string that was declared, as a game that uses constants passes. It
// compares no bytes and is small enough to be inlined. It returns -1 where Find might not.
func (n *Names) Guess(name string) int {
	if name == "" {
		return -1
	}
	entry := &n.quick[n.place(name)]
	if len(entry.name) != len(name) || unsafe.StringData(entry.name) != unsafe.StringData(name) {
		return -1
	}
	return entry.number
}

// Find returns the number of a name, or -1.
func (n *Names) Find(name string) int {
	if name != "" {
		if entry := &n.quick[n.place(name)]; entry.name == name {
			return entry.number
		}
	}
	if number, known := n.numbers[name]; known {
		return number
	}
	return -1
}

// place looks at little of a name, which must not be empty.
func (n *Names) place(name string) uint32 {
	signature := uint32(name[0]) | uint32(name[len(name)-1])<<8 | uint32(len(name))<<16
	return signature * n.spread >> 27
}

// add returns the number of a name, which it gives the next if it is new.
func (n *Names) add(name string) int {
	number, known := n.numbers[name]
	if known {
		return number
	}
	if n.numbers == nil {
		n.numbers = map[string]int{}
	}
	n.numbers[name] = len(n.all)
	n.all = append(n.all, name)
	return len(n.all) - 1
}

// seal fills the quick table, once all names are added.
func (n *Names) seal() {
	first := n.all[:min(len(n.all), 2*quickNames)]
	best, most := uint32(1), -1
	for try := uint32(0); try < 64 && most < len(first); try++ {
		spread := 0x9e3779b1 * (2*try + 1)
		placed := n.fill(first, spread)
		if placed > most {
			best, most = spread, placed
		}
	}
	n.fill(first, best)
}

func (n *Names) fill(names []string, spread uint32) (placed int) {
	n.spread, n.quick = spread, [quickNames]numberedName{}
	for number, name := range names {
		if name != "" && n.quick[n.place(name)].name == "" {
			n.quick[n.place(name)] = numberedName{name, number}
			placed++
		}
	}
	return placed
}
