package debugger

import (
	"cmp"

	"github.com/stance/stance/ecs/lens/internal/record"
	"github.com/stance/stance/ecs/lens/internal/rewind"
)

// moment is a place in the record that is shown in place of the present.
type moment struct {
	tick  int64
	n     int   // the last transition up to then, which may be from before the record starts
	exact bool  // it is just after that transition, and not at the end of the tick
	real  bool  // the game itself has been rewound to it
	right int64 // the tick at the track's right end, which stands still
}

// present returns the latest tick that the game has reached, even while it is rewound.
func (l *Lens) present() int64 {
	if l.tape.At() != nil {
		return l.tape.Latest().Tick
	}
	return l.rt.Ticks()
}

// rewinds reports whether a visit to the past takes the game along.
func (l *Lens) rewinds() bool { return !l.timeline.onlyLooks && l.tape.Oldest() != nil }

// pastTransition returns the last transition up to the moment on show, or nil if there is none.
func (l *Lens) pastTransition() *record.Transition {
	past, ring := l.timeline.past, l.transitions()
	if past == nil || past.n < ring.Start() || past.n >= ring.End() {
		return nil
	}
	return ring.At(past.n)
}

// lookingBack is pastTransition for a moment that only the record knows, since the game is elsewhere.
func (l *Lens) lookingBack() *record.Transition {
	if past := l.timeline.past; past == nil || past.real || l.selected() == nil {
		return nil
	}
	return l.pastTransition()
}

// checkPast leaves a moment that is no more: the game has undone it, or the record has moved on.
func (l *Lens) checkPast() {
	if l.tape.Strayed() {
		l.playOn()
	}
	past := l.timeline.past
	if past != nil && l.tape.At() == nil && (l.pastTransition() == nil || past.tick > l.rt.Ticks()) {
		l.toNow()
	}
}

// scrub goes to the end of a tick, or of the nearest that is known.
func (l *Lens) scrub(tick int64) {
	earliest := l.present()
	if first := l.transitions().First(); first != nil && l.selected() != nil {
		earliest = first.Tick
	}
	if l.rewinds() {
		earliest = min(earliest, l.tape.Oldest().Tick)
	}
	tick = max(earliest, min(tick, l.present()))
	l.visit(moment{tick: tick, n: l.lastTransition(func(t record.Time) bool { return t.Tick > tick })},
		func() *rewind.Frame { return l.tape.AtTick(tick) })
}

// visitTransition goes to just after transition n, and takes the game to the end of its frame.
func (l *Lens) visitTransition(n int) {
	when := l.transitions().At(n).Time
	l.visit(moment{tick: when.Tick, n: n, exact: true}, func() *rewind.Frame { return l.tape.After(when) })
}

// visitTime goes to the end of the frame in which something was recorded.
func (l *Lens) visitTime(when record.Time) {
	l.visit(moment{tick: when.Tick, n: l.lastTransition(laterThan(when))}, func() *rewind.Frame { return l.tape.After(when) })
}

func laterThan(when record.Time) func(record.Time) bool {
	return func(t record.Time) bool { return t.Frame > when.Frame }
}

// lastTransition returns the number of the one before the first that is later.
func (l *Lens) lastTransition(later func(record.Time) bool) int {
	return l.transitions().Search(func(t *record.Transition) bool { return later(t.Time) }) - 1
}

// visit shows a moment, and rewinds the game to the frame that find returns for it, if there is one.
func (l *Lens) visit(to moment, find func() *rewind.Frame) {
	t := &l.timeline
	to.right = l.present()
	if t.past != nil {
		to.right = t.past.right
	}
	if l.rewinds() {
		l.rewindTo(&to, find)
	}
	t.past = &to
	l.keepInSight()
}

func (l *Lens) rewindTo(to *moment, find func() *rewind.Frame) {
	atPresent := l.tape.At() == nil
	if atPresent {
		l.tape.Keep(true) // with all that was changed while the game was paused
	}
	frame := find()
	if frame == nil && atPresent {
		return
	}
	// Further back than the tape reaches, a game that has been rewound stays at the tape's start.
	if err := l.tape.Seek(cmp.Or(frame, l.tape.Oldest())); err != nil {
		l.say(true, "%v", err)
		return
	}
	if atPresent {
		l.timeline.wasPaused, l.clock.paused, l.clock.stepping = l.clock.paused, true, false
	}
	l.list.expire()
	if frame != nil {
		to.real, to.tick = true, frame.Tick
		if !to.exact {
			to.n = l.lastTransition(laterThan(frame.Time))
		}
	}
}

// keepInSight moves the track if the moment on show lies outside it.
func (l *Lens) keepInSight() {
	t := &l.timeline
	if past := t.past; past != nil && (past.tick > past.right || float64(past.right-past.tick) > t.span) {
		past.right = min(l.present(), past.tick+int64(t.span/2))
	}
}

// toNow shows the present, and brings a rewound game back to it as it was.
func (l *Lens) toNow() {
	if l.tape.At() != nil {
		if err := l.tape.Seek(l.tape.Latest()); err != nil {
			l.say(true, "%v", err)
		}
		l.clock.paused = l.timeline.wasPaused
	}
	l.playOn()
}

// playOn makes the place at which the game stands the present. What came after it is lost.
func (l *Lens) playOn() {
	l.tape.PlayOn()
	l.list.expire()
	l.timeline.past, l.timeline.toTop = nil, true
}

// changeRecord is for after another machine or chart was chosen. A rewound game stays where it is.
func (l *Lens) changeRecord() {
	t, at := &l.timeline, l.tape.At()
	if at == nil {
		l.playOn()
		return
	}
	*t.past = moment{tick: at.Tick, n: l.lastTransition(laterThan(at.Time)), real: true, right: t.past.right}
	t.listed, t.toPast = l.transitions().End(), true
}
