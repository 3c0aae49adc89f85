package aseprite_test

import (
	"fmt"
	"log"
	"os"

	"github.com/stance/stance/assets/aseprite"
)

func ExampleLoad() {
	art := os.DirFS("testdata") // or an embed.FS

	sheet, err := aseprite.Load(art, "knight.aseprite")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(sheet.Clips())
	// Output: [idle walk]
}

func ExampleLayers() {
	art := os.DirFS("testdata")

	squire := aseprite.Layers{Only: []string{"body"}}.MustLoad(art, "knight.aseprite")
	king := aseprite.Layers{Hide: []string{"hats"}, Show: []string{"hats/crown"}}.MustLoad(art, "knight.aseprite")

	fmt.Println(squire.Frames()[0].Rect.Size(), king.Frames()[0].Rect.Size())
	// Output: (4,6) (4,7)
}
