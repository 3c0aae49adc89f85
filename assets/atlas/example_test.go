package atlas_test

import (
	"fmt"
	"log"
	"os"
	"strings"
	"testing/fstest"
	"time"

	"github.com/stance/stance/assets/atlas"
	"github.com/stance/stance/internal/sheettest"
)

func ExampleLoad() {
	text, _ := os.ReadFile("testdata/hero.json")
	art := fstest.MapFS{"hero.json": {Data: text}, "hero.png": sheettest.File(heroPage)}

	sheet, err := atlas.Load(art, "hero.json") // or hero.xml, or hero.atlas
	if err != nil {
		log.Fatal(err)
	}
	err = sheet.SetFrameDuration("run", 60*time.Millisecond)

	fmt.Println(sheet.Clips(), err)
	// Output: [run idle] <nil>
}

func ExampleDecode() {
	sheet, err := atlas.Decode(strings.NewReader(`<TextureAtlas imagePath="hero.png">
		<SubTexture name="run_10" x="0" y="0" width="16" height="16"/>
		<SubTexture name="run_9" x="16" y="0" width="16" height="16"/>
	</TextureAtlas>`))
	if err != nil {
		log.Fatal(err)
	}
	run, _ := sheet.Clip("run")
	fmt.Println(run.Frames)
	// Output: [1 0]
}
