package diagram

import (
	"strings"

	"github.com/stance/stance/internal/chartdoc"
	"github.com/stance/stance/internal/geom"
	plain "github.com/stance/stance/internal/graph"
	"github.com/stance/stance/internal/layout"
)

// longestLine is the number of runes at which Stance's own pictures cut a name or a label.
const longestLine = 120

var nodeKinds = map[chartdoc.Kind]plain.Kind{
	chartdoc.Parallel: plain.Parallel, chartdoc.History: plain.History, chartdoc.DeepHistory: plain.DeepHistory,
}

// layOut places a chart as the editor would. Boxes and arrows keep the ids that they have in g.
func layOut(g *graph) *layout.Layout {
	out := plain.Graph{TextLimit: longestLine}
	var add func(parent *box)
	add = func(parent *box) {
		for _, b := range parent.children {
			node := plain.Node{
				ID: b.id, Parent: parent.id, Name: oneLine(b.name), Note: oneLine(b.note), Kind: nodeKinds[b.kind], Start: parent.start == b, End: b.end,
			}
			if b.at.Placed {
				// The editor cuts text shorter, and stored positions leave room for no more than that.
				node.At, out.TextLimit = &geom.Point{X: b.at.X, Y: b.at.Y}, 0
			}
			out.Nodes = append(out.Nodes, node)
			add(b)
		}
		// A mark on a state means that its own parent starts there, so a start that lies deeper gets an arrow.
		if parent.start != nil && parent.start.parent != parent {
			from := parent.id
			if parent == &g.root {
				from = "start"
				out.Nodes = append(out.Nodes, plain.Node{ID: from, Name: "start", Start: true})
			}
			out.Links = append(out.Links, plain.Link{ID: "start-" + from, From: from, To: parent.start.id, Label: "start", Dashed: true})
		}
	}
	add(&g.root)
	for _, a := range g.arrows {
		link := plain.Link{ID: a.id, From: a.from.id, To: a.to.id, Label: oneLine(a.label), Dashed: a.implied}
		if a.stays {
			link.To = ""
		}
		out.Links = append(out.Links, link)
	}
	return layout.New(out, newRuler().width)
}

func oneLine(text string) string { return strings.ReplaceAll(drawable(text), "\n", " ") }
