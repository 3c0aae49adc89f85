package rollback

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/yohamta/donburi"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/census"
	"github.com/stance/stance/internal/hierarchy"
	"github.com/stance/stance/internal/suggest"
)

// names finds what the names in a save stand for. In both maps, a name that two share leads to nil.
type names struct {
	renames    map[string]string
	kindNamed  map[string]*census.Kind
	chartNamed map[string]*component.Chart
}

func (w *World) names(renames map[string]string) names {
	n := names{renames, map[string]*census.Kind{}, map[string]*component.Chart{}}
	types := slices.Concat(w.kinds.Listed, []donburi.IComponentType{component.Sprite, hierarchy.ParentLink, hierarchy.ChildrenLink})
	for _, scene := range w.scenes() {
		types = append(types, typesIn(scene.World)...)
	}
	// A load may push a scene whose charts the plugin has not met.
	for _, named := range w.sceneNames {
		types = append(types, typesIn(named.scene.World)...)
	}
	charts := w.charts()
	for _, t := range types {
		if chart, isChart := t.(*component.Chart); isChart && !slices.Contains(charts, chart) {
			charts = append(charts, chart)
		}
		if kind := w.kinds.Of(t); kind != nil && kind.Saved {
			addName(n.kindNamed, t.Name(), kind)
		}
	}
	for _, chart := range charts {
		addName(n.chartNamed, chart.Name(), chart)
		for _, t := range w.ownedBy(chart) {
			if kind := w.kinds.Owned(t); kind.Saved {
				addName(n.kindNamed, t.Name(), kind)
			}
		}
	}
	w.meetSheets()
	return n
}

// typesIn returns the components that a world's entities have had, some more than once.
func typesIn(world donburi.World) (types []donburi.IComponentType) {
	for _, archetype := range world.Archetypes() {
		types = append(types, archetype.ComponentTypes()...)
	}
	return types
}

func addName[T any](named map[string]*T, name string, value *T) {
	if other, taken := named[name]; taken && other != value {
		value = nil
	}
	named[name] = value
}

func hint[T any](name string, named map[string]T) string {
	return suggest.CloseHint(name, slices.Sorted(maps.Keys(named)))
}

// drops reports whether a name is mapped to nothing.
func (n *names) drops(name string) bool {
	next, renamed := n.renames[name]
	return renamed && next == ""
}

// component returns nil for one that is to be dropped.
func (n *names) component(name string) (*census.Kind, error) {
	if n.drops(name) {
		return nil, nil
	}
	name = cmp.Or(n.renames[name], name)
	kind, known := n.kindNamed[name]
	switch {
	case !known:
		return nil, fmt.Errorf("unknown component %.40q%s; list it in Track, or map it with LoadMapped", name, hint(name, n.kindNamed))
	case kind == nil:
		return nil, errTwoNamed(name)
	}
	return kind, nil
}

func (n *names) chart(name string) (*component.Chart, error) {
	chart, known := n.chartNamed[name]
	switch {
	case !known:
		return nil, fmt.Errorf("unknown chart %.40q%s; list it in Track", name, hint(name, n.chartNamed))
	case chart == nil:
		return nil, fmt.Errorf("two charts are named %q; give each its own name", name)
	}
	return chart, nil
}

func (l *loader) sheet(name string) (*component.Sheet, error) {
	if next := l.renames["sheet:"+name]; next != "" {
		name = next
	}
	sheet := l.sheets.byName[name]
	switch {
	case sheet != nil:
		return sheet, nil
	case isMadeUp(name):
		return nil, fmt.Errorf("it was saved with a sheet that had no name; call NameSheet, and map %.40q with LoadMapped", "sheet:"+name)
	}
	return nil, fmt.Errorf("unknown sheet %.40q%s; call NameSheet, or map it with LoadMapped", name, hint(name, l.sheets.byName))
}

// renamesOf returns the renames of one chart's states and props, or nil if there are none.
func (n *names) renamesOf(chart string) (renames map[string]string) {
	for old, next := range n.renames {
		if id, found := strings.CutPrefix(old, chart+":"); found {
			if renames == nil {
				renames = map[string]string{}
			}
			renames[id] = next
		}
	}
	return renames
}
