package draft

import (
	"errors"
	"math"
	"slices"
	"strings"

	"github.com/stance/stance/internal/chartdoc"
)

// Clipboard holds copied states, placed from the top left of them all. The zero value is empty.
type Clipboard struct {
	states []*chartdoc.State
	props  []chartdoc.Prop // that their conditions use
}

// Copy copies states with all that they hold. corner gives a state's top left on the canvas.
func Copy(t *Tree, ids []string, corner func(id string) chartdoc.Position) (c Clipboard) {
	left, top := math.Inf(1), math.Inf(1)
	t = NewTree(t.Doc.Clone())
	meant := meaningsOf(t)
	for _, s := range t.Outermost(ids) {
		s.At = corner(s.ID)
		c.states, left, top = append(c.states, s), min(left, s.At.X), min(top, s.At.Y)
	}
	for _, s := range c.states {
		s.At.X, s.At.Y = s.At.X-left, s.At.Y-top
	}
	for s := range (&chartdoc.State{States: c.states}).Descendants() {
		disown(s) // its text has all that it holds, and must not include that again
	}
	alone := &chartdoc.Doc{Props: t.Doc.Props, Root: chartdoc.State{States: c.states}}
	meant.restore(alone) // the copies have shorter paths here
	used := NamesOf(NewTree(alone), nil, nil)[Props]
	c.props = slices.DeleteFunc(t.Doc.Props, func(p chartdoc.Prop) bool { return used[p.Name] == 0 })
	return c
}

// Text returns the clipboard as a chart file, for the system's clipboard.
func (c Clipboard) Text() (string, error) {
	data, err := (&chartdoc.Doc{Name: "copied", Props: c.props, Root: chartdoc.State{States: c.states}}).Marshal()
	return string(data), err
}

// ParseClipboard reads the states and props of any chart file's text.
func ParseClipboard(text string) (Clipboard, error) {
	if !strings.HasPrefix(strings.TrimLeft(text, " \t\r\n\ufeff"), "{") {
		return Clipboard{}, errors.New("the clipboard holds no states; copy some first")
	}
	d, err := chartdoc.Parse("the clipboard", []byte(text))
	if err != nil {
		return Clipboard{}, err
	}
	return Clipboard{d.Root.States, d.Props}, nil
}

// Empty reports whether there is nothing to paste.
func (c Clipboard) Empty() bool { return len(c.states) == 0 }

// Edges returns how many edges start from the copied states.
func (c Clipboard) Edges() int {
	return len((&chartdoc.Doc{Root: chartdoc.State{States: c.states}}).Edges())
}

// Paste returns a command that adds the states to a parent in t's document, and the new ids of the outermost.
// Edges and conditions among the copies keep to the copies. Other edges from them keep their targets, or go if those are gone.
// The document gains the props that the copies use and it lacks.
func (c Clipboard) Paste(t *Tree, parent string, at chartdoc.Position) (Command, []string) {
	copies, given := &chartdoc.State{States: c.states}, map[string]bool{}
	var all, outermost []string
	for _, above := range copies.Descendants() {
		id := t.NewID()
		for given[id] {
			id = t.NewID()
		}
		all, given[id] = append(all, id), true
		if above == copies {
			outermost = append(outermost, id)
		}
	}
	return withState(parent, func(t *Tree, holder *chartdoc.State) error {
		pasted := &chartdoc.Doc{Root: *copies.Clone()}
		meant := meaningsOf(NewTree(pasted))
		giveIDs(&pasted.Root, all)
		for s := range pasted.Root.Descendants() {
			disown(s)
			s.Edges = slices.DeleteFunc(s.Edges, func(e *chartdoc.Edge) bool { return !given[e.To] && !t.canAim(e.To) })
		}
		for _, s := range pasted.Root.States {
			s.At = chartdoc.Position{X: s.At.X + at.X, Y: s.At.Y + at.Y, Placed: true}
		}
		nameApart(pasted.Root.States, holder.States)
		if err := adopt(holder, pasted.Root.States...); err != nil {
			return err
		}
		for _, prop := range c.props {
			if !slices.ContainsFunc(t.Doc.Props, func(p chartdoc.Prop) bool { return p.Name == prop.Name }) {
				t.Doc.Props = append(t.Doc.Props, prop)
			}
		}
		dropStarts(t.Doc, given)
		meant.restore(t.Doc)
		return nil
	}), outermost
}

// giveIDs gives the states inside root new ids, in the order of the document. Their edges and starts follow.
func giveIDs(root *chartdoc.State, fresh []string) {
	ids := map[string]string{}
	for s := range root.Descendants() {
		if s.ID != Root {
			ids[s.ID] = fresh[0]
		}
		s.ID, fresh = fresh[0], fresh[1:]
	}
	rewire(root, ids)
}

// nameApart numbers each new state whose name one of its siblings has.
func nameApart(added, siblings []*chartdoc.State) {
	names := map[string]bool{}
	for _, s := range siblings {
		names[s.Name] = true
	}
	for _, s := range added {
		if names[s.Name] {
			s.Name = numbered(stem(s.Name), 2, names)
		}
		names[s.Name] = true
	}
}

// stem returns a name without the number that ends it, if one does.
func stem(name string) string {
	if stem, ok := strings.CutSuffix(strings.TrimRight(name, "0123456789"), " "); ok {
		return stem
	}
	return name
}
