// Command topdown draws the two grids of demo/topdown into the current directory.
// Run it with "go generate ./demo/topdown".
package main

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"log"
	"math"
	"os"
	"strings"
)

func main() {
	for name, img := range map[string]image.Image{"hero.png": hero(), "slime.png": slime()} {
		var data bytes.Buffer
		if err := png.Encode(&data, img); err != nil {
			log.Fatal(err)
		}
		if err := os.WriteFile(name, data.Bytes(), 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

// inks are the colours of the letters in the pictures below. Any other letter is clear.
var inks = map[rune]color.NRGBA{
	'#': {34, 32, 52, 255},    // outline
	'h': {150, 84, 48, 255},   // hair and leather
	's': {248, 204, 160, 255}, // skin
	'b': {72, 120, 224, 255},  // tunic
	'y': {250, 210, 80, 255},  // gold
	'w': {244, 248, 255, 255}, // steel
	'p': {190, 110, 220, 255}, // slime
	'r': {240, 84, 84, 255},   // an angry slime
}

const (
	heroFront = `
...######...
..#hhhhhh#..
.#hhhhhhhh#.
.#hhsshssh#.
.#hs#ss#sh#.
.#ss#ss#ss#.
..#ssssss#..
.#bbbbbbbb#.
#sbbbbbbbbs#
.##hhyyhh##.
..#bbbbbb#..
...######...`
	heroBack = `
...######...
..#hhhhhh#..
.#hhhhhhhh#.
.#hhhhhhhh#.
.#hhhhhhhh#.
.#shhhhhhs#.
..#shhhhs#..
.#bbbbbbbb#.
#sbbbbbbbbs#
.##hhhhhh##.
..#bbbbbb#..
...######...`
	heroSide = `
...######...
..#hhhhhh#..
.#hhhhhhhh#.
.#hhhhssh#..
.#hhhss#s#..
.#hhsss#ss#.
..#hsssss#..
..#bbbbbb#..
..#bbssbb#..
..#hhhhhy#..
..#bbbbbb#..
...######...`
	heroBoot = `
#hh#
#hh#
.##.`
	heroFallen = `
...#####........
..#hhsss#####...
.#hhs#ssbsbhb##.
.#hhssssbbbybhh#
.#hhs#ssbbbhbhh#
..#hhsss#s#####.
...#####.#......`
)

// stamp draws a picture of letters with its top left corner at x, y.
func stamp(img *image.NRGBA, x, y int, picture string, mirror bool) {
	for dy, line := range strings.Fields(picture) {
		for dx, letter := range line {
			if mirror {
				dx = len(line) - 1 - dx
			}
			if ink, ok := inks[letter]; ok {
				img.SetNRGBA(x+dx, y+dy, ink)
			}
		}
	}
}

// hero draws cells of 40×40. The rows face down, left, right and up, each with four frames of
// a walk and three of a swing. A fifth row has the fallen hero.
func hero() *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, 7*40, 5*40))
	for row, way := range []struct {
		picture string
		degrees float64
	}{{heroFront, 90}, {heroSide, 180}, {heroSide, 0}, {heroBack, 270}} {
		for column := range 7 {
			x, y := column*40+20, row*40+20
			if column >= 4 {
				sword(img, x, y, way.degrees, column-4)
			}
			left, right := 0, 0 // how far each foot is lifted
			switch column {
			case 1:
				left = 2
			case 3:
				right = 2
			}
			bob := (left + right) / 2
			stamp(img, x-4, y+4-left, heroBoot, false)
			stamp(img, x, y+4-right, heroBoot, false)
			stamp(img, x-6, y-7-bob, way.picture, row == 1)
		}
	}
	stamp(img, 12, 4*40+20, heroFallen, false)
	return img
}

// sword draws one of the three frames of a swing about x, y. The second has a trail.
func sword(img *image.NRGBA, x, y int, degrees float64, frame int) {
	at := func(degrees, out, across float64) (int, int) {
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		return x + int(math.Floor(out*cos-across*sin+0.01)), y + int(math.Floor(out*sin+across*cos+0.01))
	}
	dot := func(degrees, out, across float64, ink color.NRGBA) {
		px, py := at(degrees, out, across)
		img.SetNRGBA(px, py, ink)
	}
	if frame == 1 {
		for a := -45.0; a < 45; a++ {
			for out := 17 - (a+45)/14; out < 18.5; out += 0.5 {
				dot(degrees+a, out, 0, color.NRGBA{220, 240, 255, 170})
			}
		}
	}
	degrees += []float64{-90, 45, 90}[frame]
	for out := 6.0; out < 18; out += 0.25 {
		dot(degrees, out, -0.5, inks['w'])
		dot(degrees, out, 0.5, inks['w'])
	}
	for across := -2.5; across <= 2.5; across += 0.25 {
		dot(degrees, 8.5, across, inks['y'])
	}
}

// slime draws a row of 20×20 cells: two at rest, two of a hop, a crouch, a lunge, and three of melting.
func slime() *image.NRGBA {
	frames := []struct {
		width, height, lift int
		ink                 rune
	}{
		{14, 10, 0, 'p'}, {16, 9, 0, 'p'}, {12, 12, 3, 'p'}, {16, 8, 0, 'p'},
		{18, 7, 0, 'r'}, {14, 12, 2, 'r'},
		{16, 6, 0, 'p'}, {18, 4, 0, 'p'}, {20, 3, 0, 'p'},
	}
	img := image.NewNRGBA(image.Rect(0, 0, 20*len(frames), 20))
	for i, f := range frames {
		middle, floor := i*20+10, 18-f.lift
		inside := func(x, y int) bool {
			u := (float64(x-middle) + 0.5) / (float64(f.width) / 2)
			v := (float64(floor-y)-0.5)/float64(f.height)*1.3 - 0.3
			return y < floor && u*u+v*v <= 1
		}
		for y := range 20 {
			for x := i * 20; x < i*20+20; x++ {
				switch {
				case !inside(x, y):
				case inside(x-1, y) && inside(x+1, y) && inside(x, y-1) && inside(x, y+1):
					img.SetNRGBA(x, y, inks[f.ink])
				default:
					img.SetNRGBA(x, y, inks['#'])
				}
			}
		}
		if f.height > 6 {
			stamp(img, middle-3, floor-f.height/2-1, "w#..w# ##..##", false)
		}
	}
	return img
}
