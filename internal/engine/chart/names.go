package chart

import "unsafe"

// Names numbers a set of names. Games pass names in every frame, so Find first tries a small
// table that it reaches with no hashing of the whole name, which takes a fifth of a map's time.
type Names struct {
	all     []string
	numbers map[string]int
	quick   [QuickNames]numberedName
	spread  Spread
}

// QuickNames is the number of places in the small table.
const QuickNames = 32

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

func (n *Names) place(name string) uint32 { return n.spread.Place(SignatureOf(name)) }

// Signature is the little of a name that decides its place in a small table.
type Signature uint32

// SignatureOf returns the signature of a name that is not empty.
func SignatureOf(name string) Signature {
	return Signature(name[0]) | Signature(name[len(name)-1])<<8 | Signature(len(name))<<16
}

// Spread is a multiplier that spreads signatures over a table of [QuickNames] places.
type Spread uint32

// Place returns the place of a signature.
func (s Spread) Place(name Signature) uint32 { return uint32(name) * uint32(s) >> 27 }

// Spread returns the spread under which the fewest of the names share a place.
func (n *Names) Spread() Spread { return n.spread }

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
	first := n.all[:min(len(n.all), 2*QuickNames)]
	best, most := Spread(1), -1
	for try := Spread(0); try < 64 && most < len(first); try++ {
		spread := 0x9e3779b1 * (2*try + 1)
		placed := n.fill(first, spread)
		if placed > most {
			best, most = spread, placed
		}
	}
	n.fill(first, best)
}

func (n *Names) fill(names []string, spread Spread) (placed int) {
	n.spread, n.quick = spread, [QuickNames]numberedName{}
	for number, name := range names {
		if name != "" && n.quick[n.place(name)].name == "" {
			n.quick[n.place(name)] = numberedName{name, number}
			placed++
		}
	}
	return placed
}
