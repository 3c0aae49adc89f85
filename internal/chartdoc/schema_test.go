package chartdoc

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type schema struct {
	Ref        string            `json:"$ref"`
	Defs       map[string]schema `json:"$defs"`
	Properties map[string]schema
	Items      *schema
	Required   []string
	Enum       []string
}

func TestSchemaAndReaderAgreeOnKeysAndWords(t *testing.T) {
	data, err := os.ReadFile("../../assets/chartfile/chart.schema.json")
	require.NoError(t, err)
	var top schema
	require.NoError(t, json.Unmarshal(data, &top))

	agree := func(s schema, fields []field) {
		var keys, needed []string
		for part := s; part.Properties != nil; part = top.Defs[strings.TrimPrefix(part.Ref, "#/$defs/")] {
			for key := range part.Properties {
				keys = append(keys, key)
			}
		}
		for _, f := range fields {
			if _, is := f.value.(required); is {
				needed = append(needed, f.key)
			}
		}
		assert.ElementsMatch(t, keysOf(fields), keys)
		assert.ElementsMatch(t, needed, s.Required)
	}
	agree(top, new(Doc).fields())
	agree(top.Defs["state"], new(State).fields())
	agree(*top.Properties["overrides"].Items, new(State).overrideFields())
	agree(top.Defs["edge"], new(Edge).fields(false, nil))
	agree(*top.Properties["tagEdges"].Items, new(Edge).fields(true, nil))
	agree(top.Defs["clip"], new(Clip).fields())
	agree(top.Defs["condition"], new(Condition).fields())
	agree(top.Defs["prop"], new(Prop).fields(nil, nil))
	agree(top.Defs["computedDelay"], new(Delay).fields())

	assert.Equal(t, scopeNames, top.Properties["scope"].Enum)
	assert.Equal(t, kindNames, top.Defs["state"].Properties["kind"].Enum)
	assert.Equal(t, repeatNames, top.Defs["clip"].Properties["repeat"].Enum)
	assert.Equal(t, propKindNames, top.Defs["prop"].Properties["type"].Enum)
}
