package main

import "image"

var duelistCanvas = image.Rect(-56, -88, 56, 0)

func ember() sprite {
	d := duelist{
		head: stencil(`
			..u...uU......
			..uuU.uUUU.U..
			uu.uuUuuUUUUU.
			.duuuuuuuUUUUU
			dduuduuuuuuuU.
			.hHHHHHHHHHHH.
			.ghhhhHHHHHHH.
			.ddsSSSSSSSSS.
			.dssSSSSSSSSS.
			..dsSSSSSSSSSS
			...ssSSSSSSSS.
			...sssSSSSSS..
			.....sssSSS...`),
		eyes: [2]picture{stencil(`
			......kkk..kk.
			.......wk..wk.
			..............
			..............
			.........mm...
			..............`), stencil(`
			......kk....k.
			.......kk..k..
			..............
			........kkk...
			........kqk...
			..............`)},
		jacket: "qrR", collar: "sSS", belt: "kij", ribbon: "hHH", glove: "oyY", shoe: "sSS", energy: "oyY",
		arm:    limb{bone: 8.5, radius: 2.7, upper: "sSS", lower: "sSS"},
		leg:    limb{bone: 11.5, radius: 3.9, upper: "qrR", lower: "qrR"},
		shadow: "RrrqSsYyyo",
	}
	return sprite{name: "ember", canvas: duelistCanvas, clips: append(d.clips(), d.risingKick())}
}

func frost() sprite {
	d := duelist{
		head: stencil(`
			.....hHHH.....
			..hhHHHHHHH...
			.hhHHHHHHHHHH.
			ghhhHHHHHHHHHH
			gghhHHhHHhHHhH
			.gghhHshHSsHSh
			.gghsSSSSSSSS.
			.ggssSSSSSSSS.
			..gnbbbbBBBBB.
			..nnbbbbbbBBBB
			...nnbbbbbbbb.
			....nnnbbbbn..
			......nnnn....`),
		eyes: [2]picture{stencil(`
			......kkk..kk.
			.......wn..wn.
			..............
			..............
			..............
			..............
			..............`), stencil(`
			......kk....k.
			.......kk..k..
			..............
			..............
			..............
			..............
			..............`)},
		jacket: "bBC", collar: "hHH", belt: "pPP", ribbon: "pPP", glove: "hHH", shoe: "ghH", energy: "bBC",
		arm:    limb{bone: 8.5, radius: 2.5, upper: "bBC", lower: "nbB"},
		leg:    limb{bone: 11.5, radius: 3.5, upper: "nbB", lower: "nbB"},
		shadow: "CBBbbnHhhg",
	}
	return sprite{name: "frost", canvas: duelistCanvas, clips: append(d.clips(), d.rush())}
}

// shot is the projectile, at the height of the hands that throw it, and burst is its end.
func (d duelist) shot() []clip {
	at := v(0, -32)
	shot, burst := clip{name: "shot", loop: true}, clip{name: "burst"}
	for i := range 4 {
		p, t := picture{}, float64(i)/4
		for n, y := range []float64{-4, 4, 0} {
			flicker := wave(t + float64(n)/3)
			p.rod(at.plus(v(-2, y)), at.plus(v(-17-4*flicker-3*float64(n/2), y*1.3+flicker)), 3.5, 0.5, d.energy)
		}
		box := image.Rect(-6, -38, 7, -26)
		shot.frames = append(shot.frames, frame{picture: p.add(orb(at, 7+wave(t)*0.7, d.energy)), ticks: 3, hitbox: box, hurtbox: box})
		burst.frames = append(burst.frames, frame{picture: ring(at, 8+4*float64(i), 5-1.3*float64(i), d.energy), ticks: 3})
	}
	return []clip{shot, burst}
}

func ring(at vec, radius, width float64, r ramp) picture {
	p := picture{}
	p.shade(at, radius, func(d vec) ink {
		depth := (radius - d.length()) / width
		if depth < 0 || depth >= 1 {
			return 0
		}
		return r[2-int(depth*3)]
	})
	return p
}

// impacts have their pivot in the middle.
func impacts() sprite {
	guard, heavy := clip{name: "guard"}, clip{name: "heavy"}
	for i, f := range spark().frames {
		n := float64(i)
		shield := ring(v(-8, 0), 11+2.5*n, 4-n, "BCw").within(image.Rect(-3, -20, 20, 20))
		guard.frames = append(guard.frames, frame{picture: shield, ticks: 3})
		heavy.frames = append(heavy.frames, frame{picture: ring(vec{}, 11+4*n, 3.4-0.8*n, "oYw").add(f.picture), ticks: 4})
	}
	return sprite{name: "impacts", canvas: image.Rect(-24, -24, 24, 24), clips: []clip{spark(), heavy, guard, dust()}}
}
