package draft

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/stance/stance/internal/chartdoc"
)

// Datum returns the item of a state's meta that has a key, or nil.
func Datum(s *chartdoc.State, key string) *chartdoc.Datum {
	if i := slices.IndexFunc(s.Meta, func(d chartdoc.Datum) bool { return d.Key == key }); i >= 0 {
		return &s.Meta[i]
	}
	return nil
}

// SharedKeys returns the keys that the meta of each of some states has, in the order of the first.
func SharedKeys(states []*chartdoc.State) (keys []string) {
	for _, d := range states[0].Meta {
		if !slices.ContainsFunc(states, func(s *chartdoc.State) bool { return Datum(s, d.Key) == nil }) {
			keys = append(keys, d.Key)
		}
	}
	return keys
}

// FreeKey returns a key that none of the states has in its meta.
func FreeKey(states []*chartdoc.State) string {
	for n := 1; ; n++ {
		key := fmt.Sprint("key", n)
		if !slices.ContainsFunc(states, func(s *chartdoc.State) bool { return Datum(s, key) != nil }) {
			return key
		}
	}
}

// AddKey gives a state's meta a new key, with the value 0.
func AddKey(s *chartdoc.State, key string) error {
	if len(s.Meta) >= chartdoc.MaxMetaKeys {
		return fmt.Errorf("a state's meta has at most %d keys", chartdoc.MaxMetaKeys)
	}
	s.Meta = append(s.Meta, chartdoc.Datum{Key: key, Value: 0})
	return nil
}

// RenameKey renames a key that a state's meta has.
func RenameKey(s *chartdoc.State, old, key string) error {
	switch {
	case key == "":
		return errors.New("the data needs a key")
	case key != old && Datum(s, key) != nil:
		return fmt.Errorf("there is a key %q already", key)
	}
	Datum(s, old).Key = key
	return nil
}

// ParseDatum reads a value as a file spells it. Text that begins like no list, object or string is a string too.
func ParseDatum(text string) (any, error) {
	meta, fault := chartdoc.ParseMeta(`"value": ` + text)
	switch {
	case fault == nil && len(meta) == 1:
		return meta[0].Value, nil
	case strings.IndexAny(text, `[{"`) == 0:
		return nil, errors.New(`close what you opened, as in [0, 8], {"x": 1} or "thud"`)
	}
	return text, nil
}
