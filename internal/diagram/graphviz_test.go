package diagram

import (
	"encoding/json"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/stance/stance/internal/geom"
)

func needGraphviz(t testing.TB) {
	if _, err := exec.LookPath("dot"); err != nil {
		t.Skip("Graphviz is not installed")
	}
}

// runGraphviz returns what dot makes of a graph, and fails if it has any complaint.
func runGraphviz(t require.TestingT, source, format string) []byte {
	dot := exec.Command("dot", "-T"+format)
	var complaints strings.Builder
	dot.Stdin, dot.Stderr = strings.NewReader(source), &complaints
	out, err := dot.Output()
	require.NoError(t, err, complaints.String())
	require.Empty(t, complaints.String())
	return out
}

// stroke is one operation in Graphviz's JSON.
type stroke struct {
	Op          string
	Points      [][2]float64
	Pt          [2]float64
	Size, Width float64
}

// drawByGraphviz reads the shapes that Graphviz gives the export of g.
func drawByGraphviz(t require.TestingT, g *graph, source string) drawing {
	var out struct {
		Objects []struct{ Name, BB, Pos, Width, Height string }
		Edges   []struct {
			ID    string
			Line  []stroke `json:"_draw_"`
			Label []stroke `json:"_ldraw_"`
		}
	}
	require.NoError(t, json.Unmarshal(runGraphviz(t, numbered(source, g), "json"), &out))
	d := drawing{g, map[string]geom.Rect{}, map[string]geom.Path{}, map[string]geom.Rect{}}
	for _, o := range out.Objects {
		const pointsPerInch = 72
		if id, isCluster := strings.CutPrefix(o.Name, "cluster_"); isCluster {
			v := numbers(t, o.BB)
			d.boxes[id] = geom.Span(geom.Pt(v[0], v[1]), geom.Pt(v[2], v[3]))
		} else if b := g.boxes[id]; b != nil && len(b.children) == 0 {
			v := numbers(t, o.Pos+","+o.Width+","+o.Height)
			d.boxes[id] = geom.Around(geom.Pt(v[0], v[1]), v[2]*pointsPerInch, v[3]*pointsPerInch)
		}
	}
	for _, e := range out.Edges {
		for _, s := range e.Line {
			for i := 3; s.Op == "b" && i < len(s.Points); i += 3 {
				at := func(back int) geom.Point { return geom.Pt(s.Points[i-back][0], s.Points[i-back][1]) }
				d.paths[e.ID] = append(d.paths[e.ID], geom.Curve(at(3), at(2), at(1), at(0), 8)...)
			}
		}
		size := 0.0
		for _, s := range e.Label {
			size = max(size, s.Size)
			if s.Op == "T" { // Pt is the middle of the baseline, and y grows upwards
				d.labels[e.ID] = geom.R(s.Pt[0]-s.Width/2, s.Pt[1]-size/5, s.Width, size)
			}
		}
	}
	return d
}

func numbers(t require.TestingT, list string) (values []float64) {
	for field := range strings.SplitSeq(list, ",") {
		v, err := strconv.ParseFloat(field, 64)
		require.NoError(t, err)
		values = append(values, v)
	}
	return values
}

// numbered gives each of g's arrows its id in the source, where they are the last lines before the closing brace.
func numbered(source string, g *graph) string {
	lines := strings.Split(strings.TrimSpace(source), "\n")
	first := len(lines) - 1 - len(g.arrows)
	for i, a := range g.arrows {
		lines[first+i] = strings.Replace(lines[first+i], "[", "[id="+a.id+", ", 1)
	}
	return strings.Join(lines, "\n")
}
