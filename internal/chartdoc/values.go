package chartdoc

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/stance/stance/internal/suggest"
)

type text string

func (t *text) read(r *reader) { *t = text(r.text()) }

func (t *text) node() *node {
	if *t == "" {
		return nil
	}
	return textNode(string(*t))
}

type flag bool

func (f *flag) read(r *reader) {
	if r.expect("true or false", "tf") {
		*f = r.skip()[0] == 't'
	}
}

func (f *flag) node() *node {
	if !*f {
		return nil
	}
	return &node{text: "true"}
}

type whole int

func (w *whole) read(r *reader) {
	if !r.expect("a whole number", digits) {
		return
	}
	literal := string(r.skip())
	if n, err := strconv.Atoi(literal); err == nil {
		*w = whole(n)
		return
	}
	// To JSON, 12.0 and 1e3 are whole numbers too.
	f, err := strconv.ParseFloat(literal, 64)
	switch {
	case err != nil || math.Abs(f) >= min(1<<53, math.MaxInt):
		r.fail("%.40s is too large", literal)
	case f != math.Trunc(f):
		r.fail("expected a whole number, found %.40s", literal)
	default:
		*w = whole(f)
	}
}

func (w *whole) node() *node {
	if *w == 0 {
		return nil
	}
	return wholeNode(int(*w))
}

type number float64

func (n *number) read(r *reader) {
	if !r.expect("a number", digits) {
		return
	}
	literal := string(r.skip())
	f, err := strconv.ParseFloat(literal, 64)
	if err != nil {
		r.fail("%.40s is too large", literal)
	}
	*n = number(f)
}

func (n *number) node() *node {
	if *n == 0 {
		return nil
	}
	return numberNode(float64(*n))
}

// choice is one of a few words, of which the first is the default.
type choice[T ~int] struct {
	value *T
	words []string
}

func (c choice[T]) read(r *reader) {
	word := r.text()
	i := slices.Index(c.words, word)
	if i < 0 {
		r.fail("%.40q is not one of %s%s", word, strings.Join(c.words, ", "), suggest.CloseHint(word, c.words))
		return
	}
	*c.value = T(i)
}

func (c choice[T]) variable() any { return c.value }

func (c choice[T]) blank() string { return quote(c.words[0]) }

func (c choice[T]) node() *node {
	if *c.value == 0 {
		return nil
	}
	return textNode(c.words[*c.value])
}

// object is a JSON object that is written on one line.
type object []field

func (o object) read(r *reader) { r.object(o) }

func (o object) node() *node { return Cleared(nil).node(o) }

// layout is the way that a list is written.
type layout int

const (
	wide layout = iota // on one line; one item is also read without brackets
	bare               // as wide, and one item is also written without brackets
	tall               // an item on each line
)

type list[T any] struct {
	items  *[]T
	layout layout
	codec  func(*T) codec
}

func names(items *[]string) codec { return list[string]{items, wide, requiredText} }

func (l list[T]) read(r *reader) {
	readItem := func() {
		var item T
		*l.items = append(*l.items, item)
		l.codec(&(*l.items)[len(*l.items)-1]).read(r)
		r.countItem()
	}
	if l.layout != tall && r.peek() != '[' {
		readItem()
		return
	}
	r.array(readItem)
}

func (l list[T]) variable() any { return l.items }

func (list[T]) blank() string { return "[]" }

func (l list[T]) node() *node {
	if len(*l.items) == 0 {
		return nil
	}
	n := &node{open: '[', tall: l.layout == tall}
	for i := range *l.items {
		n.items = append(n.items, l.codec(&(*l.items)[i]).node())
	}
	if l.layout == bare && len(n.items) == 1 {
		return n.items[0]
	}
	return n
}
