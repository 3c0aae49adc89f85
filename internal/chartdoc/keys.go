package chartdoc

// This file lists the keys of each object in a file, in the order that they are
// written. Reading and writing both work from these lists.

// A field ties a key to the Go value that it stands for.
type field struct {
	key   string
	value codec
}

// A codec reads and writes one Go value.
type codec interface {
	read(*reader)
	// node returns nil for the default value, which is left out of a file.
	node() *node
}

// required marks a field that a file must have, whatever its value.
type required struct {
	codec
	zero string
}

func (r required) node() *node {
	if n := r.codec.node(); n != nil {
		return n
	}
	return &node{text: r.zero}
}

func requiredText(s *string) codec { return required{(*text)(s), `""`} }

// headFields are the chart's keys that come before those of its root.
func (d *Doc) headFields() []field {
	version := Version // Doc.node puts the one that the document needs in its place
	return []field{
		{"$schema", (*text)(&d.Schema)},
		{"version", required{codec: (*whole)(&version)}},
		{"name", requiredText(&d.Name)},
		{"extends", version2{(*text)(&d.Extends)}},
		{"scope", choice[Scope]{&d.Scope, scopeNames}},
		{"noStart", (*flag)(&d.NoStart)},
		{"unpausable", (*flag)(&d.Unpausable)},
		{"trail", (*whole)(&d.Trail)},
		{"tps", (*whole)(&d.TPS)},
		{"declared", version2{names(&d.Declared)}},
		{"props", list[Prop]{&d.Props, tall, func(p *Prop) codec { return (*propCodec)(p) }}},
	}
}

func (d *Doc) fields() []field {
	return append(d.headFields(), append(d.Root.bodyFields(),
		field{"tagEdges", list[*Edge]{&d.TagEdges, tall, func(e **Edge) codec { return edgeCodec{e, true} }}},
		field{"overrides", version2{list[*State]{&d.Overrides, tall, func(s **State) codec { return overrideCodec{s} }}}},
	)...)
}

// overrideFields are a state's, for one that changes another.
func (s *State) overrideFields() []field {
	return append(s.fields(), field{"remove", (*flag)(&s.Remove)})
}

func (s *State) fields() []field {
	return append([]field{
		{"id", requiredText(&s.ID)},
		{"name", (*text)(&s.Name)},
		{"include", version2{(*text)(&s.Include)}},
		{"kind", choice[Kind]{&s.Kind, kindNames}},
		{"end", (*flag)(&s.End)},
	}, s.bodyFields()...)
}

// bodyFields are those that the root has too.
func (s *State) bodyFields() []field {
	fields := []field{
		{"at", (*positionCodec)(&s.At)},
		{"note", version2{(*text)(&s.Note)}},
		{"start", (*text)(&s.Start)},
		{"sequence", version2{(*flag)(&s.Sequence)}},
		{"tags", names(&s.Tags)},
		{"meta", version2{(*metaCodec)(&s.Meta)}},
		{"clip", list[Clip]{&s.Clips, bare, func(c *Clip) codec { return (*clipCodec)(c) }}},
		{"lockFor", (*whole)(&s.LockFor)},
		{"owns", names(&s.Owns)},
		{"conditions", list[Condition]{&s.Conditions, tall, func(c *Condition) codec { return object(c.fields()) }}},
		{"enterGuards", version2{names(&s.EnterGuards)}},
		{"exitGuards", names(&s.ExitGuards)},
		{"doneWhen", names(&s.DoneWhen)},
	}
	for kind, key := range handlerKeys {
		fields = append(fields, field{key, names(&s.Handlers[kind])})
	}
	return append(fields,
		field{"edges", list[*Edge]{&s.Edges, tall, func(e **Edge) codec { return edgeCodec{e, false} }}},
		field{"states", list[*State]{&s.States, tall, func(s **State) codec { return stateCodec{s} }}},
	)
}

func (e *Edge) fields(tagged bool, stay *bool) []field {
	fields := []field{
		{"tag", requiredText(&e.Tag)},
		{"id", version2{(*text)(&e.ID)}},
		{"remove", version2{(*flag)(&e.Remove)}},
		{"to", (*text)(&e.To)},
		{"stay", (*flag)(stay)},
		{"on", (*text)(&e.On)},
		{"always", (*flag)(&e.Always)},
		{"when", (*text)(&e.When)},
		{"heldFor", version2{(*spanCodec)(&e.HeldFor)}},
		{"after", (*delayCodec)(&e.After)},
		{"atEnd", (*flag)(&e.AtEnd)},
		{"accepts", (*text)(&e.Accepts)},
		{"if", (*text)(&e.If)},
		{"priority", version2{(*whole)(&e.Priority)}},
		{"weight", version2{(*weightCodec)(&e.Weight)}},
		{"cooldown", version2{(*spanCodec)(&e.Cooldown)}},
		{"payload", version2{payloadCodec{&e.Payload}}},
		{"do", names(&e.Do)},
		{"reenter", (*flag)(&e.Reenter)},
		{"force", (*flag)(&e.Force)},
	}
	if tagged {
		return fields
	}
	return fields[1:]
}

func (c *Clip) fields() []field {
	return []field{
		{"name", (*text)(&c.Name)},
		{"sprite", (*text)(&c.Sprite)},
		{"speed", (*speedCodec)(c)},
		{"fromEnd", (*flag)(&c.FromEnd)},
		{"repeat", choice[Repeat]{&c.Repeat, repeatNames}},
		{"blend", (*ticksCodec)(&c.Blend)},
		{"travel", (*flag)(&c.Travel)},
		{"resume", version2{(*flag)(&c.Resume)}},
		{"byAge", version2{(*flag)(&c.ByAge)}},
		{"sheet", version2{(*text)(&c.Sheet)}},
		{"choose", version2{(*text)(&c.Choose)}},
	}
}

func (c *Condition) fields() []field {
	return []field{{"name", requiredText(&c.Name)}, {"func", requiredText(&c.Func)}}
}

func (p *Prop) fields(kind *propKind, value codec) []field {
	return []field{
		{"name", requiredText(&p.Name)},
		{"type", required{choice[propKind]{kind, propKindNames}, `"bool"`}},
		{"value", required{codec: value}},
	}
}
