package chartbuild

import "github.com/stance/stance/internal/chartdoc"

// Tables repeat a state's name in the path of each descendant, and compile an edge
// from a tag for each of its states. These limits stop a small file growing vast.
const (
	maxPath     = 4 << 10
	maxTagBytes = 4 << 20
)

// fits reports whether the document is within the limits, and says why if not.
func (b *builder) fits() bool {
	pathBytes, tagged := map[*chartdoc.State]int{&b.doc.Root: -1}, map[string]int{}
	for s, parent := range b.doc.Root.Descendants() {
		if pathBytes[s] = pathBytes[parent] + 1 + len(s.Name); pathBytes[s] > maxPath {
			b.fail(site{state: &state{doc: s}, key: "name"}, "a state's path is longer than 4 KiB, which is the limit; shorten its names")
			return false
		}
		for _, tag := range s.Tags {
			tagged[tag]++
		}
	}
	var total int64
	for _, e := range b.doc.TagEdges {
		if total += int64(tagged[e.Tag]) * int64(len(e.When)+len(e.If)+len(e.After.Text)+len(e.Do)); total > maxTagBytes {
			b.fail(site{edge: e}, "the expressions of edges from tags pass the limit of 4 MiB, counted for each state; put the edge on a parent")
			return false
		}
	}
	return true
}
