package main

import (
	"embed"
	"errors"
	"image"
	"time"

	"github.com/stance/stance/assets/sheets"
	"github.com/stance/stance/component"
)

//go:generate go run ../../internal/art/topdown
//go:embed hero.png slime.png
var art embed.FS

// heroSheet has a row of seven cells for each way: four of a walk, and three of a swing.
func heroSheet() *component.Sheet {
	grid := sheets.Grid{Width: 40, Height: 40, Clips: []sheets.Clip{sheets.Row("dead", 4, 1)}}
	for row, way := range []string{"down", "left", "right", "up"} {
		grid.Clips = append(grid.Clips, sheets.Row("idle_"+way, row, 1), sheets.Row("walk_"+way, row, 4),
			sheets.Range("attack_"+way, 7*row+4, 7*row+6).Once().FrameDuration(80*time.Millisecond))
	}
	sheet := sheets.Must(grid.Load(art, "hero.png"))
	sheet.SetPivot(20, 26)
	return sheets.Must(sheet, errors.Join(
		sheet.AddSlice("hurtbox", component.SliceKey{Bounds: image.Rect(15, 15, 25, 27)}),
		hitbox(sheet, 5, image.Rect(7, 24, 33, 39)), hitbox(sheet, 12, image.Rect(1, 7, 16, 33)), // down, left
		hitbox(sheet, 19, image.Rect(24, 7, 39, 33)), hitbox(sheet, 26, image.Rect(7, 1, 33, 16)), // right, up
	))
}

func slimeSheet() *component.Sheet {
	grid := sheets.Grid{Width: 20, Height: 20, FrameDuration: 200 * time.Millisecond, Clips: []sheets.Clip{
		sheets.Range("idle", 0, 1), sheets.Range("hop", 2, 3), sheets.Cells("crouch", 4), sheets.Cells("lunge", 5),
		sheets.Range("dead", 6, 8).Once(),
	}}
	sheet := sheets.Must(grid.Load(art, "slime.png"))
	sheet.SetPivot(10, 17)
	return sheets.Must(sheet, errors.Join(
		sheet.AddSlice("hurtbox", component.SliceKey{Bounds: image.Rect(3, 8, 17, 18)}),
		hitbox(sheet, 5, image.Rect(3, 6, 17, 16)),
	))
}

// hitbox gives one cell a hitbox. A key holds until the next, so an empty one follows it.
func hitbox(sheet *component.Sheet, cell int, box image.Rectangle) error {
	return sheet.AddSlice("hitbox", component.SliceKey{Frame: cell, Bounds: box}, component.SliceKey{Frame: cell + 1})
}
