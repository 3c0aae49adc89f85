package anim

import (
	"errors"
	"fmt"
	"math"
	"slices"
)

// Load replaces the playback, but not the sheet. A time beyond a clip
// or frame that has since been shortened moves to its end. After an error the
// player is as it was.
func (p *Player) Load(save Save) error {
	p.Refresh()
	q := Player{Link: p.Link, Cue: save.Cue, sheet: p.OwnSheet(), tps: p.tps, blend: save.Blend}
	if err := q.loadAdditions(&save.Additions); err != nil {
		return err
	}
	origin, err := parseOrigin(save.Origin)
	if err != nil {
		return err
	}
	if save.Cue == nil && (save.Clip == "" || origin == JustPlayed || !p.Link.Cued) {
		q.Link = Link{} // No machine had met the saved sprite, or none has a clip for it, so it must be met anew.
	}
	switch loan := p.loanOf(save.SheetOf); {
	case save.Lent && loan != nil:
		q.changeSheet(loan.Sheet.Latest(), loan)
		err = q.loadPlayback(&save)
	case save.Lent:
		err = q.awaitSheet(save)
	case q.sheet != nil || save.Showing != nil || save.Clip != "":
		err = q.loadPlayback(&save)
	default:
		err = checkRange("defaultBlend", int64(save.Blend), MaxBlend)
	}
	if err == nil {
		*p = q
		p.origin = origin
	}
	return err
}

// awaitSheet keeps a save for Lend, after the checks that need no sheet.
func (p *Player) awaitSheet(save Save) error {
	if save.Showing == nil {
		return errNoFrame
	}
	if _, err := save.Options.load(); err != nil {
		return err
	}
	if err := save.check(save.Showing.Clip != save.Clip); err != nil {
		return err
	}
	p.name = ""
	if p.sheet != nil {
		p.idleOn(p.sheet)
	}
	p.setRare(rare{bookmarks: save.Bookmarks, pending: &save})
	return nil
}

var errNoFrame = errors.New("it does not say which frame it is at")

func (p *Player) loadAdditions(a *Additions) error {
	switch {
	case math.IsNaN(a.Speed) || math.Abs(a.Speed) > MaxSpeed:
		return fmt.Errorf("speed %v is not between -%d and %d", a.Speed, MaxSpeed, MaxSpeed)
	case len(a.Events) > MaxUnheard:
		return fmt.Errorf("%d events wait, which is over the limit of %d", len(a.Events), MaxUnheard)
	}
	p.variant, p.name, p.pace, p.held, p.byAge = a.Variant, a.Asked, a.Speed, a.Held, a.ByAge
	p.setRare(rare{events: a.Events, bookmarks: a.Bookmarks})
	return checkBookmarks(a.Bookmarks)
}

// loadPlayback may leave the player half loaded after an error.
func (p *Player) loadPlayback(save *Save) error {
	p.Fresh, p.done, p.ended = save.Fresh, save.Done, save.Ended
	p.rest, p.unheard = int32(save.Rest), uint16(save.Unheard)
	var err error
	p.goal, err = p.sheet.need(save.Clip)
	if err != nil {
		return err
	}
	options, err := save.Options.load()
	if err != nil {
		return err
	}
	p.options.set(&options)
	p.at, err = p.sheet.loadCursor(save.Showing)
	if err != nil {
		return err
	}
	if save.Unheard != 0 {
		p.heard, err = p.sheet.loadCursor(save.Heard)
		if err != nil {
			return err
		}
	}
	if err := save.check(p.at.clip != p.goal); err != nil {
		return err
	}
	if f := save.Fade; f.Left > 0 && int(f.Frame) < len(p.sheet.Frames) {
		p.fade = fade{f.Left, f.Ticks, uint16(f.Frame)}
	}
	p.showFrom(save.Elapsed)
	p.planTick()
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
		if err := checkRange(field.name, field.is, field.most); err != nil {
			return err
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

func checkRange(name string, is, most int64) error {
	if is < 0 || is > most {
		return fmt.Errorf("%s is %d, not between 0 and %d", name, is, most)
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
		return cursor{}, errNoFrame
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
	return cursor{rate: c.Rate, step: uint32(min(c.Step, int64(steps-1))), clip: index, way: way{c.Loop, c.Backward}}, nil
}
