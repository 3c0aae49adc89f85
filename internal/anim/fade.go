package anim

// fade is a cross-fade from a held frame.
type fade struct {
	left  int64 // fadeTick for each tick
	ticks int32
	frame uint16
}

// SetBlend sets the ticks of cross-fade for clips whose options give none.
func (p *Player) SetBlend(ticks int) { p.blend = int32(min(max(ticks, 0), MaxBlend)) }

// Fading returns the frame that is fading out and its share of the picture,
// which is above 0 and below 1, or nil and 0.
func (p *Player) Fading() (*Frame, float32) {
	if p.fade.left == 0 {
		return nil, 0
	}
	return &p.sheet.Frames[p.fade.frame], float32(p.fade.left) / (float32(p.fade.ticks+1) * fadeTick)
}

func (p *Player) fadeFrom(frame uint16) {
	ticks := p.blend
	if p.options.hasBlend() {
		ticks = p.options.blend()
	}
	p.fade = fade{}
	if ticks > 0 {
		p.fade = fade{left: int64(ticks) * fadeTick, ticks: ticks, frame: frame}
	}
}

func (p *Player) fadeBy(flicks int64) {
	p.fade.left -= flicks
	if p.fade.left <= 0 {
		p.fade = fade{}
	}
}
