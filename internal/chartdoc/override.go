package chartdoc

import (
	"reflect"
	"slices"
)

// Cleared lists the keys that an override sets to their defaults, as in "lockFor": 0.
// Anywhere else, such a key says nothing and is not written. Copies share the list.
type Cleared []string

// unreplaced are the keys whose values do not simply replace those that they override.
// They name the item, or hold items that package chartjoin merges one by one.
var unreplaced = []string{
	"$schema", "version", "extends", "props", "tagEdges", "overrides",
	"id", "include", "meta", "edges", "states", "remove", "to", "stay",
}

// A wrapper is a codec that is not itself the pointer to its Go value.
type wrapper interface{ variable() any }

func variableOf(c codec) reflect.Value {
	switch c := c.(type) {
	case version2:
		return variableOf(c.codec)
	case required:
		return variableOf(c.codec)
	case wrapper:
		return reflect.ValueOf(c.variable()).Elem()
	}
	return reflect.ValueOf(c).Elem()
}

func isDefault(c codec) bool {
	v := variableOf(c)
	return v.IsZero() || v.Kind() == reflect.Slice && v.Len() == 0
}

// blankOf spells a key's default. It gives nil if that is only said by leaving the key out.
func blankOf(c codec) *node {
	switch c := c.(type) {
	case version2:
		return blankOf(c.codec) // What it overrides makes the file one of version 2 already.
	case *text:
		return &node{text: `""`}
	case *flag:
		return &node{text: "false"}
	case *whole, *spanCodec:
		return &node{text: "0"}
	case interface{ blank() string }:
		return &node{text: c.blank()}
	}
	return nil
}

func clearedIn(fields []field, place Place) (cleared Cleared) {
	for _, f := range fields {
		if place.has(f.key) && !slices.Contains(unreplaced, f.key) && isDefault(f.value) {
			cleared = append(cleared, f.key)
		}
	}
	return cleared
}

// node writes an object, with the cleared keys spelt out.
func (c Cleared) node(fields []field) *node {
	n := &node{open: '{'}
	for _, f := range fields {
		child := f.value.node()
		if child == nil && slices.Contains(c, f.key) {
			child = blankOf(f.value)
		}
		if child != nil {
			n.addKey(f.key, child)
		}
	}
	return n
}

// replace gives an item's fields the values that those of its override state.
func (p *Place) replace(fields, over []field, overPlace Place, cleared Cleared) {
	p.overridden = slices.Clip(p.overridden) // Copies of the item share the list.
	for i, f := range over {
		if slices.Contains(unreplaced, f.key) || isDefault(f.value) && !slices.Contains(cleared, f.key) {
			continue
		}
		variableOf(fields[i].value).Set(variableOf(f.value))
		p.overridden = append(p.overridden, keySpot{f.key, overPlace.SpotOf(f.key)})
	}
}

// Override replaces each of the state's keys that over states, apart from its id,
// include, meta, edges and states. The two then share those values.
func (s *State) Override(over *State) { s.replace(s.fields(), over.fields(), over.Place, over.Cleared) }

// Override replaces each of the edge's keys that over states. The two then share those values.
func (e *Edge) Override(over *Edge) {
	e.replace(e.fields(true, nil), over.fields(true, nil), over.Place, over.Cleared)
	if over.Targeted() {
		e.To = over.To
		e.overridden = append(e.overridden, keySpot{"to", over.SpotOf("to")})
	}
}

// OverrideSettings replaces the name, the scope and the other settings that over states.
func (d *Doc) OverrideSettings(over *Doc) {
	d.Root.replace(d.headFields(), over.headFields(), over.Root.Place, over.Root.Cleared)
}

// differences fills an empty override with the fields that differ from their base. It
// keeps the keys that the file had, since their author means them to outlast a change
// of the base. It reports whether the override states anything.
func differences(over, fields, base []field, inFile Place, cleared *Cleared) (found bool) {
	for i, f := range fields {
		if slices.Contains(unreplaced, f.key) || !inFile.has(f.key) && f.value.node().equal(base[i].value.node()) {
			continue
		}
		found = true
		variableOf(over[i].value).Set(variableOf(f.value))
		if isDefault(f.value) {
			*cleared = append(*cleared, f.key)
		}
	}
	return found
}

// Changes returns what [State.Override] needs to make s of base, and whether that is
// anything. inFile is the place of the override as it was parsed, if it was.
func (s *State) Changes(base *State, inFile Place) (over *State, found bool) {
	over = &State{ID: s.ID, Place: inFile}
	return over, differences(over.fields(), s.fields(), base.fields(), inFile, &over.Cleared)
}

// Changes is like [State.Changes].
func (e *Edge) Changes(base *Edge, inFile Place) (over *Edge, found bool) {
	over = &Edge{Tag: e.Tag, ID: e.ID, Untargeted: true, Place: inFile}
	found = differences(over.fields(true, nil), e.fields(true, nil), base.fields(true, nil), inFile, &over.Cleared)
	if e.To != base.To || inFile.has("to") || inFile.has("stay") {
		over.To, over.Untargeted, found = e.To, false, true
	}
	return over, found
}

// TakeSettings gives d what [Doc.OverrideSettings] needs to make those of whole from those of base.
func (d *Doc) TakeSettings(whole, base *Doc) {
	for _, f := range d.headFields() {
		if !slices.Contains(unreplaced, f.key) {
			variableOf(f.value).SetZero()
		}
	}
	differences(d.headFields(), whole.headFields(), base.headFields(), d.Root.Place, &d.Root.Cleared)
	d.Schema, d.Name = whole.Schema, whole.Name
}
