package chartdoc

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
		xy = append(xy, 0)
		if len(xy) > 2 {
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
