package main

import (
	"image"
	"math"
)

const (
	screenWidth, screenHeight = 320, 180
	groundY                   = 156
)

// backdrop is a ruined terrace in the mountains, at sunset.
func backdrop() picture {
	p := picture{}
	sky(p)
	ridge(p, 104, 26, 0.11, '(', '4')
	ridge(p, 119, 15, 0.47, ')', '(')
	castle(p, 64, 104)
	for x := -4; x < screenWidth; x += 5 {
		pine(p, x+noise(x, 1, 4), 138, 10+noise(x, 2, 12), '[')
	}
	p.box(0, 134, screenWidth, 22, '[')
	for x := -4; x < screenWidth; x += 9 {
		edge := max(0, math.Abs(float64(x)-160)-95)
		pine(p, x+noise(x, 3, 6), 156, 13+noise(x, 4, 12)+round(edge*0.8), ']')
	}
	p.box(0, 150, screenWidth, 6, ']')
	for _, c := range [][2]int{{14, 74}, {52, 30}, {262, 20}, {294, 62}} {
		column(p, c[0], c[1])
	}
	ground(p)
	return p
}

func sky(p picture) {
	const bands = "01234567"
	for n := range screenWidth * groundY {
		x, y := n%screenWidth, n/screenWidth
		glow := max(0, 1-math.Hypot(float64(x-206)/190, float64(y-84)/80))
		level := float64(y)/21 + glow*2.3 + 0.16*float64((x+y)%2) + 0.0003
		p.set(x, y, bands[min(int(level), len(bands)-1)])
		if level < 1.5 && noise(x, y, 170) == 0 {
			p.set(x, y, "4^8"[noise(y, x, 3)])
		}
	}
	p.ball(v(206, 76), 27, 27, "777")
	p.ball(v(206, 76), 24, 24, "888")
	for i, c := range []struct {
		x, y, width int
		inks        ramp
	}{{20, 44, 74, "43"}, {118, 27, 56, "42"}, {150, 66, 50, "75"}, {216, 82, 66, "75"}, {240, 46, 70, "53"}, {-10, 72, 50, "54"}} {
		cloud := picture{}
		for x := 0; x < c.width; x += 6 {
			tall := 1 + 4*wave(float64(x)/float64(c.width)/2) + float64(noise(x, i, 3))
			cloud.ball(v(float64(x), 0), 9, tall, c.inks[1:]+c.inks[1:]+c.inks[1:])
		}
		cloud = cloud.within(image.Rect(-20, -20, 200, 0))
		cloud.box(-12, 0, c.width+18, 1, c.inks[0])
		cloud.box(c.width/3, 2, c.width/2, 1, c.inks[0])
		p.over(cloud, image.Pt(c.x, c.y))
	}
}

// ridge paints mountains, lit on the slopes that face the sun.
func ridge(p picture, base int, height, seed float64, body, light ink) {
	peak := func(t float64) float64 { return math.Abs(t-math.Floor(t)-0.5) * 2 }
	top := func(x int) int {
		t := float64(x)
		return base - round(height*(0.7*peak(t/127+seed)+0.36*peak(t/43+seed*3)+0.09*peak(t/11)))
	}
	for x := range screenWidth {
		y := top(x)
		p.box(x, y, 1, groundY-y, body)
		towardsSun := 1
		if x > 206 {
			towardsSun = -1
		}
		for depth := 0; depth < 12 && top(x+towardsSun*(2+depth/2)) > y+depth/2; depth++ {
			p.set(x, y+depth, light)
		}
	}
}

func castle(p picture, x, base int) {
	for row := range 24 { // the crag
		left, right := 3+row+noise(row/2, 1, 3), 3+row+noise(row/2, 2, 3)
		p.box(x-left, base-6+row, left+35+right, 1, ')')
	}
	p.box(x, base-17, 34, 17, ')')
	for dx := 0; dx < 34; dx += 3 {
		p.box(x+dx, base-19, 2, 2, ')')
	}
	for _, t := range [][3]int{{-2, 7, 30}, {11, 9, 42}, {20, 5, 33}, {30, 7, 26}} {
		left, width, top := x+t[0], t[1], base-t[2]
		p.box(left, top, width, t[2], ')')
		for row := range width + 3 {
			inset := row / 2
			p.box(left-1+inset, top-row, max(0, width+2-2*inset), 1, '2')
		}
		p.box(left+width-1, top+1, 1, t[2]-20, '4')
		p.box(left+width/2, top+4, 1, 2, '7')
	}
	p.rod(v(float64(x)+16, float64(base-10)), v(float64(x)+16, float64(base-7)), 2.2, 2.2, "222")
}

func pine(p picture, x, base, height int, i ink) {
	for row := range height {
		half := row/4 + row%4*min(row, 12)/16
		p.box(x-half, base-height+row, 2*half+1, 1, i)
	}
}

func column(p picture, x, height int) {
	shaft := "-=+=++=+*"
	if x > 206 {
		shaft = "*+=++=+=-"
	}
	for dx, i := range []byte(shaft) {
		top := groundY - height + noise(dx/2, x, 5)
		p.box(x+dx, top, 1, groundY-top, i)
		p.set(x+dx, top, '*')
		p.box(x+dx, top+1, 1, noise(dx, x, 9)*noise(x, dx, 2), '%')
	}
	for y := groundY - 18; y > groundY-height+8; y -= 14 {
		p.box(x, y, len(shaft), 1, '-')
	}
	p.box(x-2, groundY-5, len(shaft)+4, 5, '=')
	p.box(x-2, groundY-5, len(shaft)+4, 1, '+')
}

func ground(p picture) {
	p.box(0, groundY, screenWidth, screenHeight-groundY, '0')
	y := groundY
	for row, inks := range []ramp{"+*^", "=+*", "-=+", "--="} {
		height := 5 + min(row, 1)
		for x := -noise(row, 0, 12); x < screenWidth; {
			width := 13 + noise(x, row, 12)
			p.box(x, y, width-1, height-1, inks[1])
			p.box(x, y+height-2, width-1, 1, inks[0])
			p.box(x+2+noise(x, y, width-6), y+2, 2, 1, inks[0])
			if row == 0 {
				p.box(x, y, width, 1, inks[2])
			} else {
				p.box(x+1, y, noise(y, x, width-2), 1, inks[2])
			}
			x += width
		}
		y += height
	}
	for x := range screenWidth {
		if noise(x/9, 7, 4) == 0 {
			p.box(x, groundY, 1, 2+noise(x, 8, 4), '%')
			up := noise(x, 9, 3) * noise(x, 10, 2)
			p.box(x, groundY-up, 1, up+1, '&')
		}
	}
}

// platform is a 16×8 tile that repeats sideways.
func platform() picture {
	return picture{}.over(stencil(`
		XX^^XXXXX^XXXX^^
		^^^^^^^*^^^^^^^*
		*******+*&&****+
		**+****+*%&**+*+
		+++++++=+%+++++=
		kk==+==kk%==+==k
		..k===k..kk===k.
		...kkk.....kkk..`), image.Pt(8, 8))
}
