package main

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stance/stance/assets/chartfile"
	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/chartdoc"
	"github.com/stance/stance/internal/seeded"
)

func TestAnEnemyIsBuiltWithMouseAndKeyboard(t *testing.T) {
	if !seeded.IsLong() {
		t.Skip("it types and clicks for 20 seconds; set STANCE_LONG=1")
	}
	d, dir := newDesk(t), t.TempDir()
	path := filepath.Join(dir, "enemy.chart.json")
	editor := d.start("edit", path)
	save := func() *chartdoc.Doc {
		d.ctrl("s")
		data, err := os.ReadFile(path)
		require.NoError(t, err)
		doc, err := chartdoc.Parse(path, data)
		require.NoError(t, err)
		return doc
	}
	patrol, chase, attack, nowhere := point{200, 200}, point{560, 200}, point{560, 440}, point{200, 600}
	whenField, atEnd := point{1160, 123}, point{968, 214}

	for i, at := range []point{patrol, chase, attack} {
		d.menu(at, 0)
		d.do("key F2")
		d.enter([]string{"Patrol", "Chase", "Attack"}[i])
	}
	connect := func(from, to point) {
		d.menu(from, 0)
		d.click(to)
	}
	connect(patrol, chase)
	d.click(whenField)
	d.enter("near")
	connect(chase, attack)
	d.do("key F2")
	d.enter("reach")
	connect(attack, chase)
	d.click(atEnd)
	connect(attack, nowhere)
	assert.Contains(t, d.title(), "•")
	built := save()
	assert.NotContains(t, d.title(), "•")
	assert.Len(t, built.Edges(), 3)

	near := func(*component.Machine) bool { return true }
	chart, err := chartfile.NewLoader(os.DirFS(dir), "enemy.chart.json").Bind(chartfile.Bindings{"near": near}).Load()
	require.NoError(t, err)
	m := chart.NewMachine()
	assert.Equal(t, "Patrol", m.Start().To.Name())
	require.NoError(t, m.Tick())
	assert.Equal(t, "Attack", m.Send("reach").To.Name())
	require.NoError(t, m.Tick())
	assert.Equal(t, "Chase", m.Current().Name())

	d.drag(attack, chase)
	assert.Equal(t, "Attack", save().Root.States[1].States[0].Name, "it was dropped into Chase")
	d.ctrl("z")
	assert.True(t, save().Equal(built), "a drag is one step")

	d.drag(point{480, 120}, point{700, 520})
	d.ctrl("c")
	d.click(nowhere)
	d.ctrl("v")
	assert.Len(t, save().Root.States, 5, "the band took two states")
	d.do("key Delete")
	assert.True(t, save().Equal(built))

	d.click(patrol)
	d.do("key Delete")
	d.ctrl("q")
	d.do("key Escape")
	assert.Contains(t, d.title(), "•", "closing was cancelled")
	d.ctrl("q")
	d.xdotool("key", "Return")
	require.NoError(t, editor.Wait())
	saved, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.NotContains(t, string(saved), "Patrol")
}

func TestAScreenshotDrawsTheChartAndLeavesItAlone(t *testing.T) {
	d, dir := newDesk(t), t.TempDir()
	colors := func(chart string) int {
		out := filepath.Join(dir, "shot.png")
		said, err := d.command(os.Args[0], "edit", "-screenshot", out, chart).CombinedOutput()
		require.NoError(t, err, "%s", said)
		data, err := os.ReadFile(out)
		require.NoError(t, err)
		shot, err := png.Decode(bytes.NewReader(data))
		require.NoError(t, err)
		require.Equal(t, image.Rect(0, 0, 1280, 720), shot.Bounds())
		seen := map[color.Color]bool{}
		for i := range 900 * 600 { // the canvas
			seen[shot.At(i%900, 60+i/900)] = true
		}
		return len(seen)
	}
	missing := filepath.Join(dir, "new.chart.json")
	assert.Greater(t, colors("../../assets/chartfile/testdata/v1.chart.json"), 2*colors(missing))
	assert.NoFileExists(t, missing)
}

func TestEditLeavesAFileThatDoesNotParse(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.chart.json")
	require.NoError(t, os.WriteFile(path, []byte("{\n,"), 0o644))
	for want, args := range map[string][]string{
		"a.chart.json:2: not valid JSON": {"edit", path},
		"is not a PNG file":              {"edit", "-screenshot", path, "shot.png"},
	} {
		var stderr strings.Builder
		assert.Equal(t, failed, run(args, io.Discard, &stderr))
		assert.Contains(t, stderr.String(), want)
	}
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, "{\n,", string(data))
}
