package draft

import (
	"errors"
	"fmt"
	"path"
	"slices"

	"github.com/stance/stance/internal/chartdoc"
)

// RenameProp renames the prop at an index, and every use of it in a condition or a delay. It refuses a name
// that would make any of those mean something else.
func RenameProp(index int, name string) Command {
	return func(d *chartdoc.Doc) error {
		t, old := NewTree(d), d.Props[index].Name
		switch {
		case name == old:
			return nil
		case !OwnsProp(d, old):
			return fmt.Errorf("%s comes from %s; open that file to rename it", old, path.Base(d.Props[index].File))
		case name == "":
			return errors.New("a prop needs a name")
		case slices.ContainsFunc(d.Props, func(p chartdoc.Prop) bool { return p.Name == name }):
			return fmt.Errorf("there is a prop named %q already", name)
		}
		var used, taken bool
		t.eachMention(func(ref EdgeRef, m mention) string {
			if m.isState || t.isAlias(ref, m) {
				return ""
			}
			if m.name != old {
				taken = taken || m.name == name
				return ""
			}
			m.name = name
			used, taken = true, taken || t.isAlias(ref, m)
			return name
		})
		// A prop that nothing uses yet may take a name that conditions do use: that is how it gets declared.
		switch {
		case used && !isName(name):
			return fmt.Errorf("conditions use this prop, and cannot say %q; use letters, digits and _", name)
		case used && taken:
			return fmt.Errorf("%q is the name of a condition already", name)
		}
		d.Props[index].Name = name
		return nil
	}
}

// RenameEvent renames an event on every edge. It refuses to merge two events.
func RenameEvent(old, name string) Command {
	return func(d *chartdoc.Doc) error {
		var uses []*string
		for _, e := range d.Edges() {
			uses = append(uses, &e.On)
		}
		return renameAll(uses, "an event", old, name)
	}
}

// RenameTag renames a tag on every state and every edge from it. It refuses to merge two tags.
func RenameTag(old, name string) Command {
	return func(d *chartdoc.Doc) error {
		var uses []*string
		for _, s := range everyState(d) {
			for i := range s.Tags {
				uses = append(uses, &s.Tags[i])
			}
		}
		for _, e := range d.TagEdges {
			uses = append(uses, &e.Tag)
		}
		if len(ParseNames(name)) > 1 {
			return errors.New("a comma would make that two tags")
		}
		return renameAll(uses, "a tag", old, name)
	}
}

func renameAll(uses []*string, what, old, name string) error {
	if name == "" {
		return fmt.Errorf("%s needs a name", what)
	}
	for _, use := range uses {
		switch *use {
		case old:
			*use = name
		case name:
			return fmt.Errorf("there is %s named %q already", what, name)
		}
	}
	return nil
}

// everyState returns the root and all below it.
func everyState(d *chartdoc.Doc) []*chartdoc.State {
	states := []*chartdoc.State{&d.Root}
	for s := range d.Root.Descendants() {
		states = append(states, s)
	}
	return states
}
