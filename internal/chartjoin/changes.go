package chartjoin

import (
	"cmp"
	"math"
	"reflect"
	"slices"

	"github.com/stance/stance/internal/chartdoc"
)

// Each function here takes a list as edited, as other files have it, and as the file
// itself had it before the edit, and returns what the file must have now. What stood in
// the file stays even if it repeats the other file: it is meant to outlast a change there.

func (s *splitter) edgeChanges(edges, under, earlier []*chartdoc.Edge) []*chartdoc.Edge {
	var added, overrides []*chartdoc.Edge
	now, foreign, before := edgesByID(edges), edgesByID(under), edgesByID(earlier)
	for _, e := range edges {
		switch base := foreign[e.ID]; {
		case base != nil:
			over, found := e.Changes(base, cmp.Or(before[e.ID], &chartdoc.Edge{}).Place)
			if found {
				overrides = append(overrides, over)
			}
		case e.From == chartdoc.OwnFile:
			added = append(added, e)
		}
	}
	for _, e := range under {
		wentWithTarget := e.To != "" && !s.present[e.To] && s.under.foreign[e.To] != nil && before[e.ID] == nil
		if e.ID != "" && now[e.ID] == nil && !wentWithTarget {
			overrides = append(overrides, &chartdoc.Edge{Tag: e.Tag, ID: e.ID, Remove: true, Untargeted: true})
		}
	}
	return interleave(added, overrides, earlier, func(e *chartdoc.Edge) string { return e.ID })
}

func propChanges(props, under, earlier []chartdoc.Prop) []chartdoc.Prop {
	var added, overrides []chartdoc.Prop
	slices.Reverse(under) // Of several with one name, the first counts.
	foreign, before := propsByName(under), propsByName(earlier)
	for _, p := range props {
		base, known := foreign[p.Name]
		p.Spot = before[p.Name].Spot
		switch {
		case !known:
			added = append(added, p)
		case p.Value != base.Value || p.Line > 0:
			overrides = append(overrides, p)
		}
	}
	return interleave(added, overrides, earlier, func(p chartdoc.Prop) string { return p.Name })
}

func metaChanges(meta, under, earlier []chartdoc.Datum) []chartdoc.Datum {
	var added, overrides []chartdoc.Datum
	for _, d := range meta {
		d.Spot = chartdoc.Spot{}
		if i := indexOfKey(earlier, d.Key); i >= 0 {
			d.Spot = earlier[i].Spot
			if whole, isInt := earlier[i].Value.(int); isInt && indexOfKey(under, d.Key) >= 0 && d.Value == float64(whole) {
				d.Value = whole // The join made a float of it.
			}
		}
		switch i := indexOfKey(under, d.Key); {
		case i < 0:
			added = append(added, d)
		case d.Line > 0 || !reflect.DeepEqual(d.Value, under[i].Value):
			overrides = append(overrides, d)
		}
	}
	return interleave(added, overrides, earlier, func(d chartdoc.Datum) string { return d.Key })
}

// interleave puts overrides among added items where they were before, and new ones last.
// Their order means nothing, but the file should change no more than it must.
func interleave[T any](added, overrides, earlier []T, key func(T) string) []T {
	positions := make(map[string]int, len(earlier))
	for i, item := range earlier {
		positions[key(item)] = i
	}
	position := func(item T) int {
		if i, known := positions[key(item)]; known {
			return i
		}
		return math.MaxInt
	}
	slices.SortStableFunc(overrides, func(a, b T) int { return cmp.Compare(position(a), position(b)) })
	for _, item := range overrides {
		added = slices.Insert(added, min(position(item), len(added)), item)
	}
	return added
}
