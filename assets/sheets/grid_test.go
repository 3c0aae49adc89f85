package sheets_test

import (
	"image"
	"math"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stance/stance/assets/sheets"
	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/sheettest"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAGridSkipsMarginAndSpacingAndChoosesCellsForClips(t *testing.T) {
	grid := sheets.Grid{Width: 2, Height: 1, Margin: 1, Spacing: 1, Clips: []sheets.Clip{
		sheets.Row("row", 1, 2),
		sheets.Column("column", 2, 2),
		sheets.Range("range", 2, 4),
		sheets.Range("back", 1, 0),
		sheets.Cells("cells", 5, 0, 5),
	}}
	want := map[string][]string{
		"row": {"dD", "eE"}, "column": {"cC", "fF"}, "range": {"cC", "dD", "eE"}, "back": {"bB", "aA"}, "cells": {"fF", "aA", "fF"},
	}
	// The second image has a margin on its far sides too, and a partial cell.
	for _, picture := range []string{
		"--------- -aA-bB-cC --------- -dD-eE-fF",
		"----------- -aA-bB-cC-x ----------- -dD-eE-fF-x -----------",
	} {
		sheet, err := grid.Load(fstest.MapFS{"hero.png": sheettest.File(picture)}, "hero.png")
		require.NoError(t, err)
		assert.Len(t, sheet.Frames(), 6)
		assert.Equal(t, want, sheettest.Clips(sheet))
	}
}

func TestCutKeepsToThePartOfAnImageThatItIsGiven(t *testing.T) {
	part := sheettest.Image("xxx xab").SubImage(image.Rect(1, 1, 3, 2))
	sheet := sheets.Must(sheets.Grid{Width: 1, Height: 1, Clips: []sheets.Clip{sheets.Row("run", 0, 2)}}.Cut(part))
	assert.Equal(t, []string{"a", "b"}, sheettest.Clips(sheet)["run"])
}

func TestClipsPlayAsTheirOptionsSay(t *testing.T) {
	row := sheets.Row("clip", 0, 3)
	for _, c := range []struct {
		clip sheets.Clip
		want []int
	}{
		{row, []int{0, 1, 2, 0, 1, 2}},
		{row.Once(), []int{0, 1, 2, 2, 2, 2}},
		{row.PingPong(), []int{0, 1, 2, 1, 0, 1}},
		{row.Once().PingPong(), []int{0, 1, 2, 1, 0, 0}},
		{row.FrameDuration(2 * time.Second), []int{0, 0, 1, 1, 2, 2}},
	} {
		grid := sheets.Grid{Width: 1, Height: 1, FrameDuration: time.Second, Clips: []sheets.Clip{c.clip}}
		sprite := component.NewSprite(sheets.Must(grid.Cut(image.Rect(0, 0, 3, 1))))
		require.NoError(t, sprite.Play("clip"))
		sprite.Advance(time.Second / 2)
		var shown []int
		for range c.want {
			shown = append(shown, sprite.Frame().Index)
			sprite.Advance(time.Second)
		}
		assert.Equal(t, c.want, shown)
	}
}

func TestAGridThatDoesNotFitItsImageIsRefused(t *testing.T) {
	files := fstest.MapFS{"hero.png": sheettest.PNG(image.NewGray(image.Rect(0, 0, 400, 200)))}
	with := func(clips ...sheets.Clip) sheets.Grid { return sheets.Grid{Width: 100, Height: 100, Clips: clips} }
	for want, grid := range map[string]sheets.Grid{
		"needs a Width and a Height": {Width: 16},
		"no 16×201 cell fits":        {Width: 16, Height: 201},
		"a margin of -1":             {Width: 16, Height: 16, Margin: -1},
		"do not suit":                {Width: 16, Height: 16, Spacing: math.MaxInt},
		"over the limit of 65536":    {Width: 1, Height: 1},
		`clip "run": it asks for 5 cells of row 0, but the grid has rows 0 to 1 and columns 0 to 3`: with(sheets.Row("run", 0, 5)),
		"cells of row 2":    with(sheets.Row("run", 2, 1)),
		"cells of column 0": with(sheets.Column("run", 0, 3)),
		"cells 0 to 8,":     with(sheets.Range("run", 0, 8)),
		"cell -1":           with(sheets.Cells("run", -1)),
		"that name already": with(sheets.Cells("run", 0), sheets.Cells("run", 1)),
		"a clip is empty":   with(sheets.Clip{}),
	} {
		_, err := grid.Load(files, "hero.png")
		assert.ErrorContains(t, err, "sheets: hero.png: ")
		assert.ErrorContains(t, err, want)
	}
	assert.PanicsWithError(t, "sheets: a grid needs an image", func() { sheets.Must(with().Cut(nil)) })
}
