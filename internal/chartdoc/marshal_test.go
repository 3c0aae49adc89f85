package chartdoc

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"
)

const handWritten = "\ufeff{\r\n" +
	"\t\"states\" : [\r\n" +
	"\t\t{ \"id\":\"a\", \"end\":false, \"tags\":\"t\", \"clip\":{}, \"edges\":[ ] },\r\n" +
	"\r\n" +
	"\t\t{ \"edges\":[{\"after\":\"1500ms\",\"to\":\"\\u0061\"}], \"id\":\"b\", \"at\":[1e1,2.50] }\r\n" +
	"\t],\r\n" +
	"\t\"name\" : \"n\", \"version\" : 1\r\n" +
	"}"

func TestAFreshDocumentIsWrittenInTheUsualLayout(t *testing.T) {
	d := parsed(t, fixture(t))
	d.origin = nil
	assert.Equal(t, fixture(t), marshalled(t, d))
}

func TestOneEditChangesOnlyItsOwnText(t *testing.T) {
	for _, c := range []struct {
		source   string
		edit     func(*Doc)
		old, new string
	}{
		{fixture(t), func(d *Doc) { state(d, "chase").Name = "Hunt <&>" }, `"Chase"`, `"Hunt <&>"`},
		{fixture(t), func(d *Doc) { state(d, "attack").LockFor = 0 }, "          \"lockFor\": 4,\n", ""},
		{fixture(t), func(d *Doc) { state(d, "hurt").At = Position{1, 2, true} }, "\"Hurt\",\n", "\"Hurt\",\n      \"at\": [1, 2],\n"},
		{fixture(t), func(d *Doc) { d.Root.Edges = d.Root.Edges[1:] }, `    {"to": "dead", "always": true, "if": "hp <= 0", "force": true},` + "\n", ""},
		{handWritten, func(d *Doc) { state(d, "b").At.X = 7 }, "1e1", "7"},
		{handWritten, func(d *Doc) { state(d, "a").End = true }, "false", "true"},
		{handWritten, func(d *Doc) { state(d, "a").Name = "A" }, `"id":"a", `, `"id":"a", "name": "A", `},
		{handWritten, func(d *Doc) { state(d, "a").ID = "c" }, `"id":"a", `, `"id":"c", "name": "a", `},
		{handWritten, func(d *Doc) { state(d, "b").Edges[0].Force = true }, `"1500ms",`, `"1500ms","force": true,`},
		{handWritten, func(d *Doc) { d.Root.States = slices.Insert(d.Root.States, 0, &State{ID: "c", Name: "C"}) },
			"[\r\n\t\t", "[\r\n\t\t{\r\n\t\t\t\"id\": \"c\",\r\n\t\t\t\"name\": \"C\"\r\n\t\t},\r\n\r\n\t\t"},
	} {
		d := parsed(t, c.source)
		c.edit(d)
		want := strings.Replace(c.source, c.old, c.new, 1)
		assert.Equal(t, want, marshalled(t, d))
	}
}

func TestUTF16IsKeptUntilItIsEdited(t *testing.T) {
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(fixture(t))
	require.NoError(t, err)
	d := parsed(t, wide)
	assert.Equal(t, wide, marshalled(t, d))
	d.TPS = 31
	assert.Equal(t, strings.Replace(fixture(t), "30", "31", 1), marshalled(t, d))
}

func TestWhatCouldNotBeReopenedIsNotWritten(t *testing.T) {
	_, err := (&Doc{Name: "n", Props: []Prop{{Name: "p", Value: math.NaN()}}}).Marshal()
	assert.ErrorContains(t, err, `chart "n" cannot be written: props[0].value: `)
}

func randomEdit(t *rapid.T, d *Doc) {
	all := []*State{&d.Root}
	for s := range d.Root.Descendants() {
		all = append(all, s)
	}
	s := rapid.SampledFrom(all).Draw(t, "state")
	word := rapid.OneOf(rapid.SampledFrom([]string{"", "a", "b"}), rapid.String()).Draw(t, "word")
	n := rapid.IntRange(0, 4).Draw(t, "n")
	edits := []func(){
		func() { s.Name = word },
		func() { s.ID = word },
		func() { s.Kind, s.End = Kind(n%4), n == 1 },
		func() { s.At = Position{float64(n) / 3, 1, n > 0} },
		func() { s.Tags = append(s.Tags, word) },
		func() {
			s.Meta = []Datum{{Key: "k" + word, Value: []any{1, 1.0, word, []any{}, map[string]any{"a": n}}[n]}}
		},
		func() { s.Tags, s.Clips = nil, nil },
		func() { s.Clips = append(s.Clips, Clip{Name: word, Speed: float64(n), Still: n == 1}) },
		func() { s.Handlers[n] = append(s.Handlers[n], word) },
		func() { s.States = slices.Insert(s.States, min(n, len(s.States)), &State{ID: word}) },
		func() { s.States = s.States[min(n, len(s.States)):] },
		func() { s.States = append(s.States, s.Clone()) },
		func() { slices.Reverse(s.States); slices.Reverse(s.Edges) },
		func() { s.Edges = append(s.Edges, &Edge{To: word}) },
		func() { s.Edges = s.Edges[:min(n, len(s.Edges))] },
		func() { d.Props = append(d.Props, Prop{Name: word, Value: []any{false, 0, 0.0, word, 1e21}[n]}) },
		func() {
			for _, e := range s.Edges {
				e.To, e.After = word, Delay{DelayKind(n + 1), n, time.Duration(n), word, Span{Ticks: n}, Span{Duration: time.Second}}
				e.ID, e.Weight, e.Payload = word, Weight{float64(n), n > 1}, []any{nil, 0, 0.0, word, false}[n]
			}
		},
		func() {
			for i := range s.Clips {
				s.Clips[i] = Clip{Name: word, Blend: Ticks{0, n > 1}}
			}
		},
	}
	edits[rapid.IntRange(0, len(edits)-1).Draw(t, "edit")]()
}

func TestEditsReopenTheSameAndUndoingThemRestoresTheBytes(t *testing.T) {
	sources := []string{fixture(t), handWritten, `{"version":1,"name":""}`}
	rapid.Check(t, func(t *rapid.T) {
		source := rapid.SampledFrom(sources).Draw(t, "source")
		d := parsed(t, source)
		before := d.Clone()
		for range rapid.IntRange(1, 10).Draw(t, "edits") {
			randomEdit(t, d)
			require.True(t, d.Equal(parsed(t, marshalled(t, d))), marshalled(t, d))
		}
		d.Root, d.Props = before.Root, before.Props
		require.Equal(t, source, marshalled(t, d))
	})
}

func TestWriteFileReplacesAFileButNotAReadOnlyOne(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "a.chart.json")
	require.NoError(t, WriteFile(path, []byte("one")))
	require.NoError(t, WriteFile(path, []byte("two")))
	require.NoError(t, os.Chmod(path, 0o444))
	require.ErrorIs(t, WriteFile(path, []byte("three")), os.ErrPermission)
	data, err := ReadFile(OpenPath, path)
	require.NoError(t, err)
	assert.Equal(t, "two", string(data))
	files, err := os.ReadDir(dir)
	require.NoError(t, err)
	assert.Len(t, files, 1)
}
