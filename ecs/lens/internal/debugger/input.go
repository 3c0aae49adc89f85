package debugger

import (
	"math"
	"slices"
	"strings"

	"github.com/stance/stance/ecs/lens/internal/canvas"
	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/ecs/lens/internal/record"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/geom"
	"github.com/stance/stance/system/input"
)

const (
	// matchPatience is how many ticks after a match its event is looked for. Hitstop lengthens a buffer.
	matchPatience              = 60
	listedHolds, listedMatches = 6, 4
	// notTaken is the outcome of a match of which nothing is on record.
	notTaken = "not taken"
)

// hold is a stretch of ticks in which the player held the same.
type hold struct {
	from, to int64 // both included
	x, y     int   // the direction, as on the screen
	buttons  string
}

// match is a completed command, and what came of it.
type match struct {
	input.Move
	tick    int64
	outcome string
	color   paint.Color
}

// text names the command and its event, once if a button is named after its event.
func (m match) text() string {
	if m.Command == m.Event {
		return m.Event
	}
	return m.Command + "  " + m.Event
}

// inputs is the recent past of a controller, the latest first.
type inputs struct {
	holds   []hold
	matches []match
}

// readInputs returns those of the selected machine's entity, which may have no controller.
func (l *Lens) readInputs() (in inputs) {
	entry := l.Selected()
	if entry == nil || !entry.HasComponent(input.Controller) {
		return in
	}
	now := l.recorder.Now()
	if at := l.tape.At(); at != nil {
		now = at.Time
	}
	c := input.Controller.Get(entry)
	for _, span := range c.AppendSpans(nil) {
		h := hold{from: l.recorder.TickAgo(now, span.Age), to: l.recorder.TickAgo(now, span.Age-span.Ticks+1)}
		h.x, h.y = span.Held.Axes()
		h.buttons = c.Moves().Notation(span.Held)[1:] // which starts with the direction's digit
		in.holds = append(in.holds, h)
	}
	renewed := map[string]int64{} // the tick of each event's next match
	for _, m := range c.AppendMatches(nil) {
		found := match{Move: m.Move, tick: l.recorder.TickAgo(now, m.Age)}
		until := min(found.tick+matchPatience, now.Tick)
		next := renewed[m.Event]
		repeated := found.tick < next && next <= until
		if repeated {
			until = next - 1
		}
		found.outcome, found.color = l.outcome(m.Event, found.tick, until)
		if repeated && found.outcome == notTaken {
			found.outcome += " before it matched again at " + tickText(next)
		}
		in.matches, renewed[m.Event] = append(in.matches, found), found.tick
	}
	return in
}

// outcome says what the selected machine did with an event from one tick to another.
func (l *Lens) outcome(event string, from, to int64) (string, paint.Color) {
	track := &l.recorder.Track
	for t := range track.Transitions.From(track.Transitions.Search(func(t *record.Transition) bool { return t.Tick >= from })) {
		if t.Tick > to {
			break
		}
		if t.Edge != nil && t.Edge.Event == event {
			return "taken at " + tickText(t.Tick) + ": " + changeText(t), paint.Live
		}
	}
	for _, f := range track.RefusalsBetween(from, to) {
		if f.Name == event {
			return obstacleText(f.Request), paint.Danger
		}
	}
	if f := track.LastReading(event, from, to); f != nil {
		return "passed over: " + obstacleText(f.Request), paint.Warning
	}
	return notTaken, paint.Muted
}

// show draws the direction and the buttons in r, as far as they fit.
func (h hold) show(u *ui.UI, r geom.Rect, size float64) {
	if (h.x != 0 || h.y != 0) && r.W >= size {
		at, half := r.CutLeft(size+2).Center(), geom.Pt(float64(h.x), float64(h.y)).Unit().Mul(size/2)
		u.Paint(func(p *paint.Painter) { p.Arrow(geom.Path{at.Sub(half), at.Add(half)}, 1.4, size/2, 0, paint.Text) })
	}
	if style := (paint.Style{Size: size, Font: paint.Bold}); u.Width(h.buttons, style) <= r.W {
		u.Label(r, h.buttons, style)
	}
}

// showHolds is the lane of what the player held.
func (in inputs) showHolds(u *ui.UI, a axis) {
	for _, h := range in.holds {
		start := max(a.X, a.x(h.from))
		r, color := geom.R(start, a.Y+1, max(1, a.x(h.to+1)-start-1), a.H-2), paint.Hovered
		if h.buttons != "" {
			color = paint.Backdrop.Mix(paint.Accent, 0.6)
		}
		if a.x(h.to+1) > a.X && (h.x != 0 || h.y != 0 || h.buttons != "") {
			u.Round(r, 2, color)
			h.show(u, r.Inset(1, 0), 10)
		}
	}
}

// showMatches is the lane of the commands that were completed, each in the colour of its outcome.
func (in inputs) showMatches(u *ui.UI, a axis) {
	var tip []string
	end := a.Max().X
	for i, m := range in.matches {
		x := a.x(m.tick)
		if math.Abs(u.Mouse.X-x) < 6 {
			tip = append(tip, tickText(m.tick)+", "+m.text()+": "+m.outcome)
		}
		// Of the readings of one tick, the one that was taken stands for all, or else the best.
		better := func(other match) bool { return other.tick == m.tick && other.color == paint.Live }
		if x < a.X || i > 0 && x >= end || m.color != paint.Live && slices.ContainsFunc(in.matches, better) {
			continue
		}
		u.Fill(geom.R(x, a.Y+1, 2, a.H-2), m.color)
		if style := (paint.Style{Size: 10, Color: m.color}); x+4+u.Width(m.Event, style) <= end {
			u.Label(geom.R(x+4, a.Y, end-x-4, a.H), m.Event, style)
		}
		end = x
	}
	u.Tip(a.Rect, strings.Join(tip, "\n"))
}

// showInput lists what was held and matched up to a tick.
func (l *Lens) showInput(u *ui.UI, c *ui.Column, tick int64) {
	in := l.readInputs()
	holds := slices.DeleteFunc(in.holds, func(h hold) bool { return h.from > tick })
	matches := slices.DeleteFunc(in.matches, func(m match) bool { return m.tick > tick })
	if len(holds) == 0 {
		return
	}
	c.Heading("Input")
	row := c.Row(40)
	width := math.Floor(row.W / listedHolds)
	for _, h := range holds[:min(len(holds), listedHolds)] {
		cell := row.CutRight(width).Inset(1, 2)
		u.Round(cell, 4, paint.Raised)
		u.Tip(cell, "Held from "+tickText(h.from)+". The number is for how many ticks, and the latest is on the right.")
		u.Label(cell.CutBottom(15), canvas.Count(int(min(h.to, tick)-h.from+1)), paint.Style{Size: 10, Color: paint.Faint, Align: paint.Center})
		h.show(u, cell.Inset(4, 0), 11)
	}
	for _, m := range matches[:min(len(matches), listedMatches)] {
		fact(u, c.Row(20), m.text(), paint.Style{}, tickText(m.tick))
		c.Text(m.outcome, small(m.color))
	}
}
