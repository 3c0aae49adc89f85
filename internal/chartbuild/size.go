package chartbuild

import "github.com/stance/stance/internal/chartdoc"

// Tables repeat a state's name in the path of each descendant, compile an edge from a tag for each of
// its states, and take some 50 bytes for each byte of an expression. These limits stop a file growing vast.
const (
	maxPath        = 4 << 10
	maxExpressions = 2 << 20
)

// fits reports whether the document is within the limits, and says why if not.
func (b *builder) fits() bool {
	pathBytes, tagged := map[*chartdoc.State]int{&b.doc.Root: -1}, map[string]int{}
	for s, parent := range b.doc.Root.Descendants() {
		pathBytes[s] = pathBytes[parent] + 1 + len(s.Name)
		if pathBytes[s] > maxPath {
			b.failAt(s.SpotOf("name"), "a state's path is longer than 4 KiB, which is the limit; shorten its names").DocState = s
			return false
		}
		for _, tag := range s.Tags {
			tagged[tag]++
		}
	}
	var total int64
	for _, e := range b.doc.Edges() {
		bytes := int64(len(e.When) + len(e.If) + len(e.After.Text))
		if e.Tag != "" {
			bytes = int64(tagged[e.Tag]) * (bytes + int64(len(e.Do)))
		}
		total += bytes
		if total > maxExpressions {
			b.failAt(e.Spot, "with this edge the chart's expressions pass the limit of 2 MiB, "+
				"in which an edge from a tag counts for each of its states; put shared edges on a parent, or bind long conditions by name").DocEdge = e
			return false
		}
	}
	return true
}
