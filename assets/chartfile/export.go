package chartfile

import (
	"bytes"
	"fmt"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/chartbuild"
	"github.com/stance/stance/internal/chartdoc"
	"github.com/stance/stance/internal/diagram"
	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/engine/world"
)

// Marshal returns a chart as a file. For a loaded chart that is the file it was loaded
// from, byte for byte. For one built in code, conditions, guards and components
// keep their names, and other functions get names such as Hurt_enter to be bound by.
// It is safe on any goroutine, as are Mermaid, DOT and SVG.
func Marshal(chart *component.Chart) ([]byte, error) {
	if origin := tablesOf(chart).Origin; origin != nil {
		return bytes.Clone(origin.Source), nil
	}
	doc, err := chartbuild.Describe(tablesOf(chart))
	if err != nil {
		return nil, fmt.Errorf(prefix+"chart %q cannot be written: %w", chart.Name(), err)
	}
	for _, p := range chartbuild.Sketch(doc, nil).Problems {
		if !p.Warning {
			return nil, fmt.Errorf(prefix+"chart %q cannot be written: %s", chart.Name(), p)
		}
	}
	data, err := doc.Marshal()
	if err != nil {
		return nil, fmt.Errorf(prefix+"%w", err)
	}
	return data, nil
}

// Mermaid returns a chart as a Mermaid state diagram.
func Mermaid(chart *component.Chart) string { return diagram.Mermaid(drawable(chart)) }

// DOT returns a chart as a Graphviz graph.
func DOT(chart *component.Chart) string { return diagram.DOT(drawable(chart)) }

// SVG returns a chart as a picture, in the layout that Lens and the editor use. It needs
// neither a display nor Graphviz, and names and labels are text in it.
func SVG(chart *component.Chart) string { return diagram.SVG(drawable(chart)) }

func tablesOf(chart *component.Chart) *chart.Tables { return (*world.Chart)(chart).Tables() }

// drawable prefers a loaded chart's file, which has the real names of functions,
// unless Go code has added states or edges to it.
func drawable(chart *component.Chart) *chartdoc.Doc {
	tables := tablesOf(chart)
	if tables.Origin != nil {
		doc := tables.Origin.Code.(*chartbuild.Loaded).Doc
		if len(doc.Edges()) == len(tables.Spec.Edges) && countStates(doc) == len(tables.States()) {
			return doc
		}
	}
	doc, _ := chartbuild.Describe(tables) // what a file cannot say is drawn nearly
	return doc
}

func countStates(doc *chartdoc.Doc) int {
	count := 1 // the root
	for range doc.Root.Descendants() {
		count++
	}
	return count
}
