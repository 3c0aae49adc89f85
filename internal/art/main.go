// Command art draws the demo's sheets and scenery into the current directory.
// Run it with "go generate ./assets".
package main

import (
	"bytes"
	"image"
	"image/png"
	"log"
	"os"
)

func main() {
	images, texts := draw()
	for name, img := range images {
		var data bytes.Buffer
		if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&data, img); err != nil {
			log.Fatal(err)
		}
		write(name, data.Bytes())
	}
	for name, text := range texts {
		write(name, []byte(text))
	}
	write("hero.aseprite", hero().raw())
}

func write(name string, data []byte) {
	if err := os.WriteFile(name, data, 0o644); err != nil {
		log.Fatal(err)
	}
}

// draw returns each file's content by its name.
func draw() (images map[string]image.Image, texts map[string]string) {
	images = map[string]image.Image{
		"backdrop.png": backdrop().image(image.Rect(0, 0, screenWidth, screenHeight)),
		"platform.png": platform().image(image.Rect(0, 0, 16, 8)),
	}
	texts = map[string]string{}
	for _, s := range []sprite{hero(), imp(), brute().withVariant("enraged", "mqMrNRpiPjXYxy"), turret(), effects()} {
		images[s.name+".png"], texts[s.name+".json"] = s.export()
	}
	images["versus/stage.png"] = stage().image(image.Rect(0, 0, screenWidth, screenHeight))
	for _, s := range []sprite{ember(), frost(), impacts()} {
		images["versus/"+s.name+".png"], texts["versus/"+s.name+".json"] = s.export()
	}
	return images, texts
}
