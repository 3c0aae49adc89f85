package draft

import (
	"strconv"
	"strings"

	"github.com/stance/stance/internal/chartdoc"
)

// stateNames tells what the text in active("…") means. It follows the compiler's rule, as a test holds it to, but
// works on the document, since a chart that is being edited often does not compile.
type stateNames struct {
	tree  *Tree
	exact map[string]*chartdoc.State // by id or path
	paths map[*chartdoc.State]string
	// within lists each state under itself and each of its ancestors.
	within map[scopedName][]*chartdoc.State
}

type scopedName struct {
	scope *chartdoc.State
	name  string
}

func newStateNames(t *Tree) stateNames {
	n := stateNames{
		tree: t, exact: map[string]*chartdoc.State{}, paths: map[*chartdoc.State]string{}, within: map[scopedName][]*chartdoc.State{},
	}
	for s := range t.parents {
		n.paths[s] = t.Path(s)
		n.exact[n.paths[s]] = s
		for scope := s; scope != nil; scope = t.Parent(scope) {
			key := scopedName{scope, s.Name}
			n.within[key] = append(n.within[key], s)
		}
	}
	for s := range t.parents {
		n.exact[s.ID] = s
	}
	return n
}

// everywhere returns the state that text means on every edge, or nil: an id, a path, or a name that no other state has.
func (n stateNames) everywhere(text string) *chartdoc.State {
	if s := n.exact[text]; s != nil {
		return s
	}
	if named := n.within[scopedName{&n.tree.Doc.Root, text}]; len(named) == 1 {
		return named[0]
	}
	return nil
}

// find returns the state that text means on an edge, or nil. Any other name, or end of a path, is looked for from the
// edge's source outwards.
func (n stateNames) find(text string, on EdgeRef) *chartdoc.State {
	if s := n.everywhere(text); s != nil {
		return s
	}
	name := text[strings.LastIndexByte(text, '/')+1:]
	for scope := n.tree.State(on.Source); scope != nil; scope = n.tree.Parent(scope) {
		var found []*chartdoc.State
		for _, s := range n.within[scopedName{scope, name}] {
			above, ends := strings.CutSuffix(n.paths[s], "/"+text)
			if ends && above == n.paths[scope] {
				return s
			}
			if ends {
				found = append(found, s)
			}
		}
		switch {
		case len(found) == 1:
			return found[0]
		case len(found) > 1:
			return nil
		}
	}
	return nil
}

// quote returns the most readable argument that means s on every edge.
func (n stateNames) quote(s *chartdoc.State) string {
	for _, text := range []string{s.Name, n.paths[s]} {
		if text != "" && n.everywhere(text) == s {
			return strconv.Quote(text)
		}
	}
	return strconv.Quote(s.ID)
}

// meanings holds the state that each active("…") of a document meant at one time.
type meanings map[stateMention]*chartdoc.State

type stateMention struct {
	edge *chartdoc.Edge
	text string
}

func meaningsOf(t *Tree) meanings {
	meant := meanings{}
	var names stateNames // made at the first use, since most charts have none
	t.eachMention(func(ref EdgeRef, m mention) string {
		if !m.isState {
			return ""
		}
		if names.tree == nil {
			names = newStateNames(t)
		}
		if s := names.find(m.name, ref); s != nil {
			meant[stateMention{t.Edge(ref), m.name}] = s
		}
		return ""
	})
	return meant
}

// restore rewrites each mention that no longer means the state that it did, if d has that state.
func (meant meanings) restore(d *chartdoc.Doc) {
	if len(meant) == 0 {
		return
	}
	t := NewTree(d)
	names := newStateNames(t)
	t.eachMention(func(ref EdgeRef, m mention) string {
		s := meant[stateMention{t.Edge(ref), m.name}]
		if !m.isState || s == nil || t.Parent(s) == nil || names.find(m.name, ref) == s {
			return ""
		}
		return names.quote(s)
	})
}

// keepingMentions makes an edit in which each active("…") keeps to its state, as through a rename, a move, or
// the paste of a namesake.
func keepingMentions(edit Command) Command {
	return func(d *chartdoc.Doc) error {
		meant := meaningsOf(NewTree(d))
		if err := edit(d); err != nil {
			return err
		}
		meant.restore(d)
		return nil
	}
}
