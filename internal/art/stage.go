package main

import (
	"image"
	"math"
)

// stage is the versus mode's: the deck of a temple above a lake, under a full moon.
func stage() picture {
	p := picture{}
	night(p)
	ridge(p, 112, 24, 0.63, 'l', 't')
	ridge(p, 122, 12, 0.29, 'c', 'l')
	lake(p)
	pagoda(p, 62, 124)
	for x := 236; x < screenWidth+6; x += 7 {
		pine(p, x+noise(x, 5, 4), 126, 14+noise(x, 6, 10)+(x-236)/4, 'a')
	}
	railing(p)
	deck(p)
	for _, x := range []int{0, screenWidth - 9} {
		pillar(p, x)
	}
	lantern(p, 20, 52)
	lantern(p, screenWidth-21, 52)
	return p
}

func night(p picture) {
	const bands = "acltv"
	moon := v(206, 66)
	for n := range screenWidth * groundY {
		x, y := n%screenWidth, n/screenWidth
		glow := max(0, 1-math.Hypot(float64(x)-moon.x, float64(y)-moon.y)/84)
		level := float64(y)/27 + glow*1.9 + 0.14*float64((x+y)%2) + 0.0003
		p.set(x, y, bands[min(int(level), len(bands)-1)])
		if level < 2 && noise(x, y, 190) == 0 {
			p.set(x, y, "vzZ"[noise(y, x, 3)])
		}
	}
	p.ball(moon, 22, 22, "zzz")
	p.ball(moon.plus(v(1, -1)), 20, 20, "ZZZ")
	for _, c := range [][3]float64{{-8, -6, 3.5}, {6, 7, 4.5}, {9, -9, 2}, {-6, 9, 2}} {
		p.ball(moon.plus(v(c[0], c[1])), c[2], c[2]*0.8, "zZZ")
	}
	for _, c := range [][3]int{{150, 78, 58}, {212, 84, 64}, {96, 56, 44}, {252, 58, 36}} {
		p.box(c[0], c[1], c[2], 2, 'v')
		p.box(c[0]+c[2]/4, c[1]-2, c[2]/2, 2, 'v')
		p.box(c[0]+c[2]/3, c[1]+2, c[2], 1, 't')
	}
}

func lake(p picture) {
	p.box(0, 124, screenWidth, groundY-124, 'c')
	for y := 125; y < groundY; y += 2 {
		width := 10 + noise(y, 1, 26)
		p.box(206-width/2+noise(y, 2, 9)-4, y, width, 1, "vvz"[noise(y, 3, 3)])
		for i := range 4 {
			p.box(noise(y, 4+i, screenWidth), y, 6+noise(y, 9+i, 20), 1, 'l')
		}
	}
}

func pagoda(p picture, x, base int) {
	p.ball(v(float64(x), float64(base+2)), 44, 7, "aaa")
	y := base - 4
	for half := 15; half > 5; half -= 3 {
		p.box(x-half+3, y-9, 2*half-5, 9, 'a')
		for dx := -half + 6; dx < half-5; dx += 5 {
			p.box(x+dx, y-6, 2, 3, "o?y"[noise(dx, y, 3)])
		}
		for row := range 5 {
			reach := half + 6 - row*2
			p.box(x-reach, y-10-row, 2*reach+1, 1, 'a')
			p.box(x+reach-1, y-10-row, 2, 1, 't')
		}
		p.box(x-half-7, y-12, 1, 2, 'a')
		p.box(x+half+7, y-12, 1, 2, 't')
		y -= 14
	}
	p.box(x, y-9, 1, 9, 'a')
}

func railing(p picture) {
	for _, y := range []int{135, 143} {
		p.box(0, y, screenWidth, 2, '<')
	}
	p.box(0, 134, screenWidth, 1, '>')
	for x := 18; x < screenWidth; x += 40 {
		p.box(x, 131, 4, 19, '<')
		p.box(x+3, 131, 1, 19, '>')
		p.box(x-1, 130, 6, 2, '>')
	}
}

// deck is boards that run towards the horizon.
func deck(p picture) {
	const top = groundY - 7
	boardAt := func(x, y int) int { return int(float64(x-screenWidth/2)*90/float64(y-top+90)/17 + 100.4003) }
	for y := top; y < screenHeight; y++ {
		for x := range screenWidth {
			board := boardAt(x, y)
			inks := "??>"[noise(board, 1, 3):][:1] + "<"
			if y > groundY+10 {
				inks = "><"
			}
			p.set(x, y, inks[0])
			if board != boardAt(x+1, y) || board != boardAt(x, y+1) || noise(board, y, 23) == 0 {
				p.set(x, y, inks[1])
			}
		}
	}
	p.box(0, top, screenWidth, 1, '!')
}

func pillar(p picture, x int) {
	for dx, i := range []byte("<<qqmmq<<") {
		p.box(x+dx, 0, 1, groundY-5, i)
	}
	p.box(x-1, groundY-11, 11, 6, '=')
	p.box(x-1, groundY-11, 11, 1, '+')
}

func lantern(p picture, x, y int) {
	arm := x - 12
	if x > screenWidth/2 {
		arm = x - 2
	}
	p.box(arm, y-8, 15, 2, '<')
	p.box(x, y-6, 1, 4, '<')
	shade := picture{}
	shade.ball(v(0.5, 5), 6, 7, "mMM")
	shade.ball(v(0.5, 5), 3.5, 5.5, "oyy")
	shade.box(-2, -3, 5, 2, '<')
	shade.box(-2, 11, 5, 2, '<')
	shade.box(0, 13, 1, 4, 'm')
	p.over(shade, image.Pt(x, y))
}
