// Package diagram draws charts as SVG, and in the languages of Mermaid and Graphviz.
//
// Its functions take a document that builds. Nodes are numbered, so a chart's
// own text only ever stands in labels.
package diagram

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/stance/stance/internal/chartdoc"
)

// longestLabel is in runes. Graphviz refuses very long strings.
const longestLabel = 500

// A box is a state, or a stand-in for all the sources of an edge.
type box struct {
	id       string
	name     string
	label    string // the name and the kind, and the note on a line of its own
	note     string
	at       chartdoc.Position
	kind     chartdoc.Kind
	end      bool
	standIn  bool
	parent   *box
	start    *box
	children []*box
}

func (b *box) within(ancestor *box) bool {
	return b != nil && (b == ancestor || b.parent.within(ancestor))
}

func (b *box) isHistory() bool { return b.kind == chartdoc.History || b.kind == chartdoc.DeepHistory }

type arrow struct {
	id       string
	from, to *box
	label    string
	stays    bool // the edge has no target, and to is from
	implied  bool // it joins two steps of a sequence, and is no edge of the file
}

type graph struct {
	root   box
	arrows []arrow
	boxes  map[string]*box
}

func newGraph(d *chartdoc.Doc) *graph {
	g := &graph{boxes: map[string]*box{}}
	byID := map[string]*box{}
	byState := map[*chartdoc.State]*box{&d.Root: &g.root}
	for s, parent := range d.Root.Descendants() {
		b := g.add(byState[parent], stateLabel(s))
		b.name, b.note, b.kind, b.end, b.at = s.Name, stateNote(s), s.Kind, s.End, s.At
		byID[s.ID], byState[s] = b, b
	}
	standIns := map[string]*box{}
	standIn := func(label string) *box {
		if standIns[label] == nil {
			standIns[label] = g.add(&g.root, label)
			standIns[label].standIn = true
		}
		return standIns[label]
	}
	for _, id := range d.Declared {
		if byID[id] == nil {
			byID[id] = standIn(id + " (in code)")
		}
	}
	connect := func(from *box, e *chartdoc.Edge) {
		to := from
		if e.To != "" {
			to = byID[e.To]
		}
		g.join(arrow{from: from, to: to, label: edgeLabel(e), stays: e.To == ""})
	}
	joinSteps := func(s *chartdoc.State) {
		steps := s.Steps()
		for i := 1; i < len(steps); i++ {
			g.join(arrow{from: byState[steps[i-1]], to: byState[steps[i]], label: "then", implied: true})
		}
	}

	joinSteps(&d.Root)
	if !d.NoStart {
		g.root.start = byID[d.Root.StartID()]
	}
	// The root's meta holds in any state, as its edges do, so one box stands for both.
	if note := stateNote(&d.Root); note != "" || len(d.Root.Edges) > 0 {
		anyState := standIn("any state")
		anyState.at, anyState.note = d.Root.At, note
		anyState.label += only(note != "", "\n"+note)
		for _, e := range d.Root.Edges {
			connect(anyState, e)
		}
	}
	for s := range d.Root.Descendants() {
		b := byState[s]
		if b.isHistory() {
			g.join(arrow{from: b, to: byID[s.Start], label: "default"})
		} else {
			b.start = byID[s.StartID()]
		}
		for _, e := range s.Edges {
			connect(b, e)
		}
		joinSteps(s)
	}
	for _, e := range d.TagEdges {
		connect(standIn("any state tagged "+e.Tag), e)
	}
	return g
}

func (g *graph) add(parent *box, label string) *box {
	b := &box{id: fmt.Sprint("s", len(g.boxes)+1), name: label, label: label, parent: parent}
	g.boxes[b.id] = b
	parent.children = append(parent.children, b)
	return b
}

func (g *graph) join(a arrow) {
	a.id = fmt.Sprint("e", len(g.arrows)+1)
	g.arrows = append(g.arrows, a)
}

// isStandIn reports whether the box with that id is anything but one of the chart's states.
func (g *graph) isStandIn(id string) bool { return g.boxes[id] == nil || g.boxes[id].standIn }

// drawable shortens a label and replaces the runes that SVG cannot hold.
func drawable(label string) string {
	if runes := []rune(label); len(runes) > longestLabel {
		label = string(runes[:longestLabel]) + "…"
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case r != '\n' && unicode.IsControl(r), r == 0xFFFE, r == 0xFFFF:
			return unicode.ReplacementChar
		}
		return r
	}, strings.ReplaceAll(label, "\r\n", "\n"))
}

// lines collects indented text.
type lines struct{ strings.Builder }

func (l *lines) add(depth int, format string, args ...any) {
	l.WriteString(strings.Repeat("  ", depth))
	fmt.Fprintf(&l.Builder, format, args...)
	l.WriteByte('\n')
}
