package chartdoc

import (
	"slices"
	"strconv"
	"time"
)

func (d *Doc) node() *node {
	n := object(d.fields()).node()
	n.tall = true
	n.child("version").text = strconv.Itoa(versionFor(n))
	return n
}

type stateCodec struct{ state **State }

func (c stateCodec) read(r *reader) {
	r.states++
	r.depth++
	defer func() { r.depth-- }()
	switch {
	case r.states > MaxStates:
		r.fail("the chart has more than %d states, which is the limit", MaxStates)
	case r.depth > MaxDepth:
		r.fail("states are nested more than %d deep, which is the limit", MaxDepth)
	default:
		s := new(State)
		s.Place = r.object(s.fields())
		if !s.has("name") {
			s.Name = s.ID
		}
		*c.state = s
	}
}

func (c stateCodec) node() *node {
	n := object((*c.state).fields()).node()
	n.tall = true
	n.id = n.child("id").text
	return n
}

func (p Place) has(key string) bool {
	return slices.ContainsFunc(p.keys, func(k keyLine) bool { return k.key == key })
}

// stateName may be left out of a file, to mean the id, but is always written.
type stateName struct{ *text }

func (s stateName) node() *node { return textNode(string(*s.text)) }

type edgeCodec struct {
	edge   **Edge
	tagged bool
}

func (c edgeCodec) read(r *reader) {
	if r.edges++; r.edges > MaxEdges {
		r.fail("the chart has more than %d edges, which is the limit", MaxEdges)
		return
	}
	e, stay := new(Edge), false
	e.Place = r.object(e.fields(c.tagged, &stay))
	if stay == (e.To != "") {
		r.failAt(e.Line, `an edge needs either "to" with a state's id or "stay": true`)
	}
	*c.edge = e
}

func (c edgeCodec) node() *node {
	stay := (*c.edge).To == ""
	return object((*c.edge).fields(c.tagged, &stay)).node()
}

// clipCodec is a clip's name, or an object if it has options.
type clipCodec Clip

func (c *clipCodec) read(r *reader) {
	if r.peek() == '{' {
		r.object((*Clip)(c).fields())
	} else if r.expect("a clip's name or an object", `"`) {
		c.Name = r.text()
	}
}

func (c *clipCodec) node() *node {
	if *c == (clipCodec{Name: c.Name}) {
		return textNode(c.Name)
	}
	return object((*Clip)(c).fields()).node()
}

type speedCodec Clip

func (c *speedCodec) read(r *reader) {
	(*number)(&c.Speed).read(r)
	c.Still = c.Speed == 0
}

func (c *speedCodec) node() *node {
	if c.Still {
		return wholeNode(0)
	}
	return (*number)(&c.Speed).node()
}

type ticksCodec Ticks

func (t *ticksCodec) read(r *reader) {
	(*whole)(&t.N).read(r)
	t.Set = true
}

func (t *ticksCodec) node() *node {
	if !t.Set {
		return nil
	}
	return wholeNode(t.N)
}

type positionCodec Position

func (p *positionCodec) read(r *reader) {
	var xy []number
	r.array(func() {
		if xy = append(xy, 0); len(xy) > 2 {
			r.fail("a position is [x, y]")
		}
		xy[len(xy)-1].read(r)
	})
	if len(xy) != 2 {
		r.fail("a position is [x, y]")
		return
	}
	*p = positionCodec{X: float64(xy[0]), Y: float64(xy[1]), Placed: true}
}

func (p *positionCodec) node() *node {
	if !p.Placed {
		return nil
	}
	return &node{open: '[', items: []*node{numberNode(p.X), numberNode(p.Y)}}
}

type delayCodec Delay

func (d *delayCodec) read(r *reader) {
	if !r.expect(`ticks, a duration such as "1.5s" or an object`, `"{`+digits) {
		return
	}
	switch r.peek() {
	case '"':
		written := r.text()
		duration, err := time.ParseDuration(written)
		if err != nil {
			r.fail(`%.40q is not a duration such as "1.5s"; write ticks as a number and an expression as {"expr": "..."}`, written)
		}
		*d = delayCodec{Kind: DelayDuration, Duration: duration}
	case '{':
		var expr, function string
		place := r.object(computedDelayFields(&expr, &function))
		if len(place.keys) != 1 {
			r.fail(`a computed delay needs either "expr" or "func"`)
		}
		*d = delayCodec{Kind: DelayExpr, Text: expr}
		if place.has("func") {
			*d = delayCodec{Kind: DelayFunc, Text: function}
		}
	default:
		d.Kind = DelayTicks
		(*whole)(&d.Ticks).read(r)
	}
}

func (d *delayCodec) node() *node {
	switch d.Kind {
	case DelayTicks:
		return wholeNode(d.Ticks)
	case DelayDuration:
		return textNode(d.Duration.String())
	case DelayExpr:
		return object{{"expr", requiredText(&d.Text)}}.node()
	case DelayFunc:
		return object{{"func", requiredText(&d.Text)}}.node()
	}
	return nil
}
