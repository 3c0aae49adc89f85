package chartjoin

import "github.com/stance/stance/internal/chartdoc"

// Limits on the files of one chart. Those of package chartdoc hold for all of them together.
const (
	MaxNesting = 16 // files, of which each is named by the one before
	MaxFiles   = 1000
)

// count adds to the chart's size before anything of that size is made, and reports
// whether the chart is still within the limits.
func (j *joiner) count(at chartdoc.Spot, more chartdoc.Size) bool {
	for _, measure := range []struct {
		total       *int
		more, limit int
		unit        string
	}{
		{&j.total.States, more.States, chartdoc.MaxStates, "states"},
		{&j.total.Edges, more.Edges, chartdoc.MaxEdges, "edges"},
		{&j.total.Items, more.Items, chartdoc.MaxItems, "list items"},
		{&j.total.Bytes, more.Bytes, chartdoc.MaxBytes, "bytes"},
	} {
		if j.stopped {
			break
		}
		*measure.total += measure.more
		if *measure.total > measure.limit {
			j.fail(at, "with this the chart has more than %d %s, which is the limit; a file counts each time that it is used", measure.limit, measure.unit)
			j.stopped = true
		}
	}
	return !j.stopped
}

func (j *joiner) checkDepth(s *chartdoc.State, depth int) {
	if depth > chartdoc.MaxDepth {
		j.fail(s.Spot, "with the files around this one, states are nested more than %d deep, which is the limit", chartdoc.MaxDepth)
		return
	}
	for _, child := range s.States {
		j.checkDepth(child, depth+1)
	}
}
