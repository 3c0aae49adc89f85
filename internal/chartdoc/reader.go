package chartdoc

import (
	"fmt"
	"slices"
	"strings"

	"github.com/stance/stance/internal/suggest"
)

// digits are the bytes that a JSON number can begin with.
const digits = "-0123456789"

// A reader fills a document from a cursor. After the first fault it reads no more.
type reader struct {
	cursor
	file                                   string
	path                                   []step
	err                                    *Error
	states, overrides, edges, items, depth int
}

// A step is a key, or else an index, on the way to a value.
type step struct {
	key   string
	index int
}

func (r *reader) within(s step, read func()) {
	r.path = append(r.path, s)
	read()
	r.path = r.path[:len(r.path)-1]
}

func (r *reader) spot() Spot { return Spot{r.file, r.line} }

// countItem counts one item of a list, or one value of a state's meta.
func (r *reader) countItem() {
	r.items++
	if r.items > MaxItems {
		r.fail("the chart's lists have more than %d items in all, which is the limit", MaxItems)
	}
}

func (r *reader) fail(format string, args ...any) { r.failAt(r.line, format, args...) }

func (r *reader) failAt(line int, format string, args ...any) {
	if r.err != nil {
		return
	}
	var path strings.Builder
	for _, s := range r.path {
		if s.key == "" {
			fmt.Fprintf(&path, "[%d]", s.index)
		} else {
			path.WriteString("." + s.key)
		}
	}
	r.err = &Error{Line: line, Path: strings.TrimPrefix(path.String(), "."), Message: fmt.Sprintf(format, args...)}
}

// expect reports whether the next value begins with one of some bytes.
func (r *reader) expect(what, first string) bool {
	if r.err != nil {
		return false
	}
	b := r.peek()
	if strings.IndexByte(first, b) >= 0 {
		return true
	}
	switch b {
	case '{':
		r.fail("expected %s, found an object", what)
	case '[':
		r.fail("expected %s, found a list", what)
	default:
		r.fail("expected %s, found %.40s", what, r.skip())
	}
	return false
}

func (r *reader) text() string {
	if !r.expect("a string", `"`) {
		return ""
	}
	return unquote(r.skip())
}

func (r *reader) array(readItem func()) {
	if !r.expect("a list", "[") {
		return
	}
	for i := 0; r.err == nil && r.next(); i++ {
		r.within(step{index: i}, readItem)
	}
}

func (r *reader) object(fields []field) Place {
	if !r.expect("an object", "{") {
		return Place{}
	}
	place := Place{Spot: r.spot()}
	for r.err == nil && r.next() {
		line := r.line
		key := r.key()
		switch i := slices.IndexFunc(fields, func(f field) bool { return f.key == key }); {
		case i < 0:
			r.failAt(line, "unknown key %.40q%s", key, suggest.CloseHint(key, keysOf(fields)))
		case place.has(key):
			r.failAt(line, "the key %q is given twice, first on line %d", key, place.lineOf(key))
		default:
			place.keys = append(place.keys, keyLine{fields[i].key, line})
			r.within(step{key: key}, func() { fields[i].value.read(r) })
		}
	}
	for _, f := range fields {
		if _, needed := f.value.(required); needed && !place.has(f.key) {
			r.failAt(place.Line, "the key %q is missing", f.key)
		}
	}
	return place
}

func keysOf(fields []field) []string {
	keys := make([]string, len(fields))
	for i, f := range fields {
		keys[i] = f.key
	}
	return keys
}
