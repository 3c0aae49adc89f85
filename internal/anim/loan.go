package anim

// Loan is the sheet of a state, which a sprite shows in place of its own for as
// long as it plays that state's clip.
type Loan struct {
	Sheet *Sheet
	State string // the Place of its Cue, by which a save names the sheet
}

// OwnSheet returns the sprite's own sheet, or nil, whichever is on show.
func (p *Player) OwnSheet() *Sheet {
	switch {
	case p.loan == nil:
		return p.sheet
	case p.own == nil:
		return nil
	}
	return p.own.Latest()
}

// FindOn is Find on a state's sheet. If that has no clips, any name stands for
// the whole of it. The answer holds until the variant or the sheet changes.
func (p *Player) FindOn(loan *Loan, name string) (clip ClipID, ok bool) {
	s := loan.Sheet.Latest()
	if !s.HasClips() {
		return ClipID{sheet: s}, true
	}
	return s.resolve(name, p.variant)
}

// changeSheet goes to the sheet of a clip that is about to start, or for nil to
// the sprite's own. No fade or travel leads from one sheet to another, so the
// player is left as if nothing had been shown.
func (p *Player) changeSheet(s *Sheet, loan *Loan) {
	own := p.OwnSheet()
	if s == nil {
		s = own
	}
	p.own, p.loan = nil, loan
	if loan != nil {
		p.own = own
	}
	if p.sheet == nil {
		p.tps = usualTPS
	}
	if s != p.sheet {
		p.sheet, p.at, p.fade = s, cursor{}, fade{}
	}
}

// Offer names the states' sheets until the end of the frame, so that a save which was showing one loads at once.
func (p *Player) Offer(loans []*Loan) {
	if r := p.getRare(); loans != nil || r.offered != nil {
		r.offered, p.Due = loans, true
		p.setRare(r)
	}
}

// loanOf returns the sheet of a state, if that is on show or on offer, or else nil.
func (p *Player) loanOf(state string) *Loan {
	if p.loan != nil && p.loan.State == state {
		return p.loan
	}
	for _, loan := range p.getRare().offered {
		if loan.State == state {
			return loan
		}
	}
	return nil
}

// AwaitsSheet returns the state whose sheet was on show in a save that
// has been loaded. Until Lend gives it that sheet, or another clip starts, the
// player idles and only keeps the save.
func (p *Player) AwaitsSheet() (state string, ok bool) {
	if p.rare == nil || p.rare.pending == nil {
		return "", false
	}
	return p.rare.pending.SheetOf, true
}

// Lend completes the load that AwaitsSheet tells of. If loan is nil, or the save
// does not fit its sheet, the save is given up, and that is logged or reported.
func (p *Player) Lend(loan *Loan) error {
	save := *p.rare.pending
	p.dropPending()
	if loan == nil {
		return nil
	}
	q := *p
	q.changeSheet(loan.Sheet.Latest(), loan)
	q.idleOn(q.sheet)
	if err := q.Load(save); err != nil {
		return err
	}
	// The game may have set these since the load.
	q.SetVariant(p.variant)
	q.SetSpeed(p.Speed())
	q.blend, q.Restored, q.Due, q.Cue = p.blend, p.Restored, true, p.Cue
	*p = q
	return nil
}

func (p *Player) dropPending() {
	if r := p.getRare(); r.pending != nil {
		r.pending = nil
		p.setRare(r)
	}
}
