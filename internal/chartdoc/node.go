package chartdoc

import (
	"bytes"
	"encoding/json"
	"slices"
	"strconv"
	"strings"
)

// A node is a JSON value as the writer would spell it.
type node struct {
	key     string // within an object
	text    string // a scalar's JSON
	open    byte   // '{' or '['; 0 for a scalar
	tall    bool   // an item on each line
	id      string // tells a state from its siblings through edits
	items   []*node
	version int // of the format that added the key or this form of its value; 0 for the first
}

func textNode(s string) *node { return &node{text: quote(s)} }

func quote(s string) string {
	var quoted strings.Builder
	encoder := json.NewEncoder(&quoted)
	encoder.SetEscapeHTML(false) // expressions are full of < and &
	_ = encoder.Encode(s)        // a string cannot fail
	return strings.TrimSuffix(quoted.String(), "\n")
}

func wholeNode(n int) *node { return &node{text: strconv.Itoa(n)} }

// numberNode gives null for NaN and the infinities, which Marshal then refuses.
func numberNode(f float64) *node {
	text, err := json.Marshal(f)
	if err != nil {
		return &node{text: "null"}
	}
	return &node{text: string(text)}
}

// floatNode is numberNode with a point in it, which tells a float from an int.
func floatNode(f float64) *node {
	n := numberNode(f)
	if strings.Trim(n.text, digits) == "" {
		n.text += ".0"
	}
	return n
}

func (n *node) child(key string) *node {
	for _, item := range n.items {
		if item.key == key {
			return item
		}
	}
	return nil
}

func (n *node) equal(other *node) bool {
	if n == nil || other == nil {
		return n == other
	}
	return n.key == other.key && n.text == other.text && n.open == other.open &&
		slices.EqualFunc(n.items, other.items, (*node).equal)
}

// identity is equal for two items of a list that are surely the same one.
func (n *node) identity() string {
	if n.id != "" {
		return n.id
	}
	var p printer
	p.print(n, true)
	return string(p.out)
}

// A printer writes nodes in a file's own indentation and line ending.
type printer struct {
	out             []byte
	indent, newline string
}

func (p *printer) write(s string) { p.out = append(p.out, s...) }

func (p *printer) writeKey(n *node) {
	if n.key != "" {
		p.write(quote(n.key) + ": ")
	}
}

// print writes a value, all on one line if flat.
func (p *printer) print(n *node, flat bool) {
	if n.open == 0 {
		p.write(n.text)
		return
	}
	first, between, last := "", ", ", ""
	if n.tall && !flat {
		last = p.newline + leadingSpace(p.out[bytes.LastIndexByte(p.out, '\n')+1:])
		first = last + p.indent
		between = "," + first
	}
	p.out = append(p.out, n.open)
	p.write(first)
	for i, item := range n.items {
		if i > 0 {
			p.write(between)
		}
		p.writeKey(item)
		p.print(item, flat)
	}
	p.write(last)
	if n.open == '{' {
		p.write("}")
	} else {
		p.write("]")
	}
}

func leadingSpace(line []byte) string {
	return string(line[:len(line)-len(bytes.TrimLeft(line, " \t"))])
}
