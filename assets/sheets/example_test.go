package sheets_test

import (
	"fmt"
	"image"
	"log"
	"testing/fstest"
	"time"

	"github.com/stance/stance/assets/sheets"
	"github.com/stance/stance/internal/sheettest"
)

// art stands for a game's embed.FS or os.DirFS.
var art = fstest.MapFS{
	"hero.png":         emptyImage(96, 48),
	"slime/idle.png":   emptyImage(16, 16),
	"slime/run_1.png":  emptyImage(16, 16),
	"slime/run_2.png":  emptyImage(16, 16),
	"slime/run_10.png": emptyImage(16, 16),
	"knight/idle.png":  emptyImage(96, 32),
	"knight/run.png":   emptyImage(288, 32),
}

func emptyImage(width, height int) *fstest.MapFile {
	return sheettest.PNG(image.NewNRGBA(image.Rect(0, 0, width, height)))
}

func ExampleGrid() {
	grid := sheets.Grid{Width: 16, Height: 16, Clips: []sheets.Clip{
		sheets.Row("idle", 0, 4), // row 0, four frames
		sheets.Row("run", 1, 6).FrameDuration(80 * time.Millisecond),
		sheets.Range("attack", 12, 15).Once().Slice("hitbox", image.Rect(10, 4, 16, 12), 1, 2),
	}}
	sheet, err := grid.Load(art, "hero.png")
	if err != nil {
		log.Fatal(err)
	}

	run, _ := sheet.Clip("run")
	fmt.Println(run.Frames)
	// Output: [6 7 8 9 10 11]
}

func ExampleLoadFrames() {
	sheet, err := sheets.LoadFrames(art, "slime") // idle.png, run_1.png … run_10.png
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(sheet.Clips())
	// Output: [idle run]
}

func ExampleLoadStrips() {
	sheet, err := sheets.LoadStrips(art, "knight/*.png", 48) // each frame is 48 pixels wide
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(sheet.Clips(), len(sheet.Frames()))
	// Output: [idle run] 8
}
