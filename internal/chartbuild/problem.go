package chartbuild

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/stance/stance/internal/chartdoc"
	"github.com/stance/stance/internal/engine/chart"
)

// Problem is an error or a warning about a document.
type Problem struct {
	// Problem has the text, with advice in a file's terms, and points into the spec that the tables were made from.
	chart.Problem
	// DocState is the state concerned or the source of DocEdge, and may be the
	// document's Root. It is nil for the whole chart and for an edge from a tag.
	DocState *chartdoc.State
	DocEdge  *chartdoc.Edge // may be nil
	// Spot is in the file that says the thing concerned. Its Line is 0 for what has not been in a file.
	chartdoc.Spot
	Warning bool
	// OfShape marks the compiler's warnings, which a chart may well be meant to have.
	OfShape bool
}

// In returns the problem as "file:line: message". file stands in if the problem has none.
func (p Problem) In(file string) string {
	file = cmp.Or(p.File, file)
	if p.Warning {
		return fmt.Sprintf("%s:%d: warning: %s", file, p.Line, p.Problem)
	}
	return fmt.Sprintf("%s:%d: %s", file, p.Line, p.Problem)
}

// Sort puts problems in order of line: those of the chart's own file, and then each other file's.
func Sort(problems []Problem, d *chartdoc.Doc) {
	other := func(p Problem) string {
		if p.File == d.Root.File {
			return ""
		}
		return p.File
	}
	slices.SortStableFunc(problems, func(p, q Problem) int {
		return cmp.Or(cmp.Compare(other(p), other(q)), cmp.Compare(p.Line, q.Line))
	})
}

// Err returns the errors, each on a line of its own after the prefix, or nil.
func (r Result) Err(prefix, file string) error {
	var errs []error
	for _, p := range r.Problems {
		if !p.Warning {
			errs = append(errs, errors.New(prefix+p.In(file)))
		}
	}
	return errors.Join(errs...)
}

// A site is what a problem is about. The zero value is the whole chart.
type site struct {
	state *state
	edge  *chartdoc.Edge
	key   string
}

func (at site) of(key string) site { return site{at.state, at.edge, key} }

func pathOf(s *chart.StateSpec) string {
	switch {
	case s.Parent == nil:
		return "(root)"
	case s.Parent.Parent == nil:
		return s.Name
	}
	return pathOf(s.Parent) + "/" + s.Name
}

// fail reports an error. The result is valid until the next problem.
func (b *builder) fail(at site, format string, args ...any) *Problem {
	return b.add(at, Problem{Problem: chart.Problem{Where: b.where(at), Key: at.key, Text: fmt.Sprintf(format, args...)}})
}

func (b *builder) warn(at site, format string, args ...any) *Problem {
	return b.add(at, Problem{Problem: chart.Problem{Where: b.where(at), Key: at.key, Text: fmt.Sprintf(format, args...)}, Warning: true})
}

// failAt reports an error that is found before there is a spec.
func (b *builder) failAt(spot chartdoc.Spot, text string) *Problem {
	return b.add(site{}, Problem{Problem: chart.Problem{Text: text}, Spot: spot})
}

// where names a site as the compiler does.
func (b *builder) where(at site) string {
	if at.edge == nil {
		if at.state == nil || at.state.parent == nil {
			return ""
		}
		return "state " + pathOf(at.state.spec)
	}
	where := fmt.Sprintf("edge from tag %q", at.edge.Tag)
	if at.state != nil {
		where = "edge " + pathOf(at.state.spec)
	}
	if target := b.targets[at.edge.To]; target != nil {
		where += " → " + pathOf(target)
	}
	return where
}

func (b *builder) add(at site, p Problem) *Problem {
	place := b.doc.Root.Place
	if at.state != nil {
		p.DocState, place = at.state.doc, at.state.doc.Place
	}
	if at.edge != nil {
		p.DocEdge, place = at.edge, at.edge.Place
	}
	p.Spot = cmp.Or(p.Spot, place.SpotOf(at.key))
	b.problems = append(b.problems, p)
	b.failed = b.failed || !p.Warning
	return &b.problems[len(b.problems)-1]
}

// adopt takes over one of the compiler's problems.
func (b *builder) adopt(found chart.Problem, warning bool) {
	at, ok := b.edgeSite[found.Edge]
	if !ok {
		at = site{state: b.bySpec[found.State]}
	}
	switch {
	case at.state == nil && at.edge == nil && found.State != nil && b.isSketch() && warning:
		return // Nothing is known of a stand-in's edges.
	case at.state != nil && found.Key == "start" && at.state.doc.Start != "" && found.State.Start == nil:
		return // Its start names no state, which has been reported.
	}
	p := Problem{Problem: found, Warning: warning, OfShape: warning}
	isInCode := found.Edge != nil && at.edge == nil || found.State != nil && at.state == nil
	if !isInCode {
		p.Advice, at.key = found.FileAdvice, found.Key
	}
	if found.Prop != nil {
		p.Spot = b.spotOfProp(found.Prop)
	}
	if b.isSketch() {
		p.Text += b.explainGuess(found.Misused)
	}
	b.add(at, p)
}

// spotOfProp returns where the document declares one of the spec's props, if it does.
func (b *builder) spotOfProp(prop *chart.PropSpec) chartdoc.Spot {
	if b.propSpots == nil {
		b.propSpots = map[*chart.PropSpec]chartdoc.Spot{}
		for i, p := range b.doc.Props { // The spec has these first.
			b.propSpots[&b.spec.Props[i]] = p.Spot
		}
	}
	return b.propSpots[prop]
}

func hint[V any](b *builder, wrong string, names map[string]V) string {
	return b.hints.CloseHint(wrong, func() []string { return sortedKeys(names) })
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }
