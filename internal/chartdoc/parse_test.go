package chartdoc

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func fixture(t testing.TB) string {
	t.Helper()
	data, err := os.ReadFile("../../assets/chartfile/testdata/v1.chart.json")
	require.NoError(t, err)
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func parsed(t require.TestingT, text string) *Doc {
	d, err := Parse("f", []byte(text))
	require.NoError(t, err)
	return d
}

func marshalled(t require.TestingT, d *Doc) string {
	data, err := d.Marshal()
	require.NoError(t, err)
	return string(data)
}

func state(d *Doc, id string) *State {
	s, _ := d.Find(id)
	return s
}

func TestVersionOneFixtureReadsWithItsValuesAndLines(t *testing.T) {
	d := parsed(t, fixture(t))
	assert.Equal(t, []Prop{
		{"hp", 100, Spot{"f", 9}}, {"speed", 2.0, Spot{"f", 10}}, {"armed", true, Spot{"f", 11}}, {"mood", "calm", Spot{"f", 12}},
	}, d.Props)
	combat := state(d, "combat")
	assert.Equal(t, Position{240, 40.5, true}, combat.At)
	assert.Equal(t, Delay{Kind: DelayDuration, Duration: 2 * time.Second}, combat.Edges[0].After)
	assert.Equal(t, []int{37, 41, 48}, []int{combat.Line, combat.SpotOf("start").Line, combat.Edges[0].Line})
	assert.Equal(t, []Clip{{Name: "swing", FromEnd: true, Repeat: Once, Blend: Ticks{3, true}}}, state(d, "attack").Clips)
	assert.Equal(t, []string{"knockback", "flash"}, state(d, "hurt").Handlers[Enter])
	assert.Equal(t, "soft", d.TagEdges[0].Tag)
}

func TestShortFormsMeanTheSameAsLongOnes(t *testing.T) {
	short := parsed(t, `{"version":1.0,"name":"n","states":[{"id":"a","tags":"t","clip":"c"}],
		"props":[{"value":2,"type":"float","name":"p"}]}`)
	long := parsed(t, `{"version":1,"name":"n","states":[{"id":"a","name":"a","tags":["t"],"clip":[{"name":"c"}]}],
		"props":[{"name":"p","type":"float","value":2.0}]}`)
	assert.True(t, short.Equal(long))
	assert.Equal(t, 2.0, short.Props[0].Value)
}

func TestFaultsNameTheLineThePathAndTheCause(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{`"lockFor"`, `"lockfor"`, `f:65: states[1].states[1]: unknown key "lockfor" (did you mean "lockFor"?)`},
		{`"tps": 30`, `"trail": 30`, `f:7: the key "trail" is given twice, first on line 6`},
		{`"$schema": "../chart.schema.json",` + "\n" + `  "version": 1`, `"new": 1, "version": 3`, `f:2: the file has format version 3, and this Stance reads up to 2; update Stance`},
		{`"version": 1,`, ``, `f:1: the key "version" is missing`},
		{`"value": 100`, `"value": 1.5`, `f:9: props[0].value: expected a whole number, found 1.5`},
		{`"value": 100`, `"value": 1e30`, `f:9: props[0].value: 1e30 is too large`},
		{`"trail": 8`, `"trail": "8"`, `f:6: trail: expected a whole number, found "8"`},
		{`"clip": "walk"`, `"clip": null`, `f:26: states[0].clip: expected a clip's name or an object, found null`},
		{`"parallel"`, `"Parallel"`, `f:85: states[2].kind: "Parallel" is not one of state, parallel, history, deepHistory (did you mean "parallel"?)`},
		{`"stay": true, `, ``, `f:18: edges[1]: an edge needs either "to" with a state's id or "stay": true`},
		{`[40, 40]`, `[40]`, `f:24: states[0].at: a position is [x, y]`},
		{`"2s"`, `"2"`, `f:48: states[1].edges[0].after: "2" is not a duration`},
		{`["heal"]}`, `["heal"]},`, `f:19: not valid JSON: invalid character ']' looking for beginning of value (remove the comma before it)`},
		{`"tps"`, `// "tps"`, `(JSON has no comments)`},
		{`calm`, "caf\xe9", `f:12: the text is not UTF-8`},
		{fixture(t), " \n", `f:1: the file is empty`},
		{fixture(t), "[]", `f:1: expected a chart, which is an object, found a list`},
	} {
		_, err := Parse("f", []byte(strings.Replace(fixture(t), c.old, c.new, 1)))
		assert.ErrorContains(t, err, c.want)
	}
}

func TestEachLimitIsReachedButNotPassed(t *testing.T) {
	repeated := func(key, item string) func(int) string {
		return func(n int) string { return fmt.Sprintf(`"%s":[%s%s]`, key, strings.Repeat(item+",", n-1), item) }
	}
	chart := func(body string) []byte { return []byte(`{"version":1,"name":"",` + body + `}`) }
	for limit, body := range map[int]func(int) string{
		MaxStates: repeated("states", `{"id":"a"}`),
		MaxEdges:  repeated("edges", `{"to":"a"}`),
		MaxItems:  repeated("tags", `""`),
		MaxDepth: func(n int) string {
			return strings.Repeat(`"states":[{"id":"a",`, n) + `"end":true` + strings.Repeat("}]", n)
		},
		MaxBytes: func(n int) string { return `"tps":1` + strings.Repeat(" ", n-len(chart(`"tps":1`))) },
	} {
		_, err := Parse("f", chart(body(limit)))
		require.NoError(t, err)
		_, err = Parse("f", chart(body(limit+1)))
		assert.ErrorContains(t, err, "which is the limit")
	}
}

func FuzzWhatParsesSurvivesAnEdit(f *testing.F) {
	f.Add(fixture(f))
	f.Add(handWritten)
	f.Fuzz(func(t *testing.T, text string) {
		d, err := Parse("f", []byte(text))
		if err != nil {
			require.Regexp(t, `^f:[1-9]\d*: .`, err.Error())
			return
		}
		require.Equal(t, text, marshalled(t, d))
		d.Name += "!"
		for s := range d.Root.Descendants() {
			s.Tags = append(s.Tags, "t")
			s.Edges = append(s.Edges, &Edge{To: s.ID})
		}
		require.True(t, d.Equal(parsed(t, marshalled(t, d))))
	})
}

func TestAnUnknownKeyThatIsCloseToNoneGetsNoHint(t *testing.T) {
	_, err := Parse("f", []byte(`{"version":2,"name":"n","edges":[{"fromTag":"soft","to":"a"}]}`))
	assert.EqualError(t, err, `f:1: edges[0]: unknown key "fromTag"`)
}
