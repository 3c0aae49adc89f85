// Package chartbuild turns a chart file's document into tables, and back.
package chartbuild

import (
	"cmp"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/chartdoc"
	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/world"
	"github.com/stance/stance/internal/suggest"
)

// Code is what a game's Go code adds to a document.
type Code struct {
	Bindings map[string]any
	States   []StateCode
	Declare  []func(*component.Builder)
}

// Loaded is what a chart's origin has as its Code: all that the chart was built from.
type Loaded struct {
	Code
	// Doc is the whole chart, joined with its base and its parts. It must not be edited.
	Doc *chartdoc.Doc
}

// Bound implements chart.Code.
func (c *Code) Bound(name string) bool {
	_, ok := c.Bindings[name]
	return ok
}

// StateCode adds to the state with an id.
type StateCode struct {
	ID  string
	Add func(*component.StateBuilder)
}

// Result is the outcome of a build.
type Result struct {
	// Tables is nil if any of the problems is an error.
	Tables *chart.Tables
	// Problems holds errors and warnings in order of line. Unreachable states, dead
	// ends and edges that cannot win are only looked for when there is no error.
	Problems []Problem
	// Toggles are the names, sorted, that a [Sketch] asks its function about.
	Toggles []string
}

// Chart returns a new chart on the tables, or nil if there are none.
func (r Result) Chart() *component.Chart {
	if r.Tables == nil {
		return nil
	}
	c := world.NewChart(r.Tables.Spec)
	c.Fill(r.Tables)
	return (*component.Chart)(c)
}

// Build compiles a document with a game's code. The origin may be nil.
func Build(d *chartdoc.Doc, code Code, origin *chart.Origin) Result {
	b := newBuilder(d, code)
	b.spec.Origin = origin
	return b.build()
}

// Sketch compiles a document with no Go code. Handlers do nothing, components are
// left out, a declared state is empty and a delay that a function gives is one second. Machines ask holds
// about each condition, guard, doneWhen and accepts; nil says false to all.
// The tables do not change when the document does.
func Sketch(d *chartdoc.Doc, holds func(name string) bool) Result {
	b := newBuilder(d, Code{})
	b.holds = holds
	if holds == nil {
		b.holds = func(string) bool { return false }
	}
	return b.build()
}

type builder struct {
	doc   *chartdoc.Doc
	code  Code
	holds func(string) bool // nil unless sketching
	chart *component.Builder
	spec  *chart.Spec

	states   []*state                    // the root and then all others, in the file's order
	targets  map[string]*chart.StateSpec // by id; the file's states, and then those that code adds
	bySpec   map[*chart.StateSpec]*state
	edges    []*chart.EdgeSpec // the file's
	edgeSite map[*chart.EdgeSpec]site

	problems  []Problem
	failed    bool
	hints     suggest.Budget
	propSpots map[*chart.PropSpec]chartdoc.Spot
	toggles   map[string]bool
	guessed   map[string]bool // names in expressions that are neither props nor bound
}

// A state is one of the document's with what has been made of it.
type state struct {
	doc     *chartdoc.State
	parent  *state
	builder *component.StateBuilder
	spec    *chart.StateSpec
}

func newBuilder(d *chartdoc.Doc, code Code) *builder {
	declared := component.NewChart(d.Name)
	return &builder{
		doc: d, code: code, chart: declared, spec: specOf(declared),
		targets: map[string]*chart.StateSpec{}, bySpec: map[*chart.StateSpec]*state{}, edgeSite: map[*chart.EdgeSpec]site{},
		toggles: map[string]bool{}, guessed: map[string]bool{},
	}
}

func (b *builder) isSketch() bool { return b.holds != nil }

func (b *builder) build() Result {
	for _, fault := range b.doc.Faults {
		b.failAt(chartdoc.Spot{File: fault.File, Line: fault.Line}, fault.Cause())
	}
	if b.failed || !b.fits() {
		return Result{Problems: b.problems}
	}
	b.declare()
	b.spec.Unbound = b.conditionInExpression
	tables, errs := chart.Compile(b.spec)
	for _, p := range errs {
		b.adopt(p, false)
	}
	if b.failed {
		tables = nil
	} else {
		for _, p := range tables.Warnings {
			b.adopt(p, true)
		}
	}
	Sort(b.problems, b.doc)
	return Result{Tables: tables, Problems: b.problems, Toggles: sortedKeys(b.toggles)}
}

// declare fills the spec.
func (b *builder) declare() {
	b.declareSettings()
	b.declareTree(&state{doc: &b.doc.Root, spec: b.spec.Root})
	for _, s := range b.states {
		b.declareBody(s)
		for _, e := range s.doc.Edges {
			b.declareEdge(site{state: s, edge: e})
		}
	}
	for _, e := range b.doc.TagEdges {
		b.declareEdge(site{edge: e})
	}
	if b.isSketch() {
		b.addStandIns()
	} else {
		b.addCode()
		b.indexAdded(b.spec.Root)
	}
	for _, s := range b.states {
		b.linkStart(s)
	}
	for _, e := range b.edges {
		b.linkTarget(e)
	}
}

func (b *builder) declareSettings() {
	d := b.doc
	b.spec.Scope, b.spec.NoStart, b.spec.Unpausable = chart.Scope(d.Scope), d.NoStart, d.Unpausable
	b.chart.Trail(d.Trail).TPS(cmp.Or(d.TPS, b.spec.TPS))
	for _, p := range d.Props {
		b.chart.Prop(p.Name, p.Value)
	}
}

func (b *builder) addCode() {
	for _, code := range b.code.States {
		if s := b.targets[code.ID]; s != nil {
			code.Add(b.stateBuilder(s))
		} else {
			b.warn(site{}, "Go code adds to the state with the id %q, and there is none%s", code.ID, hint(b, code.ID, b.targets))
		}
	}
	for _, declare := range b.code.Declare {
		declare(b.chart)
	}
}
