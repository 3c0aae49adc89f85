package chartdoc

import "slices"

// Version is the newest file format that this package reads and writes.
const Version = 2

// version2Keys are the keys that version 1 does not have. A file is written with the
// lowest version that has all its keys, so that older releases open all that they can
// and ask for an update on the rest. Reading does not hold a file to its number: a new
// key typed into a file of version 1 works, and the next edit corrects the number.
var version2Keys = []string{
	"note",
	"resume", "byAge", "sheet", "choose", // of a clip
}

// versionFor returns the lowest version that has every key in n.
func versionFor(n *node) int {
	if slices.Contains(version2Keys, n.key) {
		return 2
	}
	version := 1
	for _, item := range n.items {
		version = max(version, versionFor(item))
	}
	return version
}
