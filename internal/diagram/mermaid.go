package diagram

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/stance/stance/internal/chartdoc"
)

// Mermaid returns a chart as a Mermaid state diagram.
func Mermaid(d *chartdoc.Doc) string {
	g := newGraph(d)
	var out lines
	out.add(0, "stateDiagram-v2")
	mermaidChildren(&out, 1, &g.root)
	for _, a := range g.arrows {
		out.add(1, "%s --> %s%s", a.from.id, a.to.id, only(a.label != "", " : "+mermaidText(a.label)))
	}
	return out.String()
}

func mermaidChildren(out *lines, depth int, parent *box) {
	if parent.start != nil {
		// Mermaid moves a state into the last block that mentions it, so the
		// start goes first.
		out.add(depth, "[*] --> %s", parent.start.id)
	}
	for _, b := range parent.children {
		if len(b.children) == 0 {
			out.add(depth, `state "%s" as %s`, mermaidText(b.label), b.id)
		} else {
			out.add(depth, `state "%s" as %s {`, mermaidText(b.label), b.id)
			mermaidChildren(out, depth+1, b)
			out.add(depth, "}")
		}
		if b.end {
			out.add(depth, "%s --> [*]", b.id)
		}
	}
}

// mermaidText spells as a character code all that Mermaid, or the Markdown and
// HTML in its labels, could take for syntax.
func mermaidText(s string) string {
	s = drawable(s)
	var out strings.Builder
	for i, r := range s {
		switch {
		case r == '\n':
			out.WriteString("<br>")
		case unicode.IsLetter(r) || unicode.IsDigit(r),
			// Mermaid obeys "direction LR" anywhere on a line.
			i > 0 && strings.ContainsRune(" (,/!=?", r) && !strings.HasSuffix(strings.ToLower(s[max(i-9, 0):i]), "direction"):
			out.WriteRune(r)
		default:
			fmt.Fprintf(&out, "#%d;", r)
		}
	}
	return out.String()
}
