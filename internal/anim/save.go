package anim

import (
	"errors"
	"fmt"
	"math"
	"slices"
)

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
	if p.sheet == nil {
		return Save{}
	}
	o := p.options
	save := Save{
		Clip:    p.sheet.clips[p.goal].Name,
		Options: saveOptions{o.speed, o.still, o.fromEnd, modeNames()[o.mode], nil, o.travel},
		Showing: p.sheet.saveCursor(p.at),
		Elapsed: p.sheet.beat(&p.at).length - p.timeLeft(),
		Rest:    int64(p.rest), Fresh: p.Fresh, Done: p.done, Ended: p.ended, Blend: p.blend,
		Fade:    saveFade{p.fade.left, p.fade.ticks, int32(p.fade.frame)},
		Unheard: int32(p.unheard),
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

// Load replaces the playback, but not the sheet or Link. A time beyond a clip
// or frame that has since been shortened moves to its end. After an error the
// player is as it was.
func (p *Player) Load(save Save) error {
	if p.sheet == nil && save == (Save{}) {
		return nil
	}
	q := Player{
		Link: p.Link, sheet: p.sheet, Fresh: save.Fresh, done: save.Done, ended: save.Ended,
		tps: p.tps, rest: int32(save.Rest), blend: save.Blend, unheard: uint16(save.Unheard),
	}
	var err error
	if q.goal, err = p.sheet.need(save.Clip); err != nil {
		return err
	}
	options, err := save.Options.load()
	if err != nil {
		return err
	}
	q.options.set(&options)
	if q.at, err = p.sheet.loadCursor(save.Showing); err != nil {
		return err
	}
	if save.Unheard != 0 {
		if q.heard, err = p.sheet.loadCursor(save.Heard); err != nil {
			return err
		}
	}
	if err := save.check(q.at.clip != q.goal); err != nil {
		return err
	}
	if f := save.Fade; f.Left > 0 && int(f.Frame) < len(p.sheet.Frames) {
		q.fade = fade{f.Left, f.Ticks, uint16(f.Frame)}
	}
	if q.ended {
		q.at.step = q.sheet.steps(&q.at) - 1
	}
	q.show()
	q.left = max(1, q.left-save.Elapsed)
	if q.ended {
		q.left = 1
	}
	q.planTick()
	*p = q
	return nil
}

func (s *Save) check(travelling bool) error {
	for _, field := range []struct {
		name     string
		is, most int64
	}{
		{"elapsed", s.Elapsed, length(MaxDuration)},
		{"rest", s.Rest, math.MaxInt32},
		{"defaultBlend", int64(s.Blend), MaxBlend},
		{"unheardFrames", int64(s.Unheard), MaxUnheard},
		{"fade.ticks", int64(s.Fade.Ticks), MaxBlend},
		{"fade.left", s.Fade.Left, int64(s.Fade.Ticks) * fadeTick},
		{"fade.frame", int64(s.Fade.Frame), MaxFrames},
	} {
		if field.is < 0 || field.is > field.most {
			return fmt.Errorf("%s is %d, not between 0 and %d", field.name, field.is, field.most)
		}
	}
	switch {
	case s.Ended && (!s.Done || s.Showing.Loop):
		return errors.New("it has ended, yet loops or is not done")
	case travelling && (s.Done || !s.Options.Travel || s.Showing.Rate == 0):
		return fmt.Errorf("it shows clip %q, yet is not travelling to %q", s.Showing.Clip, s.Clip)
	}
	return nil
}

func (o saveOptions) load() (Options, error) {
	mode := slices.Index(modeNames(), o.Mode)
	if mode < 0 {
		return Options{}, fmt.Errorf(`mode %q is neither "loop" nor "once"`, o.Mode)
	}
	options := Options{Speed: o.Speed, Still: o.Still, FromEnd: o.FromEnd, Mode: Mode(mode), Travel: o.Travel}
	if o.Blend != nil {
		options.Blend, options.HasBlend = *o.Blend, true
	}
	return options, options.Check()
}

func (s *Sheet) loadCursor(c *saveCursor) (cursor, error) {
	if c == nil {
		return cursor{}, errors.New("it does not say which frame it is at")
	}
	index, err := s.need(c.Clip)
	switch {
	case err != nil:
		return cursor{}, err
	case c.Step < 0 || c.Step >= c.Steps:
		return cursor{}, fmt.Errorf("step %d is not among the %d of clip %q", c.Step, c.Steps, c.Clip)
	case c.Rate < 0 || c.Rate > MaxSpeed*second:
		return cursor{}, fmt.Errorf("rate %d is not between 0 and %d", c.Rate, int64(MaxSpeed*second))
	}
	steps := s.clips[index].span(c.Loop)
	return cursor{c.Rate, uint32(min(c.Step, int64(steps-1))), index, c.Loop, c.Backward}, nil
}
