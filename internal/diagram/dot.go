package diagram

import (
	"strings"

	"github.com/stance/stance/internal/chartdoc"
)

// DOT returns a chart as a Graphviz graph.
func DOT(d *chartdoc.Doc) string {
	g := newGraph(d)
	var out lines
	out.add(0, "digraph {")
	// Without newrank, Graphviz ranks each cluster alone. On about one nested chart in ten it then
	// fails with "trouble in init_rank", loses edges or puts states in the wrong parents.
	out.add(1, "graph [label=%s, labelloc=t, compound=true, newrank=true, rankdir=LR, fontname=Helvetica];", dotText(d.Name))
	out.add(1, "node [shape=box, style=rounded, fontname=Helvetica];")
	out.add(1, "edge [fontname=Helvetica, fontsize=10];")
	if g.root.start != nil {
		out.add(1, "start [shape=point, width=0.15];")
		out.add(1, "start -> %s [label=\"\"%s];", g.root.start.id, dotClip("lhead", g.root.start, nil))
	}
	for _, b := range g.root.children {
		dotBox(&out, 1, b)
	}
	for _, a := range g.arrows {
		out.add(1, "%s -> %s [label=%s%s%s%s];", a.from.id, a.to.id, dotText(a.label), only(a.implied, ", style=dashed"),
			dotClip("ltail", a.from, a.to), dotClip("lhead", a.to, a.from))
	}
	out.add(0, "}")
	return out.String()
}

// dotBox draws a parent as a cluster. Arrows can only join nodes, so the cluster
// has a point in it under the parent's id, which is also its start marker.
func dotBox(out *lines, depth int, b *box) {
	if len(b.children) == 0 {
		out.add(depth, "%s [label=%s%s%s%s];", b.id, dotText(b.label), only(b.end, ", peripheries=2"),
			only(b.standIn, `, style="rounded,dotted"`), only(b.isHistory(), ", shape=ellipse"))
		return
	}
	out.add(depth, "subgraph cluster_%s {", b.id)
	out.add(depth+1, `graph [label=%s, style="rounded%s"];`, dotText(b.label), only(b.kind == chartdoc.Parallel, ",dashed"))
	out.add(depth+1, "%s [shape=point, width=0.15%s];", b.id, only(b.start == nil, ", style=invis"))
	for _, child := range b.children {
		dotBox(out, depth+1, child)
	}
	out.add(depth, "}")
	if b.start != nil {
		out.add(depth, "%s -> %s [label=\"\"%s];", b.id, b.start.id, dotClip("lhead", b.start, b))
	}
}

// dotClip ends an arrow at a cluster's border, which Graphviz can do only if
// the other end is outside.
func dotClip(attribute string, end, other *box) string {
	return only(len(end.children) > 0 && !other.within(end), ", "+attribute+"=cluster_"+end.id)
}

func dotText(s string) string {
	return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "&", "&amp;").Replace(drawable(s)) + `"`
}
