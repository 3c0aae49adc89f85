package main

import (
	"image"
	"math"
)

// duelist is a fighter of the versus mode, who faces right. It is twice the size of a figure, and
// its trunk is drawn from joints so that it can lean and tumble.
type duelist struct {
	head           picture // stands on the neck
	eyes           [2]picture
	jacket, collar ramp
	belt, ribbon   ramp
	arm, leg       limb
	glove, shoe    ramp
	shadow         string // recolours the far limbs
	energy         ramp
}

// posture is one frame of a duelist. All places are measured from between its feet.
type posture struct {
	ticks       int
	hip         vec
	lean        float64 // degrees forwards from upright
	lead, rear  vec     // hands
	front, back vec     // ankles
	spin        float64 // turns the whole body about the hip, clockwise
	wince       bool
	wind, phase float64 // the ribbon's lift, and its place in its flutter
	swoosh      swoosh
	glow        float64 // the radius of a ball of energy in the lead hand
	hitbox      image.Rectangle
	limb        image.Rectangle
	untouchable bool // it has no hurtbox
	event       string
}

const trunkLength = 16

// then returns a changed copy of a posture, without its effects.
func (p posture) then(ticks int, change func(*posture)) posture {
	p.ticks, p.hitbox, p.limb, p.event, p.swoosh, p.glow = ticks, image.Rectangle{}, image.Rectangle{}, "", swoosh{}, 0
	p.phase += 0.3
	if change != nil {
		change(&p)
	}
	return p
}

// towards returns the posture that is a part of the way to another.
func (p posture) towards(q posture, part float64, ticks int) posture {
	mix := func(a, b vec) vec { return a.plus(b.minus(a).times(part)) }
	return p.then(ticks, func(p *posture) {
		p.hip, p.lead, p.rear = mix(p.hip, q.hip), mix(p.lead, q.lead), mix(p.rear, q.rear)
		p.front, p.back = mix(p.front, q.front), mix(p.back, q.back)
		p.lean += (q.lean - p.lean) * part
	})
}

func (a vec) turned(degrees float64) vec {
	return heading(degrees).times(a.x).plus(heading(degrees + 90).times(a.y))
}

// place returns where a joint is once the body has spun.
func (p posture) place(joint vec) vec { return p.hip.plus(joint.minus(p.hip).turned(p.spin)) }

// trunk returns a point that is up the spine from the hip, and forwards of it.
func (p posture) trunk(up, forwards float64) vec {
	return p.hip.plus(v(forwards, -up).turned(p.lean + p.spin))
}

func (d duelist) draw(p posture) picture {
	out := d.drawRibbon(p).edged(outline)
	out.add(d.drawArm(p.trunk(13, 3), p.place(p.lead)).recoloured(d.shadow).edged(outline))
	out.add(d.drawLeg(p, p.trunk(0, -2), p.back).recoloured(d.shadow).edged(outline))
	out.add(d.drawLeg(p, p.trunk(0, 1), p.front).add(d.drawTrunk(p)).edged(outline))
	out.add(d.drawHead(p).edged(outline))
	out.add(d.drawArm(p.trunk(13, -3), p.place(p.rear)).edged(outline))
	if p.glow > 0 {
		out.add(orb(p.lead.plus(v(3, 0)), p.glow, d.energy))
	}
	return p.swoosh.draw(d.energy).add(out).within(image.Rect(-99, -99, 99, 0))
}

func (d duelist) drawArm(shoulder, hand vec) picture {
	arm := d.arm.draw(shoulder, hand, -1)
	arm.ball(shoulder, 3.4, 3.4, d.jacket)
	arm.ball(hand, 3, 3, d.glove)
	return arm
}

func (d duelist) drawLeg(p posture, hip, ankle vec) picture {
	toes := 8 + p.spin
	if ankle.y < -5 { // a foot that is off the floor is pointed
		along := ankle.minus(p.hip)
		toes = math.Atan2(along.y, along.x)*180/math.Pi - 35 + p.spin
	}
	ankle = p.place(ankle)
	leg := picture{}
	leg.rod(ankle.plus(v(0, 1)), ankle.plus(v(0, 1)).plus(heading(toes).times(5)), 2.2, 1.6, d.shoe)
	return leg.add(d.leg.draw(hip, ankle.plus(hip.minus(ankle).times(0.06)), 1))
}

func (d duelist) drawTrunk(p posture) picture {
	out := picture{}
	out.rod(p.trunk(1, 0), p.trunk(11, 0), 5, 6.6, d.jacket)
	out.rod(p.trunk(15, 2), p.trunk(8, 3.5), 2.8, 0.6, d.collar)
	out.rod(p.trunk(2.5, -4), p.trunk(2.5, 4.5), 1.5, 1.5, d.belt)
	knot := p.trunk(2, 4)
	out.rod(knot, knot.plus(heading(80+25*p.wind+10*wave(p.phase)).times(7)), 1.2, 0.9, d.belt)
	return out
}

// drawHead turns the head by whole quarters only, which keeps its pixels.
func (d duelist) drawHead(p posture) picture {
	eyes := d.eyes[0]
	if p.wince {
		eyes = d.eyes[1]
	}
	head := picture{}.add(d.head).add(eyes)
	for range (round(p.spin/90) + 4) % 4 {
		head = head.mapped(func(at image.Point) image.Point { return image.Pt(-at.Y-1, at.X) })
	}
	return picture{}.over(head, p.trunk(trunkLength-1, 1.5).pixel())
}

func (d duelist) drawRibbon(p posture) picture {
	out := picture{}
	for strand, length := range []int{6, 4} {
		at := p.trunk(trunkLength-1, 1.5).plus(v(-5, -8).turned(float64(round(p.spin/90)) * 90))
		for i := range length {
			n := float64(i)
			angle := 150 - 28*float64(strand) + 34*p.wind + (12+5*n)*wave(p.phase-n/6+float64(strand)/4)
			next := at.plus(heading(angle).times(2.4))
			out.rod(at, next, 1.2, 1.2-n*0.06, d.ribbon)
			at = next
		}
	}
	return out
}

func (d duelist) clip(name string, loop bool, postures ...posture) clip {
	c := clip{name: name, loop: loop}
	for _, p := range postures {
		f := frame{picture: d.draw(p), ticks: p.ticks, hitbox: p.hitbox, limb: p.limb, event: p.event}
		if !p.untouchable {
			f.hurtbox = p.hurtbox()
		}
		c.frames = append(c.frames, f)
	}
	return c
}

// hurtbox goes from the top of the head to the lower foot.
func (p posture) hurtbox() image.Rectangle {
	crown, hip := p.trunk(trunkLength+10, 0).pixel(), p.hip.pixel()
	bottom := min(round(max(p.front.y, p.back.y))+3, 0)
	return image.Rect(min(hip.X, crown.X)-9, min(crown.Y, hip.Y-10), max(hip.X+10, crown.X+7), bottom)
}

// orb is a ball of energy with a white heart.
func orb(at vec, radius float64, r ramp) picture {
	p := picture{}
	for i, inks := range []ramp{r[:1], r[1:2], r[2:], "w"} {
		size := radius * (1 - 0.2*float64(i))
		p.ball(at.plus(v(radius*0.06*float64(i), 0)), size, size, inks+inks+inks)
	}
	return p
}
