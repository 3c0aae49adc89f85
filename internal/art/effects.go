package main

import "image"

// glint is a four-pointed star: the warning before a blow.
func glint(at vec, size int) picture {
	p := picture{}
	p.box(-size, 0, 2*size+1, 1, 'Y')
	p.box(0, -size, 1, 2*size+1, 'Y')
	if size > 2 {
		p.box(-1, -1, 3, 3, 'w')
	}
	return picture{}.over(p, at.pixel())
}

// streaks are the lines of speed behind a dash.
func streaks(length int) picture {
	p := picture{}
	for i, y := range []int{-19, -13, -3} {
		p.box(-10-4*(i%2)-length, y, length, 1, "CwB"[i])
	}
	return p
}

// splash is chips that fly up from the ground.
func splash(at vec, spread float64, r ramp) picture {
	p := picture{}
	for i, angle := range []float64{-165, -130, -95, -55, -18} {
		far := spread + float64(i%2)*3
		p.rod(at.plus(heading(angle).times(far)), at.plus(heading(angle).times(far+20/spread)), 1.1, 0.6, r)
	}
	return p
}

// effects have their pivot in the middle, apart from dust, which rests on it.
func effects() sprite {
	return sprite{name: "effects", canvas: image.Rect(-16, -16, 16, 16), clips: []clip{
		bullet(), parried(), spark(), dust(),
		{"heart", true, []frame{{picture: heart(), ticks: 42}, {picture: heart().recoloured("qrrRRw"), ticks: 6}}},
		{"heart_empty", true, []frame{{picture: heart().recoloured("qiriRjwj"), ticks: 60}}},
	}}
}

func bullet() clip {
	c := clip{name: "bullet", loop: true}
	for i := range 3 {
		p, n := picture{}, float64(i)
		p.rod(v(0, 0), v(-7-n, n-1), 3.4, 0.6, "rrr")
		p.rod(v(0, 0), v(-4-n, 1-n), 2.6, 0.6, "ooy")
		p.ball(v(0.5, 0), 2, 2, "Yww")
		c.frames = append(c.frames, frame{picture: p.edged('q'), ticks: 3, hitbox: image.Rect(-3, -3, 3, 3)})
	}
	return c
}

// parried is the bullet in the hero's colours.
func parried() clip {
	c := bullet()
	c.name = "parried"
	for i := range c.frames {
		c.frames[i].picture = c.frames[i].picture.recoloured("qnrboByCYw")
	}
	return c
}

func spark() clip {
	c := clip{name: "spark"}
	for _, s := range []struct {
		core, from, to, radius float64
		r                      ramp
	}{{4, 0, 8, 2, "Yww"}, {2, 4, 13, 1.5, "yYw"}, {0, 9, 14, 1.1, "oyY"}, {0, 13, 14.5, 0.8, "roy"}} {
		p := picture{}
		for i := range 8 {
			ray := heading(float64(i)*45 + 12).times(1 - 0.38*float64(i%2))
			p.rod(ray.times(s.from), ray.times(s.to), s.radius, 0.5, s.r)
		}
		if s.core > 0 {
			p.ball(vec{}, s.core, s.core, "www")
		}
		c.frames = append(c.frames, frame{picture: p, ticks: 3})
	}
	return c
}

func dust() clip {
	c := clip{name: "dust"}
	for i, size := range []float64{2, 3, 2.7, 1.8, 1} {
		p, n := picture{}, float64(i)
		p.ball(v(-2-n*1.6, -2-n*0.5), size, size, "*^X")
		p.ball(v(2+n*1.5, -2-n*0.3), size*0.8, size*0.8, "*^X")
		p.ball(v(0, -2-n*1.3), size*0.75, size*0.75, "*^X")
		c.frames = append(c.frames, frame{picture: p.within(image.Rect(-16, -16, 16, 0)), ticks: 4})
	}
	return c
}

func heart() picture {
	return picture{}.over(stencil(`
		.rr...rr.
		rwRr.rrrq
		rRrrrrrrq
		rrrrrrrrq
		.rrrrrrq.
		..rrrrq..
		...rrq...
		....q....`).edged(outline), image.Pt(0, 4))
}
