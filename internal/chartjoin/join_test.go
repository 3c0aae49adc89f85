package chartjoin

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/internal/chartbuild"
	"github.com/stance/stance/internal/chartdoc"
)

// chart wraps keys as a file. They begin on line 1.
func chart(keys string) string { return `{"version": 2, "name": "n", ` + keys + "}" }

var (
	base = chart(`"trail": 4, "start": "idle",
	"props": [{"name": "hp", "type": "int", "value": 3}, {"name": "speed", "type": "float", "value": 1}],
	"tagEdges": [{"tag": "soft", "id": "hit", "to": "hurt", "on": "hit"}],
	"states": [
		{"id": "idle", "tags": "soft", "clip": "idle", "lockFor": 2, "meta": {"armour": 1, "pace": 1.5}, "edges": [
			{"id": "see", "to": "attack", "when": "hp > 1", "force": true},
			{"to": "nap", "after": 9}]},
		{"id": "attack", "name": "Attack", "edges": [{"id": "done", "to": "idle", "atEnd": true}]},
		{"id": "nap", "edges": [{"to": "idle", "after": 9}]},
		{"id": "hurt", "edges": [{"to": "idle", "after": 9}]}]`)
	part = chart(`"start": "windup", "at": [5, 5], "props": [{"name": "reach", "type": "int", "value": 2}],
	"edges": [{"to": "back", "on": "resume"}],
	"tagEdges": [{"tag": "early", "to": "over", "on": "cancel"}],
	"states": [
		{"id": "windup", "name": "Windup", "tags": "early", "edges": [{"id": "swing", "to": "hit", "on": "go"}]},
		{"id": "hit", "name": "Hit", "edges": [{"to": "over", "when": "active('Hit') && !active(\"windup\") && reach > 5"}]},
		{"id": "over", "end": true},
		{"id": "back", "kind": "history", "start": "hit"}]`)
	twice = chart(`"start": "arms", "states": [
		{"id": "arms", "kind": "parallel", "states": [
			{"id": "left", "include": "parts/p"},
			{"id": "right", "include": "parts/p", "start": "right.hit"}]},
		{"id": "other", "name": "Hit", "end": true}]`)
	heir = chart(`"extends": "base", "trail": 0,
	"props": [{"name": "hp", "type": "int", "value": 9}],
	"tagEdges": [{"tag": "soft", "id": "hit", "force": true}],
	"overrides": [
		{"id": "idle", "clip": "stand", "lockFor": 0, "meta": {"pace": 2, "boss": true}, "edges": [
			{"to": "roar", "on": "roar"},
			{"id": "see", "when": "hp > 5", "force": false}]},
		{"id": "nap", "remove": true},
		{"id": "attack", "include": "parts/p"},
		{"id": "attack.windup", "edges": [{"id": "swing", "remove": true}, {"to": "attack.hit", "after": 3}]}],
	"states": [{"id": "roar", "edges": [{"to": "idle", "after": 9}]}]`)
)

// joined joins the file "main". More files are given as a name and then a text.
func joined(t require.TestingT, main string, more ...string) (*chartdoc.Doc, *Files) {
	fsys := fstest.MapFS{"base": {Data: []byte(base)}, "parts/p": {Data: []byte(part)}, "main": {Data: []byte(main)}}
	for i := 0; i < len(more); i += 2 {
		fsys[more[i]] = &fstest.MapFile{Data: []byte(more[i+1])}
	}
	own, err := chartdoc.Parse("main", []byte(main))
	require.NoError(t, err)
	files := InFS(fsys)
	return files.Join("main", own), files
}

func state(d *chartdoc.Doc, id string) *chartdoc.State {
	s, _ := d.Find(id)
	return s
}

func errorsOf(d *chartdoc.Doc) error { return chartbuild.Sketch(d, nil).Err("", "") }

func TestAPartIncludedTwiceKeepsToItsOwnStates(t *testing.T) {
	d, _ := joined(t, twice)
	require.NoError(t, errorsOf(d))
	assert.Equal(t, `active("right.hit") && !active("right.windup") && reach > 5`, state(d, "right.hit").Edges[0].When)
	assert.False(t, state(d, "left").At.Placed)

	m := chartbuild.Sketch(d, nil).Chart().NewMachine()
	require.NoError(t, m.Tick())
	assert.True(t, m.In("left.windup") && m.In("right.hit"))
	m.Send("cancel")
	assert.True(t, m.In("left.over") && m.In("right.hit"))
	require.NoError(t, m.Set("reach", 6))
	require.NoError(t, m.Tick())
	assert.True(t, m.In("right.over"))
	assert.Equal(t, "left.back", state(d, "left").Edges[0].To)
	assert.Equal(t, "left.hit", state(d, "left.back").Start)
}

func TestAnHeirOverridesItsBaseByID(t *testing.T) {
	d, _ := joined(t, heir)
	require.NoError(t, errorsOf(d))
	want, _ := joined(t, chart(`"start": "idle", "props": [
		{"name": "hp", "type": "int", "value": 9}, {"name": "speed", "type": "float", "value": 1}, {"name": "reach", "type": "int", "value": 2}],
	"tagEdges": [{"tag": "soft", "id": "hit", "to": "hurt", "on": "hit", "force": true}],
	"states": [{"id": "idle", "tags": "soft", "clip": "stand", "meta": {"armour": 1, "pace": 2.0, "boss": true}, "edges": [
		{"id": "see", "to": "attack", "when": "hp > 5"}, {"to": "roar", "on": "roar"}]}]`))
	var ids []string
	for s := range d.Root.Descendants() {
		ids = append(ids, s.ID)
	}
	assert.Equal(t, "idle attack attack.windup attack.hit attack.over attack.back hurt roar", strings.Join(ids, " "))
	windup := state(d, "attack.windup").Edges
	assert.Equal(t, []string{"attack.over", "attack.hit"}, []string{windup[0].To, windup[1].To})
	assert.Equal(t, "Attack", state(d, "attack").Name)

	d.Extends, d.Root.States = "", d.Root.States[:1]
	text, err := d.Marshal()
	require.NoError(t, err)
	assert.True(t, want.Equal(d), string(text))
}

func TestEachStateAndEdgeKnowsItsFile(t *testing.T) {
	d, files := joined(t, heir)
	describe := func(p chartdoc.Place) string { return fmt.Sprint(p.Spot, p.From) }
	idle := state(d, "idle")
	assert.Equal(t, "{base 5} 1", describe(idle.Place))
	assert.Equal(t, "{base 6} 1", describe(idle.Edges[0].Place))
	assert.Equal(t, "{main 6} 0", describe(idle.Edges[1].Place))
	assert.Equal(t, "{parts/p 6} 2", describe(state(d, "attack.hit").Place))
	assert.Equal(t, "{main 11} 0", describe(state(d, "roar").Place))
	assert.Equal(t, chartdoc.Spot{File: "main", Line: 7}, idle.Edges[0].SpotOf("when"))
	assert.Equal(t, chartdoc.Spot{File: "base", Line: 1}, d.Root.SpotOf("start"))
	assert.Equal(t, []string{"base", "parts/p"}, files.Names())
}

func TestAnIDThatAPartLacksIsLookedForAroundIt(t *testing.T) {
	d, _ := joined(t, chart(`"extends": "base", "overrides": [{"id": "attack", "include": "parts/q"}]`),
		"parts/q", chart(`"start": "a", "states": [{"id": "a", "include": "r"}, {"id": "idle"}]`),
		"parts/r", chart(`"start": "b", "states": [{"id": "b", "edges": [{"to": "idle", "on": "x"}, {"to": "hurt", "on": "y"}]}]`))
	require.NoError(t, errorsOf(d))
	edges := state(d, "attack.a.b").Edges
	assert.Equal(t, []string{"attack.idle", "hurt"}, []string{edges[0].To, edges[1].To})
}

func TestEachMistakeNamesItsOwnFileAndLine(t *testing.T) {
	include := func(path string) string {
		return `"start": "a", "states": [{"id": "a",` + "\n" + `"include": "` + path + `"}]`
	}
	override := func(body string) string { return `"extends": "base", "overrides": [` + "\n" + body + `]` }
	for _, c := range []struct{ main, other, want string }{
		{include("gone"), "", `main:2: include "gone": gone cannot be read: file does not exist`},
		{include("parts"), "", `main:2: include "parts": parts cannot be read`},
		{include("../x"), "", `main:2: include "../x": the path leaves the file system`},
		{include("/x"), "", `main:2: include "/x": write the path from this file's folder`},
		{include(`parts\\p`), "", `write the path with / between its folders`},
		{include("./main"), "", `main:2: include "./main": the files form a cycle: main → main`},
		{include("x"), "\n\n" + `"extends": "parts/../main"`, `x:3: extends "parts/../main": the files form a cycle: main → x → main`},
		{include("x"), "\n" + `"strat": "a"`, `x:2: unknown key "strat" (did you mean "start"?)`},
		{include("x"), `"start": "b", "states": [{"id": "b", "edges": [` + "\n" + `{"to": "c"}]}]`, `x:2: edge a/b: no state has the id "c"`},
		{include("x"), `"tagEdges": [` + "\n" + `{"tag": "t", "to": "a"}]`, `x:2: no state of the part has the tag "t"`},
		{`"extends": "x"`, "\n" + `"tps": -1, "noStart": true, "states": [{"id": "a"}]`, `x:2: -1 ticks a second`},
		{override(`{"id": "idel"}`), "", `main:2: no inherited or included state has the id "idel" (did you mean "idle"?)`},
		{override(`{"id": "nap"}, {"id": "nap"}`), "", `main:2: the state "nap" is overridden twice`},
		{override(`{"id": "idle", "edges": [{"id": "sea", "if": "x"}]}`), "", `main:2: no inherited or included edge here has the id "sea" (did you mean "see"?)`},
		{override(`{"id": "idle", "edges": [{"id": "see", "to": "gone"}]}`), "", `main:2: edge idle: no state has the id "gone"`},
		{override(`{"id": "idle", "meta": {"armour": 1.5}}`), "", `main:2: meta "armour" is a float here and an int in base:5`},
		{`"extends": "base", "states": [{"id": "nap"}]`, "", `main:1: the id "nap" is that of a state in base; to change that state, move this one to "overrides"`},
		{`"extends": "base", "props": [{"name": "hp", "type": "float", "value": 1}]`, "", `main:1: prop "hp" is a float here and an int in base:2`},
		{`"states": [{"id": "a", "include": "parts/p"}, {"id": "b", "include": "x"}]`, `"props": [{"name": "reach", "type": "int", "value": 3}]`,
			`x:1: prop "reach" has another value in parts/p:1; declare it in main to choose one`},
		{`"edges": [{"id": "e", "stay": true}, {"id": "e", "stay": true}]`, "", `main:1: the edge on line 1 has the id "e" too`},
		{`"edges": [{"id": "e"}]`, "", `a new edge needs either "to"`},
	} {
		d, _ := joined(t, chart(c.main), "x", chart(c.other))
		err := errorsOf(d)
		if assert.ErrorContains(t, err, c.want) {
			assert.NotContains(t, err.Error(), "\n")
		}
	}
}

func TestLimitsCountTheWholeChart(t *testing.T) {
	// includers returns states that each include the same file.
	includers := func(count int, id, file string) string {
		states := make([]string, count)
		for i := range states {
			states[i] = fmt.Sprintf(`{"id": "%s%d", "name": "n", "include": %q}`, id, i, file)
		}
		return chart(`"states": [` + strings.Join(states, ",") + "]")
	}
	many := func(key, item string, count int) string {
		return fmt.Sprintf(`%q: [%s%s]`, key, strings.Repeat(item+",", count-1), item)
	}
	var doubling, chain []string
	for i := range 20 {
		doubling = append(doubling, fmt.Sprint("f", i), includers(4*min(1, max(0, 12-i)), "s", fmt.Sprint("f", i+1)))
		chain = append(chain, fmt.Sprint("f", i), chart(fmt.Sprintf(`"extends": "f%d"`, i+1)))
	}
	nested := chart(strings.Repeat(`"states": [{"id": "a", `, 64) + `"end": true` + strings.Repeat("}]", 64))
	for want, c := range map[string]struct {
		main  string
		files []string
	}{
		"10000 states":       {includers(1, "s", "f0"), doubling},
		"more than 16 deep":  {includers(1, "s", "f0"), chain},
		"more than 64 deep":  {includers(1, "s", "x"), []string{"x", nested}},
		"100000 edges":       {includers(101, "s", "x"), []string{"x", chart(many("edges", `{"stay":true}`, 1000))}},
		"500000 list items":  {includers(101, "s", "x"), []string{"x", chart(many("tags", `""`, 5000))}},
		"16777216 bytes":     {includers(20, "s", "x"), []string{"x", chart(`"note": "` + strings.Repeat("x", 1<<20) + `"`)}},
		"16777216 bytes, wh": {includers(1, strings.Repeat("s", 1<<20), "x"), []string{"x", chart(many("states", `{"id":"a"}`, 100))}},
		"100000 edges, wh": {includers(1, "s", "x"), []string{"x",
			chart(many("states", `{"id":"a","tags":"t"}`, 1000) + "," + many("tagEdges", `{"tag":"t","stay":true}`, 1000))}},
	} {
		d, _ := joined(t, c.main, c.files...)
		require.Len(t, d.Faults, 1, want)
		assert.Contains(t, d.Faults[0].Message, want)
		assert.Positive(t, d.Faults[0].Line)
	}
}

func FuzzWhatJoinsBuildsOrSaysWhereAndSplitsAgain(f *testing.F) {
	f.Add(heir, base, part)
	f.Add(twice, base, part)
	f.Fuzz(func(t *testing.T, main, base, part string) {
		if _, err := chartdoc.Parse("main", []byte(main)); err != nil {
			return
		}
		d, files := joined(t, main, "base", base, "parts/p", part)
		built := chartbuild.Sketch(d, nil)
		for _, p := range built.Problems {
			require.NotEmpty(t, p.File)
			require.Positive(t, p.Line)
		}
		if built.Tables != nil {
			_, err := files.Rejoin("main", d.Clone())
			require.NoError(t, err)
		}
	})
}
