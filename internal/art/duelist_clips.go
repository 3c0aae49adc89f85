package main

import "image"

// The postures from which most clips start.
var (
	standing  = posture{hip: v(-1, -22), lean: 8, lead: v(14, -37), rear: v(7, -31), front: v(8, -3), back: v(-10, -3), wind: 0.2}
	crouching = posture{hip: v(-4, -10), lean: 26, lead: v(15, -23), rear: v(9, -18), front: v(8, -3), back: v(-9, -3)}
	tucked    = posture{hip: v(-1, -24), lean: 16, lead: v(13, -36), rear: v(7, -30), front: v(5, -13), back: v(-6, -11), wind: 1}
	reeling   = posture{hip: v(-3, -22), lean: -24, lead: v(8, -30), rear: v(-12, -24), front: v(9, -4), back: v(-10, -3), wince: true, wind: 2}
	flat      = posture{hip: v(4, -6), spin: -90, lead: v(7, -4), rear: v(3, -5), front: v(4, 14), back: v(2, 16), wince: true, untouchable: true, wind: 0.8}
)

// clips are those that both duelists have.
func (d duelist) clips() []clip {
	squat := standing.towards(crouching, 0.55, 4)
	guard := standing.then(3, func(p *posture) { p.hip, p.lean, p.lead, p.rear = v(-4, -21), -4, v(8, -45), v(7, -37) })
	lowGuard := crouching.then(3, func(p *posture) { p.hip, p.lean, p.lead, p.rear = v(-6, -10), 12, v(10, -32), v(9, -24) })
	flinch := func(p *posture) { p.hip.x, p.wince, p.wind = p.hip.x-1, true, 1.5 }
	rising := posture{ticks: 9, hip: v(0, -26), lean: 2, lead: v(11, -46), rear: v(5, -34), front: v(6, -12), back: v(-4, -4), wind: -0.6}
	dash := posture{ticks: 9, hip: v(2, -19), lean: 32, lead: v(20, -31), rear: v(2, -24), front: v(13, -5), back: v(-16, -5), wind: 1.2}
	hop := posture{ticks: 11, hip: v(-3, -24), lean: -8, lead: v(10, -38), rear: v(4, -33), front: v(10, -7), back: v(-9, -8), wind: 2.4}
	tumbling := reeling.then(8, func(p *posture) { p.hip, p.lean, p.spin, p.front, p.back = v(0, -20), -12, -30, v(8, -4), v(0, -1) })
	sitting := posture{ticks: 6, hip: v(0, -6), lean: -12, lead: v(10, -14), rear: v(-11, -4), front: v(13, -3), back: v(8, -3), untouchable: true}
	cheer := posture{hip: v(0, -25), lean: -3, lead: v(11, -57), rear: v(-4, -27), front: v(6, -3), back: v(-7, -3), wind: 1}

	clips := []clip{
		d.clip("idle", true, bounce(standing, 6, 1)...),
		d.clip("walk", true, shuffle(1)...),
		d.clip("retreat", true, shuffle(-1)...),
		d.clip("crouch", true, bounce(crouching, 8, 0.6)...),
		d.clip("squat", false, squat),
		d.clip("jump", false, rising, rising.towards(tucked, 0.6, 5), tucked.then(12, nil), tucked.towards(rising, 0.6, 6).then(6, func(p *posture) { p.wind = 2.4 })),
		d.clip("dash", false, dash, dash.towards(standing, 0.5, 5)),
		d.clip("hop", false, hop, squat.then(6, nil)),
		d.clip("guard", false, guard.then(4, flinch), guard),
		d.clip("lowguard", false, lowGuard.then(4, flinch), lowGuard),
		d.clip("hurt", false, reeling.then(7, nil), reeling.towards(standing, 0.35, 6), reeling.towards(standing, 0.7, 6)),
		d.clip("fall", false, tumbling, tumbling.then(10, func(p *posture) { p.hip.y, p.spin = -17, -60 }), tumbling.then(6, func(p *posture) { p.hip.y, p.spin = -14, -85 })),
		d.clip("down", false, flat.then(3, nil), flat.then(5, func(p *posture) { p.hip.y, p.front = -9, v(12, 9) }), flat.then(16, nil)),
		d.clip("getup", false, sitting, crouching.then(5, nil), squat),
		d.clip("win", false, squat.then(8, nil), standing.towards(cheer, 0.6, 4), cheer.then(8, func(p *posture) { p.glow = 3 }), cheer.then(8, nil)),
	}
	return append(append(clips, d.attacks()...), d.shot()...)
}

// bounce is a loop on the spot.
func bounce(rest posture, ticks int, depth float64) (loop []posture) {
	for i := range 6 {
		t := float64(i) / 6
		loop = append(loop, rest.then(ticks, func(p *posture) {
			p.phase = t
			p.hip.y += depth * wave(t)
			p.lead.y += 1.4 * depth * wave(t-0.12) // the hands follow late
			p.rear.y += 1.4 * depth * wave(t-0.2)
		}))
	}
	return loop
}

// shuffle is a loop of steps in which the guard stays up, forwards for 1 and backwards for -1.
func shuffle(way float64) []posture {
	loop := bounce(standing, 4, 0.8)
	step := func(t float64) vec { return v(4.5*way*wave(t+0.25), -3*max(0, -wave(t))) }
	for i := range loop {
		p := &loop[i]
		p.lean, p.wind, p.hip.y = p.lean+4*way, 0.4+0.3*way, p.hip.y-1
		p.front, p.back = v(6, -3).plus(step(p.phase)), v(-7, -3).plus(step(p.phase+0.5))
	}
	return loop
}

// strike is a blow with its frame data: into the windup, out to the hit, and back to rest.
func strike(rest, windup, hit posture, startup, active, recovery int) []posture {
	held := hit.then(recovery/3, func(p *posture) { p.limb = hit.limb })
	hit.ticks = active
	return []posture{
		rest.towards(windup, 0.6, startup/2), windup.then(startup-startup/2, nil), hit,
		held, hit.towards(windup, 0.6, recovery/3), windup.towards(rest, 0.6, recovery-recovery/3*2),
	}
}

func (d duelist) attacks() []clip {
	jabBack := standing.then(0, func(p *posture) { p.lean, p.lead = 11, v(13, -36) })
	jab := standing.then(0, func(p *posture) {
		p.hip, p.lean, p.lead, p.front, p.wind = v(3, -21), 20, v(29, -36), v(11, -3), 1
		p.hitbox, p.limb = image.Rect(12, -41, 33, -28), image.Rect(12, -40, 28, -32)
	})
	chamber := posture{hip: v(1, -24), lean: -10, lead: v(9, -41), rear: v(0, -33), front: v(9, -18), back: v(-3, -3), wind: 0.6}
	kick := posture{hip: v(7, -25), lean: -32, lead: v(9, -41), rear: v(-12, -27), front: v(31, -34), back: v(1, -3), wind: 1.4,
		swoosh: swoosh{v(9, -24), 31, 24, 75, -38, 7}, hitbox: image.Rect(14, -41, 40, -24), limb: image.Rect(12, -38, 33, -22)}
	lowBack := crouching.then(0, func(p *posture) { p.lead = v(13, -21) })
	lowJab := crouching.then(0, func(p *posture) {
		p.hip, p.lean, p.lead, p.wind = v(-1, -10), 36, v(28, -20), 1
		p.hitbox, p.limb = image.Rect(12, -25, 32, -15), image.Rect(12, -24, 27, -16)
	})
	coil := crouching.then(0, func(p *posture) {
		p.hip, p.lean, p.lead, p.rear, p.front = v(-1, -9), 14, v(10, -22), v(-6, -6), v(3, -3)
	})
	sweep := posture{hip: v(9, -8), lean: -28, lead: v(12, -22), rear: v(-8, -3), front: v(33, -5), back: v(1, -3), wind: 1.4,
		swoosh: swoosh{v(10, -9), 32, 8, 170, -10, 12}, hitbox: image.Rect(14, -11, 41, 0), limb: image.Rect(14, -12, 35, 0)}
	dive := posture{ticks: 3, hip: v(2, -24), lean: -22, lead: v(10, -41), rear: v(-13, -31), front: v(22, -11), back: v(-2, -14), wind: 2,
		swoosh: swoosh{v(4, -22), 26, 22, -25, 50, 5}, hitbox: image.Rect(6, -20, 29, -3), limb: image.Rect(8, -22, 24, -8)}
	reach := standing.then(0, func(p *posture) {
		p.hip, p.lean, p.lead, p.rear, p.front = v(3, -21), 22, v(24, -38), v(21, -31), v(12, -3)
		p.hitbox = image.Rect(8, -38, 21, -14)
	})
	heave := standing.then(7, func(p *posture) { p.hip, p.lean, p.lead, p.rear, p.wind = v(-1, -21), -14, v(3, -53), v(-4, -52), 2 })
	hurl := heave.then(13, func(p *posture) { p.hip, p.lean, p.lead, p.rear = v(-3, -19), -34, v(-17, -45), v(-25, -37) })
	gather := posture{hip: v(-4, -20), lean: -8, lead: v(-9, -27), rear: v(-11, -23), front: v(9, -3), back: v(-12, -3), wind: 0.6}
	thrust := posture{hip: v(4, -18), lean: 26, lead: v(27, -34), rear: v(24, -29), front: v(14, -3), back: v(-14, -3), wind: 1.3}

	return []clip{
		d.clip("jab", false, strike(standing, jabBack, jab, 4, 3, 8)...),
		d.clip("kick", false, strike(standing, chamber, kick, 8, 4, 16)...),
		d.clip("lowjab", false, strike(crouching, lowBack, lowJab, 4, 3, 8)...),
		d.clip("sweep", false, strike(crouching, coil, sweep, 9, 4, 23)...),
		d.clip("airkick", false, tucked.then(4, nil), dive,
			dive.then(9, func(p *posture) { p.hitbox, p.limb = dive.hitbox, dive.limb }), dive.towards(tucked, 0.6, 6)),
		d.clip("grab", false, strike(standing, standing.towards(reach, 0.4, 0), reach, 5, 2, 21)...),
		d.clip("toss", false, reach.then(2, nil), heave, hurl, hurl.towards(standing, 0.6, 6)),
		d.clip("cast", false, standing.towards(gather, 0.6, 3),
			gather.then(4, func(p *posture) { p.glow = 3.5 }), gather.then(4, func(p *posture) { p.glow = 5.5 }),
			thrust.then(5, func(p *posture) { p.event = "release" }), thrust.then(8, nil), thrust.then(8, nil), thrust.towards(standing, 0.6, 7)),
	}
}

// risingKick is a somersault, with a hitbox in front and then overhead.
func (d duelist) risingKick() clip {
	kick := posture{hip: v(2, -28), lean: -20, lead: v(6, -34), rear: v(-12, -30), front: v(24, -34), back: v(2, -10), wind: 1}
	turn := func(ticks int, spin float64, s swoosh, hitbox image.Rectangle) posture {
		return kick.then(ticks, func(p *posture) { p.spin, p.swoosh, p.hitbox = spin, s, hitbox })
	}
	curl := func(spin float64) posture { return tucked.then(4, func(p *posture) { p.spin = spin }) }
	return d.clip("rise", false, crouching.then(3, nil),
		turn(4, 0, swoosh{v(2, -30), 34, 30, 85, -25, 12}, image.Rect(6, -48, 37, -6)),
		turn(5, -60, swoosh{v(2, -30), 34, 34, 50, -90, 13}, image.Rect(0, -64, 35, -14)),
		turn(4, -120, swoosh{v(2, -30), 33, 34, -20, -150, 7}, image.Rectangle{}),
		curl(-190), curl(-270), tucked.then(6, nil))
}

// rush is a sliding punch that leaves a wake.
func (d duelist) rush() clip {
	coil := posture{hip: v(-5, -17), lean: 14, lead: v(-6, -27), rear: v(6, -28), front: v(8, -3), back: v(-13, -3)}
	punch := posture{hip: v(4, -17), lean: 38, lead: v(32, -30), rear: v(-2, -23), front: v(15, -3), back: v(-16, -3), wind: 1.1}
	postures := []posture{standing.towards(coil, 0.6, 2), coil.then(4, func(p *posture) { p.glow = 3 })}
	for i := range 4 {
		postures = append(postures, punch.then(4, func(p *posture) {
			p.phase, p.glow, p.hitbox = float64(i)/2, 5+float64(i%2), image.Rect(14, -38, 40, -20)
			p.swoosh = swoosh{v(6, -28), 38, 15 + float64(i%2)*2, -170, 20, 6}
		}))
	}
	return d.clip("rush", false, append(postures, punch.then(12, nil), punch.towards(standing, 0.6, 8))...)
}
