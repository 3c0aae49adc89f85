package chartdoc

// A prop names its type, because many JSON tools rewrite 1.0 as 1.
type propKind int

const (
	boolProp propKind = iota
	intProp
	floatProp
	stringProp
)

var propKindNames = []string{"bool", "int", "float", "string"}

type propCodec Prop

// later is a value that is read once the keys around it are known.
type later struct {
	cursor cursor
	value  *node
}

func (l *later) read(r *reader) {
	l.cursor = r.cursor
	r.skip()
}

func (l *later) node() *node { return l.value }

func (p *propCodec) read(r *reader) {
	var kind propKind
	var value later
	p.Spot = r.object((*Prop)(p).fields(&kind, &value)).Spot
	if r.err != nil {
		return
	}
	end := r.cursor
	r.cursor = value.cursor
	r.within(step{key: "value"}, func() { p.Value = readProp(r, kind) })
	r.cursor = end
}

func readProp(r *reader, kind propKind) any {
	switch kind {
	case boolProp:
		var v flag
		v.read(r)
		return bool(v)
	case intProp:
		var v whole
		v.read(r)
		return int(v)
	case floatProp:
		var v number
		v.read(r)
		return float64(v)
	}
	return r.text()
}

func (p *propCodec) node() *node {
	// Marshal refuses the null that stands for a value of another type.
	kind, value := boolProp, &node{text: "null"}
	switch v := p.Value.(type) {
	case bool:
		value = required{(*flag)(&v), "false"}.node()
	case int:
		kind, value = intProp, wholeNode(v)
	case float64:
		kind, value = floatProp, floatNode(v)
	case string:
		kind, value = stringProp, textNode(v)
	}
	return object((*Prop)(p).fields(&kind, &later{value: value})).node()
}
