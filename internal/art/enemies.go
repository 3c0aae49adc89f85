package main

import "image"

func impFigure() figure {
	return figure{
		hip: 5, neck: v(1, -5), shoulders: [2]vec{{-3, -3}, {2, -3}}, stance: 1,
		head: stencil(`
			F.....fFFF....F
			fF..ffFFFFFf.Ff
			efFffffFFFFFfe.
			.eqffffffffff..
			..eefffffffffF.
			....efkkkkkkf..
			....eefwkkwf...
			......eeeee....`),
		eyes: [2]picture{stencil(`
			......kk...kk..
			.......Yk.kY...
			.......yY..y...
			...............
			...............
			...............`), stencil(`
			......k.....k..
			.......kk.kk...
			......k.....k..
			...............
			...............
			...............`)},
		torso: stencil(`
			.qrRRr.
			qrrrRRr
			qrrrrrr
			qqrrrrq
			duuuyuu
			q.qr.rq`),
		arm:    limb{2, 0.9, "ffF", "ffF", stencil("FF ff")},
		leg:    limb{2.2, 1, "eff", "eff", stencil(".fFF")},
		shadow: "Fffe",
		weapon: func(hand vec, degrees float64) picture {
			p := picture{}
			p.rod(hand.plus(heading(degrees).times(2)), hand.plus(heading(degrees).times(8)), 1.6, 0.35, "ghH")
			return p
		},
		swoosh:  "oyY",
		hurtbox: image.Rect(-5, -17, 6, 0),
	}
}

func imp() sprite {
	f := impFigure()
	rest := pose{near: v(-2, 0), far: v(3, 0), hand: v(-5, -1), other: v(5, -1), aim: 200}
	running := pose{lean: 3, hand: v(-4, -1), other: v(3, -1), aim: 190}
	coil := pose{ticks: 6, lean: -2, body: v(-2, 1), near: v(-4, 0), far: v(3, 0), hand: v(-8, -4), other: v(5, -2), aim: -125, behind: true}
	stab := pose{ticks: 3, lean: 3, body: v(3, -1), near: v(-3, -2), far: v(6, -2), hand: v(8, -1), other: v(-3, -2), aim: 10,
		swoosh: swoosh{v(7, -10), 15, 10, -110, 60, 6}, hitbox: image.Rect(4, -17, 21, -1)}
	reel := pose{ticks: 6, lean: -3, body: v(-1, 0), near: v(-1, 0), far: v(4, -2), hand: v(-6, -1), other: v(5, -4), aim: 200, wince: true}
	return sprite{name: "imp", canvas: image.Rect(-24, -28, 24, 0), clips: []clip{
		f.clip("idle", true, breathe(rest, 6)...),
		f.clip("walk", true, stride(pose{hand: v(-5, -1), other: v(5, -1), lean: 1, aim: 200}, 5, 2.6, 2, 1.5, "")...),
		f.clip("run", true, stride(running, 3, 4, 3, 2, "")...),
		f.clip("leap", false, pose{ticks: 6, lean: 2, near: v(-3, -1), far: v(3, -3), hand: v(-6, -5), other: v(6, -5), aim: 215}),
		f.clip("windup", false,
			coil.with(6, func(p *pose) { p.lean, p.body, p.hand = -1, v(-1, 0), v(-6, -1) }), coil,
			coil.with(6, func(p *pose) { p.extra = glint(v(-14, -15), 4) }),
			coil.with(3, func(p *pose) { p.body, p.extra = v(-3, 1), glint(v(-15, -15), 2) })),
		f.clip("attack", false, stab,
			stab.with(6, func(p *pose) { p.swoosh.from, p.swoosh.wide, p.hitbox = -30, 3, stab.hitbox }),
			stab.with(9, func(p *pose) { p.swoosh, p.body, p.near, p.far, p.aim = swoosh{}, v(2, 1), v(-3, 0), v(5, 0), 20 }),
			rest.with(6, func(p *pose) { p.lean, p.body = 1, v(1, 1) })),
		f.clip("hurt", false, reel, reel.with(9, func(p *pose) { p.lean, p.far, p.body = -2, v(3, 0), v(-1, 1) })),
		f.clip("dead", false, collapse(reel, pose{far: v(2, 0), hand: v(-1, 2), other: v(3, 0), aim: 90})...),
	}}
}

func bruteFigure() figure {
	torso := picture{}
	torso.ball(v(-1, -14), 10.5, 8, "mMN")
	torso.ball(v(1, -7), 9.5, 7.5, "mMM")
	torso.ball(v(4, -7), 5.5, 4.5, "MNN")
	torso.rod(v(-6, -19), v(7, -4), 1.2, 1.2, "ddu")
	torso.over(stencil(`
		dduuuuuuuuuuhHhuuud
		dddddddddddjgkgdddd
		.ppPPPPPPPPPjgjPPp.
		.ppPpPPPpPPPPPPPp..
		..p..pp..ppPPPPp...
		..........ppPPp....`), image.Pt(1, 3))
	return figure{
		hip: 10, neck: v(6, -15), shoulders: [2]vec{{-5, -15}, {7, -15}}, stance: 4,
		torso: torso,
		head: stencil(`
			w............w
			X............X
			Xx..jgghhg..xX
			xXXjgghHHhgXXx
			.xxjjggghggxx.
			...ijjjjgjji..
			...mMmmmMmmm..
			...mMMMMNMMM..
			...mMMMMNNNMm.
			..mmMwMMMMMwM.
			..mMMXkkkkkXM.
			..mmMMMNNNMMm.
			....mmmmmmmm..`),
		eyes: [2]picture{
			picture{}.over(stencil("kYk.kY .y...y"), image.Pt(1, -5)),
			picture{}.over(stencil("kk...k .kk.kk"), image.Pt(1, -5)),
		},
		arm:    limb{6.5, 3.4, "mMN", "mMN", stencil(".gghh. jgghHh jjgghg mMMNNM mMMMMM .mmmm.")},
		leg:    limb{4.4, 3.1, "mMM", "duU", stencil(".duuuU.. .duuUUUU .ddduuuu")},
		shadow: "NMMmmdUuudhggjHh",
		weapon: club, swoosh: "oyY",
		hurtbox: image.Rect(-10, -34, 12, 0),
	}
}

func club(hand vec, degrees float64) picture {
	p, ahead, across := picture{}, heading(degrees), heading(degrees+90)
	at := func(n float64) vec { return hand.plus(ahead.times(n)) }
	for _, n := range []float64{13, 19} {
		for _, side := range []float64{-1, 1} {
			p.rod(at(n), at(n+0.5).plus(across.times(side*(2.4+n/5))), 2.8, 0.6, "ghH")
		}
	}
	p.rod(at(21), at(26), 2.4, 0.6, "ghH")
	p.rod(at(-4), at(7), 1.5, 1.7, "duU")
	p.rod(at(7), at(20), 1.8, 4.4, "duU")
	p.ball(at(15), 1.1, 1.1, "ghH")
	p.ball(at(20), 1.1, 1.1, "ghH")
	return p
}

func brute() sprite {
	f := bruteFigure()
	rest := pose{near: v(-6, 0), far: v(6, 0), hand: v(-5, -3), other: v(13, -4), aim: 6}
	walking := pose{near: v(-3, 0), far: v(3, 0), lean: 1, hand: v(-5, -4), other: v(12, -4), aim: 0}
	running := pose{near: v(-2, 0), far: v(3, 0), lean: 4, hand: v(-10, -9), other: v(14, -8), aim: -150}
	lift := pose{ticks: 9, lean: -1, near: v(-7, 0), far: v(7, 0), hand: v(-14, -16), other: v(14, -8), aim: -110}
	high := lift.with(9, func(p *pose) { p.lean, p.body, p.hand, p.other, p.aim = -4, v(-2, 0), v(-9, -26), v(13, -15), -150 })
	slam := pose{ticks: 3, lean: 5, body: v(3, 3), near: v(-7, 0), far: v(10, 0), hand: v(12, -4), other: v(9, -3), aim: 16,
		swoosh: swoosh{v(6, -14), 36, 36, -115, 18, 15}, hitbox: image.Rect(12, -36, 42, 0), event: "slam"}
	reel := pose{ticks: 6, lean: -5, body: v(-2, 0), near: v(-6, 0), far: v(7, -3), hand: v(-14, -6), other: v(12, -16), aim: 170, wince: true}
	return sprite{name: "brute", canvas: image.Rect(-52, -64, 52, 0), clips: []clip{
		f.clip("idle", true, breathe(rest, 12)...),
		f.clip("walk", true, stride(walking, 8, 4, 3, 2, "")...),
		f.clip("run", true, stride(running, 5, 6, 4, 3, "")...),
		f.clip("windup", false, lift, high,
			high.with(9, func(p *pose) { p.aim, p.lean, p.extra = -165, -5, glint(v(6, -31), 6) }),
			high.with(9, func(p *pose) { p.aim, p.lean, p.body, p.extra = -172, -5, v(-3, 1), glint(v(5, -30), 3) })),
		f.clip("attack", false, slam,
			slam.with(6, func(p *pose) {
				p.swoosh.from, p.swoosh.wide, p.extra, p.hitbox = -45, 5, splash(v(35, 0), 8, "oyY"), image.Rect(12, -16, 46, 0)
			}),
			slam.with(6, func(p *pose) { p.swoosh, p.extra = swoosh{}, splash(v(35, 0), 13, "moy") }),
			slam.with(15, func(p *pose) { p.swoosh, p.lean = swoosh{}, 4 }),
			rest.with(9, func(p *pose) { p.lean, p.body, p.hand = 2, v(1, 1), v(3, -3) })),
		f.clip("hurt", false, reel, reel.with(9, func(p *pose) { p.lean, p.far, p.other = -3, v(6, 0), v(12, -9) })),
		f.clip("dead", false, collapse(reel, pose{near: v(-6, 0), far: v(0, 1), hand: v(-7, -3), other: v(8, -5), aim: 90, behind: true})...),
	}}
}
