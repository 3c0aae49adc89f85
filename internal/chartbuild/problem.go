package chartbuild

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/stance/stance/internal/chartdoc"
	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/suggest"
)

// maxHints keeps a very broken chart quick to refuse: a hint costs a pass over all names.
const maxHints = 50

// Problem is an error or a warning about a document.
type Problem struct {
	// Problem has the text, and points into the spec that the tables were made from.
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

func (s *state) path() string {
	switch {
	case s.parent == nil:
		return "(root)"
	case s.parent.parent == nil:
		return s.doc.Name
	}
	return s.parent.path() + "/" + s.doc.Name
}

func (b *builder) fail(at site, format string, args ...any) {
	b.add(at, Problem{Problem: chart.Problem{Where: b.where(at), Text: fmt.Sprintf(format, args...)}})
}

func (b *builder) warn(at site, format string, args ...any) {
	b.add(at, Problem{Problem: chart.Problem{Where: b.where(at), Text: fmt.Sprintf(format, args...)}, Warning: true})
}

// where names a site as the compiler does.
func (b *builder) where(at site) string {
	if at.edge == nil {
		if at.state == nil || at.state.parent == nil {
			return ""
		}
		return "state " + at.state.path()
	}
	where := fmt.Sprintf("edge from tag %q", at.edge.Tag)
	if at.state != nil {
		where = "edge " + at.state.path()
	}
	if target := b.byID[at.edge.To]; target != nil {
		where += " → " + target.path()
	}
	return where
}

func (b *builder) add(at site, p Problem) {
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
}

// inFileTerms rewords the advice that the compiler gives in the builder's terms.
var inFileTerms = strings.NewReplacer(
	"call StartAt with a state", `set "start" to the id of a state`,
	"call StartAt on the region", `set "start" on the region`,
	"call Tag on one", `add it to a state's "tags"`,
	"add one with State", "add one",
	"rename one, or keep the first call's result and reuse it", "rename one",
	"another ID", "another id",
)

// adopt takes over one of the compiler's problems.
func (b *builder) adopt(found chart.Problem, warning bool) {
	at, ok := b.edgeSite[found.Edge]
	if !ok {
		at = site{state: b.bySpec[found.State]}
	}
	p := Problem{Problem: found, Warning: warning, OfShape: warning}
	switch text := found.Text; {
	case found.Edge != nil:
	case strings.Contains(text, "StartAt"):
		if at.key = "start"; at.state != nil && at.state.doc.Start != "" && found.State.Start == nil {
			return // a history whose start names no state, which has been reported
		}
	case found.State != nil:
	case strings.HasPrefix(text, "a prop"), strings.HasPrefix(text, "prop "):
		p.Spot = b.lineOfProp(text)
	case strings.Contains(text, "TPS"):
		at.key = "tps"
	case strings.Contains(text, "Trail"):
		at.key = "trail"
	}
	p.Text = inFileTerms.Replace(found.Text)
	if b.holds != nil {
		p.Text += b.explainGuess(at, found.Text)
	}
	b.add(at, p)
}

// lineOfProp finds the last prop of the name that a message quotes, if it quotes one.
func (b *builder) lineOfProp(text string) chartdoc.Spot {
	if b.propLines == nil {
		b.propLines = map[string]chartdoc.Spot{}
		for _, p := range b.doc.Props {
			b.propLines[p.Name] = p.Spot
		}
	}
	quoted, _ := strconv.QuotedPrefix(strings.TrimPrefix(text, "prop "))
	name, _ := strconv.Unquote(quoted)
	return b.propLines[name]
}

func hint[V any](b *builder, wrong string, names map[string]V) string {
	if b.hints++; b.hints > maxHints {
		return ""
	}
	return suggest.Hint(wrong, slices.Sorted(maps.Keys(names)))
}
