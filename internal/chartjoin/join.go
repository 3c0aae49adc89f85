package chartjoin

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/stance/stance/internal/chartdoc"
	"github.com/stance/stance/internal/suggest"
)

// maxFaults keeps a very broken chart quick to refuse.
const maxFaults = 50

// Join returns the whole chart of own, which is the document of the file name, and does
// not change own. If that names no other file, the result says the same and has no Own.
// If the chart cannot be joined, the result is own with its Faults.
func (f *Files) Join(name string, own *chartdoc.Doc) *chartdoc.Doc {
	alone := *own
	alone.Faults = nil
	j := f.newJoiner(name)
	if standsAlone(own) {
		j.checkOwnEdges(own)
		alone.Faults = j.faults
		return &alone
	}
	j.count(own.Root.Spot, own.Size())
	whole := j.join(own)
	j.checkDepth(&whole.Root, 0)
	if j.faults != nil {
		alone.Faults = j.faults
		return &alone
	}
	whole.Own = &alone
	return whole
}

func standsAlone(d *chartdoc.Doc) bool {
	for s := range d.Root.Descendants() {
		if s.Include != "" {
			return false
		}
	}
	return d.Extends == "" && len(d.Overrides) == 0
}

// A joiner joins one chart.
type joiner struct {
	files  *Files
	chain  []string // the files being joined, each named by the one before
	used   map[string]bool
	total  chartdoc.Size
	faults []*chartdoc.Error
	hints  suggest.Budget
	// stopped says that a limit is passed, after which no file is read or copied.
	stopped bool
}

func (f *Files) newJoiner(name string) *joiner {
	return &joiner{files: f, chain: []string{f.clean(name)}, used: map[string]bool{}}
}

func (j *joiner) fail(at chartdoc.Spot, format string, args ...any) {
	j.report(&chartdoc.Error{File: at.File, Line: at.Line, Message: fmt.Sprintf(format, args...)})
}

func hint[V any](j *joiner, wrong string, names map[string]V) string {
	return j.hints.CloseHint(wrong, func() []string { return slices.Sorted(maps.Keys(names)) })
}

// report notes a fault once, however often its file is used.
func (j *joiner) report(fault *chartdoc.Error) {
	if j.stopped || slices.ContainsFunc(j.faults, func(known *chartdoc.Error) bool { return *known == *fault }) {
		return
	}
	j.faults = append(j.faults, fault)
	j.stopped = len(j.faults) == maxFaults
}

// join returns a new document, with what own's base and parts have and own's changes to them.
func (j *joiner) join(own *chartdoc.Doc) *chartdoc.Doc {
	known := len(j.faults)
	own = own.Clone() // The result takes its states and edges from it.
	l := j.newLayer(own)
	whole := l.whole
	whole.Schema, whole.Name, whole.Extends = own.Schema, own.Name, own.Extends
	whole.OverrideSettings(own)
	l.apply(&whole.Root, &own.Root)
	whole.TagEdges = l.mergeEdges(whole.TagEdges, own.TagEdges)
	// With a file missing, each override of its states would be one more fault.
	if len(j.faults) == known && !l.incomplete {
		l.applyOverrides()
	}
	l.mergeProps()
	return whole
}

// use returns a new joined document of a file that the current one names under a key,
// or nil after a fault.
func (j *joiner) use(key, written string, at chartdoc.Spot) *chartdoc.Doc {
	own, name, err := j.find(written)
	if fault := new(chartdoc.Error); errors.As(err, &fault) {
		j.report(fault)
	} else if err != nil {
		j.fail(at, "%s %.200q: %v", key, written, err)
	}
	if err != nil || !j.count(at, own.Size()) {
		return nil
	}
	j.chain = append(j.chain, name)
	whole := j.join(own)
	j.chain = j.chain[:len(j.chain)-1]
	if j.faults != nil {
		return nil
	}
	return whole
}

func (j *joiner) find(written string) (own *chartdoc.Doc, name string, err error) {
	name, err = j.files.resolve(j.chain[len(j.chain)-1], written)
	if err != nil {
		return nil, "", err
	}
	j.used[name] = true
	switch first := slices.Index(j.chain, name); {
	case j.stopped:
		return nil, "", errors.New("the chart is past a limit")
	case first >= 0:
		return nil, "", fmt.Errorf("the files form a cycle: %s → %s", strings.Join(j.chain[first:], " → "), name)
	case len(j.chain) > MaxNesting:
		return nil, "", fmt.Errorf("files extend and include each other more than %d deep, which is the limit", MaxNesting)
	case len(j.used) > MaxFiles:
		return nil, "", fmt.Errorf("the chart uses more than %d other files, which is the limit", MaxFiles)
	}
	own, err = j.files.open(name)
	return own, name, err
}

// mark records how the states and edges of a base or a part come into the file that names it.
func mark(d *chartdoc.Doc, from chartdoc.From) {
	for s := range d.Root.Descendants() {
		s.From = from
	}
	for _, e := range d.Edges() {
		e.From = from
	}
}
