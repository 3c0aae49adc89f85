package chartdoc

import "slices"

// Spot is a line of a file.
type Spot struct {
	File string // as Parse was told
	Line int    // from 1; 0 for an item that was never in a file
}

// From is the way in which a state or an edge came into a joined document.
type From int

// The ways. An item that another file has overridden keeps its own.
const (
	OwnFile   From = iota
	Inherited      // the file extends the one that declares it or includes it
	Included       // the file includes it, or a part that has it
)

// Place is where an item is declared. Edits do not update it.
type Place struct {
	Spot
	From From

	keys []keyLine
	// overridden has the keys that another object has given their values, latest last.
	overridden []keySpot
}

type keyLine struct {
	key  string
	line int
}

type keySpot struct {
	key string
	Spot
}

// SpotOf returns where one of the item's keys got its value, or else where the item is.
func (p Place) SpotOf(key string) Spot {
	for _, k := range slices.Backward(p.overridden) {
		if k.key == key {
			return k.Spot
		}
	}
	return Spot{p.File, p.lineOf(key)}
}

// Redeclare moves an item to another place. The keys that it has keep their spots.
func (p *Place) Redeclare(at Place) {
	var kept []keySpot
	for _, k := range p.keys {
		kept = append(kept, keySpot{k.key, Spot{p.File, k.line}})
	}
	at.overridden = append(kept, p.overridden...)
	*p = at
}

func (p Place) lineOf(key string) int {
	for _, k := range p.keys {
		if k.key == key {
			return k.line
		}
	}
	return p.Line
}

func (p Place) has(key string) bool {
	return slices.ContainsFunc(p.keys, func(k keyLine) bool { return k.key == key })
}
