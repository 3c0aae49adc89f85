package debugger

import (
	"slices"
	"strings"

	"github.com/stance/stance/ecs/lens/internal/canvas"
	"github.com/stance/stance/ecs/lens/internal/paint"
	"github.com/stance/stance/ecs/lens/internal/record"
	"github.com/stance/stance/ecs/lens/internal/ui"
	"github.com/stance/stance/internal/engine/explain"
	"github.com/stance/stance/internal/engine/machine"
	"github.com/stance/stance/internal/geom"
)

// maxRows bounds each section of the details.
const maxRows = 200

func small(color paint.Color) paint.Style { return paint.Style{Size: 12, Color: color} }

// fact shows a name and, on the right, its value.
func fact(u *ui.UI, r geom.Rect, name string, style paint.Style, value string) {
	right := paint.Style{Size: 12, Color: paint.Muted, Align: paint.Right}
	u.Label(r.CutRight(min(r.W*0.65, u.Width(value, right)+6)), value, right)
	u.Label(r, name, style)
}

// showDetails describes the selected machine, now or in the past, or with none the chart.
func (l *Lens) showDetails(u *ui.UI, r geom.Rect) {
	u.Panel(r)
	m, head := l.selected(), r.CutTop(36).Inset(6, 5)
	u.Fill(r.CutTop(1), paint.Border)
	title := l.page.chart.Name()
	if m != nil {
		if !m.Has(machine.Gone) {
			l.name = l.nameOf(m)
		}
		title = l.name
		if u.ButtonRight("deselect", &head, ui.Look{Icon: paint.IconClose, Flat: true, Tip: "Select nothing"}) {
			l.later = func() { l.follow(nil) }
		}
	}
	u.Label(head.Inset(6, 0), title, paint.Style{Font: paint.Bold, Size: 14})
	if l.timeline.past != nil {
		l.showWaysOut(u, r.CutTop(40))
	}
	switch past := l.lookingBack(); {
	case m == nil:
		u.Column("chart", r, func(c *ui.Column) { l.showSummary(u, c) })
	case past != nil:
		u.Column("past", r, func(c *ui.Column) { l.showPast(u, c, past) })
	default:
		if !m.Has(machine.Gone) {
			l.showRequests(u, r.CutBottom(40))
		}
		u.Column("machine", r, func(c *ui.Column) { l.showMachine(u, c, m) })
	}
	if later := l.later; later != nil {
		l.later = nil
		later()
	}
}

// showWaysOut shows the buttons that leave the past.
func (l *Lens) showWaysOut(u *ui.UI, r geom.Rect) {
	u.Fill(r, paint.Panel.Mix(paint.Violet, 0.14))
	r = r.Inset(10, 7)
	if at := l.tape.At(); at != nil {
		play := ui.Look{Text: "Play on", Icon: paint.IconPlay, Tip: "Resume the game from " + tickText(at.Tick) + ". What came after it is lost."}
		if u.Button("play on", r.CutLeft(r.W/2-3), play) {
			l.later = func() { l.resume(false) }
		}
		r.CutLeft(6)
	}
	if u.Button("now", r, ui.Look{Text: "Back to now"}) {
		l.later = l.toNow
	}
}

func (l *Lens) showSummary(u *ui.UI, c *ui.Column) {
	t := l.page.tables
	hint := "Select a machine in the list"
	if l.options.Pick != nil {
		hint += ", or click an entity in the game,"
	}
	c.Text(hint+" to see what holds it in its state.", paint.Style{Color: paint.Muted})
	c.Heading("Chart")
	fact(u, c.Row(20), "States", paint.Style{}, canvas.Count(len(l.page.states)-1))
	fact(u, c.Row(20), "Edges", paint.Style{}, canvas.Count(len(t.Edges)))
	fact(u, c.Row(20), "Scope", paint.Style{}, t.Scope.String())
	if t.Origin != nil {
		fact(u, c.Row(20), "File", paint.Style{}, t.Origin.Path)
	}
	l.showInitialProps(u, c)
	l.showRefusals(u, c, l.list.refusals)
	if len(t.Warnings) > 0 {
		c.Heading("Warnings")
	}
	for _, warning := range t.Warnings[:min(len(t.Warnings), maxRows)] {
		c.Text(warning.String(), small(paint.Warning))
		c.Row(6)
	}
}

func (l *Lens) showMachine(u *ui.UI, c *ui.Column, m *machine.Machine) {
	x := explain.Machine(m, l.options.CallConditions)
	for _, note := range x.Notes {
		c.Text(strings.ToUpper(note[:1])+note[1:]+".", paint.Style{Color: paint.Warning})
		c.Row(4)
	}
	for _, s := range x.States[:min(len(x.States), maxRows)] {
		row, style := c.Row(20), paint.Style{Color: paint.Muted}
		for above := s.State.Parent; above.Parent != nil; above = above.Parent {
			row.CutLeft(min(12, row.W/12))
		}
		if len(s.State.Spec.Children) == 0 {
			style = paint.Style{Font: paint.Bold, Color: paint.Live}
		}
		fact(u, row, s.State.Name(), style, "age "+canvas.Count(s.Age))
		if len(s.Locks) > 0 {
			u.Label(c.Row(17).Inset(12, 0), "locked: "+strings.Join(s.Locks, ", "), small(paint.Danger))
		}
	}
	for _, s := range slices.Backward(x.Stack) {
		fact(u, c.Row(20), "On the stack", small(paint.Faint), s.String())
	}
	for _, waiting := range x.Waiting {
		c.Text(waiting, small(paint.Warning))
	}
	if !m.Has(machine.Gone) {
		fact(u, c.Row(20), "Last payload", small(paint.Faint), payloadText(m.LastData()))
		l.showProps(u, c, m)
		l.showInput(u, c, l.rt.Ticks())
		l.showEdges(u, c, x.Edges)
		showCooldowns(u, c, m)
		showMeta(u, c, m)
	}
	if past := l.timeline.past; past != nil {
		l.showRefusals(u, c, l.blockedLately(past.tick))
	} else {
		l.showRefusals(u, c, l.recorder.Track.Refusals)
	}
}

func payloadText(data any) string {
	if data == nil {
		return "none"
	}
	return explain.Describe(data)
}

func (l *Lens) showPast(u *ui.UI, c *ui.Column, t *record.Transition) {
	c.Text("At "+tickText(l.timeline.past.tick)+" it was in", paint.Style{Color: paint.Muted})
	for _, leaf := range t.Leaves() {
		u.Label(c.Row(20), leaf.Path(), paint.Style{Font: paint.Bold, Color: paint.Violet})
	}
	if len(t.Leaves()) == 0 {
		u.Label(c.Row(20), "no state", paint.Style{Font: paint.Bold, Color: paint.Violet})
	}
	c.Heading("How it got there")
	c.Text(changeText(t), paint.Style{})
	fact(u, c.Row(20), "Tick", small(paint.Faint), canvas.Count(int(t.Tick)))
	fact(u, c.Row(20), "Cause", small(paint.Faint), causeText(t))
	l.showPastProps(u, c, t)
	c.Heading("Payload")
	c.Text(payloadText(t.Data), paint.Style{Font: paint.Mono, Size: 12})
	l.showInput(u, c, l.timeline.past.tick)
	l.showRefusals(u, c, l.blockedLately(l.timeline.past.tick))
}
