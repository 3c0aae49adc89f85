package chartdoc

import (
	"bytes"
	"slices"
)

// patch writes now, given the source text of its earlier value, was.
func (p *printer) patch(source []byte, was, now *node) {
	switch {
	case was.equal(now):
		p.out = append(p.out, source...)
	case was == nil || was.open != now.open || source[0] != now.open:
		p.print(now, false)
	case now.open == '{':
		c := split(source)
		p.join(c, planObject(c, was, now), false)
	default:
		c := split(source)
		p.join(c, planArray(c, was, now), true)
	}
}

// A container is the source text of an object or array that has items.
type container struct {
	opening, closing []byte // the brackets, with the white space inside them
	pieces           []piece
}

// A piece is the source text of one item.
type piece struct {
	gap   []byte // the comma before it and the white space around that
	key   string
	label []byte // the key as written, up to the value
	value []byte
}

func split(source []byte) container {
	var pieces []piece
	c, end := cursor{data: source}, 0
	for c.next() {
		start := c.at
		item := piece{gap: source[end:start]}
		if source[0] == '{' {
			item.key = c.key()
			item.label = source[start:c.at]
		}
		item.value = c.skip()
		pieces, end = append(pieces, item), c.at
	}
	if len(pieces) == 0 {
		return container{opening: source[:1], closing: source[1:]}
	}
	opening := pieces[0].gap
	pieces[0].gap = nil
	return container{opening, source[end:], pieces}
}

// usualGap is what the container would have before one more item.
func (c container) usualGap() []byte {
	if len(c.pieces) > 1 {
		return c.pieces[len(c.pieces)-1].gap
	}
	if bytes.ContainsRune(c.opening, '\n') {
		return append([]byte(","), c.opening[1:]...)
	}
	return []byte(", ")
}

// An entry is an item to write. A new one has only now.
type entry struct {
	piece
	was, now *node
}

func (p *printer) join(c container, entries []entry, isArray bool) {
	usual := c.usualGap()
	flat := isArray && !bytes.ContainsRune(usual, '\n')
	p.out = append(p.out, c.opening...)
	for i, e := range entries {
		if i > 0 && e.gap != nil {
			p.out = append(p.out, e.gap...)
		} else if i > 0 {
			p.out = append(p.out, usual...)
		}
		if e.value == nil {
			p.writeKey(e.now)
			p.print(e.now, flat)
			continue
		}
		p.out = append(p.out, e.label...)
		p.patch(e.value, e.was, e.now)
	}
	p.out = append(p.out, c.closing...)
}

// planObject keeps the source's order, and puts each new key after the one that
// the writer would put it after.
func planObject(c container, was, now *node) []entry {
	var entries []entry
	for _, piece := range c.pieces {
		e := entry{piece, was.child(piece.key), now.child(piece.key)}
		if e.now != nil || e.was == nil { // with neither, the source spells out a default
			entries = append(entries, e)
		}
	}
	next := 0
	for _, item := range now.items {
		if i := slices.IndexFunc(entries, func(e entry) bool { return e.key == item.key }); i >= 0 {
			next = i + 1
		} else if was.id != now.id || !item.equal(was.child(item.key)) { // else a name that the id implies
			entries = slices.Insert(entries, next, entry{now: item})
			next++
		}
	}
	return entries
}

// planArray finds each item's source by identity, wherever it has moved. The
// items left over are taken for edits of the sources left over, in order.
func planArray(c container, was, now *node) []entry {
	waiting := map[string][]int{}
	for i, item := range was.items {
		id := item.identity()
		waiting[id] = append(waiting[id], i)
	}
	entries := make([]entry, len(now.items))
	taken := make([]bool, len(was.items))
	take := func(e *entry, i int) { e.piece, e.was, taken[i] = c.pieces[i], was.items[i], true }

	// Equal items at either end stay put, even if the list has others like them.
	head, tail, shorter := 0, 0, min(len(was.items), len(now.items))
	for ; head < shorter && was.items[head].equal(now.items[head]); head++ {
		take(&entries[head], head)
	}
	for ; head+tail < shorter && was.items[len(taken)-1-tail].equal(now.items[len(entries)-1-tail]); tail++ {
		take(&entries[len(entries)-1-tail], len(taken)-1-tail)
	}
	for j, item := range now.items {
		entries[j].now = item
		for id := item.identity(); entries[j].was == nil && len(waiting[id]) > 0; waiting[id] = waiting[id][1:] {
			if i := waiting[id][0]; !taken[i] {
				take(&entries[j], i)
			}
		}
	}
	free := 0
	for j := range entries {
		for ; entries[j].was == nil && free < len(taken); free++ {
			if !taken[free] {
				take(&entries[j], free)
			}
		}
	}
	return entries
}
