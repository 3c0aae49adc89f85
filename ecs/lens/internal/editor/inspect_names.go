package editor

import (
	"fmt"
	"slices"

	"github.com/stance/stance/ecs/lens/internal/canvas"
	"github.com/stance/stance/ecs/lens/internal/draft"
	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/chartdoc"
	"github.com/stance/stance/internal/layout"
)

func nameKey(name draft.Name) string { return fmt.Sprint(name.Sort, "/", name.Text) }

func propKey(index int) string { return fmt.Sprint("prop/", index) }

// nameList shows the chart's events or tags, each in a field that renames it everywhere.
func (e *Editor) nameList(c *ui.Column, title string, sort draft.Sort, rename func(old, name string) draft.Command) {
	if len(e.names[sort]) == 0 {
		return
	}
	e.u.Label(c.Heading(title), "renamed everywhere", paint.Style{Size: 11, Color: paint.Faint, Align: paint.Right})
	for _, name := range e.names.Sorted(sort) {
		r := c.Control()
		uses := r.CutRight(64)
		e.field(nameKey(draft.Name{Text: name, Sort: sort}), r, ui.Field{Value: name}, func(text string) draft.Command { return rename(name, text) })
		if e.u.Row(uses.Inset(2, 0), false) {
			e.selectUses(draft.Name{Text: name, Sort: sort})
		}
		e.u.Label(uses, count(e.names[sort][name], "use"), paint.Style{Size: 12, Color: paint.Accent, Align: paint.Center})
	}
}

// renameEverywhere gives the keyboard to the field that renames a prop, an event or a tag.
func (e *Editor) renameEverywhere(name draft.Name) {
	e.selectStates()
	if e.play != nil {
		e.play.inspecting = true
	}
	if name.Sort != draft.Props {
		e.u.Focus(nameKey(name))
		return
	}
	index := slices.IndexFunc(e.tree.Doc.Props, func(p chartdoc.Prop) bool { return p.Name == name.Text })
	e.u.Focus(propKey(index) + "/name")
}

// selectUses selects the edges of an event, or the states that have a tag.
func (e *Editor) selectUses(name draft.Name) {
	if name.Sort == draft.Events {
		e.selectEdges(slices.DeleteFunc(e.tree.Refs(), func(ref draft.EdgeRef) bool { return e.tree.Edge(ref).On != name.Text })...)
		return
	}
	var ids []string
	for s := range e.tree.Doc.Root.Descendants() {
		if slices.Contains(s.Tags, name.Text) {
			e.canvas.Uncover(s.ID)
			ids = append(ids, s.ID)
		}
	}
	e.selectStates(ids...)
}

// finder selects what the search field finds. It also offers whole events, tags and props.
func (e *Editor) finder() canvas.Finder {
	return canvas.Finder{
		More: func(query string) (choices []ui.Choice) {
			for _, name := range e.names.Matching(query, draft.Events, draft.Tags, draft.Props) {
				hint := fmt.Sprint(name.Sort, ", ", count(e.names[name.Sort][name.Text], "use"))
				choices = append(choices, ui.Choice{Text: name.Text, Hint: hint, Do: func() {
					if name.Sort == draft.Props {
						e.renameEverywhere(name)
					} else {
						e.selectUses(name)
					}
				}})
			}
			return choices
		},
		Chosen: func(hit layout.Hit) {
			if hit.Box != nil {
				e.selectStates(hit.Box.ID)
			} else {
				e.selectArrow(hit.Arrow)
			}
		},
	}
}
