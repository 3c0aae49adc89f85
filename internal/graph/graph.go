// Package graph describes a chart as plain data to be drawn. It knows neither the engine nor files.
package graph

import "github.com/stance/stance/internal/geom"

// Root is the id of the chart's root: the parent of the top states, and the source of links from any state.
// Where such links exist, it is drawn as a box of its own, "Any state".
const Root = ""

// Kind is what sort of state a node is.
type Kind uint8

// The kinds of node. A State with children is a compound.
const (
	State Kind = iota
	Parallel
	History
	DeepHistory
)

// Node is a state.
type Node struct {
	ID     string // unique and not empty
	Parent string // Root for a top state
	Name   string
	Note   string // small print under the name, such as the clip and tags
	Kind   Kind
	Start  bool // its parent starts here
	End    bool
	// At is the stored position: the box's top left corner, relative to its parent's. Nil leaves it to the layout.
	At *geom.Point
}

// Link is an arrow, or a line of text inside its source if it has no target.
type Link struct {
	ID     string // unique among links
	From   string // a node's id, or Root for any state
	To     string // a node's id, or empty for no target
	Label  string
	Dashed bool
}

// Graph is a whole chart. Nodes may come in any order, and siblings keep theirs.
//
// A graph need not be sound, since an editor shows broken charts: a node whose parent is unknown, or is among
// its own descendants, is drawn at the top; a repeated id and a link with an unknown end are left out.
type Graph struct {
	Nodes []Node
	Links []Link
	// ShowAny draws the "Any state" box even when no link starts there.
	ShowAny bool
	// AnyAt is the stored position of the "Any state" box. Nil leaves it to the layout.
	AnyAt *geom.Point
	// TextLimit is the number of characters at which names and labels are cut. Zero suits a screen.
	TextLimit int
}
