package main

import "image"

func heroFigure() figure {
	return figure{
		hip: 8, neck: v(0, -7), shoulders: [2]vec{{-2, -4}, {2, -5}}, stance: 1.2,
		head: stencil(`
			....HHH.......
			.hH..hHHHHH...
			..hHHHHHHHHH..
			hhhhHHHHHHHHH.
			.gghhHHhHHhHHh
			..gghhsSSsSS..
			.ggghsSSSSSS..
			...gssSSSSSS..
			.....ssSSSS...`),
		eyes: [2]picture{stencil(`
			......k..k..
			......n..n..
			............`), stencil(`
			.....kk..kk.
			............
			........q...`)},
		torso: stencil(`
			.qrrrRRr
			.qqrrrrq
			.nbbbBBb
			.nbbbBbb
			.nnbbbbn
			.duuuyYu
			.nbbbnbb
			.nnb..nb`),
		arm:    limb{3, 1.2, "bBB", "sSS", stencil("SS sS")},
		leg:    limb{3.4, 1.5, "jgg", "uUU", stencil(".uU.. .uUUU")},
		shadow: "BbbnSsgjjiUuud",
		weapon: sword, trail: scarf, swoosh: "bCw",
		hurtbox: image.Rect(-5, -22, 5, 0),
	}
}

func sword(hand vec, degrees float64) picture {
	p, ahead, across := picture{}, heading(degrees), heading(degrees+90)
	at := func(n float64) vec { return hand.plus(ahead.times(n)) }
	p.rod(at(3), at(12), 1.2, 1.1, "BHw")
	p.rod(at(12), at(14), 1, 0.6, "Hww")
	p.rod(at(-2), at(2), 0.8, 0.8, "ooy")
	p.rod(at(2.5).plus(across.times(2)), at(2.5).minus(across.times(2)), 0.8, 0.8, "oyY")
	return p
}

func scarf(neck vec, p pose) picture {
	out, at := picture{}, neck.plus(v(-2, 1.5))
	for i := range 5 {
		n := float64(i)
		angle := 140 + 42*p.wind + (14+5*n)*wave(p.phase-n/5)
		if p.lying {
			angle = 110
		}
		next := at.plus(heading(angle).times(2.2))
		out.rod(at, next, 1.3, 1.3-n*0.1, "qrr")
		at = next
	}
	return out
}

func hero() sprite {
	f := heroFigure()
	rest := pose{near: v(-3, 0), far: v(3, 0), hand: v(0, -1), other: v(5, -2), aim: -22, wind: 0.2}
	running := pose{lean: 2, body: v(1, 0), hand: v(-4, -2), other: v(4, -3), aim: 168, wind: 1.1}
	skid := pose{ticks: 3, lean: -2, body: v(-1, 2), near: v(-2, 0), far: v(6, 0), hand: v(-6, -3), other: v(5, -6), aim: 200, wind: 2.2}
	jump := pose{ticks: 6, lean: 1, near: v(-3, 0), far: v(3, -4), hand: v(-5, -1), other: v(6, -8), aim: 150, wind: -0.4}
	fall := pose{ticks: 6, near: v(-3, -2), far: v(3, 0), hand: v(-6, -6), other: v(7, -6), aim: 205, wind: 2.2}
	reel := pose{ticks: 3, lean: -3, body: v(-1, 0), near: v(-2, 0), far: v(5, -2), hand: v(-7, -3), other: v(5, -7), aim: 215, wince: true, wind: 1.6}
	dash := pose{ticks: 6, lean: 4, body: v(2, 3), near: v(-7, -1), far: v(5, 0), hand: v(-6, -3), other: v(7, -3), aim: 182, wind: 1, extra: streaks(16)}
	flat := pose{near: v(0, 1), far: v(3, 0), hand: v(-2, 0), other: v(2, 1), aim: 92, behind: true}
	return sprite{name: "hero", canvas: image.Rect(-40, -48, 40, 0), clips: append([]clip{
		f.clip("idle", true, breathe(rest, 9)...),
		f.clip("run", true, stride(running, 4, 5, 4.5, 3, "step")...),
		f.clip("skid", false, skid,
			skid.with(3, func(p *pose) { p.phase, p.lean = 0.4, -3 }),
			rest.with(3, func(p *pose) { p.body, p.hand, p.aim, p.wind = v(0, 1), v(-2, 0), 20, 1 })),
		f.clip("jump", false, jump, jump.with(6, func(p *pose) { p.near, p.phase, p.wind = v(-3, -3), 0.5, 0.3 })),
		f.clip("fall", true, fall, fall.with(6, func(p *pose) { p.phase, p.other = 0.5, v(7, -7) })),
		f.clip("dash", false, dash, dash.with(6, func(p *pose) { p.phase, p.near, p.extra = 0.5, v(-6, 0), streaks(8) })),
		f.clip("hurt", false, reel,
			reel.with(6, func(p *pose) { p.lean, p.phase, p.far = -2, 0.4, v(4, -1) }),
			reel.with(3, func(p *pose) {
				p.lean, p.body, p.far, p.other, p.aim, p.wind = -1, v(-1, 1), v(3, 0), v(4, -3), 175, 0.8
			})),
		f.clip("dead", false, collapse(reel, flat)...),
	}, heroCombo(f, rest)...)}
}

// heroCombo is a cut down, a cut up and a leaping blow.
func heroCombo(f figure, rest pose) []clip {
	lunge := pose{ticks: 3, lean: 2, body: v(2, 1), near: v(-4, 0), far: v(6, 0), other: v(-5, -4), wind: 1.2}
	strike := func(hand vec, aim float64, s swoosh, hitbox image.Rectangle) []pose {
		hit := lunge.with(3, func(p *pose) { p.hand, p.aim, p.swoosh, p.hitbox = hand, aim, s, hitbox })
		return []pose{hit,
			hit.with(3, func(p *pose) {
				p.swoosh.from, p.swoosh.wide, p.phase, p.hitbox = (s.from+s.to)/2, s.wide/2.5, 0.3, hitbox
			}),
			hit.with(6, func(p *pose) { p.swoosh, p.phase, p.wind, p.event = swoosh{}, 0.6, 0.8, "cancel" }),
			rest.with(3, func(p *pose) { p.body, p.lean, p.hand, p.aim = v(1, 1), 1, v(3, -1), aim/3 }),
		}
	}
	raised := pose{ticks: 3, lean: -1, body: v(-1, 0), near: v(-4, 0), far: v(4, 0), hand: v(-6, -8), other: v(5, -4), aim: -135, behind: true, wind: 0.4}
	low := pose{ticks: 3, lean: 1, body: v(0, 2), near: v(-4, 0), far: v(5, 0), hand: v(-4, -1), other: v(5, -3), aim: 170, wind: 0.6}
	crouch := raised.with(3, func(p *pose) { p.body, p.aim = v(-1, 2), -170 })
	leap := raised.with(6, func(p *pose) {
		p.body, p.near, p.far, p.hand, p.aim, p.wind = v(1, -5), v(-3, -4), v(4, -7), v(-5, -11), -125, -0.3
	})

	first := strike(v(6, -2), 24, swoosh{v(5, -13), 23, 15, -120, 48, 10}, image.Rect(4, -26, 28, -2))
	second := strike(v(8, -7), -55, swoosh{v(5, -16), 23, 16, 100, -72, 10}, image.Rect(4, -30, 28, -2))
	third := strike(v(8, -2), 14, swoosh{v(5, -12), 30, 28, -135, 26, 14}, image.Rect(2, -36, 35, 0))
	for i := range 3 {
		third[i].body, third[i].lean = v(4, 3), 3
		third[i].far, third[i].swoosh.wide = v(8, 0), third[i].swoosh.wide*1.1
	}
	third[1].extra, third[2].extra = splash(v(27, 0), 5, "BCw"), splash(v(27, 0), 10, "bBC")
	third[2].ticks, third[3].ticks = 9, 6
	return []clip{
		f.clip("attack1", false, append([]pose{raised}, first...)...),
		f.clip("attack2", false, append([]pose{low}, second...)...),
		f.clip("attack3", false, append([]pose{crouch, leap}, third...)...),
	}
}
