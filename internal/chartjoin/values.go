package chartjoin

import (
	"reflect"
	"slices"

	"github.com/stance/stance/internal/chartdoc"
)

// mergeProps gives the chart its base's props, then its parts' and then its own. A name
// is one prop for the whole chart, whose value the outermost file gives.
func (l *layer) mergeProps() {
	own := propsByName(l.own.Props)
	props := l.whole.Props
	index := make(map[string]int, len(props))
	for i, p := range props {
		index[p.Name] = i
	}
	inherited := len(props)
	for _, p := range l.partProps {
		i, known := index[p.Name]
		_, settled := own[p.Name]
		switch {
		case !known:
			index[p.Name] = len(props)
			props = append(props, p)
		case !l.sameType("prop", p.Name, p.Value, p.Spot, props[i].Value, props[i].Spot):
		case i >= inherited && !settled && p.Value != props[i].Value:
			l.fail(p.Spot, "prop %q has another value in %s:%d; declare it in %s to choose one", p.Name, props[i].File, props[i].Line, l.own.Root.File)
		}
	}
	for _, p := range l.own.Props {
		i, known := index[p.Name]
		if !known {
			props = append(props, p)
			continue
		}
		l.sameType("prop", p.Name, p.Value, p.Spot, props[i].Value, props[i].Spot)
		props[i] = p
		delete(index, p.Name) // A second of that name is kept, for the compiler to refuse.
	}
	l.whole.Props = props
}

func propsByName(props []chartdoc.Prop) map[string]chartdoc.Prop {
	byName := make(map[string]chartdoc.Prop, len(props))
	for _, p := range props {
		byName[p.Name] = p
	}
	return byName
}

// mergeMeta replaces the values whose keys over has, and adds over's others.
func (l *layer) mergeMeta(meta, over []chartdoc.Datum) []chartdoc.Datum {
	under := meta
	for _, d := range over {
		i := indexOfKey(under, d.Key)
		if i < 0 {
			meta = append(meta, d)
			continue
		}
		whole, isInt := d.Value.(int)
		if _, overFloat := meta[i].Value.(float64); isInt && overFloat {
			d.Value = float64(whole)
		}
		l.sameType("meta", d.Key, d.Value, d.Spot, meta[i].Value, meta[i].Spot)
		meta[i] = d
	}
	if len(meta) > chartdoc.MaxMetaKeys {
		l.fail(meta[len(meta)-1].Spot, "with this the state's meta has more than %d keys, which is the limit", chartdoc.MaxMetaKeys)
	}
	return meta
}

func indexOfKey(meta []chartdoc.Datum, key string) int {
	return slices.IndexFunc(meta, func(d chartdoc.Datum) bool { return d.Key == key })
}

// sameType refuses a change of type, because the other file's expressions and the Go
// code that is shared with it count on the type that they know.
func (l *layer) sameType(kind, name string, value any, at chartdoc.Spot, other any, otherAt chartdoc.Spot) bool {
	if reflect.TypeOf(value) == reflect.TypeOf(other) {
		return true
	}
	l.fail(at, "%s %q is %s here and %s in %s:%d; give both one type", kind, name, typeName(value), typeName(other), otherAt.File, otherAt.Line)
	return false
}

func typeName(value any) string {
	switch value.(type) {
	case bool:
		return "a bool"
	case int:
		return "an int"
	case float64:
		return "a float"
	case string:
		return "a string"
	case []any:
		return "a list"
	}
	return "an object"
}
