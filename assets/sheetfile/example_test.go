package sheetfile_test

import (
	"fmt"
	"io/fs"
	"log"
	"os"

	"github.com/stance/stance/assets"
	"github.com/stance/stance/assets/aseprite"
	"github.com/stance/stance/assets/sheetfile"
	"github.com/stance/stance/component"
)

func ExampleWatch() {
	folder := ".." // where the artist saves

	sheet := aseprite.MustLoad(assets.FS, "hero.json")
	watcher := sheetfile.Watch(sheet, os.DirFS(folder), "hero.json", aseprite.Load)
	defer watcher.Stop()

	fmt.Println(watcher.Err())
	// Output: <nil>
}

// A reload replaces the whole sheet, so what the game adds goes into the reader.
func ExampleWatch_setUp() {
	loadHero := func(fsys fs.FS, name string) (*component.Sheet, error) {
		sheet, err := aseprite.Load(fsys, name)
		if err != nil {
			return nil, err
		}
		return sheet, sheet.AddEvent("idle", 0, "breathe")
	}
	sheet, err := loadHero(assets.FS, "hero.json")
	if err != nil {
		log.Fatal(err)
	}
	defer sheetfile.Watch(sheet, os.DirFS(".."), "hero.json", loadHero).Stop()

	sprite := component.NewSprite(sheet)
	fmt.Println(sprite.Play("idle"), sprite.TakeEvents(nil))
	// Output: <nil> [breathe]
}
