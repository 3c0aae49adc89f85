package canvas

import (
	"cmp"
	"slices"
	"strings"

	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/geom"
	"github.com/stance/stance/internal/graph"
	"github.com/stance/stance/internal/layout"
)

const maxChoices = 200

// found is what a query matches, in the whole graph whatever is folded.
type found struct {
	nodes []graph.Node // best first
	links []graph.Link
	// The ids of the boxes and arrows that are lit for them.
	boxes, arrows map[string]bool
}

// search finds nodes by their name, clip or tag, and links by any word of their label. It ignores case.
func search(g graph.Graph, shown folding, query string) found {
	f := found{boxes: map[string]bool{}, arrows: map[string]bool{}}
	query = strings.ToLower(strings.TrimSpace(query))
	if query == "" {
		return f
	}
	has := func(text string) bool { return strings.Contains(strings.ToLower(text), query) }
	for _, n := range g.Nodes {
		if has(n.Name) || has(n.Note) {
			f.nodes, f.boxes[shown.shownAs(n.ID)] = append(f.nodes, n), true
		}
	}
	rank := func(n graph.Node) int {
		if !has(n.Name) {
			return 1 << 20
		}
		return len(n.Name) // so that a whole name comes before those that contain it
	}
	slices.SortStableFunc(f.nodes, func(a, b graph.Node) int { return cmp.Compare(rank(a), rank(b)) })
	for _, link := range g.Links {
		if has(link.Label) {
			f.links, f.arrows[link.ID] = append(f.links, link), true
			if cover := shown.hiddenIn[link.From]; cover != "" {
				f.boxes[cover] = true
			}
		}
	}
	return f
}

// Finder says what a search field does beyond lighting and revealing its matches. The zero Finder does no more.
type Finder struct {
	// More returns further choices, which are listed after the states.
	More func(query string) []ui.Choice
	// Chosen is told of the box or arrow that the user went to.
	Chosen func(layout.Hit)
}

// Find shows a search field in r, which Ctrl+F focuses. All that matches is lit until the field is cleared.
func (c *Canvas) Find(u *ui.UI, r geom.Rect, finder Finder) {
	const id = "canvas/find"
	if u.Shortcut() == "f" && !u.Busy() {
		u.Blur()
		u.Focus(id)
	}
	if c.query != "" && u.Button(id+"/clear", r.CutRight(22), ui.Look{Icon: paint.IconClose, Flat: true, Tip: "Clear the search"}) {
		c.setQuery("")
	}
	u.Tip(r, "Find a state, event, prop, condition, tag or clip")
	u.Field(id, r, ui.Field{
		Value: c.query, Hint: "Find (Ctrl+F)", Change: c.setQuery,
		Invalid: c.query != "" && len(c.found.nodes)+len(c.found.links) == 0 && len(finder.more(c.query)) == 0,
		Complete: func(before string) (string, []ui.Choice) {
			return before, c.choices(before, finder)
		},
	})
}

func (f Finder) more(query string) []ui.Choice {
	query = strings.TrimSpace(query)
	if f.More == nil || query == "" {
		return nil
	}
	return f.More(query)
}

func (c *Canvas) setQuery(query string) { c.query, c.found = query, search(c.graph, c.shown, query) }

func (c *Canvas) choices(query string, finder Finder) (choices []ui.Choice) {
	names := map[string]string{graph.Root: "Any state"}
	for _, n := range c.graph.Nodes {
		names[n.ID] = n.Name
	}
	tell := func(hit layout.Hit) {
		if finder.Chosen != nil && hit != (layout.Hit{}) {
			finder.Chosen(hit)
		}
	}
	f := search(c.graph, c.shown, query)
	for _, n := range f.nodes[:min(len(f.nodes), maxChoices)] {
		hint := "state"
		if n.Parent != graph.Root {
			hint += " in " + names[n.Parent]
		}
		choices = append(choices, ui.Choice{Text: n.Name, Hint: hint, Do: func() { tell(layout.Hit{Box: c.RevealNode(n.ID)}) }})
	}
	choices = append(choices, finder.more(query)...)
	for _, link := range f.links[:min(len(f.links), maxChoices)] {
		hint := names[link.From]
		if link.To != "" {
			hint += " → " + names[link.To]
		}
		choices = append(choices, ui.Choice{Text: link.Label, Hint: hint, Do: func() { tell(layout.Hit{Arrow: c.revealLink(link)}) }})
	}
	return choices
}

// RevealNode unfolds what hides a node and brings it into view. It returns its box, or nil if there is none.
func (c *Canvas) RevealNode(id string) *layout.Box {
	c.Uncover(id)
	b := c.Layout.Box(id)
	if b != nil {
		c.Reveal(b.Rect)
	}
	return b
}

func (c *Canvas) revealLink(link graph.Link) *layout.Arrow {
	c.Uncover(link.From)
	c.Uncover(link.To)
	a := c.Layout.Arrow(link.ID)
	if a != nil {
		c.Reveal(a.Bounds)
	}
	return a
}
