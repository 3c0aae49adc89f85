package anim

// Save is a player as it is written to JSON. Times are in flicks.
type Save struct {
	Clip    string      `json:"clip"`
	Options saveOptions `json:"options,omitzero"`
	Showing *saveCursor `json:"showing"`
	Elapsed int64       `json:"elapsed"` // of the frame on show
	Rest    int64       `json:"rest,omitzero"`
	Fresh   bool        `json:"fresh,omitzero"`
	Done    bool        `json:"done,omitzero"`
	Ended   bool        `json:"ended,omitzero"`
	Blend   int32       `json:"defaultBlend,omitzero"`
	Fade    saveFade    `json:"fade,omitzero"`
	Unheard int32       `json:"unheardFrames,omitzero"`
	Heard   *saveCursor `json:"unheardFrom,omitzero"`
	// A save of any version may lack these two. They only let a machine go on exactly as it would have.
	Cue    *Cue   `json:"cue,omitzero"`
	Origin string `json:"origin,omitzero"`
	Additions
}

// Version returns the lowest version of a sprite's save that can hold s.
func (s *Save) Version() int {
	if s.any() {
		return 2
	}
	return 1
}

// Additions are the keys of a playback that version 1 does not have.
type Additions struct {
	Variant   string     `json:"variant,omitzero"`
	Asked     string     `json:"askedFor,omitzero"` // the name that stands for Clip
	Speed     float64    `json:"speed,omitzero"`    // of SetSpeed
	Held      bool       `json:"held,omitzero"`
	Events    []string   `json:"events,omitzero"` // that wait, from before the unheard frames
	ByAge     bool       `json:"byAge,omitzero"`
	SheetOf   string     `json:"sheetOf,omitzero"`    // the state whose sheet is on show; see Loan
	Lent      bool       `json:"stateSheet,omitzero"` // there is such a state
	Bookmarks []Bookmark `json:"bookmarks,omitzero"`
}

func (a *Additions) any() bool {
	return a.Variant != "" || a.Asked != "" || a.Speed != 0 || a.Held || a.Events != nil || a.ByAge || a.Lent || a.Bookmarks != nil
}

func (p *Player) saveAdditions() Additions {
	a := Additions{Variant: p.variant, Asked: p.name, Speed: p.pace, Held: p.held, ByAge: p.byAge}
	if p.rare != nil {
		a.Events, a.Bookmarks = p.rare.events, p.rare.bookmarks
	}
	if p.loan != nil {
		a.SheetOf, a.Lent = p.loan.State, true
	}
	return a
}

type saveOptions struct {
	Speed   float64 `json:"speed,omitzero"`
	Still   bool    `json:"still,omitzero"`
	FromEnd bool    `json:"fromEnd,omitzero"`
	Mode    string  `json:"mode,omitzero"`
	Blend   *int    `json:"blend,omitzero"`
	Travel  bool    `json:"travel,omitzero"`
}

type saveCursor struct {
	Clip     string `json:"clip"`
	Step     int64  `json:"step"`
	Steps    int64  `json:"steps"`
	Rate     int64  `json:"rate"`
	Loop     bool   `json:"loop,omitzero"`
	Backward bool   `json:"backward,omitzero"`
}

type saveFade struct {
	Left  int64 `json:"left"`
	Ticks int32 `json:"ticks"`
	Frame int32 `json:"frame"`
}

func modeNames() []string { return []string{AsSheet: "", Loop: "loop", Once: "once"} }

// Save describes the playback. That of a player with no sheet has no Showing.
func (p *Player) Save() Save {
	if pending := p.getRare().pending; pending != nil {
		save := *pending
		save.Variant, save.Speed, save.Held, save.Blend, save.Cue = p.variant, p.pace, p.held, p.blend, p.Cue
		return save
	}
	if p.sheet == nil {
		return Save{Blend: p.blend, Cue: p.Cue, Additions: p.saveAdditions()}
	}
	o := p.options
	save := Save{
		Clip:    p.sheet.clips[p.goal].Name,
		Options: saveOptions{o.speed, o.still, o.fromEnd, modeNames()[o.mode], nil, o.travel},
		Showing: p.sheet.saveCursor(p.at),
		Elapsed: p.elapsed(),
		Rest:    int64(p.rest), Fresh: p.Fresh, Done: p.done, Ended: p.ended, Blend: p.blend,
		Fade:    saveFade{p.fade.left, p.fade.ticks, int32(p.fade.frame)},
		Unheard: int32(p.unheard), Cue: p.Cue, Origin: originNames()[p.origin], Additions: p.saveAdditions(),
	}
	if o.hasBlend() {
		blend := int(o.blend())
		save.Options.Blend = &blend
	}
	if p.unheard > 0 {
		save.Heard = p.sheet.saveCursor(p.heard)
	}
	return save
}

func (s *Sheet) saveCursor(at cursor) *saveCursor {
	return &saveCursor{s.clips[at.clip].Name, int64(at.step), int64(s.steps(&at)), at.rate, at.loop, at.backward}
}
