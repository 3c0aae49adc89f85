package chartjoin

import (
	"strconv"
	"strings"

	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser/lexer"

	"github.com/stance/stance/internal/chartdoc"
	"github.com/stance/stance/internal/expression"
)

// A renamer puts a prefix on the ids of a part's states, and on all that means them.
// What names none of them is left for the files around the part.
type renamer struct {
	*joiner
	at     chartdoc.Spot
	prefix string
	part   *chartdoc.State
	ids    map[string]string // new by old
	// named has the states by name, with nil where several share one.
	named    map[string]*chartdoc.State
	children map[childName]*chartdoc.State
}

// rename reports whether the longer ids leave the chart within the limits.
func (j *joiner) rename(part *chartdoc.Doc, prefix string, at chartdoc.Spot) bool {
	r := renamer{
		joiner: j, at: at, prefix: prefix, part: &part.Root,
		ids: map[string]string{}, named: map[string]*chartdoc.State{}, children: map[childName]*chartdoc.State{},
	}
	for s, parent := range part.Root.Descendants() {
		if !r.grow(len(prefix)) {
			return false
		}
		if s.ID != "" { // An empty id stays so, for the compiler to refuse.
			r.ids[s.ID] = prefix + s.ID
			s.ID = prefix + s.ID
		}
		r.children[childName{parent, s.Name}] = s
		if _, shared := r.named[s.Name]; shared {
			r.named[s.Name] = nil
		} else {
			r.named[s.Name] = s
		}
	}
	r.rewire(&part.Root)
	return !j.stopped
}

func (r *renamer) grow(bytes int) bool { return r.count(r.at, chartdoc.Size{Bytes: bytes}) }

func (r *renamer) rewire(s *chartdoc.State) {
	r.follow(&s.Start)
	for _, e := range s.Edges {
		r.follow(&e.To)
		for _, x := range e.Expressions() {
			*x.Text = r.rewrite(*x.Text)
		}
	}
	for _, child := range s.States {
		r.rewire(child)
	}
}

func (r *renamer) follow(id *string) {
	if next, own := r.ids[*id]; own && r.grow(len(r.prefix)) {
		*id = next
	}
}

// rewrite has calls such as active("Windup") name the part's own state by its id. The
// name alone could mean a state of the chart around it.
func (r *renamer) rewrite(text string) string {
	// The text counts again, since a part inside a part is read once for each.
	if len(text) > expression.MaxBytes || !strings.Contains(text, "(") || !strings.ContainsAny(text, "\"'`") || !r.grow(len(text)) {
		return text
	}
	tokens, _ := lexer.Lex(file.NewSource(text)) // The compiler reports bad syntax.
	var out strings.Builder
	runes, copied := []rune(text), 0
	for i := 2; i < len(tokens); i++ {
		if tokens[i].Kind != lexer.String || !tokens[i-1].Is(lexer.Bracket, "(") || !tokens[i-2].Is(lexer.Identifier, "active", "age") {
			continue
		}
		if id := r.idOf(tokens[i].Value); id != "" && r.grow(len(id)) {
			out.WriteString(string(runes[copied:tokens[i].From]) + strconv.Quote(id))
			copied = tokens[i].To
		}
	}
	return out.String() + string(runes[copied:])
}

// idOf returns the new id of the part's state with an id, a path or a name, tried in the
// compiler's order. A name that several states have is left to the compiler, which
// looks from the edge's source outwards.
func (r *renamer) idOf(name string) string {
	if id, own := r.ids[name]; own {
		return id
	}
	if s := r.atPath(name); s != nil {
		return s.ID
	}
	if s := r.named[name]; s != nil {
		return s.ID
	}
	return ""
}

func (r *renamer) atPath(path string) *chartdoc.State {
	s := r.part
	for name := range strings.SplitSeq(path, "/") {
		s = r.children[childName{s, name}]
	}
	return s
}

type childName struct {
	parent *chartdoc.State
	name   string
}
