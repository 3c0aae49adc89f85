package main

import (
	"embed"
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
	body := image.Rect(15, 15, 25, 27)
	blades := []image.Rectangle{image.Rect(7, 24, 33, 39), image.Rect(1, 7, 16, 33), image.Rect(24, 7, 39, 33), image.Rect(7, 1, 33, 16)}
	grid := sheets.Grid{Width: 40, Height: 40, Clips: []sheets.Clip{sheets.Row("dead", 4, 1)}}
	for row, way := range []string{"down", "left", "right", "up"} {
		swing := sheets.Range("attack_"+way, 7*row+4, 7*row+6).Once().FrameDuration(80 * time.Millisecond)
		grid.Clips = append(grid.Clips,
			sheets.Row("idle_"+way, row, 1),
			sheets.Row("walk_"+way, row, 4).Slice("hurtbox", body),
			swing.Slice("hurtbox", body).Slice("hitbox", blades[row], 1),
		)
	}
	sheet := sheets.Must(grid.Load(art, "hero.png"))
	sheet.SetPivot(20, 26)
	return sheet
}

func slimeSheet() *component.Sheet {
	body := image.Rect(3, 8, 17, 18)
	grid := sheets.Grid{Width: 20, Height: 20, FrameDuration: 200 * time.Millisecond, Clips: []sheets.Clip{
		sheets.Range("idle", 0, 1).Slice("hurtbox", body),
		sheets.Range("hop", 2, 3).Slice("hurtbox", body),
		sheets.Cells("crouch", 4).Slice("hurtbox", body),
		sheets.Cells("lunge", 5).Slice("hurtbox", body).Slice("hitbox", image.Rect(3, 6, 17, 16)),
		sheets.Range("dead", 6, 8).Once(),
	}}
	sheet := sheets.Must(grid.Load(art, "slime.png"))
	sheet.SetPivot(10, 17)
	return sheet
}
