package chartdoc

// Version is the newest file format that this package reads and writes.
const Version = 2

// version2 marks a key that version 1 does not have. A file is written with the
// lowest version that has all its keys, so that older releases open all that they can
// and ask for an update on the rest. Reading does not hold a file to its number: a new
// key typed into a file of version 1 works, and the next edit corrects the number.
type version2 struct{ codec }

func (v version2) node() *node {
	n := v.codec.node()
	if n != nil {
		n.version = 2
	}
	return n
}

// versionFor returns the lowest version that has every key in n.
func versionFor(n *node) int {
	version := max(n.version, 1)
	for _, item := range n.items {
		version = max(version, versionFor(item))
	}
	return version
}
