package debugger

import (
	"strings"

	"github.com/stance/stance/component"
	"github.com/stance/stance/ecs/lens/internal/canvas"
	"github.com/stance/stance/ecs/lens/internal/record"
	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/world"
	"github.com/stance/stance/internal/geom"
	"github.com/stance/stance/internal/graph"
)

const (
	maxDashed   = 200 // arrows for changes made from code, in one chart
	flashFrames = 45
)

// page is what Lens keeps for one chart.
type page struct {
	chart  *world.Chart
	log    *record.Log
	tables *chart.Tables
	states []*chart.State
	links  map[*chart.Edge]string
	edges  map[*chart.State][]*chart.Edge // by source
	editor view

	canvas *canvas.Canvas // nil until it is first shown
	graph  graph.Graph
	stale  bool // the canvas has an older graph

	dashed   []graph.Link
	noticed  int   // transitions of the log that have been searched for dashed links
	watched  int64 // the tick at which they were
	activity activity
	flashes  map[string]float64
	flashed  int // transitions that have been given a flash

	counts  []int // of machines, by state index
	total   int
	counted int64            // the tick at which they were counted
	time    map[string]int64 // ticks spent in each state, over all machines
}

func (l *Lens) showChart(chart *world.Chart) {
	if l.page != nil && l.page.chart == chart {
		return
	}
	if l.pages[chart] == nil {
		l.pages[chart] = &page{chart: chart, log: l.recorder.Log(chart), flashes: map[string]float64{}, time: map[string]int64{}}
	}
	l.page, l.list = l.pages[chart], list{}
	l.changeRecord()
	l.page.counted = l.rt.Ticks()
	l.page.load(l.rt.TablesOf((*component.Chart)(chart)))
}

// refresh brings the page up to date with the game, once in a frame.
func (l *Lens) refresh() {
	if l.page == nil {
		for chart := range l.rt.Charts() {
			l.showChart(chart)
			break
		}
	}
	p := l.page
	if p == nil {
		return
	}
	if world := l.rt.ECS().World; p.load(l.rt.TablesOf((*component.Chart)(p.chart))) || world != l.list.world {
		l.list.world = world
		l.list.expire()
	}
	if l.frames >= l.list.countDue {
		l.census()
	}
	if l.frames >= l.list.gatherDue {
		l.gather()
	}
	ring := &p.log.Transitions
	for n := max(p.noticed, ring.Start()); n < ring.End(); n++ {
		p.notice(ring.At(n))
		p.activity.add(ring.At(n).Tick, 1)
	}
	if missed := ring.Start() - p.noticed; missed > 0 && p.watched == l.rt.Ticks()-1 { // a crowd has overrun the log
		p.activity.add(l.rt.Ticks(), missed)
	}
	p.noticed, p.watched = ring.End(), l.rt.Ticks()
}

// load reads the chart's tables if they are new, as after a reload, and reports whether they were.
func (p *page) load(t *chart.Tables) bool {
	if t == p.tables {
		return false
	}
	p.tables, p.states, p.links, p.stale = t, t.States(), make(map[*chart.Edge]string, len(t.Edges)), true
	p.counts, p.graph = make([]int, len(p.states)), graph.Graph{}
	p.graph.AnyAt = nodeOf(t.Root, false).At
	starts := map[*chart.State]bool{}
	for _, s := range p.states {
		if s.Kind == chart.Plain {
			starts[s.Start] = true
		}
		if s != t.Root {
			p.graph.Nodes = append(p.graph.Nodes, nodeOf(s, starts[s]))
		}
		if s.Kind.IsHistory() {
			p.graph.Links = append(p.graph.Links, graph.Link{ID: graph.LinkID(s.ID(), 0), From: s.ID(), To: s.Start.ID(), Label: "default"})
		}
	}
	p.edges = map[*chart.State][]*chart.Edge{}
	declared := map[*chart.State]int{}
	for _, fromTag := range []bool{false, true} { // edges from a tag come last, since no state declares them
		for _, e := range t.Edges {
			if (e.Tag != "") != fromTag {
				continue
			}
			if e.Spec.Implied {
				p.links[e] = graph.StepID(e.Source.ID())
			} else {
				p.links[e] = graph.LinkID(e.Source.ID(), declared[e.Source])
				declared[e.Source]++
			}
			p.graph.Links = append(p.graph.Links, graph.Link{ID: p.links[e], From: e.Source.ID(), To: e.Target.ID(), Label: labelOf(e)})
			p.edges[e.Source] = append(p.edges[e.Source], e)
		}
	}
	p.graph.Links = append(p.graph.Links, p.dashed...)
	return true
}

func labelOf(e *chart.Edge) string {
	if label := e.Label(); label != "" || e.Target != nil {
		return label
	}
	return "stay"
}

func nodeOf(s *chart.State, start bool) graph.Node {
	spec := s.Spec
	kinds := [...]graph.Kind{chart.Parallel: graph.Parallel, chart.History: graph.History, chart.DeepHistory: graph.DeepHistory}
	n := graph.Node{ID: s.ID(), Parent: s.Parent.ID(), Name: s.Name(), Kind: kinds[s.Kind], Start: start, End: spec.End}
	var notes []string
	for _, clip := range spec.Clips {
		if clip.Name != "" && !strings.EqualFold(clip.Name, s.Name()) {
			notes = append(notes, "► "+clip.Name)
		}
	}
	for _, guard := range spec.EnterGuards {
		notes = append(notes, "enter if "+guard.Text)
	}
	for _, tag := range spec.Tags {
		notes = append(notes, "#"+tag)
	}
	n.Note = strings.Join(notes, "  ")
	if spec.Placed {
		n.At = &geom.Point{X: spec.X, Y: spec.Y}
	}
	return n
}

// linkOf returns the id of the arrow that a transition went along, or "".
func (p *page) linkOf(t *record.Transition) string {
	if t.Edge != nil {
		return p.links[t.Edge]
	}
	switch t.Cause {
	case chart.CauseDirect, chart.CauseQueued, chart.CausePush, chart.CausePop, chart.CauseBack, chart.CauseReenter:
		if t.From != nil && t.To != nil {
			return t.From.ID() + "\x00" + t.To.ID()
		}
	}
	return ""
}

// notice adds a dashed arrow for a change made from code, the first time that it is seen.
func (p *page) notice(t *record.Transition) {
	id := p.linkOf(t)
	if t.Edge != nil || id == "" || len(p.dashed) == maxDashed {
		return
	}
	for _, known := range p.dashed {
		if known.ID == id {
			return
		}
	}
	link := graph.Link{ID: id, From: t.From.ID(), To: t.To.ID(), Dashed: true}
	if t.Cause != chart.CauseDirect {
		link.Label = t.Cause.String()
	}
	// A chart that its edges have shaped keeps its shape. One that has few is better laid out afresh.
	if !p.stale && !p.canvas.AnyFolded() && len(p.tables.Edges) >= len(p.graph.Nodes)/2 {
		for i, n := range p.graph.Nodes {
			at := p.canvas.Layout.Box(n.ID).Offset()
			p.graph.Nodes[i].At = &at
		}
		if box := p.canvas.Layout.Box(graph.Root); box != nil {
			at := box.Offset()
			p.graph.AnyAt = &at
		}
	}
	p.dashed, p.graph.Links, p.stale = append(p.dashed, link), append(p.graph.Links, link), true
}
