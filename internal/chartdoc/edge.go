package chartdoc

// Edge is one edge. It belongs to the state whose Edges hold it.
type Edge struct {
	Tag string // only in Doc.TagEdges
	// ID is what another file overrides the edge by. It differs from those in the same list.
	ID     string
	Remove bool   // takes out the inherited or included edge with this ID
	To     string // a state's id; "" for an edge that stays
	// Untargeted marks an edge that says neither "to" nor "stay", as only an override may.
	Untargeted bool
	On         string
	Always     bool
	When       string
	HeldFor    Span // for which When must hold on end
	After      Delay
	AtEnd      bool
	Accepts    string
	If         string
	Priority   int
	Weight     Weight
	Cooldown   Span
	Payload    any // nil, or a bool, int, float64 or string
	Do         []string
	Reenter    bool
	Force      bool
	Cleared    Cleared

	Place
}

// Weight is an edge's share in a draw. An edge with none takes no part, which is not a share of 0.
type Weight struct {
	Value float64
	Set   bool
}

// Targeted reports whether the edge says where it leads, or that it stays.
func (e *Edge) Targeted() bool { return e.To != "" || !e.Untargeted }

type edgeCodec struct {
	edge   **Edge
	tagged bool
}

func (c edgeCodec) read(r *reader) {
	r.edges++
	if r.edges > MaxEdges {
		r.fail("the chart has more than %d edges, which is the limit", MaxEdges)
		return
	}
	e, stay := new(Edge), false
	fields := e.fields(c.tagged, &stay)
	e.Place = r.object(fields)
	e.Untargeted = !stay && e.To == ""
	switch {
	case e.Remove && e.ID == "":
		r.failAt(e.Line, `"remove" needs the "id" of the edge to remove`)
	case stay && e.To != "", e.Untargeted && e.ID == "":
		r.failAt(e.Line, `an edge needs either "to" with a state's id or "stay": true`)
	case e.ID != "":
		e.Cleared = clearedIn(fields, e.Place)
	}
	*c.edge = e
}

func (c edgeCodec) node() *node {
	e := *c.edge
	stay := e.To == "" && !e.Untargeted
	return e.Cleared.node(e.fields(c.tagged, &stay))
}

type weightCodec Weight

func (w *weightCodec) read(r *reader) {
	(*number)(&w.Value).read(r)
	w.Set = true
}

func (w *weightCodec) node() *node {
	if !w.Set {
		return nil
	}
	return numberNode(w.Value)
}

type payloadCodec struct{ value *any }

func (p payloadCodec) read(r *reader) {
	if r.expect("true, false, a number or a string", `tf"`+digits) {
		*p.value = r.scalar()
	}
}

func (p payloadCodec) node() *node {
	if *p.value == nil {
		return nil
	}
	return valueNode(*p.value, 0)
}

func (p payloadCodec) variable() any { return p.value }

// Expression is one of an edge's expressions.
type Expression struct {
	Key  string
	Text *string
}

// Expressions returns those that the edge has.
func (e *Edge) Expressions() (found []Expression) {
	if e.When != "" {
		found = append(found, Expression{"when", &e.When})
	}
	if e.If != "" {
		found = append(found, Expression{"if", &e.If})
	}
	if e.After.Kind == DelayExpr {
		found = append(found, Expression{"after", &e.After.Text})
	}
	return found
}
