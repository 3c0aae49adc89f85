package editor

import (
	"github.com/stance/stance/ecs/lens/internal/canvas"
	"github.com/stance/stance/ecs/lens/internal/draft"
	"github.com/stance/stance/internal/chartbuild"
	"github.com/stance/stance/internal/chartdoc"
	"github.com/stance/stance/internal/engine/chart"
	"github.com/stance/stance/internal/graph"
)

// game is what the editor knows of the game that it is in.
type game struct {
	origin *chart.Origin
	doc    *chartdoc.Doc
	links  map[string]graph.Link

	compared *chartdoc.Doc
	same     bool
}

// SetRunning tells an editor in a game which file the game's chart was last built from.
// Nil, as after a reload from code, changes nothing.
func (e *Editor) SetRunning(origin *chart.Origin) {
	if origin == nil || e.game != nil && origin == e.game.origin {
		return
	}
	loaded, ok := origin.Code.(*chartbuild.Loaded)
	if !ok {
		return
	}
	d := loaded.Doc
	e.file.Locate(origin.FS, origin.Path) // a game may load an embedded chart, and then watch its folder
	e.game = &game{origin: origin, doc: d, links: map[string]graph.Link{}}
	e.checked, e.named = nil, nil
	for _, link := range draft.NewPicture(draft.NewTree(d), nil).Links {
		e.game.links[link.ID] = link
	}
}

// code returns the game's bindings, or nil if there is no game.
func (g *game) code() *chartbuild.Code {
	if g == nil {
		return nil
	}
	return &g.origin.Code.(*chartbuild.Loaded).Code
}

// objections warns of edits that the game, if there is one, cannot follow while it runs.
func (g *game) objections(d *chartdoc.Doc) []draft.Problem {
	if g == nil || d.Name == g.doc.Name && d.Scope == g.doc.Scope {
		return nil
	}
	return []draft.Problem{{Warning: true, Text: "a running game cannot follow a new name or scope; restart it after saving"}}
}

// runs reports whether d is the chart that the game runs.
func (g *game) runs(d *chartdoc.Doc) bool {
	if d != g.compared {
		g.compared, g.same = d, d.Equal(g.doc)
	}
	return g.same
}

// markLinks copies the game's marks for the arrows that are still the ones that it runs.
func (g *game) markLinks(p *draft.Picture, live, marks canvas.Marks) {
	for _, link := range p.Links {
		if mark, ok := live.Links[link.ID]; ok && g.links[link.ID] == link {
			marks.Links[link.ID] = mark
		}
	}
}
