package main

import "image"

// turretFrame draws the gun pushed back by recoil, with its lamp in some inks.
// The muzzle is at (13, -12).
func turretFrame(ticks int, recoil float64, lamp ramp, extra picture) frame {
	barrel, dome := picture{}, picture{}
	back := round(recoil)
	barrel.over(stencil(`
		.......yY.
		hhHHHHhyyH
		ggggggggyg
		jjjjjjjooj
		iiiiiiimoi
		.......mm.`), image.Pt(8-back, -9))
	middle := v(-1-recoil/2, -12)
	dome.ball(middle, 7, 6.5, "jgh")
	dome.ball(middle, 4, 4, "iik")
	dome.ball(middle, 2.8, 2.8, lamp)
	base := stencil(`
		.....ijjggj.....
		.....iijjji.....
		..moyyyyYYyyyo..
		.ijjggggghhhggj.
		.ijkjjjjjjjjkgj.
		iiiiiiijjjjjjjjj`)
	p := picture{}.over(base.edged(outline), image.Pt(0, -1)).add(barrel.edged(outline)).add(dome.edged(outline))
	return frame{picture: p.add(extra), ticks: ticks, hurtbox: image.Rect(-8, -19, 8, 0)}
}

func turret() sprite {
	muzzle := v(15, -12)
	gather := func(step float64) picture {
		p := picture{}
		p.ball(muzzle, 1+step*0.6, 1+step*0.6, "yYw")
		for i := range 5 {
			at := muzzle.plus(heading(float64(i)*55 - 110 + step*9).times(11 - 2*step))
			p.ball(at, 0.8, 0.8, "yyY")
		}
		return p
	}
	flash := func(size float64) picture {
		p := picture{}
		for _, angle := range []float64{-55, 0, 55} {
			p.rod(muzzle.plus(v(-2, 0)), muzzle.plus(heading(angle).times(size*cos(angle))), size/3.5, 0.5, "YwY")
		}
		return p.edged('o')
	}
	smoke := func(step float64) frame {
		p := picture{}
		p.ball(v(-2+step, -20-step*1.6), 2.4-step*0.4, 2.4-step*0.4, "+*^")
		return turretFrame(9, 3, "iij", p)
	}
	return sprite{name: "turret", canvas: image.Rect(-32, -28, 32, 0), clips: []clip{
		{"idle", true, []frame{turretFrame(36, 0, "qrR", nil), turretFrame(12, 0, "dqr", nil)}},
		{"jammed", true, []frame{smoke(0), smoke(1), smoke(2), smoke(3)}},
		{"charge", false, []frame{
			turretFrame(9, 0, "rRy", gather(0)), turretFrame(9, 0, "oyY", gather(1)),
			turretFrame(6, 1, "yYw", gather(2)), turretFrame(6, 1, "Yww", gather(3)),
		}},
		{"fire", false, []frame{
			turretFrame(3, 4, "www", flash(11)), turretFrame(3, 3, "oyY", flash(6)),
			turretFrame(6, 1, "rRy", nil), turretFrame(6, 0, "qrR", nil),
		}},
	}}
}
