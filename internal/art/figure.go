package main

import (
	"image"
	"math"
)

// figure is a jointed fighter who faces right. The origin is between its feet.
type figure struct {
	hip       float64 // height above the ground
	torso     picture // stands on the hip
	head      picture
	eyes      [2]picture // open and shut, over the head
	neck      vec        // from the hip
	shoulders [2]vec     // from the hip: near and far
	stance    float64    // from the hip to each leg
	arm, leg  limb
	shadow    string // recolours the far limbs
	weapon    func(hand vec, degrees float64) picture
	trail     func(neck vec, p pose) picture // a scarf or tail
	swoosh    ramp
	hurtbox   image.Rectangle
}

type limb struct {
	bone, radius float64
	upper, lower ramp
	end          picture // a hand or foot
}

// pose is one frame. Feet are measured from the origin and hands from the hip.
type pose struct {
	ticks        int
	body         vec // moves the hip
	lean         float64
	near, far    vec // feet
	hand, other  vec
	aim          float64 // the weapon's heading; 0 is forwards and 90 down
	behind       bool    // the weapon is behind the body
	wince, lying bool
	wind, phase  float64 // the trail's lift, and its place in its flutter
	swoosh       swoosh
	extra        picture
	hitbox       image.Rectangle
	event        string
}

// swoosh is the crescent that a weapon leaves, widest near its end.
type swoosh struct {
	at                     vec
	rx, ry, from, to, wide float64
}

func (s swoosh) draw(r ramp) picture {
	p := picture{}
	if s.wide == 0 {
		return p
	}
	p.shade(s.at, max(s.rx, s.ry), func(d vec) ink {
		d = v(d.x/s.rx, d.y/s.ry)
		angle := math.Atan2(d.y, d.x) * 180 / math.Pi
		t := math.Mod((angle-s.from)*math.Copysign(1, s.to-s.from)+720, 360) / math.Abs(s.to-s.from)
		if t > 1 {
			return 0
		}
		depth := (1 - d.length()) * s.rx / (s.wide * math.Sin(math.Pow(t, 1.7)*math.Pi*0.86))
		switch {
		case depth < 0 || depth > 1:
			return 0
		case depth > 0.75 || t < 0.25:
			return r[0]
		case depth > 0.45 || t < 0.45:
			return r[1]
		}
		return r[2]
	})
	return p
}

// draw bends the limb to reach from one point to another, to one side or the other.
func (l limb) draw(from, to vec, side float64) picture {
	along := to.minus(from)
	reach := max(along.length(), 0.01)
	bend := math.Sqrt(max(l.bone*l.bone-reach*reach/4, 0)) / reach * side
	joint := from.plus(along.times(0.5)).plus(v(along.y, -along.x).times(bend))
	p := picture{}
	p.rod(joint, to, l.radius*0.9, l.radius*0.8, l.lower)
	p.rod(from, joint, l.radius*1.1, l.radius*0.9, l.upper)
	return p.over(l.end, to.plus(v(0, float64(l.end.bounds().Dy())/2)).pixel())
}

func (f figure) draw(p pose) picture {
	hip := v(0, -f.hip).plus(p.body)
	leaning := func(at vec) vec { return hip.plus(v(at.x+p.lean*at.y/f.neck.y, at.y)) }
	ankle := v(0, -1-float64(f.leg.end.bounds().Dy())/2)
	neck, hand := leaning(f.neck), hip.plus(p.hand)
	weapon := f.weapon(hand, p.aim).edged(outline)

	out := picture{}
	if f.trail != nil {
		out.add(f.trail(neck, p).edged(outline))
	}
	if p.behind {
		out.add(weapon)
	}
	out.add(f.arm.draw(leaning(f.shoulders[1]), hip.plus(p.other), -1).recoloured(f.shadow).edged(outline))
	out.add(f.leg.draw(hip.plus(v(f.stance, 0)), p.far.plus(ankle), 1).recoloured(f.shadow).edged(outline))
	trunk := f.leg.draw(hip.plus(v(-f.stance, 0)), p.near.plus(ankle), 1)
	trunk.over(f.torso.mapped(func(at image.Point) image.Point {
		return at.Add(image.Pt(round(p.lean*float64(at.Y+1)/f.neck.y), 0))
	}), hip.plus(v(0, 1)).pixel())
	eyes := f.eyes[0]
	if p.wince || p.lying {
		eyes = f.eyes[1]
	}
	out.add(trunk.edged(outline)).over(picture{}.add(f.head).add(eyes).edged(outline), neck.pixel())
	if !p.behind {
		out.add(weapon)
	}
	out.add(f.arm.draw(leaning(f.shoulders[0]), hand, -1).edged(outline))
	if p.lying {
		out = out.mapped(func(at image.Point) image.Point {
			return image.Pt(at.Y+round(f.hip), -at.X-f.torso.bounds().Dx()/2-3-round(p.wind))
		})
	}
	return p.swoosh.draw(f.swoosh).add(out).add(p.extra).within(image.Rect(-99, -99, 99, 0))
}

func (f figure) clip(name string, loop bool, poses ...pose) clip {
	c := clip{name: name, loop: loop}
	for _, p := range poses {
		fr := frame{picture: f.draw(p), ticks: p.ticks, hitbox: p.hitbox, event: p.event}
		if name != "dead" {
			fr.hurtbox = f.hurtbox
		}
		c.frames = append(c.frames, fr)
	}
	return c
}

// with returns a changed copy of a pose.
func (p pose) with(ticks int, change func(*pose)) pose {
	p.ticks, p.hitbox, p.event = ticks, image.Rectangle{}, ""
	change(&p)
	return p
}

// breathe is a standing loop.
func breathe(rest pose, ticks int) []pose {
	var poses []pose
	for i, sink := range []float64{0, 0, 0, 1, 1, 1} {
		p := rest
		p.ticks, p.phase = ticks, float64(i)/6
		p.body.y += sink
		if i%3 == 0 { // the arms follow a frame late
			p.hand.y += 1 - 2*sink
			p.other.y += 1 - 2*sink
		}
		poses = append(poses, p)
	}
	return poses
}

// stride is a loop of two steps.
func stride(base pose, ticks int, reach, lift, swing float64, event string) []pose {
	foot := func(t float64) vec { return v(reach*wave(t+0.25), -lift*max(0, -wave(t+0.07))) }
	var poses []pose
	for i := range 8 {
		p, t := base, float64(i)/8
		p.ticks, p.phase = ticks, 2*t
		p.near, p.far = p.near.plus(foot(t)), p.far.plus(foot(t+0.5))
		p.body.y += []float64{0, 1, 0, -1}[i%4]
		p.hand.x -= swing / 2 * wave(t+0.25)
		p.other.x += swing * wave(t+0.25)
		if i%4 == 0 {
			p.event = event
		}
		poses = append(poses, p)
	}
	return poses
}

// collapse falls from a reeling pose onto the back, with one bounce.
func collapse(reel, flat pose) []pose {
	flat.lying = true
	return []pose{
		reel.with(6, func(*pose) {}),
		reel.with(6, func(p *pose) {
			p.lean, p.body = p.lean*2, p.body.plus(v(-1, -1))
			p.near, p.far = p.near.plus(v(4, -3)), p.far.plus(v(3, -5))
		}),
		flat.with(3, func(p *pose) { p.wind = 4 }),
		flat.with(3, func(*pose) {}),
		flat.with(6, func(p *pose) { p.wind = 1 }),
		flat.with(18, func(*pose) {}),
	}
}
