package chartdoc

import (
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestVersionTwoFixtureReadsWithItsValues(t *testing.T) {
	data, err := os.ReadFile("../../assets/chartfile/testdata/v2.chart.json")
	require.NoError(t, err)
	d := parsed(t, string(data))
	assert.Equal(t, "The gate of the second level.", d.Root.Note)
	assert.Equal(t, "Only the lever opens it.\nThe key is a decoy.", state(d, "shut").Note)
	assert.Equal(t, string(data), marshalled(t, d))
}

func TestAFileIsWrittenWithTheLowestVersionThatHasItsKeys(t *testing.T) {
	d := parsed(t, fixture(t))
	state(d, "attack").Note = "Too slow?"
	noted := marshalled(t, d)
	assert.Contains(t, noted, `"version": 2,`)

	d = parsed(t, noted)
	state(d, "attack").Note = ""
	assert.Equal(t, fixture(t), marshalled(t, d))

	d = parsed(t, strings.Replace(noted, `"version": 2,`, `"version": 1,`, 1))
	d.Name = "edited"
	assert.Contains(t, marshalled(t, d), `"version": 2,`)
}

// fixturesOfAllVersions returns the documents that between them use the whole format.
func fixturesOfAllVersions(t *testing.T) (docs []*Doc) {
	for _, name := range []string{"v1", "v2/fighter", "v2/knight", "v2/wizard", "v2/parts/swing"} {
		data, err := os.ReadFile("../../assets/chartfile/testdata/" + name + ".chart.json")
		require.NoError(t, err)
		text := strings.ReplaceAll(string(data), "\r\n", "\n")
		d := parsed(t, text)
		d.origin = nil
		require.Equal(t, text, marshalled(t, d), "written afresh, it has the same text and version")
		docs = append(docs, d)
	}
	return docs
}

func TestTheFixturesHaveEachKeyOfVersionTwo(t *testing.T) {
	used := map[string]bool{}
	var note func(*node)
	note = func(n *node) {
		used[n.key] = used[n.key] || n.version == 2
		for _, item := range n.items {
			note(item)
		}
	}
	for _, d := range fixturesOfAllVersions(t) {
		note(d.node())
	}
	for _, f := range slices.Concat(new(Doc).fields(), new(State).fields(), new(Edge).fields(true, nil), new(Clip).fields()) {
		if _, isNew := f.value.(version2); isNew {
			assert.True(t, used[f.key], f.key)
		}
	}
}

func TestACloneSharesNoListWithItsDocument(t *testing.T) {
	apart := func(fields, copies []field) {
		for i, f := range fields {
			if list := variableOf(f.value); list.Kind() == reflect.Slice && list.Len() > 0 {
				assert.NotEqual(t, list.Pointer(), variableOf(copies[i].value).Pointer(), f.key)
			}
		}
	}
	for _, d := range fixturesOfAllVersions(t) {
		apart(d.fields(), d.Clone().fields())
		for s := range d.Root.Descendants() {
			apart(s.fields(), s.Clone().fields())
		}
		for _, e := range d.Edges() {
			apart(e.fields(true, new(bool)), e.Clone().fields(true, new(bool)))
		}
	}
}

func TestFaultsInTheKeysOfVersionTwoNameTheirCause(t *testing.T) {
	for keys, want := range map[string]string{
		`"meta": {"a": 1, "a": 2}`:                       `meta: the key "a" is given twice`,
		`"meta": {"a": [null]}`:                          `meta.a[0]: expected true, false, a number`,
		`"meta": {"": 1}`:                                `a key is empty`,
		`"edges": [{"stay": true, "after": {"min": 1}}]`: `a random one both "min" and "max"`,
		`"edges": [{"stay": true, "cooldown": "2"}]`:     `edges[0].cooldown: "2" is not a duration`,
		`"edges": [{"stay": true, "payload": [1]}]`:      `edges[0].payload: expected true, false, a number or a string, found a list`,
		`"edges": [{"remove": true}]`:                    `"remove" needs the "id"`,
		`"states": [{"id": "a", "remove": true}]`:        `unknown key "remove"`,

		`"meta": {"a": ` + strings.Repeat("[", 17) + strings.Repeat("]", 17) + "}": `nested more than 16 deep`,
	} {
		_, err := Parse("f", []byte(`{"version": 2, "name": "n", `+keys+"}"))
		assert.ErrorContains(t, err, want)
	}
}
