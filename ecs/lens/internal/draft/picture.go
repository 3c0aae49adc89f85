package draft

import (
	"fmt"
	"slices"
	"strings"

	"github.com/stance/stance/internal/chartdoc"
	"github.com/stance/stance/internal/geom"
	"github.com/stance/stance/internal/graph"
)

// Picture is a document as a graph. Its links have the ids that Lens gives those of the built chart.
type Picture struct {
	graph.Graph
	// Edges gives the edge of a link. A history's link to its default has none, nor has one between steps.
	Edges map[string]EdgeRef
	// LinksOf gives the links of an edge: for an edge from a tag, one for each state that has the tag.
	LinksOf map[EdgeRef][]string
}

// NewPicture draws a document. States with no position get theirs from spots, if it has one.
func NewPicture(t *Tree, spots map[string]chartdoc.Position) *Picture {
	p := &Picture{Edges: map[string]EdgeRef{}, LinksOf: map[EdgeRef][]string{}}
	at := func(s *chartdoc.State) *geom.Point {
		for _, at := range []chartdoc.Position{s.At, spots[s.ID]} {
			if at.Placed {
				return &geom.Point{X: at.X, Y: at.Y}
			}
		}
		return nil
	}
	p.AnyAt = at(&t.Doc.Root)
	tagged, counts := map[string][]string{}, map[string]int{}
	link := func(from, to, label string) string {
		id := graph.LinkID(from, counts[from])
		counts[from]++
		p.Links = append(p.Links, graph.Link{ID: id, From: from, To: to, Label: label})
		return id
	}
	for s, parent := range t.Doc.Root.Descendants() {
		if t.State(s.ID) != s {
			continue
		}
		p.Nodes = append(p.Nodes, graph.Node{
			ID: s.ID, Parent: parent.ID, Name: s.Name, Note: note(s), Kind: graph.Kind(s.Kind), Start: t.IsStart(s), End: s.End, At: at(s),
		})
		if s.IsHistory() && s.Start != "" {
			link(s.ID, s.Start, "default")
		}
		for _, tag := range slices.Compact(slices.Sorted(slices.Values(s.Tags))) {
			tagged[tag] = append(tagged[tag], s.ID)
		}
	}
	for _, ref := range t.Refs() {
		e, sources := t.Edge(ref), []string{ref.Source}
		label := Label(e)
		if label == "" && e.To == "" {
			label = "stay"
		}
		to := e.To
		if t.State(to) == nil { // it has no box, so the edge is a line inside its source
			_, target := t.Ends(ref)
			to, label = "", strings.TrimSpace(label+" → "+target)
		}
		if ref.Tagged {
			sources, label = tagged[e.Tag], strings.TrimSpace("#"+e.Tag+" "+label)
		}
		for _, source := range sources[:min(len(sources), max(0, chartdoc.MaxEdges-len(p.Links)))] {
			id := link(source, to, label)
			p.Edges[id], p.LinksOf[ref] = ref, append(p.LinksOf[ref], id)
		}
	}
	p.linkSteps(t)
	return p
}

// linkSteps joins the steps of each sequence with dashed arrows.
func (p *Picture) linkSteps(t *Tree) {
	for _, s := range everyState(t.Doc) {
		steps := s.Steps()
		for i := 1; i < len(steps); i++ {
			from := steps[i-1].ID
			p.Links = append(p.Links, graph.Link{ID: graph.StepID(from), From: from, To: steps[i].ID, Label: "then", Dashed: true})
		}
	}
}

func note(s *chartdoc.State) string {
	var notes []string
	for _, clip := range s.Clips {
		if clip.Name != "" && !strings.EqualFold(clip.Name, s.Name) {
			notes = append(notes, "► "+clip.Name)
		}
	}
	for _, tag := range s.Tags {
		notes = append(notes, "#"+tag)
	}
	return strings.Join(notes, "  ")
}

// Label sums an edge up in a few words.
func Label(e *chartdoc.Edge) string {
	var parts []string
	add := func(applies bool, part string) {
		if applies {
			parts = append(parts, part)
		}
	}
	trigger := TriggerOf(e).String()
	add(e.Accepts != "", "accepts "+e.Accepts)
	add(trigger != "", trigger)
	add(e.Priority != 0, fmt.Sprintf("(priority %d)", e.Priority))
	add(e.Weight.Set, fmt.Sprintf("(weight %v)", e.Weight.Value))
	add(e.Cooldown != chartdoc.Span{}, "(cooldown "+e.Cooldown.String()+")")
	add(e.Reenter, "(reenter)")
	add(e.Force, "(force)")
	return strings.Join(parts, " ")
}

// Ends returns the names of an edge's source and target.
func (t *Tree) Ends(ref EdgeRef) (from, to string) {
	e := t.Edge(ref)
	switch {
	case ref.Tagged:
		from = "#" + e.Tag
	case ref.Source == Root:
		from = "Any state"
	default:
		from = t.State(ref.Source).Name
	}
	switch target := t.State(e.To); {
	case e.To == "":
		return from, "(stays)"
	case t.Declared(e.To):
		return from, e.To + " (in code)"
	case target == nil:
		return from, e.To + "?"
	default:
		return from, target.Name
	}
}
